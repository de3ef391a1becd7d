"""A shared link's token. It is no game's token, so only the routes that ask for one take it."""

from typing import Annotated

from polyhall.play.shares.refusals import BadShareToken, NoSuchShare, ShareEnded
from polyhall.play.shares.store import Link, ShareStore
from polyhall_gateway.http.call import Call
from polyhall_gateway.http.routing import Dependency
from polyhall_proto.problems import NotFound, Unauthenticated

_PURPOSE = "share"


def share_token(call: Call, share_id: str) -> str:
    return call.backend.signer.sign(_PURPOSE, share_id)


async def is_live(call: Call, link: Link) -> bool:
    """A link ends with its maker's credential, so a lost badge or seat leaves none behind."""
    access, maker = call.backend.access, link.maker
    try:
        if maker.HasField("caller"):
            await access.check(maker.caller)
        else:
            await access.check_account(maker.principal)
    except (Unauthenticated, NotFound):
        return False
    return True


async def opened_link(call: Call) -> Link:
    """It is looked up for each request, so that revoking it takes effect at once."""
    share_id = call.backend.signer.claims(_PURPOSE, call.bearer or "")
    if share_id is None:
        raise BadShareToken
    if share_id != call.request.path_params["share_id"]:
        raise NoSuchShare
    link = await ShareStore(call.backend.storage).find(share_id)
    if link is None or not await is_live(call, link):
        raise ShareEnded
    call.identity = share_id
    return link


OpenedLink = Annotated[Link, Dependency(opened_link, ["share_token"], (Unauthenticated, NotFound))]
