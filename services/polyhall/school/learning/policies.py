"""Exporting, erasing, merging and expiring records. One that is emptied is made again when read."""

from collections.abc import Callable, Sequence

from polyhall.infra.redis.records import RecordRow, Records, retried
from polyhall.play.context import Context
from polyhall.school.learning.store import LEARNERS
from polyhall_proto import pb

_Row = RecordRow[pb.LearnerRecord]
_ROWS_AT_ONCE = 50


async def export_progress(
    context: Context, records: Records, person: pb.Person, export: pb.PersonExport
) -> None:
    # Only the district service exports, and no other process should load SQL or the model.
    from polyhall.school.learning.pupils import PupilRecords
    from polyhall.school.learning.showing import link_evidence, progress_in

    found = await PupilRecords(context, records.district_id).current([person.id])
    for record, _ in found.values():
        link_evidence(progress := progress_in(record), lambda _: True)
        export.progress.CopyFrom(progress.diagnosis)
        export.telling_answers.extend(record.learner.telling)


async def erase_record(_: Context, records: Records, person: pb.Person) -> list[_Row]:
    row = await records.get_or_new(LEARNERS, person.id)
    row.body.Clear()
    return [row]


async def merge_records(
    context: Context, records: Records, _: pb.Person, duplicate: pb.Person
) -> list[_Row]:
    """The pupil's own record takes in the duplicate's games when it next meets history."""
    return await erase_record(context, records, duplicate)


async def expire_records(_: Context, records: Records, before: int) -> bool:
    def drop_if_old(record: pb.LearnerRecord) -> None:
        if record.since < before:
            record.Clear()

    return await _change_all(records, drop_if_old)


async def mark_all_stale(records: Records) -> None:
    """Practice is dealt from each as it is, until it has been made again."""
    await _change_all(records, lambda record: record.MergeFrom(pb.LearnerRecord(is_stale=True)))


async def _change_all(records: Records, change: Callable[[pb.LearnerRecord], None]) -> bool:
    """Whether any has changed."""
    changed = False
    async for page in records.scan(LEARNERS):
        ids = list(page)
        for start in range(0, len(ids), _ROWS_AT_ONCE):
            changed |= await _change_some(records, ids[start : start + _ROWS_AT_ONCE], change)
    return changed


@retried
async def _change_some(
    records: Records, ids: Sequence[str], change: Callable[[pb.LearnerRecord], None]
) -> bool:
    rows = await records.many(LEARNERS, ids)
    for row in rows:
        change(row.body)
    if changed := [row for row in rows if row.changed]:
        await records.save(changed)
    return bool(changed)
