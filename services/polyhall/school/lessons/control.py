"""Changes to a whole lesson.

A lesson and its games cannot change in one step. So a change is first stored in the lesson, which
is then unsettled, and the tables follow. If that is cut short, a retry or a worker finishes it.
"""

import asyncio
from contextlib import suppress

from polyhall.infra.redis.documents import Document
from polyhall.infra.redis.receipts import NO_KEY
from polyhall.infra.redis.records import Records, retried
from polyhall.play.context import Context
from polyhall.school.directory.store import CLASSES
from polyhall.school.lessons.games import LessonGames
from polyhall.school.lessons.index import LessonIndex
from polyhall.school.lessons.laying import Laying
from polyhall.school.lessons.refusals import LessonEnded
from polyhall.school.lessons.store import LessonStore, is_unfinished
from polyhall.school.lessons.tables import awaiting_next_game
from polyhall_proto import pb
from polyhall_proto.problems import StaleVersion
from polyhall_proto.unions import tag


class LessonControl:
    def __init__(self, context: Context) -> None:
        self._context, storage = context, context.storage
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
        """It ends if its class has closed. By then it is listed, or closing could miss it."""
        lesson = await self._finish(lesson_id)
        if lesson.summary.status == pb.LESSON_STATUS_ENDED or not await self._is_orphan(lesson):
            return lesson
        with suppress(LessonEnded):
            await self.order(lesson_id, pb.LessonAction(end=pb.EndLesson()), NO_KEY)
        return await self._finish(lesson_id)

    async def _is_orphan(self, lesson: pb.StoredLesson) -> bool:
        if not lesson.summary.class_id:
            return False
        records = Records(self._context.storage, lesson.owner.district_id)
        return bool((await records.get_or_new(CLASSES, lesson.summary.class_id)).body.removed_at)

    async def _finish(self, lesson_id: str) -> pb.StoredLesson:
        lesson = await self._lessons.get(lesson_id)
        if not is_unfinished(lesson.body):
            return lesson.body
        reached: set[str] = set()
        while True:
            with suppress(StaleVersion):
                return await self._carry_out(lesson, reached)
            # Even if another has settled a later order, this one may have undone it.
            lesson = await self._lessons.get(lesson_id)

    async def _carry_out(
        self, lesson: Document[pb.StoredLesson], reached: set[str]
    ) -> pb.StoredLesson:
        """An order reaches every game. A next game alone must not resume another table."""
        body = lesson.body
        reached.update(await self._open_games(body))
        if body.unsettled:
            reached.update(body.game_ids)
        await asyncio.gather(
            *(self._lesson_games.catch_up(body, game_id, resuming=True) for game_id in reached)
        )
        if body.owner.district_id:
            await self._index.enter(body)
        if body.summary.status == pb.LESSON_STATUS_ENDED:
            body.ClearField("decks")
        body.unsettled = False
        return (await self._lessons.save(lesson)).body

    async def _open_games(self, lesson: pb.StoredLesson) -> list[str]:
        """Opens those that it has decided on, and enters them in it."""
        laying, finished = Laying(self._context, lesson), awaiting_next_game(lesson)
        labels = await laying.labels()
        first = await asyncio.gather(
            *(laying.first_game(index, labels) for index in range(len(lesson.unlaid)))
        )
        later = await asyncio.gather(*map(laying.next_game, finished))
        for after, game_id in zip(finished, later, strict=True):
            if game_id:
                lesson.next_games[after].game_id = game_id
            else:
                del lesson.next_games[after]
        lesson.ClearField("unlaid")
        lesson.game_ids.extend(opened := [each for each in (*first, *later) if each])
        return opened


def _apply(lesson: pb.StoredLesson, action: str) -> None:
    if lesson.summary.status == pb.LESSON_STATUS_ENDED:
        raise LessonEnded
    if action in ("lock", "unlock"):
        lesson.summary.locked = action == "lock"
        return
    lesson.started |= action == "start"
    going_on = pb.LESSON_STATUS_PLAYING if lesson.started else pb.LESSON_STATUS_WAITING
    stopped = {"pause": pb.LESSON_STATUS_PAUSED, "end": pb.LESSON_STATUS_ENDED}
    lesson.summary.status, lesson.unsettled = stopped.get(action, going_on), True
