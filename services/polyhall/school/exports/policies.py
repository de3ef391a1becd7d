"""An export is a copy, so it goes when anything in it must."""

import asyncio
from collections.abc import Callable, Set
from functools import partial

from polyhall.infra.redis.records import ALL, Records, retried
from polyhall.play.context import Context
from polyhall.play.person_ids import merged_ids
from polyhall.school.exports.failures import fail
from polyhall.school.exports.store import (
    EXPORTS,
    TASK,
    ExportFolder,
    drop_leftovers,
    is_waiting,
    start_afresh,
)
from polyhall.school.identity.tokens import ServerSecret
from polyhall_proto import pb


async def export_pseudonym(
    context: Context, records: Records, person: pb.Person, export: pb.PersonExport
) -> None:
    pseudonym = partial(ServerSecret(context.settings).pseudonym, records.district_id)
    export.pseudonym = pseudonym(person.id)
    export.earlier_pseudonyms.extend(map(pseudonym, merged_ids(person)))


async def erase(context: Context, records: Records, people: Set[str]) -> None:
    def change(job: pb.Export) -> None:
        if job.principal.person_id in people:
            job.Clear()
        elif job.status == pb.EXPORT_STATUS_RUNNING:
            # The turn that is under way has not yet noted whom it met.
            start_afresh(job)
        elif job.size_bytes and ExportFolder(context.settings, job).has_any_of(people):
            fail(job, pb.EXPORT_FAILURE_WITHDRAWN)

    await _change_all(context, records, change)


async def expire(context: Context, records: Records, before: int) -> bool:
    """Always false: nothing of a person leaves Redis, so its file needs no rewrite."""

    def change(job: pb.Export) -> None:
        if job.work.HasField("oldest_at") and job.work.oldest_at < before:
            if is_waiting(job):
                start_afresh(job)
            else:
                fail(job, pb.EXPORT_FAILURE_WITHDRAWN)

    await _change_all(context, records, change)
    return False


async def delete_district(context: Context, records: Records) -> None:
    await _change_all(context, records, pb.Export.Clear)


@retried
async def _change_all(
    context: Context, records: Records, change: Callable[[pb.Export], None]
) -> None:
    rows = await records.find(EXPORTS, ALL)
    for row in rows:
        await asyncio.to_thread(change, row.body)
    if changed := [row for row in rows if row.changed]:
        await records.save(changed, task=TASK)
    await drop_leftovers(context.settings, records)
