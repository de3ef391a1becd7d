"""The credentials of one lesson, as route parameters."""

from contextlib import suppress
from typing import Annotated

from polyhall.school.lessons.refusals import NoSuchLesson
from polyhall_gateway.auth.account import Needs, principal_for
from polyhall_gateway.auth.account_claims import account_claims, principal_in
from polyhall_gateway.auth.refusals import MissingLessonToken
from polyhall_gateway.http.call import Call
from polyhall_proto import pb
from polyhall_proto.problems import Forbidden, NotFound, RateLimited, Unauthenticated

_TOKEN, _TICKET = "lesson", "lesson ticket"


def lesson_token(call: Call, lesson_id: str) -> str:
    return call.backend.signer.sign(_TOKEN, lesson_id)


def lesson_ticket(call: Call, lesson: pb.Lookup) -> pb.Ticket:
    return call.backend.signer.ticket(_TICKET, f"{lesson.id}.{account_claims(lesson.principal)}")


async def _teacher(call: Call, scope: pb.Scope.ValueType = pb.SCOPE_TEACH) -> pb.Lookup:
    """Where hosted, the service still has to say whether this lesson is the principal's."""
    if call.backend.settings.hosted:
        principal = await principal_for(call, scope)
        return pb.Lookup(principal=principal, id=call.request.path_params["lesson_id"])
    lesson_id = call.backend.signer.claims(_TOKEN, call.bearer or "")
    if lesson_id is None:
        raise MissingLessonToken
    call.identity = f"{_TOKEN} {lesson_id}"
    return pb.Lookup(id=_this_lesson(call, lesson_id))


async def _reader(call: Call) -> pb.Lookup:
    return await _teacher(call, pb.SCOPE_OVERSEE)


async def _follower(call: Call) -> pb.Lookup:
    ticket = call.request.query_params.get("ticket")
    if ticket is None:
        await call.services.lessons.GetLessonSummary(lesson := await _reader(call))
        return lesson
    lesson_id, _, holder = call.backend.signer.ticket_claims(_TICKET, ticket).partition(".")
    return pb.Lookup(id=_this_lesson(call, lesson_id), principal=await principal_in(call, holder))


async def follow_anew(call: Call) -> pb.Lookup | None:
    """Reads the caller's credential again. `None` if it has ended."""
    with suppress(Unauthenticated):
        return await _follower(call)
    return None


def _this_lesson(call: Call, lesson_id: str) -> str:
    if lesson_id != call.request.path_params["lesson_id"]:
        raise NoSuchLesson
    return lesson_id


_SCHEMES = ("account", "lesson_token")
_REFUSALS = (Unauthenticated, Forbidden, NotFound, RateLimited)

OwnLesson = Annotated[pb.Lookup, Needs(_teacher, _SCHEMES, _REFUSALS, pb.SCOPE_TEACH)]
SeenLesson = Annotated[pb.Lookup, Needs(_reader, _SCHEMES, _REFUSALS, pb.SCOPE_OVERSEE)]
"""The caller may be a principal, who must be given no code and no token that can act."""
FollowedLesson = Annotated[
    pb.Lookup, Needs(_follower, [*_SCHEMES, "ticket"], _REFUSALS, pb.SCOPE_OVERSEE)
]
"""A lesson that the caller may follow."""
