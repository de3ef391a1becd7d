"""Brings people and classes into line with a roster. Who is in which class comes after."""

from collections.abc import Iterable, Mapping

from polyhall.infra.ids import new_id
from polyhall.school.directory.enrollment import learns
from polyhall.school.directory.store import CLASSES, PEOPLE
from polyhall.school.rosters.imports import refusals
from polyhall.school.rosters.imports.changes import ChangeCounter
from polyhall.school.rosters.imports.stored_roster import StoredRoster
from polyhall.school.rosters.roster import Content, Mode, Person, Role, Roster, SchoolClass
from polyhall_proto import pb

_Entry = pb.Person | pb.SchoolClass
_ROLES = {Role.STUDENT: pb.PERSON_ROLE_PUPIL, Role.TEACHER: pb.PERSON_ROLE_TEACHER}


class PeopleAndClasses:
    def __init__(self, roster: Roster, held: StoredRoster, counter: ChangeCounter) -> None:
        self._roster, self._held, self._counter = roster, held, counter
        self._series = series = held.series
        people = [row.body for row in held.people.values()]
        classes = [row.body for row in held.classes.values()]
        self._people = {each.origin.key: each for each in people if series.owns(each)}
        self._classes = {each.origin.key: each for each in classes if series.owns(each)}
        self._by_hand = {
            (each.email, learns(each)): each
            for each in people
            if each.email and not (series.teacher_id or each.origin.ListFields() or each.removed_at)
        }

    def person(self, roster_id: str) -> pb.Person | None:
        return self._people.get(self._series.key(roster_id))

    def school_class(self, roster_id: str) -> pb.SchoolClass | None:
        return self._classes.get(self._series.key(roster_id))

    def update(self) -> None:
        roster = self._roster
        for listed in roster.people.values():
            self._update_person(listed)
        for listed in roster.bystanders.values():
            known = self.person(listed.id)
            if known and not known.removed_at and listed.id not in roster.people:
                self._update_person(listed)
        for roster_id, role in roster.role_changes.items():
            self._change_role(self.person(roster_id), role)
        for listed_class in roster.classes.values():
            self._update_class(listed_class)
        # A list says nothing of its teacher's other classes.
        if not self._series.is_list:
            mentioned = [*roster.people, *roster.bystanders, *roster.role_changes]
            self._remove_gone(self._people, mentioned, roster.deletions.people)
            self._remove_gone(self._classes, roster.classes, roster.deletions.classes)

    def _update_person(self, listed: Person) -> None:
        if listed.role is Role.TEACHER and self._series.teacher_id:
            self._counter.warn(refusals.TeacherInList)
            return
        person = self.person(listed.id)
        if listed.role is None and (person is None or person.removed_at):
            self._counter.warn(refusals.NewPersonHasNoRole)
            return
        person = person or self._add_person(listed)
        is_new = not person.role or bool(person.removed_at)
        before = person.SerializeToString(deterministic=True)
        person.name, person.source_id = listed.name, listed.source_id
        person.ClearField("removed_at")
        # Otherwise a key that may only import rosters could make itself an admin.
        if person.role != pb.PERSON_ROLE_ADMIN:
            if listed.role and (is_new or listed.id not in self._roster.secondary_roles):
                person.role = _ROLES[listed.role]
            person.email, person.username = listed.email, listed.username
            person.can_sign_in = listed.can_sign_in
        self._counter.note(person, is_new, before)

    def _add_person(self, listed: Person) -> pb.Person:
        """Someone who was added by hand stays one person when a roster brings their address."""
        person = self._by_hand.pop((listed.email, listed.role is Role.STUDENT), None)
        if person is None:
            person = pb.Person(id=new_id("pe"))
            self._held.people[person.id] = PEOPLE.new(person.id, person)
        person.origin.CopyFrom(self._series.origin(listed.id))
        self._people[person.origin.key] = person
        return person

    def _change_role(self, person: pb.Person | None, role: Role) -> None:
        if person and not person.removed_at and person.role != pb.PERSON_ROLE_ADMIN:
            before = person.SerializeToString(deterministic=True)
            person.role = _ROLES[role]
            self._counter.note(person, False, before)

    def _update_class(self, listed: SchoolClass) -> None:
        found = self.school_class(listed.id)
        is_new = found is None or bool(found.removed_at)
        if found is None:
            found = pb.SchoolClass(id=new_id("cl"), origin=self._series.origin(listed.id))
            self._held.classes[found.id] = CLASSES.new(found.id, found)
            self._classes[found.origin.key] = found
        before = found.SerializeToString(deterministic=True)
        found.name = listed.name
        found.school = self._roster.schools.get(listed.school_id, found.school)
        found.ClearField("removed_at")
        self._counter.note(found, is_new, before)
        self._counter.list_class(found)

    def _remove_gone(
        self, entries: Mapping[str, _Entry], listed: Iterable[str], deleted: Iterable[str]
    ) -> None:
        listed_keys = set(map(self._series.key, listed))
        deleted_keys = set(map(self._series.key, deleted))
        for key, entry in entries.items():
            missing = key not in listed_keys and self._roster.modes[_part_of(entry)] is Mode.BULK
            if (missing or key in deleted_keys) and not entry.removed_at:
                if isinstance(entry, pb.Person) and entry.role == pb.PERSON_ROLE_ADMIN:
                    self._counter.warn(refusals.AdminLeftRoster)
                else:
                    self._counter.remove(entry)


def _part_of(entry: _Entry) -> Content:
    if isinstance(entry, pb.SchoolClass):
        return Content.CLASSES
    return Content.STUDENTS if learns(entry) else Content.TEACHERS
