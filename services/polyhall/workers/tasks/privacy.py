"""Finishes a district's erasures and, each day, applies its retention."""

from polyhall.district.privacy.erasure import finish_erasures
from polyhall.district.privacy.retention import DAY, RETENTION, expire, rewrite_if_owed
from polyhall.eventlog.due import Lease
from polyhall.eventlog.records import Records
from polyhall.eventlog.store import now
from polyhall.workers.context import Context
from polyhall_proto.problems import Unavailable


async def run(context: Context, lease: Lease) -> int | None:
    records = Records(context.store, lease.task.subject)
    days = (await records.get_or_new(RETENTION, records.district_id)).body.days
    try:
        if days:
            await expire(records, context.settings, before=now() - days * DAY)
        await finish_erasures(records)
        await rewrite_if_owed(records)
    except Unavailable:
        return now() + 60_000  # Each try searches all of Redis, so it is not made twice a second.
    return now() + DAY if days else None
