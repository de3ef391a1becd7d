"""The games that one principal may see."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace

from polyhall.infra.redis.records import ALL
from polyhall.play.log.game_scan import occupants_of
from polyhall.play.log.teams import team_name
from polyhall.school.directory.labels import is_numbered, labels_of
from polyhall.school.directory.pupil_work import WorkInSight, work_in_sight
from polyhall.school.directory.reach import reads_classes
from polyhall.school.directory.store import PEOPLE
from polyhall.school.directory.visibility import Directory
from polyhall.school.history.copy import History
from polyhall.school.history.sitters import Sitter, sitters_in
from polyhall.school.history.sql.finding import GameFilter, newest_games
from polyhall.school.lessons.index import LessonIndex
from polyhall.school.paging import place_of, row_id
from polyhall.school.progress.refusals import KeyCannotTellPeopleApart
from polyhall_proto import pb

_GAMES_AT_ONCE = 50
"""The queue to Redis is bounded, and sign-ins share it."""


class GameLister:
    """Make one for each request."""

    def __init__(self, history: History, request: pb.ListGamesRequest) -> None:
        self._history, self._storage = history, history.storage
        self._request, self._principal = request, request.page.principal
        self._index = LessonIndex(self._storage)
        self._directory = Directory(self._storage, self._principal)
        self._is_pupil = self._principal.role == pb.PERSON_ROLE_PUPIL
        may_export = pb.SCOPE_EXPORT in self._principal.scopes
        self._only_exports = may_export and not reads_classes(self._principal)

    async def page(self) -> pb.GameList:
        request, limit = self._request, self._request.page.limit
        if request.person_id and self._only_exports:
            raise KeyCannotTellPeopleApart
        work = WorkInSight()
        if request.person_id:
            work = await work_in_sight(self._directory, request.person_id)
        asked = GameFilter(
            class_id=request.class_id,
            lesson_id=request.lesson_id,
            seated=request.person_id,
            status=request.status,
            period=request.period,
            after=place_of(request.page.cursor),
        )
        filters = await self._within_sight(asked, work)
        found = await self._history.ask(
            self._principal.district_id, newest_games, filters, limit + 1
        )
        games = found[:limit]
        if not (request.nameless or self._only_exports):
            await self._name_seats(games)
        if work.includes_earlier_work and not (self._is_pupil or self._directory.sees_all):
            await self._hide_strangers(games)
        self._hide_ids(games)
        last = row_id(games[-1].created_at, games[-1].id) if len(found) > limit else None
        return pb.GameList(games=games, next_cursor=last)

    async def _within_sight(self, asked: GameFilter, work: WorkInSight) -> list[GameFilter]:
        principal, me = self._principal, self._principal.person_id
        if self._is_pupil:
            seated, started = replace(asked, seated=me), replace(asked, started_by=me)
            return [seated] if asked.class_id or asked.lesson_id else [seated, started]
        if self._only_exports:
            if asked.class_id:
                await self._directory.school_class(asked.class_id)
            return [asked]
        if asked.lesson_id:
            await self._index.lesson(pb.Lookup(principal=principal, id=asked.lesson_id))
            return [asked]
        if work.includes_earlier_work and not asked.class_id and reads_classes(principal):
            return [replace(asked, not_in_classes=sorted(work.hidden_class_ids))]
        charges = await self._index.charges(principal, asked.class_id)
        if charges == [ALL]:
            return [asked]
        return [
            replace(asked, started_by=me) if each == me else replace(asked, class_id=each)
            for each in charges
        ]

    def _hide_ids(self, games: Sequence[pb.GameListing]) -> None:
        for seat in (seat for game in games for seat in sitters_in(game)):
            if self._only_exports or (
                self._is_pupil and seat.person_id != self._principal.person_id
            ):
                seat.ClearField("person_id")

    async def _hide_strangers(self, games: Sequence[pb.GameListing]) -> None:
        """In a pupil's earlier work, as in its replays."""
        own = await self._index.charges(self._principal)
        earlier = [game for game in games if (game.class_id or game.owner_id) not in own]
        ids = {sitter.person_id for game in earlier for sitter in sitters_in(game)}
        known = {row.id for row in await self._directory.person_rows(list(ids))}
        for sitter in (each for game in earlier for each in sitters_in(game)):
            if sitter.person_id not in known:
                sitter.ClearField("name")
                sitter.ClearField("person_id")

    async def _name_seats(self, games: Sequence[pb.GameListing]) -> None:
        seats = [(game.id, n, seat) for game in games for n, seat in enumerate(game.seats)]
        at_table: dict[str, Mapping[int, pb.Occupant]] = {}
        for start in range(0, len(games), _GAMES_AT_ONCE):
            ids = [game.id for game in games[start : start + _GAMES_AT_ONCE]]
            seated = await asyncio.gather(*(occupants_of(self._storage, each) for each in ids))
            at_table |= zip(ids, seated, strict=True)
        person_ids = list({each.person_id for game in games for each in sitters_in(game)})
        rows = await self._directory.records.many(PEOPLE, person_ids)
        people = {row.id: row.body.name for row in rows}
        labels = {game.id: _labels_at(game, people) for game in games}
        for game_id, number, seat in seats:
            who = at_table[game_id].get(number, pb.Occupant())
            _name(seat, who.name, labels[game_id])
            # History may not know yet that a member has come or gone.
            if seat.team and len(seat.team) == len(who.team):
                for listed, member in zip(seat.team, who.team, strict=True):
                    _name(listed, member.name, labels[game_id])
                seat.name = team_name(listed.name for listed in seat.team)


def _name(sitter: Sitter, at_table: str, labels: Mapping[str, str]) -> None:
    if name := labels.get(sitter.person_id, at_table):
        # Their namesake may have sat at another table.
        sitter.name = at_table if is_numbered(at_table, name) else name


def _labels_at(game: pb.GameListing, names: Mapping[str, str]) -> dict[str, str]:
    ids = (sitter.person_id for sitter in sitters_in(game))
    return labels_of({each: names[each] for each in ids if each in names})
