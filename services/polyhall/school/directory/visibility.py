"""A district's people and classes, as one principal may see them.

An admin or a key sees them all. A teacher sees their own classes, the people in those, and the
pupils whom they added. A pupil sees only themselves. What is hidden is reported as missing.
"""

from collections.abc import Sequence

from polyhall.infra.redis.records import RecordRow, Records
from polyhall.play.log.storage import Storage
from polyhall.school.directory import refusals
from polyhall.school.directory.labels import label
from polyhall.school.directory.store import CLASSES, PEOPLE
from polyhall_proto import pb


class Directory:
    """Make one for each request."""

    def __init__(self, storage: Storage, principal: pb.Principal) -> None:
        self.principal = principal
        self.records = Records(storage, principal.district_id)
        self.sees_all = principal.role == pb.PERSON_ROLE_ADMIN
        self._own_class_ids: Sequence[str] | None = None

    async def own_class_ids(self) -> Sequence[str]:
        """The classes that the principal teaches or learns in."""
        if self._own_class_ids is None:
            me = await self.records.get_or_new(PEOPLE, self.principal.person_id)
            self._own_class_ids = me.body.class_ids
        return self._own_class_ids

    async def school_class(self, class_id: str) -> pb.SchoolClass:
        return (await self.class_row(class_id)).body

    async def class_detail(self, class_id: str) -> pb.ClassDetail:
        found = await self.school_class(class_id)
        teachers, pupils = await self.people(found.teacher_ids), await self.people(found.pupil_ids)
        return pb.ClassDetail(
            school_class=found, teachers=_by_name(teachers), pupils=_by_name(pupils)
        )

    async def person(self, person_id: str) -> pb.Person:
        person = await self._as_seen((await self.person_row(person_id)).body)
        classes = await self.records.many(CLASSES, person.class_ids)
        classmates = {each for row in classes for each in row.body.pupil_ids}
        label([person], [row.body for row in await self.records.many(PEOPLE, list(classmates))])
        return person

    async def people(self, person_ids: Sequence[str]) -> list[pb.Person]:
        """Those of them who exist and may be seen, in the order given."""
        rows = await self.person_rows(person_ids)
        people = [await self._as_seen(row.body) for row in rows]
        label(people)
        return people

    async def class_row(self, class_id: str) -> RecordRow[pb.SchoolClass]:
        row = await self.records.get(CLASSES, class_id)
        if not self.sees_all and self.principal.person_id not in row.body.teacher_ids:
            raise refusals.NoSuchClass
        return row

    async def person_row(self, person_id: str) -> RecordRow[pb.Person]:
        if rows := await self.person_rows([person_id]):
            return rows[0]
        raise refusals.NoSuchPerson

    async def person_rows(self, person_ids: Sequence[str]) -> list[RecordRow[pb.Person]]:
        rows = await self.records.many(PEOPLE, person_ids)
        return [row for row in rows if await self._sees(row.body)]

    def check_may_change(self, entry: pb.Person | pb.SchoolClass) -> None:
        if isinstance(entry, pb.Person):
            self.check_is_in_charge_of(entry)
        if not self.sees_all and entry.origin.teacher_id != self.principal.person_id:
            raise refusals.AddedBySomeoneElse

    def check_is_in_charge_of(self, person: pb.Person) -> None:
        if person.role != pb.PERSON_ROLE_PUPIL and pb.SCOPE_ADMIN not in self.principal.scopes:
            raise refusals.OnlyAdminActsForStaff

    def new_origin(self) -> pb.Origin:
        return pb.Origin(teacher_id="" if self.sees_all else self.principal.person_id)

    async def _sees(self, person: pb.Person) -> bool:
        if self.sees_all or person.id == self.principal.person_id:
            return True
        return self.principal.role == pb.PERSON_ROLE_TEACHER and (
            person.origin.teacher_id == self.principal.person_id
            or not set(person.class_ids).isdisjoint(await self.own_class_ids())
        )

    async def _as_seen(self, person: pb.Person) -> pb.Person:
        if not self.sees_all:
            own = await self.own_class_ids()
            person.class_ids[:] = [each for each in person.class_ids if each in own]
        return person


def _by_name(people: list[pb.Person]) -> list[pb.Person]:
    return sorted(people, key=lambda person: (person.name.casefold(), person.id))
