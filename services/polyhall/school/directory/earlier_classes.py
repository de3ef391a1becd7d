"""Gives the classes that release 0.1 stored what it did not keep: a school, and an archive."""

from collections.abc import Sequence

from polyhall.infra.redis.records import ALL, WAITING, RecordRow, Records, term
from polyhall.play.context import Context
from polyhall.play.log.storage import Storage
from polyhall.school.directory.catching_up import in_every_district
from polyhall.school.directory.school_years import year_at_closing
from polyhall.school.directory.schools import place
from polyhall.school.directory.store import CLASSES, SCHOOLS, UPKEEP, upkeep_for
from polyhall.school.lessons.index import LessonIndex
from polyhall.school.lessons.store import LESSON_LIST
from polyhall_proto import pb
from polyhall_proto.names import name_key

_ROWS_AT_ONCE = 100


async def complete_earlier_classes(context: Context) -> None:
    """Runs at each start, as an old backup may have been restored."""
    await in_every_district(context.storage, complete_district)


async def complete_district(storage: Storage, district_id: str) -> None:
    records = Records(storage, district_id)
    async for page in records.scan(CLASSES):
        ids = [id_ for id_, kept in page.items() if _is_earlier(pb.SchoolClass.FromString(kept))]
        for start in range(0, len(ids), _ROWS_AT_ONCE):
            rows = await records.many(CLASSES, ids[start : start + _ROWS_AT_ONCE])
            schools = await _give_schools(records, [row.body for row in rows])
            for row in (row for row in rows if _lacks_archive(row.body)):
                await _give_archive(storage, records, row.body)
            await records.save([*rows, *schools], task=upkeep_for(rows))
    # A backup copies a class and its task at different instants.
    if await records.ids(CLASSES, WAITING, "", 1):
        await records.save([], task=UPKEEP)


def _is_earlier(school_class: pb.SchoolClass) -> bool:
    return _lacks_school(school_class) or _lacks_archive(school_class)


def _lacks_school(school_class: pb.SchoolClass) -> bool:
    return bool(school_class.school) and not school_class.school_id


def _lacks_archive(school_class: pb.SchoolClass) -> bool:
    return bool(school_class.removed_at) and not school_class.school_year


async def _give_schools(
    records: Records, classes: Sequence[pb.SchoolClass]
) -> list[RecordRow[pb.School]]:
    """A new school's id comes from its name, so that two replicas make the same one."""
    known = {name_key(row.body.name): row for row in await records.find(SCHOOLS, ALL)}
    for school_class in filter(_lacks_school, classes):
        if (key := name_key(school_class.school)) not in known:
            school_id = f"sc_{term(records.district_id, key)[:20]}"
            known[key] = await records.get_or_new(SCHOOLS, school_id)
            if not known[key].stored:
                known[key].body.CopyFrom(pb.School(id=school_id, name=school_class.school))
        place(school_class, known[key].body)
    return [row for row in known.values() if row.changed]


async def _give_archive(storage: Storage, records: Records, school_class: pb.SchoolClass) -> None:
    """Closing it left no members. Its teachers were at least its maker, and its lessons'."""
    teacher_ids, index = {school_class.origin.teacher_id}, LessonIndex(storage)
    for listing in await records.find(LESSON_LIST, school_class.id):
        if lesson := await index.if_kept(listing.body.lesson_id):
            teacher_ids.add(lesson.owner.person_id)
            school_class.created_at = max(school_class.created_at, lesson.summary.created_at)
    school_class.last_teacher_ids[:] = sorted(teacher_ids - {""})
    school_class.school_year = year_at_closing(school_class)
    school_class.has_lessons_to_end = True
