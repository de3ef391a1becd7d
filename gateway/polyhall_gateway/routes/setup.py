"""The operator's one-time links. A link is its own credential, and travels only in a body."""

from polyhall_gateway.auth.account import check_hosted
from polyhall_gateway.auth.throttle import checking
from polyhall_gateway.http.call import Call
from polyhall_gateway.http.routing import Routes
from polyhall_proto import pb
from polyhall_proto.problems import NotFound, RateLimited, Unauthenticated

routes = Routes("district")

_REFUSALS = [Unauthenticated, NotFound, RateLimited]


@routes.post("/v1/setup/preview", changes=False, problems=_REFUSALS)
async def preview_setup(call: Call, body: pb.SetupLink) -> pb.SetupPreview:
    """Whether a setup link still works, and what it is for. This does not use it up."""
    check_hosted(call)
    async with checking(call, body.link):
        return await call.services.setup.PreviewSetup(body)


@routes.post("/v1/setup", status=201, problems=_REFUSALS)
async def set_up(call: Call, body: pb.SetupRequest) -> pb.SetupResult:
    """Uses a setup link up: makes its district if that is new, and gives an admin a badge."""
    check_hosted(call)
    body.idempotency.CopyFrom(call.idempotency(body))
    async with checking(call, body.link):
        return await call.services.setup.SetUp(body)
