"""Tells a report's namesakes apart, as the class's page does."""

from polyhall.infra.redis.records import Records
from polyhall.play.log.storage import Storage
from polyhall.school.directory.enrollment import roll_of
from polyhall.school.directory.labels import labels_of
from polyhall.school.directory.store import CLASSES, PEOPLE
from polyhall_proto import pb


async def label_rows(storage: Storage, report: pb.Report, district_id: str, class_id: str) -> None:
    """A guest gives way: a pupil gets no number on a guest's account."""
    named = [row for row in report.pupils if row.name]
    pupils = await _names_in(Records(storage, district_id), class_id) if class_id else {}
    pupils |= {row.person_id: row.name for row in named if row.person_id}
    guests = {row.guest_id: row.name for row in named if not row.person_id}
    labels = labels_of(pupils | guests) | labels_of(pupils)
    for row in named:
        row.label = labels[row.person_id or row.guest_id]


async def _names_in(records: Records, class_id: str) -> dict[str, str]:
    """A namesake who did not play still counts, or a label would come and go."""
    ids = [each for row in await records.many(CLASSES, [class_id]) for each in roll_of(row.body)]
    return {row.id: row.body.name for row in await records.many(PEOPLE, ids)}
