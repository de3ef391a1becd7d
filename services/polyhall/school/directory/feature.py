from polyhall.infra.redis.records import RecordRow, Records, term
from polyhall.infra.tasks import Lane
from polyhall.play.context import Context
from polyhall.play.feature import Feature, StorePolicy, TaskKind, impersonal
from polyhall.school.directory.enrollment import forget
from polyhall.school.directory.store import CLASSES, PEOPLE, SCHOOLS, UPKEEP
from polyhall_proto import pb


async def _export(_: Context, records: Records, person: pb.Person, export: pb.PersonExport) -> None:
    export.person.CopyFrom(person)
    export.class_names.extend(
        row.body.name for row in await records.many(CLASSES, person.class_ids)
    )


async def _erase(
    _: Context, records: Records, person: pb.Person
) -> list[RecordRow[pb.SchoolClass]]:
    classes = await records.many(CLASSES, list(person.class_ids))
    classes += await records.find(CLASSES, term("former", person.id))
    once_each = {row.id: row for row in classes}.values()
    for school_class in once_each:
        forget(school_class.body, person.id)
    return list(once_each)


DIRECTORY = Feature(
    folder=__package__,
    stores=[
        StorePolicy(
            places=[PEOPLE, CLASSES],
            export=_export,
            erase=_erase,
            expire="`school.privacy` erases those who left the roster too long ago.",
        ),
        impersonal(SCHOOLS, expire="With the district."),
    ],
    servicers=[
        "people:PeopleServicer",
        "classes:ClassServicer",
        "schools:SchoolServicer",
        "substitutes:SubstituteServicer",
    ],
    tasks={UPKEEP: TaskKind("upkeep:run", Lane.QUICK)},
)
