"""OneRoster 1.1 and 1.2, and School Data Sync 2 and 2.1, which is OneRoster less the deltas."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from polyhall.school.rosters.dates import has_ended
from polyhall.school.rosters.draft import ENROLLMENTS, PEOPLE, Draft, at_schools, read_person
from polyhall.school.rosters.findings import BadRoster
from polyhall.school.rosters.formats import oneroster_files as files
from polyhall.school.rosters.formats import refusals
from polyhall.school.rosters.formats.words import (
    Bystander,
    administers,
    is_active,
    is_gone,
    role_of,
)
from polyhall.school.rosters.layouts import ExportFamily, FileLayout, RosterExport
from polyhall.school.rosters.roster import Content, Mode, Person, Role, Roster, Term
from polyhall.school.rosters.table import RosterRow
from polyhall.school.rosters.terms import joined, read_term
from polyhall_proto.wording import Words


def _read(export: RosterExport, draft: Draft) -> Roster:
    reader = _Reader(export, draft)
    draft.add_schools(export.tables.get(files.ORGS))
    reader.read_roles()
    reader.read_users()
    reader.read_classes()
    reader.read_enrollments()
    return draft.finish(files.format_of(export))


FAMILY = ExportFamily(
    Words("oneroster", en="OneRoster or School Data Sync 2", es="OneRoster o School Data Sync 2"),
    marks="sourcedId|userSourcedId|propertyName",
    layouts=files.LAYOUTS,
    read=_read,
)


@cache
def _with_schools(absent: frozenset[str]) -> frozenset[str]:
    """One set serves a whole district."""
    return absent - {"school_ids"}


class _Reader:
    def __init__(self, export: RosterExport, draft: Draft) -> None:
        self._export = export
        self._draft = draft
        self._modes = files.modes_of(export, draft.warnings)
        self._roles: dict[str, Role | Bystander] = {}
        self._staff: dict[str, Person] = {}
        self._administrators: set[str] = set()
        self._schools: defaultdict[str, list[str]] = defaultdict(list)
        draft.modes |= dict.fromkeys(PEOPLE.values(), self._modes[files.USERS])
        draft.modes |= dict.fromkeys(ENROLLMENTS.values(), self._modes[files.ENROLLMENTS])
        draft.modes[Content.ADMINISTRATORS] = self._modes[files.USERS]
        draft.modes[Content.CLASSES] = self._modes[files.CLASSES]

    def read_roles(self) -> None:
        ranks: dict[str, tuple[bool, ...]] = {}
        for record, gone in self._records(files.ROLES):
            if gone:
                if self._modes[files.ROLES] is Mode.DELTA:
                    record.warn(refusals.RoleEnds())
            elif not (role := role_of(record)):
                record.warn(refusals.BlankRole(), "role")
            elif user := record.id("person"):
                self._note_school(record, user)
                # Of a pupil's and a teacher's role, the primary wins, or else the less powerful.
                primary = record["primary"].lower() in ("primary", "true")
                kept = isinstance(role, Role)
                rank = (kept, kept and primary, role in (Role.STUDENT, Bystander.STAFF))
                if rank > ranks.get(user, ()):
                    ranks[user], self._roles[user] = rank, role
        if self._modes[files.ROLES] is Mode.DELTA and "primary" in self._export.tables[files.ROLES]:
            self._draft.secondary_roles = {user for user, rank in ranks.items() if not rank[1]}

    def read_users(self) -> None:
        draft = self._draft
        roles_are_complete = self._check_roles_were_sent()
        for record, gone in self._records(files.USERS):
            if not (user := record.id("id")):
                continue
            if gone:
                draft.people_left_out.add(user)
                if self._modes[files.USERS] is Mode.DELTA:
                    draft.deletions.people.add(user)
                continue
            role = self._roles.get(user) or role_of(record)
            if role is not Role.STUDENT and (user in self._administrators or administers(record)):
                draft.add_administrator(self._placed(read_person(record, user, None)))
            if isinstance(role, Role) or (role is None and not roles_are_complete):
                draft.add_person(record, user, role)
                draft.people[user] = self._placed(draft.people[user])
                continue
            draft.others.add(user)
            # A principal who teaches, or a teacher who becomes a parent, may be known already.
            if self._modes[files.USERS] is Mode.DELTA or not roles_are_complete:
                draft.bystanders[user] = read_person(record, user, None)
            if role is Bystander.STAFF:
                self._staff[user] = self._placed(read_person(record, user, Role.TEACHER))
            elif role is None and "role" in record.table:
                record.warn(refusals.BlankRoleOfPerson(), "role")
        if self._modes[files.USERS] is not Mode.BULK:
            draft.role_changes = {
                user: role
                for user, role in self._roles.items()
                if isinstance(role, Role)
                and user not in draft.people
                and user not in draft.secondary_roles
                and user not in draft.people_left_out
            }

    def read_classes(self) -> None:
        sessions = self._export.extra(files.SESSIONS, self._draft.warnings) or ()
        terms = {record["id"]: term for record in sessions if (term := read_term(record))}
        for record, gone in self._records(files.CLASSES):
            if not (class_id := record.id("id")):
                continue
            if not gone:
                term = joined([terms.get(each, Term(each)) for each in sorted(record.ids("terms"))])
                self._draft.add_class(record, class_id, record["name"] or record["code"], term)
                continue
            self._draft.classes_left_out.add(class_id)
            if self._modes[files.CLASSES] is Mode.DELTA:
                self._draft.deletions.classes.add(class_id)

    def read_enrollments(self) -> None:
        draft = self._draft
        for record, gone in self._records(files.ENROLLMENTS):
            if gone:
                if self._modes[files.ENROLLMENTS] is Mode.DELTA:
                    self._delete_enrollment(record)
            elif (class_id := record.id("class")) and (user := record.id("person")):
                if has_ended(record):
                    draft.leave_out_ended(class_id, user)
                    if self._modes[files.ENROLLMENTS] is Mode.DELTA:
                        self._delete_enrollment(record)
                    continue
                role = role_of(record) or (
                    draft.people[user].role if user in draft.people else None
                )
                if role is Role.TEACHER and user in self._staff:
                    draft.people.setdefault(user, self._staff[user])  # a principal who teaches
                if isinstance(role, Role):
                    draft.enroll(record, class_id, user, role, record["id"])
                elif role is None:
                    record.warn(refusals.BlankRoleInEnrollment(), "role")

    def _note_school(self, role: RosterRow, user: str) -> None:
        if administers(role):
            self._administrators.add(user)
        if role["school"]:
            self._schools[user].append(role["school"])

    def _placed(self, person: Person) -> Person:
        """With the schools in which roles.csv gives them a role."""
        if person.id not in self._schools:
            return person
        placed = at_schools(person, self._schools[person.id])
        return placed._replace(absent=_with_schools(person.absent))

    def _delete_enrollment(self, record: RosterRow) -> None:
        if record["class"] and record["person"]:
            self._draft.deletions.enrollments.add((record["class"], record["person"], record["id"]))
        elif source_id := record.id("id"):
            self._draft.deletions.enrollment_ids.add(source_id)

    def _check_roles_were_sent(self) -> bool:
        """Whether someone who is given no role here has none."""
        users = self._export.tables.get(files.USERS)
        if users is None or "role" in users or self._modes[files.ROLES] is Mode.BULK:
            return True
        if self._modes[files.USERS] is Mode.BULK and self._modes[files.ROLES] is Mode.ABSENT:
            raise BadRoster(refusals.NobodyHasRole(), users.sheet.file, users.header.number, "role")
        return False

    def _records(self, layout: FileLayout) -> Iterator[tuple[RosterRow, bool]]:
        """Each record, and whether its status says that it is gone."""
        if self._modes[layout] is Mode.ABSENT:
            return
        for record in self._export.tables[layout]:
            gone = not is_active(record)
            if gone and not is_gone(record):
                record.warn(refusals.UnknownRowStatus(), "status")
                gone = False
            elif gone and self._modes[layout] is Mode.BULK:
                record.warn(refusals.RowNotActive(), "status")
            yield record, gone
