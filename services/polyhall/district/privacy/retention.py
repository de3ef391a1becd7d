"""Deleting what a district no longer keeps, or the whole district."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import TypeVar

from google.protobuf.message import Message
from google.protobuf.wrappers_pb2 import BoolValue

from polyhall.district.lessons.register import LESSONS
from polyhall.district.privacy.erasure import begin_erasure
from polyhall.district.reports.projection import GAMES, MARKS, listed_under
from polyhall.district.tables import ALL, DISTRICT, PEOPLE, REMOVED, retried
from polyhall.district.timeline import row_id
from polyhall.eventlog.census import district_games
from polyhall.eventlog.erased import Erased, erased_list, note_erased
from polyhall.eventlog.forgetting import forget_document, forget_game, forget_tables, rewrite_files
from polyhall.eventlog.records import Records, Row, Table
from polyhall.eventlog.store import now
from polyhall.eventlog.uploads import drop_district_uploads
from polyhall.settings import Settings
from polyhall_proto.problems import NotFound
from polyhall_proto.v1.privacy_pb2 import Retention
from polyhall_proto.v1.request_pb2 import Principal

Body = TypeVar("Body", bound=Message)

RETENTION = Table("retention", Retention, "retention")
"""One row, under the district's id."""
REWRITE_OWED = Table("rewrite_owed", BoolValue, "rewrite")
"""Has that row from just before retention deletes something until Redis's file is rid of it."""
DAY = 24 * 60 * 60 * 1000


async def expire(records: Records, settings: Settings, before: int) -> None:
    """Deletes the games and lessons that began before a moment, and erases who had left by it."""
    cursor = row_id(before - 1, "")
    if await records.ids(GAMES, listed_under(ALL), cursor, 1) or await records.ids(
        LESSONS, ALL, cursor, 1
    ):
        owed = await records.get_or_new(REWRITE_OWED, records.district_id)
        owed.body.value = True
        await records.save([owed])
        await _delete_play(records, before)
    for person in await records.find(PEOPLE, REMOVED):
        if person.body.removed_at < before:
            with suppress(NotFound):
                await begin_erasure(records, settings, Principal(), person.id, only_if_removed=True)


async def rewrite_if_owed(records: Records) -> None:
    owed = await records.get_or_new(REWRITE_OWED, records.district_id)
    if owed.body.value:
        await rewrite_files(records.store)
        owed.body.Clear()
        await records.save([owed])


async def delete_district(records: Records, settings: Settings) -> None:
    """All but its place in the list of districts, by which an attempt that failed is repeated."""
    store, district_id = records.store, records.district_id
    note_erased(erased_list(settings), [Erased(district_id)])
    # With this row gone no credential works, so nothing new is made while the rest goes.
    district = await records.get_or_new(DISTRICT, district_id)
    district.body.Clear()
    await records.save([district])
    await _delete_play(records, now() + DAY)
    async for game_id in district_games(store, district_id):
        await forget_game(store, game_id)
    drop_district_uploads(settings, district_id)
    await forget_tables(store, district_id)


@retried
async def _delete_play(records: Records, before: int) -> None:
    """Each thing goes before the row that leads to it, so that none is ever left unlisted."""
    async for game in _older(records, GAMES, listed_under(ALL), before):
        await forget_game(records.store, game.body.id)
        marks = await records.get_or_new(MARKS, game.body.id)
        marks.body.Clear()
        game.body.Clear()
        await records.save([game, marks])
    async for lesson in _older(records, LESSONS, ALL, before):
        await forget_document(records.store, lesson.body.lesson_id)
        lesson.body.Clear()
        await records.save([lesson])


async def _older(
    records: Records, table: Table[Body], term: str, before: int
) -> AsyncIterator[Row[Body]]:
    cursor = row_id(before - 1, "")
    while row_ids := await records.ids(table, term, cursor, 200):
        for row in await records.many(table, row_ids):
            yield row
        cursor = row_ids[-1]
