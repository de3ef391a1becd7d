"""The methods of `PeopleService`."""

from contextlib import suppress
from typing import Any

from polyhall.infra.clock import now
from polyhall.infra.ids import new_id
from polyhall.infra.redis.receipts import NO_KEY
from polyhall.infra.redis.records import RecordRow, Records, retried, term
from polyhall.play.access.endings import end_tokens_if_due
from polyhall.play.context import Servicer
from polyhall.school.directory.addresses import change_email
from polyhall.school.directory.enrollment import enroll, learns, teaches, withdraw
from polyhall.school.directory.listing import people_listed
from polyhall.school.directory.refusals import (
    EmailTaken,
    NotForSubstitutes,
    NotYourClass,
    PersonRemoved,
    PupilHasNoSchools,
    RoleHasNoClasses,
)
from polyhall.school.directory.schools import known_school
from polyhall.school.directory.store import CLASSES, PEOPLE
from polyhall.school.directory.visibility import Directory
from polyhall.school.districts.store import audit_entry
from polyhall.school.identity.store import KEYRINGS
from polyhall_proto import pb
from polyhall_proto.problems import NotFound


class PeopleServicer(Servicer):
    async def get_person(self, request: pb.Lookup) -> pb.Person:
        return await Directory(self._storage, request.principal).person(request.id)

    async def list_people(self, query: pb.ListPeopleRequest) -> pb.PersonList:
        return await people_listed(Directory(self._storage, query.page.principal), query)

    @retried
    async def create_person(self, request: pb.PersonRequest) -> pb.Person:
        directory = Directory(self._storage, request.principal)
        person_id = await directory.records.earlier_answer(request.idempotency)
        if person_id is None:
            made = pb.Person(id=new_id("pe"), origin=directory.new_origin())
            made.role, made.can_sign_in = pb.PERSON_ROLE_PUPIL, True
            person_id = await _fill(
                directory, PEOPLE.new(made.id, made), request, "person.created", request.idempotency
            )
        return await directory.person(person_id)

    @retried
    async def update_person(self, request: pb.UpdatePersonRequest) -> pb.Person:
        directory = Directory(self._storage, request.principal)
        row = await directory.person_row(request.id)
        directory.check_may_change(row.body)
        if row.body.removed_at and request.add_class_ids and not request.restore:
            raise PersonRemoved
        return await directory.person(await _fill(directory, row, request, "person.changed"))

    @retried
    async def remove_person(self, request: pb.Lookup) -> pb.Person:
        directory = Directory(self._storage, request.principal)
        row = await directory.person_row(request.id)
        directory.check_may_change(row.body)
        if not row.body.removed_at:
            removal = audit_entry(request.principal, "person.removed", row.id)
            rows = await removal_of(directory.records, row)
            await directory.records.save(rows, audit=removal)
        return row.body


async def removal_of(records: Records, row: RecordRow[pb.Person]) -> list[RecordRow[Any]]:
    """The rows to save, theirs among them, that take a person off the roster."""
    classes = await records.many(CLASSES, list(row.body.class_ids))
    for school_class in classes:
        withdraw(school_class.body, row.body)
    row.body.removed_at = now()
    keyring = await records.get_or_new(KEYRINGS, row.id)
    keyring.body.Clear()
    return [row, keyring, *classes, *await end_tokens_if_due(records, [row])]


async def _fill(
    directory: Directory,
    row: RecordRow[pb.Person],
    request: pb.PersonRequest | pb.UpdatePersonRequest,
    action: str,
    idempotency: pb.Idempotency = NO_KEY,
) -> str:
    person, side = row.body, _side_of(row.body)
    old_claim = _claimed_email(person)
    person.name, person.role = request.name or person.name, request.role or person.role
    if person.family_name not in person.name:
        person.ClearField("family_name")
    if request.HasField("email"):
        change_email(person, request.email.lower())
    if request.HasField("can_sign_in"):
        person.can_sign_in = request.can_sign_in
    if isinstance(request, pb.PersonRequest):
        joining, field = request.class_ids, "class_ids"
    else:
        joining, field = request.add_class_ids, "add_class_ids"
        if request.restore:
            person.ClearField("removed_at")
    directory.check_is_in_charge_of(person)
    if not learns(person):
        person.origin.ClearField("teacher_id")
    await _set_schools(directory.records, person, request)
    # A teacher is not told who else has an address. Signing in prefers the district's people.
    if directory.sees_all and _claimed_email(person) != old_claim and not person.removed_at:
        await check_email_is_free(directory.records, person)
    classes = {each.id: each for each in await directory.records.many(CLASSES, person.class_ids)}
    if _side_of(person) != side:
        for school_class in classes.values():
            withdraw(school_class.body, person)
    for place, class_id in enumerate(joining):
        joined = await _open_class(directory, class_id, f"/{field}/{place}")
        if not any(_side_of(person)):
            raise RoleHasNoClasses(pointer=f"/{field}/{place}")
        enroll(classes.setdefault(class_id, joined).body, person, by_hand=True)
    rows: list[RecordRow[Any]] = [row, *classes.values()]
    rows += await end_tokens_if_due(directory.records, [row])
    entry = audit_entry(request.principal, action, row.id)
    if person.role != pb.Person.FromString(row.stored).role:
        entry.role = person.role
    return await directory.records.save(rows, audit=entry, idempotency=idempotency, answer=row.id)


def _side_of(person: pb.Person) -> tuple[bool, bool]:
    return learns(person), teaches(person)


async def _set_schools(
    records: Records, person: pb.Person, request: pb.PersonRequest | pb.UpdatePersonRequest
) -> None:
    ids = request.school_ids.ids
    if learns(person):
        if ids:
            raise PupilHasNoSchools
        person.ClearField("school_ids")
    elif request.HasField("school_ids"):
        for number, school_id in enumerate(ids):
            await known_school(records, school_id, f"/school_ids/{number}")
        person.school_ids[:] = sorted(set(ids))


async def _open_class(
    directory: Directory, class_id: str, pointer: str
) -> RecordRow[pb.SchoolClass]:
    with suppress(NotFound):
        row = await directory.class_row(class_id)
        if directory.substitutes_in(row.body) and not directory.sees_all:
            raise NotForSubstitutes
        if not row.body.removed_at:
            return row
    raise NotYourClass(class_id=class_id, pointer=pointer)


def _claimed_email(person: pb.Person) -> tuple[str, bool, str]:
    """The address, and all that decides whether it is the one that signs this person in."""
    return person.email, bool(person.removed_at), person.origin.teacher_id


async def check_email_is_free(records: Records, person: pb.Person) -> None:
    for other in await records.find(PEOPLE, term("login", person.email)):
        rival = not other.body.removed_at and not other.body.origin.teacher_id
        # An address that a merge left with someone gives way to a person's own.
        is_theirs = person.email in (other.body.email, other.body.username)
        if rival and is_theirs and other.id != person.id:
            raise EmailTaken(person_id=other.id)
