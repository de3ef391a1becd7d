"""A lesson's guests, and children who ask for their seats back."""

import asyncio
from typing import Annotated

from fastapi import Query

from polyhall.infra.ids import is_id, read_code
from polyhall.school.lessons.attendance_refusals import NotALessonsCode
from polyhall.school.lessons.refusals import LessonEnded
from polyhall.school.lessons.rejoin_store import RejoinStore
from polyhall.school.lessons.store import LESSON_PREFIX, LessonStore
from polyhall_gateway.auth.lesson import OwnLesson
from polyhall_gateway.auth.rejoin import OwnRejoin, rejoin_token
from polyhall_gateway.auth.throttle import guessing
from polyhall_gateway.http.call import Call
from polyhall_gateway.http.routing import Routes
from polyhall_gateway.routes.events import MAX_WAIT_SECONDS
from polyhall_proto import pb
from polyhall_proto.problems import GameOver, IllegalAction, NotFound, RateLimited

routes = Routes("lessons")

_SECONDS_IN_THE_QUEUE = 15
_LOOK_SECONDS = 0.5


@routes.patch("/v1/lessons/{lesson_id}/guests/{guest_id}")
async def update_guest(
    call: Call, lesson: OwnLesson, guest_id: str, body: pb.GuestRequest
) -> pb.Attendee:
    """Renames a guest or matches them to a pupil, during the lesson or after it.

    A matched guest plays on. A robot takes any other seat that the pupil has in a game under way.
    """
    request = pb.GuestLookup(lesson=lesson, guest_id=guest_id, change=body)
    return await call.services.attendance.UpdateGuest(request, timeout=_SECONDS_IN_THE_QUEUE)


@routes.delete("/v1/lessons/{lesson_id}/guests/{guest_id}", status=204, problems=[IllegalAction])
async def remove_guest(call: Call, lesson: OwnLesson, guest_id: str) -> None:
    """Ends a guest's tokens, and takes them out of the report. A robot plays on in their seat."""
    request = pb.GuestLookup(lesson=lesson, guest_id=guest_id)
    await call.services.attendance.RemoveGuest(request, timeout=_SECONDS_IN_THE_QUEUE)


@routes.post("/v1/rejoins", status=201, problems=[NotFound, IllegalAction, GameOver, RateLimited])
async def ask_to_rejoin(call: Call, body: pb.RejoinRequest) -> pb.OwnRejoin:
    """Asks a lesson's teacher for one's seat, with no badge or token. It waits ten minutes."""
    key = call.idempotency(body)
    async with guessing(call, read_code(body.code) or ""):
        found = await call.backend.log.find(body.code)
    if not is_id(found, LESSON_PREFIX):
        raise NotALessonsCode
    request = pb.AskToRejoinRequest(lesson=pb.Lookup(id=found, idempotency=key), name=body.name)
    rejoin = await call.services.attendance.AskToRejoin(request, timeout=_SECONDS_IN_THE_QUEUE)
    return pb.OwnRejoin(rejoin=rejoin, rejoin_token=rejoin_token(call, found, rejoin.id))


@routes.get("/v1/rejoins/{rejoin_id}", problems=[GameOver])
async def get_rejoin(
    call: Call,
    own: OwnRejoin,
    wait: Annotated[float, Query(ge=0, le=MAX_WAIT_SECONDS, description="Seconds.")] = 0,
) -> pb.OwnRejoin:
    """How the request stands. It waits for the teacher's answer, which may bring a seat's token."""
    stored = await _answered(call, own, 0 if call.is_head else wait)
    if stored.rejoin.status != pb.REJOIN_STATUS_SEATED:
        return pb.OwnRejoin(rejoin=stored.rejoin)
    seat = stored.seat
    await call.backend.access.terms_for_holder(seat)
    view = await call.services.for_game(seat.game_id).GetView(pb.ViewRequest(caller=seat))
    seated = pb.JoinReply(view=view, token=call.backend.tokens.token(seat))
    return pb.OwnRejoin(rejoin=stored.rejoin, seated=seated)


@routes.delete("/v1/rejoins/{rejoin_id}", status=204)
async def withdraw_rejoin(call: Call, own: OwnRejoin) -> None:
    """Takes the request off the teacher's screen."""
    await call.services.attendance.WithdrawRejoin(own, timeout=_SECONDS_IN_THE_QUEUE)


@routes.put(
    "/v1/lessons/{lesson_id}/rejoins/{rejoin_id}/answer", problems=[GameOver, IllegalAction]
)
async def answer_rejoin(
    call: Call, lesson: OwnLesson, rejoin_id: str, body: pb.RejoinAnswerRequest
) -> pb.Rejoin:
    """Gives the child a seat, or none. The same answer again changes nothing."""
    request = pb.RejoinLookup(lesson=lesson, rejoin_id=rejoin_id, answer=body.answer)
    return await call.services.attendance.AnswerRejoin(request, timeout=_SECONDS_IN_THE_QUEUE)


async def _answered(call: Call, own: pb.RejoinLookup, seconds: float) -> pb.StoredRejoin:
    """Or still waiting, once the time is up."""
    storage, loop = call.backend.storage, asyncio.get_running_loop()
    end = loop.time() + seconds
    while True:
        stored = await RejoinStore(storage, own.lesson.id).get(own.rejoin_id)
        if stored.HasField("answer"):
            return stored
        lesson = await LessonStore(storage).get(own.lesson.id)
        if lesson.body.summary.status == pb.LESSON_STATUS_ENDED:
            raise LessonEnded
        if loop.time() >= end or call.backend.feeds.stopping:
            return stored
        await asyncio.sleep(min(_LOOK_SECONDS, end - loop.time()))
