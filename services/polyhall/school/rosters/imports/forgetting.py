"""Previews hold names, so they go after a week, and at any erasure."""

from collections.abc import Set

from polyhall.infra.clock import now
from polyhall.infra.redis.records import ALL, Records, retried
from polyhall.play.context import Context
from polyhall.play.upkeep.sweeping import apart
from polyhall.school.districts.store import district_ids
from polyhall.school.rosters.store import PREVIEWS

_KEPT_MILLISECONDS = 7 * 24 * 60 * 60 * 1000


async def erase_previews(context: Context, records: Records, _: Set[str]) -> None:
    """All of them: a dry run names a child who has no id yet, and perhaps in another spelling."""
    await expire_previews(context, records, 2**63)


@retried
async def expire_previews(_: Context, records: Records, before: int) -> bool:
    old = [row for row in await records.find(PREVIEWS, ALL) if row.body.created_at < before]
    for row in old:
        row.body.Clear()
        await records.save([row])
    return bool(old)


async def drop_old_previews(context: Context) -> None:
    for district_id in await district_ids(context.storage):
        with apart(district_id):
            records = Records(context.storage, district_id)
            await expire_previews(context, records, now() - _KEPT_MILLISECONDS)
