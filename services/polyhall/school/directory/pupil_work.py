"""How much of one pupil's work a principal may see. It goes with the pupil from class to class."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass

from polyhall.infra.redis.records import term
from polyhall.play.log.teams import people_in
from polyhall.school.directory.enrollment import learns
from polyhall.school.directory.reach import reads_classes
from polyhall.school.directory.refusals import NoSuchPerson
from polyhall.school.directory.store import CLASSES, PEOPLE
from polyhall.school.directory.visibility import Directory
from polyhall_proto import pb


@dataclass(frozen=True)
class WorkInSight:
    """Whatever was done in a class that the principal reads is in sight in any case."""

    includes_earlier_work: bool = False
    """The pupil is theirs now. So they also see all that lies outside `hidden_class_ids`."""
    hidden_class_ids: Set[str] = frozenset()
    """The pupil's present classes with other teachers, or at other schools."""

    def includes(self, class_id: str) -> bool:
        """Whether it adds a game of this class, which is empty for a game outside any."""
        return self.includes_earlier_work and class_id not in self.hidden_class_ids


async def work_in_sight(directory: Directory, person_id: str) -> WorkInSight:
    """Refuses anyone whom the principal does not see, and never had in a class."""
    if rows := await directory.person_rows([person_id]):
        return await work_of(directory, rows[0].body)
    classes = await directory.records.find(CLASSES, term("former", person_id))
    for row in (row for row in classes if person_id in row.body.pupils_left_at):
        if await directory.reads(row.body):
            return WorkInSight()
    raise NoSuchPerson


async def work_of(directory: Directory, person: pb.Person) -> WorkInSight:
    """Give the person as they are stored."""
    if directory.sees_all or (learns(person) and person.id == directory.principal.person_id):
        return WorkInSight(includes_earlier_work=True)
    theirs, own = set(person.class_ids), set(await directory.own_class_ids())
    is_taught = learns(person) and reads_classes(directory.principal) and bool(theirs & own)
    return WorkInSight(is_taught, theirs - own)


async def is_anyones_work(directory: Directory, person_ids: Sequence[str], class_id: str) -> bool:
    """Whether a game of this class is in sight as the earlier work of one of its players."""
    if not reads_classes(directory.principal):
        return False
    for row in await directory.records.many(PEOPLE, person_ids):
        if (await work_of(directory, row.body)).includes(class_id):
            return True
    return False


async def strangers_seats(directory: Directory, occupants: Mapping[int, pb.Occupant]) -> list[int]:
    """A pupil brings their own work. Whom they played is not their next teacher's to know."""
    ids = [each for who in occupants.values() for each in people_in(who)]
    known = {row.id for row in await directory.person_rows(ids)}
    return sorted(
        seat
        for seat, who in occupants.items()
        if not known.issuperset(each.person_id for each in who.team or [who])
    )
