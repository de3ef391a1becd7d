"""Brings pupils' records up to date.

History says which games are a pupil's, and the record which of them it has counted. Comparing the
two serves a game's end, an upgrade, a restore, a merge and a guest's match alike.
"""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from polyhall.infra.redis.records import RecordRow, Records, retried
from polyhall.play.context import Context
from polyhall.play.person_ids import every_id
from polyhall.school.directory.enrollment import learns
from polyhall.school.directory.store import PEOPLE
from polyhall.school.history.copy import history_of
from polyhall.school.history.played import Played
from polyhall.school.history.sql.own_seats import own_seats
from polyhall.school.learning.counting import Update
from polyhall.school.learning.reading import apply_updates
from polyhall.school.learning.record import MOST_GAMES_READ, note_practice, reconcile
from polyhall.school.learning.store import LEARNERS
from polyhall_proto import pb
from polyhall_proto.problems import StaleVersion, Unavailable

_SECONDS_FOR_HISTORY = 4


class Current(NamedTuple):
    record: pb.LearnerRecord
    is_whole: bool
    """False if history was not asked, or did not answer."""


class _Pupil(NamedTuple):
    person: RecordRow[pb.Person]
    row: RecordRow[pb.LearnerRecord]


class PupilRecords:
    def __init__(self, context: Context, district_id: str) -> None:
        self._storage, self._history = context.storage, history_of(context)
        self._records = Records(context.storage, district_id)

    async def stored(self, person_id: str) -> pb.LearnerRecord:
        return (await self._records.get_or_new(LEARNERS, person_id)).body

    async def current(
        self, person_ids: Sequence[str], *, also: Sequence[str] = (), ask_history: bool = True
    ) -> dict[str, Current]:
        """For those who are pupils. Without history it reads their open games, and `also` these."""
        found: dict[str, Current] = {}
        while pupils := await self._read([each for each in person_ids if each not in found]):
            # After the records, so that it lists every game that they have counted.
            listed = await self._listed(pupils) if ask_history else None
            ask_history = listed is not None
            updates = [_update_for(pupil, listed, also) for pupil in pupils]
            for group in _groups(updates):
                await apply_updates(self._storage, updates[group])
                saved = await asyncio.gather(*map(self._save, pupils[group]))
                for row in filter(None, saved):
                    found[row.id] = Current(row.body, ask_history and not row.body.is_stale)
        return found

    async def count_game(self, person_ids: Sequence[str], game_id: str) -> None:
        """Most games need nothing of history."""
        rows = await self._records.many(LEARNERS, person_ids)
        sound = [row for row in rows if row.body.was_compared and not row.body.is_stale]
        await self.current(person_ids, also=[game_id], ask_history=len(sound) < len(person_ids))

    @retried
    async def note_practice(
        self, person_id: str, game_id: str, began_at: int, *, is_assigned: bool
    ) -> bool:
        """False if there is no longer such a pupil."""
        for pupil in await self._read([person_id]):
            note_practice(pupil.row.body, game_id, began_at, is_assigned=is_assigned)
            await self._records.save(pupil)
            return True
        return False

    async def _read(self, person_ids: Sequence[str]) -> list[_Pupil]:
        people = [row for row in await self._records.many(PEOPLE, person_ids) if learns(row.body)]
        rows = {row.id: row for row in await self._records.many(LEARNERS, person_ids)}
        return [
            _Pupil(each, rows.get(each.id) or LEARNERS.new(each.id, pb.LearnerRecord()))
            for each in people
        ]

    async def _listed(self, pupils: Sequence[_Pupil]) -> Mapping[str, list[Played]] | None:
        ids = {pupil.person.id: every_id(pupil.person.body) for pupil in pupils}
        with suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(_SECONDS_FOR_HISTORY):
                return await self._history.ask(self._records.district_id, own_seats, ids)
        return None

    async def _save(self, pupil: _Pupil) -> RecordRow[pb.LearnerRecord] | None:
        """`None` if another writer came first, or the pupil was changed: perhaps erased."""
        try:
            if pupil.row.changed:
                await self._records.save(pupil)
        except StaleVersion:
            return None
        return pupil.row


def _update_for(
    pupil: _Pupil, listed: Mapping[str, list[Played]] | None, also: Sequence[str]
) -> Update:
    record, ids = pupil.row.body, set(every_id(pupil.person.body))
    if listed is None:
        return Update(record, ids, list(dict.fromkeys([*record.open, *also])))
    return Update(record, ids, reconcile(record, listed[pupil.person.id]))


def _groups(updates: Sequence[Update]) -> Iterator[slice]:
    """Classmates share games, so they go together, as long as their logs are not too many."""
    start, games = 0, set[str]()
    for place, update in enumerate(updates):
        games.update(update.game_ids)
        if len(games) > 2 * MOST_GAMES_READ and place > start:
            yield slice(start, place)
            start, games = place, set(update.game_ids)
    yield slice(start, len(updates))
