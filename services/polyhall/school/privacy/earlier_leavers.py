"""Ends the tokens of those who were removed or erased by release 0.1, which renewed no stamps."""

import asyncio
from collections.abc import Container, Sequence
from contextlib import suppress

from polyhall.infra.redis.records import Records
from polyhall.play.access.store import SeatStamps, all_stamps, renewed_stamps
from polyhall.play.context import Context
from polyhall.play.log.archive_file import DamagedGame, NewerGame
from polyhall.play.log.changes import Changes
from polyhall.play.log.storage import Storage
from polyhall.play.log.streams import GameLog, LogRead
from polyhall.school.directory.store import PEOPLE, REMOVED
from polyhall.school.districts.store import district_ids
from polyhall.school.history.awaiting import HistoryLags
from polyhall.school.history.store import read_epoch
from polyhall.school.privacy.erasure import ERASURES
from polyhall_proto import pb
from polyhall_proto.problems import NotFound, StaleVersion, Unavailable

_ROWS_AT_ONCE = 100
_SECONDS_BETWEEN_TRIES = 2


async def end_earlier_leavers(context: Context) -> None:
    """Runs at each start, and finds nothing to do once every leaver has a stamp."""
    while True:
        with suppress(Unavailable, StaleVersion):
            ids = await district_ids(context.storage)
            for district_id in ids:
                await _end_removed(Records(context.storage, district_id))
            for district_id in ids:
                await _end_erased(context.storage, Records(context.storage, district_id))
            return
        await asyncio.sleep(_SECONDS_BETWEEN_TRIES)


async def _end_removed(records: Records) -> None:
    stamped = await all_stamps(records)
    removed = await records.find(PEOPLE, REMOVED)
    await _stamp(records, [row.id for row in removed if row.id not in stamped])


async def _end_erased(storage: Storage, records: Records) -> None:
    erased = {
        pb.Erasure.FromString(stored).person_id
        async for page in records.scan(ERASURES)
        for stored in page.values()
    }
    if not (unstamped := erased - set(await all_stamps(records))):
        return
    if not await read_epoch(storage):
        raise HistoryLags
    async for game_id in Changes(storage, records.district_id).game_ids():
        with suppress(NotFound, DamagedGame, NewerGame):
            await _end_emptied_seats(storage, game_id, unstamped)
    # Last, so that a search that is cut short is made again.
    await _stamp(records, list(unstamped))


async def _end_emptied_seats(storage: Storage, game_id: str, erased: Container[str]) -> None:
    reading, stamps = await GameLog(storage).read(game_id), SeatStamps(storage)
    emptied = _seats_once_named(reading, erased) - set(reading.metadata.occupants)
    emptied -= set(await stamps.of_game(game_id))
    await stamps.renew(game_id, emptied, len(reading.entries))


def _seats_once_named(reading: LogRead, erased: Container[str]) -> set[int]:
    """Those that were joined, laid by a lesson, or given to a starter who has been erased."""
    record = reading.metadata.record
    events = [event for entry in reading.entries if not entry.inherited for event in entry.events]
    seats = {event.seat_taken.seat for event in events if event.HasField("seat_taken")}
    if record.lesson_id:
        handed = (event.seat_assigned for event in events if event.HasField("seat_assigned"))
        seats |= {each.seat for each in handed if not each.ai}
    if record.lesson_id or record.owner.person_id in erased:
        kinds = events[0].game_forked.seats or events[0].game_created.seats
        seats |= {seat for seat, kind in enumerate(kinds) if not kind.ai and not kind.open}
    return seats


async def _stamp(records: Records, person_ids: Sequence[str]) -> None:
    for start in range(0, len(person_ids), _ROWS_AT_ONCE):
        await records.save(await renewed_stamps(records, person_ids[start : start + _ROWS_AT_ONCE]))
