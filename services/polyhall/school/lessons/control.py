"""Changes to a whole lesson.

A lesson and its games cannot change in one step. So a change is first stored in the lesson, which
is then unsettled, and the tables follow. If that is cut short, a retry or a worker finishes it.
"""

import asyncio
from contextlib import suppress

from polyhall.infra.redis.documents import Document
from polyhall.infra.redis.records import Records, retried
from polyhall.play.context import Context
from polyhall.school.directory.store import PEOPLE
from polyhall.school.lessons.games import LessonGames
from polyhall.school.lessons.index import LessonIndex
from polyhall.school.lessons.refusals import LessonEnded
from polyhall.school.lessons.store import LessonStore
from polyhall_proto import pb
from polyhall_proto.problems import InvalidRequest, StaleVersion
from polyhall_proto.unions import tag


class LessonControl:
    def __init__(self, context: Context) -> None:
        self._storage = storage = context.storage
        self._lesson_games = LessonGames(context)
        self._lessons, self._index = LessonStore(storage), LessonIndex(storage)

    @retried
    async def order(
        self, lesson_id: str, action: pb.LessonAction, idempotency: pb.Idempotency
    ) -> pb.StoredLesson:
        """Stores the order, and gives the lesson as it left it. Settle the lesson next."""
        if (earlier := await self._lessons.earlier(lesson_id, idempotency)) is not None:
            return earlier
        lesson = await self._lessons.get(lesson_id)
        _apply(lesson.body, tag(action))
        return (await self._lessons.save(lesson, idempotency)).body

    async def end(self, lesson: Document[pb.StoredLesson]) -> None:
        """Raises `StaleVersion` if the lesson has changed since it was read."""
        _apply(lesson.body, "end")
        await self._lessons.save(lesson)
        await self.settle(lesson.id)

    async def settle(self, lesson_id: str) -> pb.StoredLesson:
        lesson = await self._lessons.get(lesson_id)
        if not lesson.body.unsettled:
            return lesson.body
        while True:
            with suppress(StaleVersion):
                return await self._carry_out(lesson)
            # Even if another has settled a later order, this one may have undone it.
            lesson = await self._lessons.get(lesson_id)

    async def _carry_out(self, lesson: Document[pb.StoredLesson]) -> pb.StoredLesson:
        body = lesson.body
        opened = await asyncio.gather(*(self._open_table(body, n) for n in range(len(body.groups))))
        body.game_ids.extend(filter(None, opened))
        await asyncio.gather(
            *(
                self._lesson_games.catch_up(body, game_id, resuming=True)
                for game_id in body.game_ids
            )
        )
        if body.owner.district_id:
            await self._index.enter(body)
        body.ClearField("groups")
        body.unsettled = False
        return (await self._lessons.save(lesson)).body

    async def _open_table(self, lesson: pb.StoredLesson, index: int) -> str | None:
        records = Records(self._storage, lesson.owner.district_id)
        pupils = await records.many(PEOPLE, lesson.groups[index].pupils)
        seats = [pb.SeatRequest(name=pupil.body.name, person_id=pupil.id) for pupil in pupils]
        # The pupils or the deck may have gone since. The lesson goes on without this table.
        with suppress(InvalidRequest):
            return (
                await self._lesson_games.open_table(lesson, f"group {index}", seats)
                if seats
                else None
            )
        return None


def _apply(lesson: pb.StoredLesson, action: str) -> None:
    if lesson.summary.status == pb.LESSON_STATUS_ENDED:
        raise LessonEnded
    lesson.started |= action == "start"
    going_on = pb.LESSON_STATUS_PLAYING if lesson.started else pb.LESSON_STATUS_WAITING
    stopped = {"pause": pb.LESSON_STATUS_PAUSED, "end": pb.LESSON_STATUS_ENDED}
    lesson.summary.status, lesson.unsettled = stopped.get(action, going_on), True
