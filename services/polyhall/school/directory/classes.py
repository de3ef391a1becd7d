"""The methods of `ClassService`."""

from collections.abc import Sequence

from polyhall.infra.clock import now
from polyhall.infra.ids import new_id
from polyhall.infra.redis.receipts import NO_KEY
from polyhall.infra.redis.records import RecordRow, retried
from polyhall.play.context import Servicer
from polyhall.school.directory.enrollment import (
    close_class,
    enroll,
    learns,
    members,
    teaches,
    withdraw,
)
from polyhall.school.directory.refusals import PUPIL, TEACHER, ClassRemoved, NotYourMember
from polyhall.school.directory.store import CLASSES, CURRENT, PEOPLE, UPKEEP
from polyhall.school.directory.visibility import Directory
from polyhall.school.districts.store import audit_entry
from polyhall.school.paging import indexed, page_of
from polyhall_proto import pb
from polyhall_proto.wording import Words


class ClassServicer(Servicer):
    async def get_class(self, request: pb.Lookup) -> pb.ClassDetail:
        return await Directory(self._storage, request.principal).class_detail(request.id)

    async def list_classes(self, query: pb.ListClassesRequest) -> pb.ClassList:
        directory = Directory(self._storage, query.page.principal)
        ids: Sequence[str]
        if query.person_id:
            ids = (await directory.person(query.person_id)).class_ids
        elif directory.sees_all:
            ids = await indexed(directory.records, CLASSES, CURRENT, query.page)
        else:
            ids = await directory.own_class_ids()
        ids, cursor = page_of(ids, query.page)
        rows = await directory.records.many(CLASSES, ids)
        return pb.ClassList(classes=[row.body for row in rows], next_cursor=cursor)

    @retried
    async def create_class(self, request: pb.ClassRequest) -> pb.ClassDetail:
        directory = Directory(self._storage, request.principal)
        class_id = await directory.records.earlier_answer(request.idempotency)
        if class_id is None:
            made = pb.SchoolClass(id=new_id("cl"), origin=directory.new_origin(), created_at=now())
            class_id = await _fill(
                directory, CLASSES.new(made.id, made), request, "class.created", request.idempotency
            )
        return await self.get_class(pb.Lookup(principal=request.principal, id=class_id))

    @retried
    async def update_class(self, request: pb.UpdateClassRequest) -> pb.ClassDetail:
        directory = Directory(self._storage, request.principal)
        await _fill(directory, await _changeable(directory, request.id), request, "class.changed")
        return await self.get_class(pb.Lookup(principal=request.principal, id=request.id))

    @retried
    async def remove_class(self, request: pb.Lookup) -> pb.SchoolClass:
        directory = Directory(self._storage, request.principal)
        row = await _changeable(directory, request.id)
        people = await directory.records.many(PEOPLE, members(row.body))
        close_class(row.body)
        for person in people:
            withdraw(row.body, person.body)
        removal = audit_entry(request.principal, "class.removed", row.id)
        await directory.records.save([row, *people], audit=removal, task=UPKEEP)
        return row.body


async def _changeable(directory: Directory, class_id: str) -> RecordRow[pb.SchoolClass]:
    row = await directory.class_row(class_id)
    if row.body.removed_at:
        raise ClassRemoved
    directory.check_may_change(row.body)
    return row


async def _fill(
    directory: Directory,
    row: RecordRow[pb.SchoolClass],
    request: pb.ClassRequest | pb.UpdateClassRequest,
    action: str,
    idempotency: pb.Idempotency = NO_KEY,
) -> str:
    teachers = request.teacher_ids.ids if request.HasField("teacher_ids") else row.body.teacher_ids
    pupil_ids = request.pupil_ids.ids if request.HasField("pupil_ids") else row.body.pupil_ids
    teacher_ids = [*teachers, *filter(None, [directory.new_origin().teacher_id])]
    wanted = await _chosen(directory, teacher_ids, TEACHER)
    wanted += await _chosen(directory, pupil_ids, PUPIL)
    leaving = set(members(row.body)) - {person.id for person in wanted}
    leavers = await directory.records.many(PEOPLE, sorted(leaving))
    for person in leavers:
        withdraw(row.body, person.body)
    for person in wanted:
        enroll(row.body, person.body, by_hand=True)
    row.body.name = request.name or row.body.name
    return await directory.records.save(
        [row, *wanted, *leavers],
        audit=audit_entry(request.principal, action, row.id),
        idempotency=idempotency,
        answer=row.id,
    )


async def _chosen(
    directory: Directory, ids: Sequence[str], role: Words
) -> list[RecordRow[pb.Person]]:
    rows = {
        row.id: row
        for row in await directory.person_rows(ids)
        if (learns if role is PUPIL else teaches)(row.body) and not row.body.removed_at
    }
    for place, person_id in enumerate(ids):
        if person_id not in rows:
            field = f"{role.value}_ids"
            raise NotYourMember(field=f"{field}[{place}]", role=role, pointer=f"/{field}/{place}")
    return list(rows.values())
