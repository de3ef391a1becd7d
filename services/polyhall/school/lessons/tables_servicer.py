"""The methods of `LessonTablesService`."""

import asyncio
from contextlib import suppress

from polyhall.infra.redis.records import retried
from polyhall.play.context import Context, Servicer
from polyhall.play.log.archive_file import DamagedGame
from polyhall.play.log.game_scan import metadata_of
from polyhall.play.log.refusals import NoSuchGame
from polyhall.play.log.teams import people_in
from polyhall.school.lessons.control import LessonControl
from polyhall.school.lessons.games import LessonGames
from polyhall.school.lessons.index import LessonIndex
from polyhall.school.lessons.next_games import NextGames
from polyhall.school.lessons.refusals import LessonEnded
from polyhall.school.lessons.store import LessonStore
from polyhall.school.lessons.tables import table_numbers, tables_of
from polyhall_proto import pb


class LessonTablesServicer(Servicer):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._lessons, self._index = LessonStore(self._storage), LessonIndex(self._storage)
        self._control, self._next_games = LessonControl(context), NextGames(context)
        self._lesson_games = LessonGames(context)

    async def open_next_game(self, request: pb.OpenNextGameRequest) -> pb.LessonTable:
        await self._index.lesson(request.lesson)
        await self._next_games.decide(request.lesson.id, request.after)
        lesson = await self._control.settle(request.lesson.id)
        number = table_numbers(lesson)[request.after]
        games = tables_of(lesson)[number - 1]
        so_far = games[: games.index(request.after) + 2]
        table = await self._lesson_games.table(lesson, number, so_far, at=1)
        if table is None or table.view.id == request.after:
            raise NoSuchGame  # It was deleted or damaged meanwhile.
        return table

    async def update_lesson(self, request: pb.UpdateLessonRequest) -> pb.LessonSummary:
        lesson = await self._index.lesson(request.lesson)
        if not request.HasField("auto_next_game"):
            return lesson.summary
        lesson = await self._set_auto_next_game(request.lesson.id, request.auto_next_game)
        for games in tables_of(lesson) if request.auto_next_game else ():
            await self._next_games.decide_unasked(request.lesson.id, games[-1])
        return (await self._control.settle(request.lesson.id)).summary

    async def get_seating_plan(self, asked: pb.Lookup) -> pb.SeatingPlan:
        lesson = await self._index.lesson(asked)
        seats = await asyncio.gather(*(self._seats(games[-1]) for games in tables_of(lesson)))
        seats = _each_pupil_once(seats)
        return pb.SeatingPlan(
            tables=[
                pb.PlannedTable(seats=own, deck=lesson.table_decks.get(number))
                for number, own in enumerate(seats, 1)
                if own
            ]
        )

    @retried
    async def _set_auto_next_game(self, lesson_id: str, is_on: bool) -> pb.StoredLesson:
        lesson = await self._lessons.get(lesson_id)
        if lesson.body.summary.status == pb.LESSON_STATUS_ENDED:
            raise LessonEnded
        lesson.body.summary.auto_next_game = is_on
        return (await self._lessons.save(lesson)).body

    async def _seats(self, game_id: str) -> list[pb.PlannedSeat]:
        """Read from the game, which latecomers, erasures and merges have kept up to date."""
        with suppress(DamagedGame):
            occupants = (await metadata_of(self._storage, game_id)).occupants
            seats = (people_in(occupants[seat]) for seat in sorted(occupants))
            return [pb.PlannedSeat(pupils=pupils) for pupils in seats if pupils]
        return []


def _each_pupil_once(tables: list[list[pb.PlannedSeat]]) -> list[list[pb.PlannedSeat]]:
    """After a match or a merge, or on moving to another table, a pupil has had two seats."""
    seen: set[str] = set()
    for seat in (seat for table in tables for seat in table):
        seat.pupils[:] = [each for each in dict.fromkeys(seat.pupils) if each not in seen]
        seen.update(seat.pupils)
    return [[seat for seat in table if seat.pupils] for table in tables]
