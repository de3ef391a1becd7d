"""The methods of `PeopleService`."""

from collections.abc import Iterable
from contextlib import suppress

from polyhall.infra.clock import now
from polyhall.infra.ids import new_id
from polyhall.infra.redis.receipts import NO_KEY
from polyhall.infra.redis.records import RecordRow, retried, term
from polyhall.play.access.endings import end_tokens_if_due
from polyhall.play.context import Servicer
from polyhall.school.directory.enrollment import enroll, learns, members, withdraw
from polyhall.school.directory.refusals import EmailTaken, NotYourClass, PersonRemoved
from polyhall.school.directory.store import CLASSES, CURRENT, PEOPLE, REMOVED
from polyhall.school.directory.visibility import Directory
from polyhall.school.districts.store import audit_entry
from polyhall.school.identity.store import KEYRINGS
from polyhall.school.paging import indexed, page_of
from polyhall_proto import pb
from polyhall_proto.problems import NotFound


class PeopleServicer(Servicer):
    async def get_person(self, request: pb.Lookup) -> pb.Person:
        return await Directory(self._storage, request.principal).person(request.id)

    async def list_people(self, query: pb.ListPeopleRequest) -> pb.PersonList:
        directory = Directory(self._storage, query.page.principal)
        candidates = await directory.people(list(await _candidates(directory, query)))
        found = {person.id: person for person in candidates if _fits(person, query)}
        ids, cursor = page_of(found, query.page)
        return pb.PersonList(people=[found[each] for each in ids], next_cursor=cursor)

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
            classes = await directory.records.many(CLASSES, list(row.body.class_ids))
            for school_class in classes:
                withdraw(school_class.body, row.body)
            row.body.removed_at = now()
            keyring = await directory.records.get_or_new(KEYRINGS, row.id)
            keyring.body.Clear()
            removal = audit_entry(request.principal, "person.removed", row.id)
            ended = await end_tokens_if_due(directory.records, [row])
            await directory.records.save([row, keyring, *classes, *ended], audit=removal)
        return row.body


async def _candidates(directory: Directory, query: pb.ListPeopleRequest) -> Iterable[str]:
    """The ids from whichever index leaves the fewest to look at."""
    records = directory.records
    if query.class_id:
        return members(await directory.school_class(query.class_id))
    if not directory.sees_all:
        classes = await records.many(CLASSES, await directory.own_class_ids())
        added = await records.find(PEOPLE, term("teacher", directory.principal.person_id))
        return {row.id for row in added}.union(*(members(row.body) for row in classes))
    if query.email or query.source_id:
        by = term("login", query.email.lower()) if query.email else term("source", query.source_id)
        return [row.id for row in await records.find(PEOPLE, by)]
    status = REMOVED if query.removed else CURRENT
    by = f"{status}:{query.role}" if query.role else status
    return await indexed(records, PEOPLE, by, query.page)


def _fits(person: pb.Person, query: pb.ListPeopleRequest) -> bool:
    return (
        bool(person.removed_at) == query.removed
        and query.role in (0, person.role)
        and query.email.lower() in ("", person.email, person.username)
        and query.source_id in ("", person.source_id)
    )


async def _fill(
    directory: Directory,
    row: RecordRow[pb.Person],
    request: pb.PersonRequest | pb.UpdatePersonRequest,
    action: str,
    idempotency: pb.Idempotency = NO_KEY,
) -> str:
    person, was_pupil = row.body, learns(row.body)
    old_claim = _claimed_email(person)
    person.name, person.role = request.name or person.name, request.role or person.role
    if request.HasField("email"):
        person.email = request.email.lower()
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
    if _claimed_email(person) != old_claim and not person.removed_at:
        await _check_email_is_free(directory, person)
    classes = {each.id: each for each in await directory.records.many(CLASSES, person.class_ids)}
    if learns(person) != was_pupil:
        for school_class in classes.values():
            withdraw(school_class.body, person)
    for place, class_id in enumerate(joining):
        joined = await _open_class(directory, class_id, f"/{field}/{place}")
        enroll(classes.setdefault(class_id, joined).body, person)
    return await directory.records.save(
        [row, *classes.values(), *await end_tokens_if_due(directory.records, [row])],
        audit=audit_entry(request.principal, action, row.id),
        idempotency=idempotency,
        answer=row.id,
    )


async def _open_class(
    directory: Directory, class_id: str, pointer: str
) -> RecordRow[pb.SchoolClass]:
    with suppress(NotFound):
        row = await directory.class_row(class_id)
        if not row.body.removed_at:
            return row
    raise NotYourClass(class_id=class_id, pointer=pointer)


def _claimed_email(person: pb.Person) -> tuple[str, bool, str]:
    """The address, and all that decides whether it is the one that signs this person in."""
    return person.email, bool(person.removed_at), person.origin.teacher_id


async def _check_email_is_free(directory: Directory, person: pb.Person) -> None:
    """A teacher is not told who else has an address. Signing in prefers the district's people."""
    if directory.sees_all:
        for other in await directory.records.find(PEOPLE, term("login", person.email)):
            rival = not other.body.removed_at and not other.body.origin.teacher_id
            if rival and other.id != person.id:
                raise EmailTaken(person_id=other.id)
