"""Opening the games that a lesson has decided on. Every step may be taken twice."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from polyhall.infra.redis.records import Records
from polyhall.play.commands.games import Game
from polyhall.play.context import Context
from polyhall.play.log.archive_file import DamagedGame
from polyhall.play.log.teams import name_team, people_in, rest_of_team, team_of
from polyhall.school.directory.labels import is_numbered, labels_of
from polyhall.school.directory.store import CLASSES, PEOPLE
from polyhall.school.lessons.attendance import attendance_of
from polyhall.school.lessons.games import LessonGames
from polyhall_proto import pb
from polyhall_proto.problems import InvalidRequest, NotFound


class Laying:
    def __init__(self, context: Context, lesson: pb.StoredLesson) -> None:
        self._lesson, self._games = lesson, context.games
        self._lesson_games = LessonGames(context)
        self._storage = context.storage

    @property
    def _records(self) -> Records:
        """Only a district's lesson has any."""
        return Records(self._storage, self._lesson.owner.district_id)

    async def labels(self) -> dict[str, str]:
        """By id: what the seats of the unlaid tables' pupils are to show."""
        lesson = self._lesson
        ids = [each for table in lesson.unlaid for seat in table.seats for each in seat.pupils]
        if not ids:
            return {}
        # An absent namesake counts too, as they may yet come.
        for row in await self._records.many(CLASSES, [lesson.summary.class_id]):
            ids += row.body.pupil_ids
        rows = await self._records.many(PEOPLE, list(set(ids)))
        return labels_of({row.id: row.body.name for row in rows})

    async def first_game(self, index: int, labels: Mapping[str, str]) -> str | None:
        """`None` if its pupils or its deck have gone since. The lesson goes on without it."""
        planned = (_members(seat.pupils, labels) for seat in self._lesson.unlaid[index].seats)
        if seats := [_seat_for(members) for members in planned if members]:
            with suppress(InvalidRequest):
                label = f"group {index}"
                return await self._lesson_games.open_table(self._lesson, label, seats, index + 1)
        return None

    async def next_game(self, after: str) -> str | None:
        """`None` if the game before it has gone."""
        with suppress(NotFound, DamagedGame, InvalidRequest):
            game = await self._games.load(after)
            seats = await self.seats_after(game)
            return await self._lesson_games.open_next(self._lesson, game, seats)
        return None

    async def seats_after(self, game: Game) -> list[pb.SeatRequest]:
        """Of the game that would follow it."""
        ids = {each for who in game.metadata.occupants.values() for each in people_in(who)}
        names = await self._staying(game.id, ids) if ids else {}
        gone = ids - names.keys()
        return [self._seat_again(game, seat, gone, names) for seat in range(len(game.state.seats))]

    async def _staying(self, game_id: str, ids: set[str]) -> dict[str, str]:
        """The present names of those who are not removed, erased or now at another table."""
        rows = await self._records.many(PEOPLE, list(ids))
        places = (await attendance_of(self._games, self._lesson)).places
        own = sorted((at for at in places if not at.has_robot), key=lambda at: at.is_live)
        latest = {at.person_id: at.game_id for at in own}
        here = (row for row in rows if latest.get(row.id) == game_id)
        return {row.id: row.body.name for row in here if not row.body.removed_at}

    def _seat_again(
        self, game: Game, seat: int, gone: set[str], names: Mapping[str, str]
    ) -> pb.SeatRequest:
        """An AI that stands in for somebody goes on doing so."""
        kind, who = game.state.seats[seat], game.metadata.occupants.get(seat)
        if who is not None and not gone.isdisjoint(people_in(who)):
            who = rest_of_team(who, gone)
        if who is None:
            return pb.SeatRequest(ai=kind.ai or self._lesson.summary.ai)
        request = pb.SeatRequest(ai=kind.ai or None, occupant=who)
        _start_afresh(request.occupant, names)
        for member in request.occupant.team:
            _start_afresh(member, names)
        name_team(request.occupant)
        if not who.person_id:
            request.occupant.guest_id = game.metadata.guest_in(game.id, seat)
        return request


def _start_afresh(player: pb.Occupant | pb.Teammate, names: Mapping[str, str]) -> None:
    """A spelling may have been corrected since the last game began."""
    player.since = 1
    if (name := names.get(player.person_id)) and not is_numbered(player.name, name):
        player.name = name


def _members(pupils: Iterable[str], labels: Mapping[str, str]) -> list[pb.Teammate]:
    return [pb.Teammate(name=labels[each], person_id=each) for each in pupils if each in labels]


def _seat_for(members: list[pb.Teammate]) -> pb.SeatRequest:
    if len(members) > 1:
        return pb.SeatRequest(occupant=team_of(members))
    return pb.SeatRequest(name=members[0].name, person_id=members[0].person_id)
