"""Erasing people. Their own rows go at once, and a job then takes their names from games."""

import asyncio
from collections.abc import Set
from contextlib import suppress

from polyhall.district.enrollment import withdraw
from polyhall.district.reports.projection import GAMES, Projection, listed_under
from polyhall.district.tables import ALL, CLASSES, KEYRINGS, PEOPLE, WAITING, retried
from polyhall.eventlog.audit import deed
from polyhall.eventlog.census import seated_in_redis
from polyhall.eventlog.decks import deck_shelves
from polyhall.eventlog.erased import Erased, erased_list, note_erased
from polyhall.eventlog.forgetting import forget_decks, forget_occupants, rewrite_files
from polyhall.eventlog.games import NO_KEY
from polyhall.eventlog.records import Records, Table
from polyhall.eventlog.store import now
from polyhall.ids import new_id
from polyhall.settings import Settings
from polyhall_proto.problems import NotFound
from polyhall_proto.v1.privacy_pb2 import ERASURE_STATUS_DONE, ERASURE_STATUS_RUNNING, Erasure
from polyhall_proto.v1.report_pb2 import GameListing
from polyhall_proto.v1.request_pb2 import PERSON_ROLE_PUPIL, Idempotency, Owner, Principal

ERASURES = Table(
    "erasures",
    Erasure,
    "erasure",
    lambda row: [] if row.status == ERASURE_STATUS_DONE else [WAITING],
)
TASK = "privacy"


@retried
async def begin_erasure(
    records: Records,
    settings: Settings,
    by: Principal,
    person_id: str,
    idempotency: Idempotency = NO_KEY,
    *,
    only_if_removed: bool = False,
) -> str:
    """Gives the erasure's id."""
    person = await records.get(PEOPLE, person_id)
    if only_if_removed and not person.body.removed_at:
        raise NotFound("This person is back on the roster.")
    erased = [Erased(records.district_id, person_id)]
    await asyncio.to_thread(note_erased, erased_list(settings), erased)
    if person.body.role == PERSON_ROLE_PUPIL:
        maker = Owner(district_id=records.district_id, person_id=person_id)
        await forget_decks(records.store, deck_shelves(records.store, maker)[1])
    keyring = await records.get_or_new(KEYRINGS, person_id)
    classes = await records.many(CLASSES, list(person.body.class_ids))
    for school_class in classes:
        withdraw(school_class.body, person.body)
    person.body.Clear()
    keyring.body.Clear()
    erasure = Erasure(
        id=new_id("er"), person_id=person_id, created_at=now(), status=ERASURE_STATUS_RUNNING
    )
    return await records.save(
        [person, keyring, *classes, ERASURES.new(erasure.id, erasure)],
        audit=deed(by, "person.erased", person_id),
        task=TASK,
        idempotency=idempotency,
        answer=erasure.id,
    )


async def finish_erasures(records: Records) -> None:
    """All that are waiting share one search and one rewrite of Redis's file."""
    if waiting := await records.find(ERASURES, WAITING):
        await clear_seats(records, {row.body.person_id for row in waiting})
        await rewrite_files(records.store)
    for row in waiting:
        row.body.status = ERASURE_STATUS_DONE
        await records.save([row])


async def clear_seats(records: Records, people: Set[str]) -> None:
    # The lists have every archived game, but may lag behind those that are still in Redis.
    game_ids = {game_id async for game_id in seated_in_redis(records.store, people)}
    for person_id in people:
        game_ids |= {listing.id for listing in await games_of(records, person_id)}
    for game_id in game_ids:
        with suppress(NotFound):
            await forget_occupants(records.store, game_id, people)
            await Projection(records.store).refresh(game_id)


async def games_of(records: Records, person_id: str) -> list[GameListing]:
    """Those that a person sat in or started, newest first."""
    terms = listed_under(ALL, person_id), listed_under(person_id)
    rows = {row.id: row.body for term in terms for row in await records.find(GAMES, term)}
    return [rows[row_id] for row_id in sorted(rows)]
