"""Ends the tokens that people hold."""

from collections.abc import Container, Iterable
from itertools import chain
from typing import Any

from google.protobuf.wrappers_pb2 import StringValue

from polyhall.infra.redis.records import RecordRow, Records
from polyhall.play.access.store import SeatStamps, renewed_stamps
from polyhall.play.access.terms import holder_of
from polyhall.play.log.storage import Storage
from polyhall.play.log.streams import GameLog
from polyhall.play.person_ids import every_id
from polyhall_proto import pb


async def end_tokens(records: Records, *people: pb.Person) -> list[RecordRow[StringValue]]:
    """Rows to save with the change that ends their access. Give each person as they were before."""
    staff = (each for each in people if each.role != pb.PERSON_ROLE_PUPIL)
    classes = [class_id for each in staff for class_id in each.class_ids]
    return await renewed_stamps(records, [*chain(*map(every_id, people)), *classes])


async def end_tokens_if_due(
    records: Records, rows: Iterable[RecordRow[Any]]
) -> list[RecordRow[StringValue]]:
    """The same, for whoever is about to be removed, barred or given another role by these rows.

    A principal who loses a school counts too, as does a substitute who leaves a class.
    """
    losers: list[pb.Person] = []
    for row in (row for row in rows if row.stored):
        if row.table.kind is pb.Person:
            was = pb.Person.FromString(row.stored)
            losers += [was] if _loses_access(was, row.body) else []
        elif row.table.kind is pb.SchoolClass:
            substitutes = pb.SchoolClass.FromString(row.stored).substitutes
            gone = {each.person_id for each in substitutes} - set(row.body.teacher_ids)
            losers += [pb.Person(id=each, class_ids=[row.id]) for each in gone]
    return await end_tokens(records, *losers)


async def end_seats(storage: Storage, game_id: str, person_ids: Container[str]) -> None:
    """Before an erasure empties these people's seats, after which nothing says whose they were."""
    start = await GameLog(storage).page(game_id, most=1)
    seats = range(len(start.entries()[0].events[0].game_created.seats))
    theirs = [seat for seat in seats if holder_of(start.metadata, seat) in person_ids]
    await SeatStamps(storage).renew(game_id, theirs, start.last_version)


def _loses_access(was: pb.Person, now: pb.Person) -> bool:
    removed = bool(now.removed_at) and not was.removed_at
    barred = was.can_sign_in and not now.can_sign_in
    moved = was.role == pb.PERSON_ROLE_PRINCIPAL and not set(was.school_ids) <= set(now.school_ids)
    return removed or barred or moved or was.role != now.role
