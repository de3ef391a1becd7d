"""Which of a district's classes and schools are one principal's."""

from collections.abc import Sequence

from polyhall.infra.clock import now
from polyhall.infra.redis.records import Records, term
from polyhall.play.log.storage import Storage
from polyhall.school.directory.enrollment import last_members, substitute_in
from polyhall.school.directory.store import CLASSES, PEOPLE, school_term
from polyhall_proto import pb


class Reach:
    """Make one for each request."""

    def __init__(self, storage: Storage, principal: pb.Principal) -> None:
        self.principal = principal
        self.records = Records(storage, principal.district_id)
        self.sees_all = principal.role == pb.PERSON_ROLE_ADMIN
        self.oversees = principal.role == pb.PERSON_ROLE_PRINCIPAL
        self._me: pb.Person | None = None
        self._own_classes: list[pb.SchoolClass] | None = None
        self._own_class_ids: Sequence[str] | None = None

    async def own_school_ids(self) -> Sequence[str]:
        """The schools that a school's principal reads. Nobody else reads by school."""
        return (await self._own_record()).school_ids if self.oversees else []

    async def own_class_ids(self) -> Sequence[str]:
        """The open classes that they teach, learn in, or oversee."""
        if self._own_class_ids is None:
            if self.oversees:
                self._own_class_ids = await self._in_own_schools(removed=False)
            else:
                self._own_class_ids = [each.id for each in await self.own_classes()]
        return self._own_class_ids

    async def own_classes(self) -> list[pb.SchoolClass]:
        """Those that they are in. A substitute's ends on time, even if no worker is running."""
        if self._own_classes is None:
            rows = await self.records.many(CLASSES, (await self._own_record()).class_ids)
            self._own_classes = [row.body for row in rows if not self._has_run_out(row.body)]
        return self._own_classes

    async def archived_class_ids(self) -> Sequence[str]:
        if self.oversees:
            return await self._in_own_schools(removed=True)
        return await archived_classes_of(self.records, self.principal.person_id)

    async def readable_class_ids(self) -> Sequence[str]:
        return [*await self.own_class_ids(), *await self.archived_class_ids()]

    async def reads(self, school_class: pb.SchoolClass) -> bool:
        """Whether they may see its people, lessons, reports and replays."""
        if self.oversees:
            return school_class.school_id in await self.own_school_ids()
        teachers = (*school_class.teacher_ids, *school_class.last_teacher_ids)
        is_teacher = self.principal.person_id in teachers and not self._has_run_out(school_class)
        return self.sees_all or is_teacher

    def substitutes_in(self, school_class: pb.SchoolClass) -> bool:
        return substitute_in(school_class, self.principal.person_id) is not None

    def _has_run_out(self, school_class: pb.SchoolClass) -> bool:
        substitute = substitute_in(school_class, self.principal.person_id)
        return substitute is not None and substitute.until <= now()

    async def _own_record(self) -> pb.Person:
        if self._me is None:
            self._me = (await self.records.get_or_new(PEOPLE, self.principal.person_id)).body
        return self._me

    async def _in_own_schools(self, *, removed: bool) -> list[str]:
        found: list[str] = []
        for school_id in await self.own_school_ids():
            found += await class_ids_in(self.records, school_id, removed=removed)
        return found


def reads_classes(principal: pb.Principal) -> bool:
    return pb.SCOPE_TEACH in principal.scopes or pb.SCOPE_OVERSEE in principal.scopes


async def archived_classes_of(records: Records, person_id: str) -> list[str]:
    """The ids of those that they were in when they closed."""
    rows = await records.find(CLASSES, term("former", person_id))
    return [row.id for row in rows if person_id in last_members(row.body)]


async def class_ids_in(records: Records, school_id: str, *, removed: bool) -> list[str]:
    return await records.all_ids(CLASSES, school_term(school_id, removed=removed))
