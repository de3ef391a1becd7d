"""Tells a report's namesakes apart, as the class's page does."""

from polyhall.infra.redis.records import Records
from polyhall.school.directory.labels import labels_of
from polyhall.school.directory.store import CLASSES, PEOPLE
from polyhall_proto import pb


async def names_in_class(records: Records, class_id: str) -> dict[str, str]:
    """By id. A namesake who did not play still counts, or a label would come and go."""
    classes = await records.many(CLASSES, [class_id])
    ids = [each for row in classes for each in row.body.pupil_ids or row.body.pupils_left_at]
    return {row.id: row.body.name for row in await records.many(PEOPLE, ids)}


def label_rows(report: pb.Report, classmates: dict[str, str]) -> None:
    """A guest gives way: a pupil gets no number on a guest's account."""
    named = [row for row in report.pupils if row.name]
    pupils = classmates | {row.person_id: row.name for row in named if row.person_id}
    guests = {row.guest_id: row.name for row in named if not row.person_id}
    labels = labels_of(pupils | guests) | labels_of(pupils)
    for row in named:
        row.label = labels[row.person_id or row.guest_id]
