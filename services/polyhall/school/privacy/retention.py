"""Deleting what a district no longer keeps, or the whole district."""

from contextlib import suppress

from google.protobuf.wrappers_pb2 import BoolValue

from polyhall.infra.clock import now
from polyhall.infra.redis.records import Records, RecordType, retried
from polyhall.play.access.store import renewed_stamps
from polyhall.play.context import Context
from polyhall.school.directory.store import PEOPLE, REMOVED
from polyhall.school.districts.store import DISTRICT
from polyhall.school.history.awaiting import HistoryLags
from polyhall.school.privacy.erasure import begin_erasure, finish_erasures, rewrite_or_warn
from polyhall_proto import pb
from polyhall_proto.problems import NotFound, Unavailable

RETENTION = RecordType("retention", pb.Retention)
"""One row, under the district's id."""
REWRITE_OWED = RecordType("rewrite_owed", BoolValue)
"""Has that row while retention runs, and until Redis's file is rid of what it deleted."""
DAY = 24 * 60 * 60 * 1000


async def run(context: Context, district_id: str, _: int) -> int | None:
    """Finishes a district's erasures and, each day, applies its retention."""
    records = Records(context.storage, district_id)
    days = (await records.get_or_new(RETENTION, district_id)).body.days
    try:
        if days:
            await expire(context, records, before=now() - days * DAY)
        await finish_erasures(context, records)
        await rewrite_if_owed(records)
    except HistoryLags:
        return now() + 2000
    except Unavailable:
        return now() + 60_000  # Each try searches all of Redis, so it is not made twice a second.
    return now() + DAY if days else None


async def export_retention(
    _: Context, records: Records, __: pb.Person, export: pb.PersonExport
) -> None:
    if days := (await records.get_or_new(RETENTION, records.district_id)).body.days:
        export.retention_days = days


async def leavers_before(records: Records, before: int) -> list[str]:
    removed = await records.find(PEOPLE, REMOVED)
    return [person.id for person in removed if person.body.removed_at < before]


async def expire(context: Context, records: Records, before: int) -> None:
    """Deletes from every store what is from before a moment, and erases who had left by it."""
    owed = await records.get_or_new(REWRITE_OWED, records.district_id)
    needs_rewrite, owed.body.value = owed.body.value, True
    await records.save([owed])
    for policy in context.policies:
        if callable(policy.expire):
            needs_rewrite |= await policy.expire(context, records, before)
    owed.body.value = needs_rewrite
    await records.save([owed])
    for person_id in await leavers_before(records, before):
        with suppress(NotFound):
            await begin_erasure(context, records, pb.Principal(), person_id, only_if_removed=True)


async def rewrite_if_owed(records: Records) -> None:
    owed = await records.get_or_new(REWRITE_OWED, records.district_id)
    if owed.body.value:
        await rewrite_or_warn(records)
        owed.body.Clear()
        await records.save([owed])


async def delete_district(context: Context, records: Records) -> None:
    """All but its place in the list of districts, by which an attempt that failed is repeated."""
    await _close(records)
    # Upper layers first: guests can open a lesson's tables, so it goes before the games do.
    for policy in reversed(context.policies):
        if policy.delete_district:
            await policy.delete_district(context, records)
    await records.delete_all()


@retried
async def _close(records: Records) -> None:
    """After this no credential or token works, so nothing new is made while the rest goes."""
    district = await records.get_or_new(DISTRICT, records.district_id)
    district.body.Clear()
    await records.save([district, *await renewed_stamps(records, [district.id])])
