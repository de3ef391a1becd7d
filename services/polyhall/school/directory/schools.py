"""The methods of `SchoolService`, and which school a person or a class is given."""

from collections.abc import Sequence

from polyhall.infra.ids import new_id
from polyhall.infra.redis.receipts import NO_KEY
from polyhall.infra.redis.records import ALL, RecordRow, Records, retried, term
from polyhall.play.access.endings import end_tokens_if_due
from polyhall.play.context import Servicer
from polyhall.school.directory import refusals
from polyhall.school.directory.enrollment import substitute_in
from polyhall.school.directory.labels import as_heard
from polyhall.school.directory.reach import Reach, class_ids_in
from polyhall.school.directory.store import CLASSES, PEOPLE, SCHOOLS, is_from_roster
from polyhall.school.districts.store import audit_entry
from polyhall.school.paging import indexed, page_of
from polyhall_proto import pb


class SchoolServicer(Servicer):
    async def get_school(self, request: pb.Lookup) -> pb.School:
        reach = Reach(self._storage, request.principal)
        if reach.oversees and request.id not in await reach.own_school_ids():
            raise refusals.NoSuchSchool
        return _as_seen(await reach.records.get(SCHOOLS, request.id))

    async def list_schools(self, page: pb.PageRequest) -> pb.SchoolList:
        reach = Reach(self._storage, page.principal)
        ids = await reach.own_school_ids()
        if not reach.oversees:
            ids = await indexed(reach.records, SCHOOLS, ALL, page)
        ids, cursor = page_of(ids, page)
        rows = await reach.records.many(SCHOOLS, ids)
        return pb.SchoolList(schools=map(_as_seen, rows), next_cursor=cursor)

    @retried
    async def create_school(self, request: pb.SchoolRequest) -> pb.School:
        records = Records(self._storage, request.principal.district_id)
        school_id = await records.earlier_answer(request.idempotency)
        if school_id is None:
            row = SCHOOLS.new(made := new_id("sc"), pb.School(id=made))
            school_id = await _name(records, row, request, "school.created", request.idempotency)
        return _as_seen(await records.get(SCHOOLS, school_id))

    @retried
    async def update_school(self, request: pb.SchoolRequest) -> pb.School:
        records = Records(self._storage, request.principal.district_id)
        row = await records.get(SCHOOLS, request.id)
        await _name(records, row, request, "school.changed")
        return _as_seen(row)

    @retried
    async def delete_school(self, request: pb.Lookup) -> pb.School:
        records = Records(self._storage, request.principal.district_id)
        row = await records.get(SCHOOLS, request.id)
        for removed in (False, True):
            if await class_ids_in(records, row.id, removed=removed):
                raise refusals.SchoolHasClasses
        staff = await records.find(PEOPLE, term("school", row.id))
        for person in staff:
            person.body.school_ids.remove(row.id)
        row.body.Clear()
        await records.save(
            [row, *staff, *await end_tokens_if_due(records, staff)],
            audit=audit_entry(request.principal, "school.deleted", row.id),
        )
        return pb.School(id=row.id)


async def known_school(records: Records, school_id: str, pointer: str) -> pb.School:
    if rows := await records.many(SCHOOLS, [school_id]):
        return rows[0].body
    raise refusals.UnknownSchool(pointer=pointer)


async def usual_school(records: Records, teachers: Sequence[pb.Person]) -> pb.School | None:
    """The school of a new class of theirs, if they all work at just one."""
    ids = {each for teacher in teachers for each in teacher.school_ids}
    if not ids:
        class_ids = [each for teacher in teachers for each in teacher.class_ids]
        ids = {
            row.body.school_id
            for row in await records.many(CLASSES, class_ids)
            if not any(substitute_in(row.body, teacher.id) for teacher in teachers)
        } - {""}
    rows = await records.many(SCHOOLS, list(ids))
    return rows[0].body if len(rows) == 1 else None


def place(school_class: pb.SchoolClass, school: pb.School | None) -> None:
    school_class.ClearField("school_id")
    school_class.ClearField("school")
    if school is not None:
        school_class.school_id, school_class.school = school.id, school.name


async def _name(
    records: Records,
    row: RecordRow[pb.School],
    request: pb.SchoolRequest,
    action: str,
    idempotency: pb.Idempotency = NO_KEY,
) -> str:
    others = (each.body for each in await records.find(SCHOOLS, ALL) if each.id != row.id)
    if as_heard(request.name) in {as_heard(each.name) for each in others}:
        raise refusals.SchoolNameTaken
    row.body.name = request.name
    audit = audit_entry(request.principal, action, row.id)
    return await records.save([row], audit=audit, idempotency=idempotency, answer=row.id)


def _as_seen(row: RecordRow[pb.School]) -> pb.School:
    return pb.School(id=row.id, name=row.body.name, from_roster=is_from_roster(row.body))
