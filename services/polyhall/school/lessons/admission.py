"""Finding a seat for one pupil.

The games decide who sits where, each in its own append, so two pupils never get one seat. A lesson
only knows which games are its tables.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from polyhall.infra.redis.documents import Document
from polyhall.play.commands.games import Game
from polyhall.play.context import Context
from polyhall.school.lessons.games import LessonGames
from polyhall.school.lessons.refusals import LessonEnded, LessonFull, TooManyJoining
from polyhall.school.lessons.store import LessonStore
from polyhall.school.lessons.tables import MAX_TABLES, tables_of
from polyhall_proto import pb
from polyhall_proto.problems import GameOver, IllegalAction, StaleVersion

_TRIES = 20


class Admission:
    def __init__(self, context: Context) -> None:
        self._lessons, self._lesson_games = LessonStore(context.storage), LessonGames(context)
        self._games, self._services = context.games, context.services

    async def seat(self, lesson_id: str, pupil: pb.JoinRequest) -> pb.View:
        """The pupil's own seat, else an open one, else an AI's, else one at a new table."""
        pupil.may_replace_ai = True
        for _ in range(_TRIES):
            lesson = await self._lessons.get(lesson_id)
            if view := await self._try(lesson, pupil):
                # Read after the join: an order that missed this table is in the lesson by now.
                latest = (await self._lessons.get(lesson_id)).body
                await self._lesson_games.catch_up(latest, view.id, resuming=False)
                return view
        raise TooManyJoining

    async def seat_in_game(self, game_id: str, pupil: pb.JoinRequest) -> pb.View:
        """The pupil's own seat, else an open one. The game's AIs were asked for, so they stay."""
        if not await self._joined_before([game_id], pupil) and (
            view := await self._own_seat([await self._games.load(game_id)], pupil)
        ):
            return view
        return await self._join(game_id, pupil)

    async def _try(
        self, lesson: Document[pb.StoredLesson], pupil: pb.JoinRequest
    ) -> pb.View | None:
        game_ids = lesson.body.game_ids
        if joined_before := await self._joined_before(game_ids, pupil):
            return await self._join(joined_before, pupil)
        if lesson.body.summary.status == pb.LESSON_STATUS_ENDED:
            raise LessonEnded
        games = await asyncio.gather(*map(self._lesson_games.under_way, game_ids))
        live = [game for game in games if game]
        if view := await self._own_seat(live, pupil):
            return view
        if roomy := _with_room(live):
            with suppress(IllegalAction, GameOver):
                return await self._join(roomy.id, pupil)
        else:
            await self._add_table(lesson)
        return None

    async def _joined_before(self, game_ids: Sequence[str], pupil: pb.JoinRequest) -> str | None:
        """A repeat must go to the first answer's table, though that may be full by now."""
        if not pupil.idempotency.key:
            return None
        log = self._games.log
        receipts = await asyncio.gather(*(log.receipt(id_, pupil.idempotency) for id_ in game_ids))
        return next((receipt.game_id for receipt in receipts if receipt), None)

    async def _own_seat(self, games: Sequence[Game], pupil: pb.JoinRequest) -> pb.View | None:
        for game in games:
            for seat, occupant in game.metadata.occupants.items():
                if pupil.person_id and occupant.person_id == pupil.person_id:
                    asked = pb.ViewRequest(
                        caller=pb.Caller(game_id=game.id, role=pb.GAME_ROLE_SEAT, seat=seat)
                    )
                    return await self._services.for_game(game.id).GetView(asked)
        return None

    async def _join(self, game_id: str, pupil: pb.JoinRequest) -> pb.View:
        pupil.game_id = game_id
        return await self._services.for_game(game_id).Join(pupil)

    async def _add_table(self, lesson: Document[pb.StoredLesson]) -> None:
        body = lesson.body
        if len(tables_of(body)) >= MAX_TABLES:
            raise LessonFull(tables=MAX_TABLES)
        body.game_ids.append(await self._lesson_games.open_empty_table(body))
        # Whoever came first opened this same game, or the next try finds it again.
        with suppress(StaleVersion):
            await self._lessons.save(lesson)


def _with_room(games: Sequence[Game]) -> Game | None:
    """An AI that stands in for a pupil keeps that seat: the seat's record stays one pupil's."""
    if waiting := [game for game in games if game.state.open_seats]:
        return waiting[0]
    roomy = [game for game in games if game.spare_ai_seats]
    return min(roomy, key=lambda game: len(game.metadata.occupants), default=None)
