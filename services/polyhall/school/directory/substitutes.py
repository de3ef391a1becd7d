"""The methods of `SubstituteService`. `upkeep.py` ends a substitute's time."""

from polyhall.infra.clock import now
from polyhall.infra.redis.records import RecordRow, Records, retried, term
from polyhall.play.access.endings import end_tokens_if_due
from polyhall.play.context import Servicer
from polyhall.school.directory import refusals
from polyhall.school.directory.enrollment import (
    drop_member,
    enroll,
    substitute_in,
    teaches,
    withdraw,
)
from polyhall.school.directory.labels import label
from polyhall.school.directory.search import NameSearch
from polyhall.school.directory.store import CURRENT, PEOPLE, UPKEEP
from polyhall.school.directory.visibility import Directory
from polyhall.school.districts.store import audit_entry
from polyhall_proto import pb

_MOST_DAYS, _DAY = 366, 24 * 60 * 60 * 1000
_MOST_FOUND = 20


class SubstituteServicer(Servicer):
    async def find_colleagues(self, request: pb.FindColleaguesRequest) -> pb.ColleagueList:
        found = await _answering_to(
            Records(self._storage, request.principal.district_id), request.q
        )
        found.sort(key=lambda each: (each.name.casefold(), each.id))
        label(found)
        return pb.ColleagueList(
            colleagues=[
                pb.Colleague(id=each.id, name=each.name, label=each.label, email=each.email)
                for each in found[:_MOST_FOUND]
            ],
            more=len(found) > _MOST_FOUND,
        )

    @retried
    async def set_substitute(self, request: pb.SubstituteRequest) -> pb.ClassDetail:
        directory = Directory(self._storage, request.principal)
        row = await _class_to_cover(directory, request)
        person = await directory.records.get_or_new(PEOPLE, request.person_id)
        if not teaches(person.body) or person.body.removed_at:
            raise refusals.NoSuchColleague
        if not now() < request.until <= now() + _MOST_DAYS * _DAY:
            raise refusals.BadLastDay(most_days=_MOST_DAYS)
        substitute = substitute_in(row.body, person.id)
        if substitute is None:
            if person.id in row.body.teacher_ids:
                raise refusals.AlreadyTeaches
            enroll(row.body, person.body, by_hand=True)
            substitute = row.body.substitutes.add(person_id=person.id)
        substitute.until = request.until
        added = audit_entry(request.principal, "substitute.added", row.id, person.id)
        await directory.records.save([row, person], audit=added, task=UPKEEP)
        return await Directory(self._storage, request.principal).class_detail(row.id)

    @retried
    async def remove_substitute(self, request: pb.SubstituteRequest) -> pb.SchoolClass:
        directory = Directory(self._storage, request.principal)
        row = await _class_to_cover(directory, request)
        if substitute_in(row.body, request.person_id) is None:
            raise refusals.NoSuchColleague
        removal = audit_entry(request.principal, "substitute.removed", row.id, request.person_id)
        await end_substitution(directory.records, row, request.person_id, removal)
        return row.body


async def end_substitution(
    records: Records, row: RecordRow[pb.SchoolClass], person_id: str, audit: pb.AuditEntry
) -> None:
    people = await records.many(PEOPLE, [person_id])
    for person in people:
        withdraw(row.body, person.body)
    drop_member(row.body, person_id)
    await records.save([row, *people, *await end_tokens_if_due(records, [row])], audit=audit)


async def _answering_to(records: Records, typed: str) -> list[pb.Person]:
    """Teachers and admins, by their whole address or by name. One more than are shown will do."""
    search = NameSearch(typed)
    ids = await records.all_ids(PEOPLE, term("login", typed.strip().lower()))
    for role in (pb.PERSON_ROLE_TEACHER, pb.PERSON_ROLE_ADMIN) if search and not ids else ():
        page, within = pb.PageRequest(limit=_MOST_FOUND + 1), f"{CURRENT}:{role}"
        found, _ = await search.page(
            records, PEOPLE, within, lambda it: search.matches(it.name), page
        )
        ids += found
    people = (row.body for row in await records.many(PEOPLE, ids))
    return [each for each in people if teaches(each) and not each.removed_at]


async def _class_to_cover(
    directory: Directory, request: pb.SubstituteRequest
) -> RecordRow[pb.SchoolClass]:
    row = await directory.class_row(request.class_id)
    if row.body.removed_at:
        raise refusals.ClassRemoved
    if directory.substitutes_in(row.body) and not directory.sees_all:
        raise refusals.NotForSubstitutes
    return row
