"""A district's people and classes, as one principal may see them.

An admin or a key sees them all. A school's principal sees its classes, the people in those, and its
staff. A teacher sees their own classes, the people in those, and the pupils whom they added. A
pupil sees only themselves. What is hidden is reported as missing.

A class keeps only the names of those who have left it. Their records go with them.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from polyhall.infra.redis.records import RecordRow, term
from polyhall.school.directory import refusals
from polyhall.school.directory.enrollment import learns, members
from polyhall.school.directory.labels import label
from polyhall.school.directory.reach import Reach
from polyhall.school.directory.store import CLASSES, PEOPLE, SCHOOLS, is_from_roster
from polyhall_proto import pb

_Named = TypeVar("_Named", pb.Person, pb.FormerMember)


class Directory(Reach):
    async def school_class(self, class_id: str) -> pb.SchoolClass:
        return (await self.classes_as_seen([(await self.class_row(class_id)).body]))[0]

    async def class_detail(self, class_id: str) -> pb.ClassDetail:
        found = await self.school_class(class_id)
        teachers, pupils = await self.people(found.teacher_ids), await self.people(found.pupil_ids)
        last_teachers = dict.fromkeys(found.last_teacher_ids, found.removed_at)
        return pb.ClassDetail(
            school_class=found,
            teachers=_by_name(teachers),
            pupils=_by_name(pupils),
            former_teachers=await self._former(last_teachers, among=[]),
            former_pupils=await self._former(found.pupils_left_at, among=pupils),
        )

    async def classes_as_seen(self, classes: Sequence[pb.SchoolClass]) -> Sequence[pb.SchoolClass]:
        schools = await self.records.many(SCHOOLS, list({each.school_id for each in classes}))
        names = {row.id: row.body.name for row in schools}
        for each in classes:
            each.school = names.get(each.school_id, each.school)
            each.from_roster, each.editable = is_from_roster(each), self.may_change(each)
        return classes

    async def person(self, person_id: str) -> pb.Person:
        person = await self._as_seen((await self.person_row(person_id)).body)
        classes = await self.records.many(CLASSES, person.class_ids)
        sides = (row.body.pupil_ids if learns(person) else row.body.teacher_ids for row in classes)
        beside = await self.records.many(PEOPLE, list({each for side in sides for each in side}))
        label([person], [row.body for row in beside])
        return person

    async def people(self, person_ids: Sequence[str]) -> list[pb.Person]:
        """Those of them who exist and may be seen, in the order given."""
        rows = await self.person_rows(person_ids)
        people = [await self._as_seen(row.body) for row in rows]
        label(people)
        return people

    async def person_ids_in_sight(self) -> set[str]:
        """For anyone but an admin. It reads their classes, and no person."""
        classes = await self.records.many(CLASSES, await self.own_class_ids())
        ids = {each for row in classes for each in members(row.body)}
        terms = [term("school", each) for each in await self.own_school_ids()]
        for by in terms if self.oversees else [term("teacher", self.principal.person_id)]:
            ids.update(await self.records.all_ids(PEOPLE, by))
        return ids

    async def class_row(self, class_id: str) -> RecordRow[pb.SchoolClass]:
        row = await self.records.get(CLASSES, class_id)
        if not await self.reads(row.body):
            raise refusals.NoSuchClass
        return row

    async def person_row(self, person_id: str) -> RecordRow[pb.Person]:
        if rows := await self.person_rows([person_id]):
            return rows[0]
        raise refusals.NoSuchPerson

    async def person_rows(self, person_ids: Sequence[str]) -> list[RecordRow[pb.Person]]:
        rows = await self.records.many(PEOPLE, person_ids)
        return [row for row in rows if await self._sees(row.body)]

    async def keeps(self, person: pb.Person) -> bool:
        """Of someone whom they see: whether they would still, with no class lent to them."""
        if not learns(person) or self._is_own(person):
            return True
        classes = await self.own_classes()
        return any(each.id in person.class_ids for each in classes if not self.substitutes_in(each))

    def may_change(self, entry: pb.Person | pb.SchoolClass) -> bool:
        if isinstance(entry, pb.Person) and not self._is_in_charge_of(entry):
            return False
        return pb.SCOPE_TEACH in self.principal.scopes and self._is_own(entry)

    def check_may_change(self, entry: pb.Person | pb.SchoolClass) -> None:
        if isinstance(entry, pb.Person):
            self.check_is_in_charge_of(entry)
        if not self._is_own(entry):
            raise refusals.AddedBySomeoneElse

    def check_is_in_charge_of(self, person: pb.Person) -> None:
        if not self._is_in_charge_of(person):
            raise refusals.OnlyAdminActsForStaff

    def new_origin(self) -> pb.Origin:
        return pb.Origin(teacher_id="" if self.sees_all else self.principal.person_id)

    def _is_own(self, entry: pb.Person | pb.SchoolClass) -> bool:
        return self.sees_all or entry.origin.teacher_id == self.principal.person_id

    def _is_in_charge_of(self, person: pb.Person) -> bool:
        return learns(person) or pb.SCOPE_ADMIN in self.principal.scopes

    async def _sees(self, person: pb.Person) -> bool:
        if self.sees_all or person.id == self.principal.person_id:
            return True
        if self.oversees:
            is_theirs = not set(person.school_ids).isdisjoint(await self.own_school_ids())
        elif self.principal.role == pb.PERSON_ROLE_TEACHER:
            is_theirs = self._is_own(person)
        else:
            return False
        return is_theirs or not set(person.class_ids).isdisjoint(await self.own_class_ids())

    async def _as_seen(self, person: pb.Person) -> pb.Person:
        if not self.sees_all:
            own = await self.own_class_ids()
            person.class_ids[:] = [each for each in person.class_ids if each in own]
        person.from_roster, person.editable = is_from_roster(person), self.may_change(person)
        return person

    async def _former(
        self, left_at: Mapping[str, int], among: Iterable[pb.Person]
    ) -> list[pb.FormerMember]:
        people = [row.body for row in await self.records.many(PEOPLE, list(left_at))]
        label(people, among)
        return _by_name(
            pb.FormerMember(
                id=each.id,
                name=each.name,
                label=each.label,
                left_at=left_at[each.id],
                editable=self.may_change(each),
            )
            for each in people
        )


def _by_name(people: Iterable[_Named]) -> list[_Named]:
    return sorted(people, key=lambda person: (person.name.casefold(), person.id))
