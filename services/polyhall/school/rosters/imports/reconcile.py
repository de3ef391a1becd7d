"""Brings what is stored into line with a roster, in memory. It reads and writes nothing."""

import hashlib
from collections import defaultdict

from polyhall.school.directory.enrollment import learns, members
from polyhall.school.rosters.imports import refusals
from polyhall.school.rosters.imports.changes import ChangeCounter
from polyhall.school.rosters.imports.entries import PeopleAndClasses
from polyhall.school.rosters.imports.stored_roster import StoredRoster
from polyhall.school.rosters.roster import Content, Enrollment, Mode, Role, Roster
from polyhall_proto import pb


def reconcile(roster: Roster, held: StoredRoster) -> ChangeCounter:
    counter, series = ChangeCounter(), held.series
    merged = PeopleAndClasses(roster, held, counter)
    if series.is_list:
        listed = filter(None, map(merged.school_class, roster.classes))
        at_stake = sum(len(each.pupil_ids) for each in listed)
    else:
        stored = [row.body for row in held.people.values()]
        at_stake = sum(series.owns(each) and not each.removed_at for each in stored)
    merged.update()
    enrollments = _Enrollments(roster, held, merged, counter)
    for row in held.classes.values():
        enrollments.update(row.body)
    _tell_people(held, counter)
    counter.weigh_against(at_stake)
    return counter


class _Enrollments:
    def __init__(
        self, roster: Roster, held: StoredRoster, merged: PeopleAndClasses, counter: ChangeCounter
    ) -> None:
        self._roster, self._held, self._merged, self._counter = roster, held, merged, counter
        by_roster_id: defaultdict[str, list[Enrollment]] = defaultdict(list)
        for enrollment in roster.enrollments:
            by_roster_id[enrollment.class_id].append(enrollment)
        self._listed: dict[str, list[Enrollment]] = {}
        for roster_id in {*roster.classes, *by_roster_id}:
            if (found := merged.school_class(roster_id)) and not found.removed_at:
                self._listed[found.id] = by_roster_id[roster_id]
            else:
                counter.warn(refusals.EnrollmentInUnknownClass)
        self._ended_keys = set(map(_key, roster.deletions.enrollment_ids))
        self._ended: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for class_id, person_id, source_id in roster.deletions.enrollments:
            if (found := merged.school_class(class_id)) and (person := merged.person(person_id)):
                self._ended[found.id, person.id].append(source_id)

    def update(self, school_class: pb.SchoolClass) -> None:
        before = set(members(school_class))
        pupils = {each for each in school_class.pupil_ids if self._stays(school_class, each, True)}
        teachers = {
            each for each in school_class.teacher_ids if self._stays(school_class, each, False)
        }
        keys = school_class.enrollment_keys
        for enrollment in self._listed.get(school_class.id, ()):
            if person := self._enrolled(enrollment):
                (pupils if learns(person) else teachers).add(person.id)
                # A message never frees what is written over, so only a change is written.
                key = _key(enrollment.source_id) if enrollment.source_id else None
                if key is not None and keys.get(person.id) != key:
                    keys[person.id] = key
        if school_class.id in self._listed and (teacher := self._teacher_of_list()):
            teachers.add(teacher.id)
        after = pupils | teachers
        for person_id in before - after:
            keys.pop(person_id, None)
        self._counter.changes.enrollments.added += len(after - before)
        self._counter.changes.enrollments.removed += len(before - after)
        for side, ids in ((school_class.pupil_ids, pupils), (school_class.teacher_ids, teachers)):
            if set(side) != ids:
                side[:] = sorted(ids)

    def _stays(self, school_class: pb.SchoolClass, person_id: str, as_pupil: bool) -> bool:
        """Whether an enrollment goes on even if the roster does not list it."""
        series, row = self._held.series, self._held.people.get(person_id)
        if row is None:
            return not series.owns(school_class)
        if school_class.removed_at or row.body.removed_at or learns(row.body) != as_pupil:
            return False
        if not series.owns(school_class) or not series.owns(row.body):
            return True
        part = Content.STUDENT_ENROLLMENTS if as_pupil else Content.TEACHER_ENROLLMENTS
        if self._roster.modes[part] is Mode.BULK:
            return series.is_list and school_class.id not in self._listed
        return not self._is_ended(school_class, person_id)

    def _is_ended(self, school_class: pb.SchoolClass, person_id: str) -> bool:
        """Last term's enrollment may be deleted well after this term's has taken its place."""
        key = school_class.enrollment_keys.get(person_id)
        ended = self._ended.get((school_class.id, person_id), [])
        if key in self._ended_keys or any(not each or key in (None, _key(each)) for each in ended):
            return True
        if ended:
            self._counter.warn(refusals.EnrollmentReplaced)
        return False

    def _enrolled(self, enrollment: Enrollment) -> pb.Person | None:
        person = self._merged.person(enrollment.person_id)
        if person is None or person.removed_at:
            if enrollment.person_id not in self._roster.people:
                self._counter.warn(refusals.EnrollmentOfUnknownPerson)
        elif learns(person) != (enrollment.role is Role.STUDENT):
            self._counter.warn(refusals.EnrollmentInOtherRole)
        else:
            return person
        return None

    def _teacher_of_list(self) -> pb.Person | None:
        row = self._held.people.get(self._held.series.teacher_id)
        return row.body if row and not row.body.removed_at and not learns(row.body) else None


def _tell_people(held: StoredRoster, counter: ChangeCounter) -> None:
    """A person's classes are worked out from the classes, which mends an import that stopped."""
    series = held.series
    classes_of: defaultdict[str, list[str]] = defaultdict(list)
    for row in held.classes.values():
        for person_id in members(row.body):
            classes_of[person_id].append(row.id)
    for person in (row.body for row in held.people.values()):
        before, after = set(person.class_ids), set(classes_of[person.id])
        if not series.owns(person):
            after |= {each for each in before if each not in held.classes}
        if before != after:
            person.class_ids[:] = sorted(after)
        if before and not after and not person.removed_at and series.owns(person):
            leaves_list = series.is_list and learns(person)
            (counter.remove if leaves_list else counter.lose)(person)


def _key(enrollment_id: str) -> int:
    return int.from_bytes(hashlib.blake2b(enrollment_id.encode(), digest_size=8).digest())
