"""What a link's token reads: one replay, with no names and no sign of who asked for hints."""

from collections.abc import AsyncIterator
from functools import partial

from fastapi import Response

from polyhall.play.log.game_ids import spec_of_game
from polyhall.play.replays.files import REPLAY_PREFIX
from polyhall.play.shares.store import Link
from polyhall_gateway.auth import quotas
from polyhall_gateway.auth.share import OpenedLink, opened_link
from polyhall_gateway.http.call import Call
from polyhall_gateway.http.routing import Routes
from polyhall_gateway.http.shared_answers import SharedAnswers
from polyhall_gateway.routes.pictures import drawn
from polyhall_gateway.routes.replays import After, Wait, analysis_of, frames_of, verified_replay
from polyhall_proto import pb
from polyhall_proto.problems import Forbidden, RateLimited
from polyhall_proto.unions import unwrap

routes = Routes("shares")
_pictures = SharedAnswers()


@routes.get("/v1/shares/{share_id}")
async def get_share(call: Call, link: OpenedLink) -> pb.SharedMoment:
    """The moment at which a link opens. Once the link has ended, this and the rest are 404."""
    return link.moment


@routes.get("/v1/shares/{share_id}/frames", reply=pb.ReplayFrames)
async def get_share_frames(call: Call, link: OpenedLink, after: After = 0) -> Response:
    """Each entry with the view after it. A game under way is shown up to its last whole turn."""
    edit = partial(_disguise, share_id := link.moment.id)
    return await frames_of(
        call, link.history_id, after, so_far=True, nameless=True, edit=edit, made_for=share_id
    )


@routes.get("/v1/shares/{share_id}/pictures", reply=pb.PolygonPictures)
async def get_share_pictures(call: Call, link: OpenedLink) -> Response:
    """The polygons of the deck in the first frame, as paths and labels. A board game has none."""

    # A whole class opens one link at once, and one credential is served one drawing at a time.
    async def make() -> AsyncIterator[bytes]:
        async with quotas.computing(call, {"link": link}):
            yield call.worded(await drawn(call, await _deck(call, link)))

    answer = await _pictures.get((link.history_id, call.language), make)
    return Response(answer, media_type="application/json")


@routes.get("/v1/shares/{share_id}/analysis", problems=[Forbidden, RateLimited])
async def get_share_analysis(call: Call, link: OpenedLink, wait: Wait = 0) -> pb.GameAnalysis:
    """The mistakes in those frames. A board game has none until it has ended."""
    payer = pb.Owner(district_id=link.district_id, person_id=link.maker.person_id)
    analysis = await analysis_of(call, payer, link.history_id, wait, so_far=True)
    await opened_link(call)  # It may have been revoked during the wait.
    for finding in analysis.cards.findings:
        finding.hinted = False
    return analysis


def _disguise(share_id: str, frame: pb.ReplayFrame) -> None:
    """A deck's id leads to its name, which a teacher may have taken from a pupil or a class."""
    frame.view.id, frame.entry.hinted = share_id, False
    options = [frame.view.options]
    if frame.entry.version == 1 and (setup := frame.entry.events[0].game_created).HasField("deck"):
        setup.deck.id, setup.deck.name = share_id, ""
        options.append(setup.options)
    for each in map(unwrap, options):
        if hasattr(each, "deck"):
            each.deck = share_id


async def _deck(call: Call, link: Link) -> pb.Deck:
    if link.history_id.startswith(REPLAY_PREFIX):
        owner = pb.Owner(district_id=link.district_id)
        return (await verified_replay(call, owner, link.history_id)).deck
    if not spec_of_game(link.history_id).uses_deck:
        return pb.Deck()
    return await call.services.deck.GetGameDeck(pb.Caller(game_id=link.history_id))
