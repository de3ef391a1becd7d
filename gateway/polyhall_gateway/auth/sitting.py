"""Who may practise: a pupil, or someone with no account, for one sitting.

On a hosted server such a visitor must ask for a sitting first. So a pupil's request that has lost
its credential is refused, and their work is not quietly counted for nobody.
"""

from typing import Annotated

from polyhall.infra.ids import new_id
from polyhall.infra.redis.rate_limits import Rate
from polyhall.school.learning.store import SITTING_PREFIX
from polyhall_gateway.auth.account import principal_for
from polyhall_gateway.auth.throttle import address_of, spend
from polyhall_gateway.http.call import Call
from polyhall_gateway.http.routing import Dependency
from polyhall_proto import pb
from polyhall_proto.problems import Forbidden, RateLimited, Unauthenticated

_PURPOSE = "sitting"
_HOUR = 3600


class BadSittingToken(Unauthenticated):
    en = "This sitting is not known here. Start a new one."
    es = "Aquí no se conoce esta sesión de práctica. Empieza otra."


class OnlyPupilsPractise(Forbidden):
    en = "Only a pupil's account can practise. Anyone else can try it as a visitor."
    es = (
        "Solo las cuentas de estudiantes pueden practicar. Los demás pueden probar como visitantes."
    )


class NoVisitors(Forbidden):
    en = "Sign in to practise here."
    es = "Inicia sesión para practicar aquí."


class TooManyVisitors(RateLimited):
    en = "Many visitors are practising just now. Wait a moment, or sign in."
    es = "Hay muchos visitantes practicando ahora. Espera un momento o inicia sesión."


def new_sitting_id(idempotency: pb.Idempotency) -> str:
    """A repeated request gets the same one. Its key is a hash, which nobody else can guess."""
    return f"{SITTING_PREFIX}_{idempotency.key[:20]}" if idempotency.key else new_id(SITTING_PREFIX)


def sitting_token(call: Call, sitting_id: str) -> str:
    return call.backend.signer.sign(_PURPOSE, sitting_id)


def check_visitors_welcome(call: Call) -> None:
    if call.backend.settings.hosted and not call.backend.settings.visitor_practices_an_hour:
        raise NoVisitors


async def charge_visitor(call: Call, idempotency: pb.Idempotency) -> None:
    """A school shares one address, so that may use half of what all visitors get."""
    check_visitors_welcome(call)
    if call.backend.settings.hosted:
        most = call.backend.settings.visitor_practices_an_hour
        attempt = idempotency.key or new_id(SITTING_PREFIX)
        for who, share in (
            (f"visitors from {address_of(call)}", -(-most // 2)),
            ("visitors", most),
        ):
            await spend(call, who, Rate(share / _HOUR, share, TooManyVisitors), attempt)


async def _own_sitting(call: Call) -> str:
    sitting_id = call.backend.signer.claims(_PURPOSE, call.bearer or "")
    if sitting_id is None:
        raise BadSittingToken
    call.identity = sitting_id
    return sitting_id


async def _practiser(call: Call) -> pb.PracticeRequest:
    hosted, token = call.backend.settings.hosted, call.bearer
    if not (hosted or token):
        return pb.PracticeRequest()
    if not hosted or (token or "").startswith(f"{SITTING_PREFIX}_"):
        return pb.PracticeRequest(sitting_id=await _own_sitting(call))
    principal = await principal_for(call)
    if principal.role != pb.PERSON_ROLE_PUPIL:
        raise OnlyPupilsPractise
    return pb.PracticeRequest(pupil=principal)


OwnSitting = Annotated[str, Dependency(_own_sitting, ["sitting_token"], [Unauthenticated])]
Practiser = Annotated[
    pb.PracticeRequest,
    Dependency(
        _practiser, ["account", "sitting_token", None], (Unauthenticated, Forbidden, RateLimited)
    ),
]
"""Has only the `pupil` or the `sitting_id`. On an open server it may have neither."""
