"""Finding a seat for one pupil.

The games decide who sits where, each in its own append, so two pupils never get one seat. A lesson
only knows which games are its tables.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from secrets import token_hex
from typing import NamedTuple
from weakref import WeakValueDictionary

from polyhall.infra.redis.documents import Document
from polyhall.infra.redis.records import Records
from polyhall.play.commands.games import Game
from polyhall.play.context import Context
from polyhall.school.directory.store import PEOPLE
from polyhall.school.lessons.attendance import Attendance, Place, Seating, attendance_of
from polyhall.school.lessons.attendance_refusals import LessonLocked, SeatMayBeKept
from polyhall.school.lessons.games import LessonGames
from polyhall.school.lessons.guest_names import GuestNames
from polyhall.school.lessons.refusals import LessonEnded, LessonFull, TooManyJoining
from polyhall.school.lessons.store import LessonStore
from polyhall.school.lessons.tables import MAX_TABLES, tables_of
from polyhall.school.lessons.teaming import Teaming
from polyhall_proto import pb
from polyhall_proto.problems import GameOver, IllegalAction, StaleVersion

_TRIES = 20
_queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


def queue_at(place_id: str) -> asyncio.Lock:
    """Taking turns spares a class from racing for seats, and a pupil from taking two."""
    return _queues.setdefault(place_id, asyncio.Lock())


class _Arrival(NamedTuple):
    request: pb.JoinRequest
    typed_name: str
    key: str
    """It holds a guest's name from one try to the next."""
    by_teacher: bool


class Admission:
    def __init__(self, context: Context) -> None:
        self._lessons, self._lesson_games = LessonStore(context.storage), LessonGames(context)
        self._games, self._services = context.games, context.services
        self._storage, self._teaming = context.storage, Teaming(context)

    async def seat(self, lesson_id: str, pupil: pb.JoinRequest, *, by_teacher: bool) -> pb.View:
        """The pupil's own seat, else a team's, an open one, an AI's, or one at a new table."""
        pupil.may_replace_ai = True
        arrival = _Arrival(pupil, pupil.name, pupil.idempotency.key or token_hex(), by_teacher)
        for _ in range(_TRIES):
            lesson = await self._lessons.get(lesson_id)
            if view := await self._try(lesson, arrival):
                # Read after the join: an order that missed this table is in the lesson by now.
                latest = (await self._lessons.get(lesson_id)).body
                await self._lesson_games.catch_up(latest, view.id, resuming=False)
                return view
        raise TooManyJoining

    async def seat_in_game(self, game_id: str, pupil: pb.JoinRequest) -> pb.View:
        """The pupil's own seat, else an open one. The game's AIs were asked for, so they stay."""
        if not await self._joined_before([game_id], pupil):
            attendance = Attendance([Seating.of(await self._games.load(game_id))])
            if own := attendance.by_id.get(pupil.person_id):
                return await self._view_from(own.place)
        return await self._join(game_id, pupil)

    async def _try(self, lesson: Document[pb.StoredLesson], arrival: _Arrival) -> pb.View | None:
        body, pupil = lesson.body, arrival.request
        if pupil.person_id:  # They may have been erased while they queued.
            await Records(self._storage, body.owner.district_id).get(PEOPLE, pupil.person_id)
        if joined_before := await self._joined_before(body.game_ids, pupil):
            return await self._join(joined_before, pupil)
        if body.summary.status == pb.LESSON_STATUS_ENDED:
            raise LessonEnded
        attendance = await attendance_of(self._games, body)
        if view := await self._teaming.joined_before(attendance.live_games, pupil):
            return view
        is_locked = body.summary.locked and not arrival.by_teacher
        own = attendance.by_id.get(pupil.person_id)
        # The teacher's word seats them now, as their own table may never get another game.
        waits_for_next_game = body.summary.auto_next_game and not arrival.by_teacher
        if own and (own.place.is_live or is_locked or waits_for_next_game):
            return await self._view_from(own.place)
        if is_locked:
            raise LessonLocked
        if pupil.ask_first and not pupil.person_id and attendance.has_pupils:
            raise SeatMayBeKept
        if arrival.typed_name and not pupil.person_id:
            names, taken = GuestNames(self._storage, body), [at.name for at in attendance.places]
            pupil.name = await names.reserve(arrival.typed_name, taken, arrival.key)
        if view := await self._teaming.join(attendance.live_games, body.summary.team_size, pupil):
            return view
        pupil.starts_team = body.summary.team_size > 1
        if roomy := _with_room(attendance.live_games):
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

    async def _view_from(self, place: Place) -> pb.View:
        caller = pb.Caller(game_id=place.game_id, role=pb.GAME_ROLE_SEAT, seat=place.seat)
        return await self._services.for_game(place.game_id).GetView(pb.ViewRequest(caller=caller))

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
