"""People and classes as they are kept, each under its id."""

from collections.abc import Iterator

from polyhall.infra.redis.records import RecordType, term
from polyhall.school.directory.refusals import NoSuchClass, NoSuchPerson
from polyhall_proto import pb

CURRENT, REMOVED = "current", "removed"


def _listed(entry: pb.Person | pb.SchoolClass) -> Iterator[str]:
    yield REMOVED if entry.removed_at else CURRENT
    if entry.origin.series or not entry.origin.teacher_id:
        yield term("series", entry.origin.series)


def _person_terms(person: pb.Person) -> Iterator[str]:
    yield from _listed(person)
    yield f"{REMOVED if person.removed_at else CURRENT}:{person.role}"
    yield from (term("login", login) for login in (person.email, person.username) if "@" in login)
    if person.source_id:
        yield term("source", person.source_id)
    if person.origin.teacher_id:
        yield term("teacher", person.origin.teacher_id)


PEOPLE = RecordType("people", pb.Person, NoSuchPerson, _person_terms)
CLASSES = RecordType("classes", pb.SchoolClass, NoSuchClass, _listed)
