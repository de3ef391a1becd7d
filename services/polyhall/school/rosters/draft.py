"""A roster being put together: the checks that are the same for every format."""

import re
from functools import cached_property

from polyhall.school.rosters import refusals
from polyhall.school.rosters.files.sheet import keyword
from polyhall.school.rosters.findings import Warnings
from polyhall.school.rosters.roster import (
    Content,
    Deletions,
    Enrollment,
    Format,
    Mode,
    Person,
    Role,
    Roster,
    SchoolClass,
)
from polyhall.school.rosters.table import RosterRow, RosterTable
from polyhall_proto.problems import Problem
from polyhall_proto.wording import Words

PEOPLE = {Role.STUDENT: Content.STUDENTS, Role.TEACHER: Content.TEACHERS}
ENROLLMENTS = {
    Role.STUDENT: Content.STUDENT_ENROLLMENTS,
    Role.TEACHER: Content.TEACHER_ENROLLMENTS,
}

_EMAIL = re.compile(r"[^@\s,;]+@[^@\s,;]+")
# What decoding in the wrong way leaves: a lost letter, UTF-8 read as Windows-1252, a sign inside a
# word, or another alphabet read as a run of accented letters.
_GARBLED = re.compile("\ufffd|[ÃÂ][\xa1-\xbf]|[^\\W\\d][\u201a\u201e†‡ˆ‰¢-©¬®-³]|[À-ÿ]{5}")
_NO = frozenset({"false", "f", "no", "n", "0", "falso"})


def role_scoped(role: Role, source_id: str) -> str:
    """The id of a person in a format that numbers pupils and teachers separately."""
    return f"{role}:{source_id}"


def read_person(record: RosterRow, person_id: str, role: Role | None) -> Person:
    given, family = record["preferred_given"] or record["given"], record["family"]
    family = record["preferred_family"] or family
    email, username = record["email"].lower(), record["username"].lower()
    if email and not _EMAIL.fullmatch(email):
        record.warn(refusals.CellNotAnEmail(), "email")
        email = ""
    # School Data Sync needs no names when the accounts already exist.
    name = f"{given} {family}".strip() or record["username"].partition("@")[0] or record["id"]
    if _GARBLED.search(f"{name} {record['name']}"):
        record.warn(refusals.GarbledName())
    can_sign_in = keyword(record["enabled"]) not in _NO
    return Person(person_id, record["id"], role, name, family, email, username, can_sign_in)


class Draft:
    def __init__(self) -> None:
        self.warnings = Warnings()
        self.modes = dict.fromkeys(Content, Mode.ABSENT)
        self.people: dict[str, Person] = {}
        self.classes: dict[str, SchoolClass] = {}
        self.deletions = Deletions()
        self.role_changes: dict[str, Role] = {}
        self.secondary_roles: set[str] = set()
        self.bystanders: dict[str, Person] = {}
        # Listed but not kept. Their enrollments are dropped with no further warning.
        self.people_left_out: set[str] = set()
        self.classes_left_out: set[str] = set()
        self.others: set[str] = set()
        self._schools: dict[str, str] = {}
        self._enrollments: dict[tuple[str, str], Enrollment] = {}
        self._emails: set[str] = set()

    def add_schools(self, table: RosterTable | None) -> None:
        self._schools = {record["id"]: record["name"] for record in table or ()}

    def add_person(self, record: RosterRow, person_id: str, role: Role | None) -> None:
        """Exports repeat a person for each school or guardian, so a true repeat is no fault."""
        person = read_person(record, person_id, role)
        first = self.people.setdefault(person.id, person)
        if first is not person:
            if (first.name, first.role) != (person.name, person.role):
                record.warn(refusals.PersonIdRepeated(), "id")
        elif person.email in self._emails:
            record.warn(refusals.EmailRepeated(), "email")
        elif person.email:
            self._emails.add(person.email)

    def add_class(self, record: RosterRow, class_id: str, name: str) -> None:
        school_class = SchoolClass(class_id, name or class_id, record["school"])
        if self.classes.setdefault(class_id, school_class).name != school_class.name:
            record.warn(refusals.ClassIdRepeated(), "id")

    def add_members(self, table: RosterTable, role: Role) -> None:
        """All the enrollments of one role, in a format whose ids are `role_scoped`."""
        self.modes[ENROLLMENTS[role]] = Mode.BULK
        for record in table:
            if (class_id := record.id("class")) and (person := record.id("person")):
                self.enroll(record, class_id, role_scoped(role, person), role)

    def enroll(
        self,
        record: RosterRow,
        class_id: str,
        person_id: str,
        role: Role,
        source_id: str = "",
        column: str = "person",
    ) -> None:
        # Taking the ids from what they name keeps one copy of each in memory.
        if school_class := self.classes.get(class_id):
            class_id = school_class.id
        elif class_id in self.classes_left_out:
            return
        elif self.modes[Content.CLASSES] is Mode.BULK:
            record.warn(self._unknown(refusals.CLASS, class_id), "class")
            return
        if person := self.people.get(person_id):
            person_id = person.id
            if person.role and person.role is not role:
                own, asked = refusals.ONE[person.role], refusals.ONE[role]
                record.warn(refusals.EnrolledInOtherRole(role=own, enrolled_as=asked), column)
                return
        elif person_id in self.people_left_out:
            return
        elif self.modes[PEOPLE[role]] is Mode.BULK:
            record.warn(self._unknown(refusals.ONE[role], person_id), column)
            return
        self._enrollments[class_id, person_id] = Enrollment(class_id, person_id, role, source_id)

    def finish(self, roster_format: Format) -> Roster:
        # A delta that ends one enrollment and starts another in the same class changes nothing.
        replaced = [each for each in self.deletions.enrollments if each[:2] in self._enrollments]
        self.deletions.enrollments.difference_update(replaced)
        self.deletions.people.difference_update(self.people)
        self.deletions.classes.difference_update(self.classes)
        for role, part in PEOPLE.items():
            nobody = all(person.role is not role for person in self.people.values())
            if nobody and self.modes[part] is Mode.BULK:
                self.warnings.add(refusals.NobodyInRole(people=refusals.MANY[role]))
        return Roster(
            format=roster_format,
            modes=self.modes,
            schools=self._schools,
            people=self.people,
            classes=self.classes,
            enrollments=list(self._enrollments.values()),
            deletions=self.deletions,
            role_changes=self.role_changes,
            secondary_roles=self.secondary_roles,
            bystanders=self.bystanders,
            others=len(self.others - self.people.keys()),
            warnings=self.warnings.findings(),
        )

    def _unknown(self, what: Words, missing_id: str) -> Problem:
        unknown = refusals.EnrollmentOfUnknownId(what=what)
        if _without_zeros(missing_id) in self._ids_without_zeros:
            return refusals.LeadingZerosLost(cause=unknown)
        return unknown

    @cached_property
    def _ids_without_zeros(self) -> set[str]:
        ids = (*self.people, *self.classes)
        return {_without_zeros(known) for known in ids}


def _without_zeros(full_id: str) -> str:
    scope, _, number = full_id.rpartition(":")
    return f"{scope}:{number.lstrip('0')}"
