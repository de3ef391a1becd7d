"""Brings what is stored into line with a roster, in memory. It reads and writes nothing."""

import hashlib
from collections import defaultdict

from polyhall.district.enrollment import learns, members
from polyhall.district.imports.entries import Entries
from polyhall.district.imports.holdings import Holdings
from polyhall.district.imports.tally import Tally
from polyhall.rosters import Enrollment, Mode, Part, Role, Roster
from polyhall_proto.v1.people_pb2 import Person, SchoolClass


def reconcile(roster: Roster, holdings: Holdings) -> Tally:
    tally, series = Tally(), holdings.series
    entries = Entries(roster, holdings, tally)
    if series.is_list:
        listed = filter(None, map(entries.school_class, roster.classes))
        at_stake = sum(len(each.pupil_ids) for each in listed)
    else:
        stored = [row.body for row in holdings.people.values()]
        at_stake = sum(series.owns(each) and not each.removed_at for each in stored)
    entries.update()
    enrollments = _Enrollments(roster, holdings, entries, tally)
    for row in holdings.classes.values():
        enrollments.update(row.body)
    _tell_people(holdings, tally)
    tally.weigh_against(at_stake)
    return tally


class _Enrollments:
    def __init__(self, roster: Roster, holdings: Holdings, entries: Entries, tally: Tally) -> None:
        self._roster, self._holdings, self._entries, self._tally = roster, holdings, entries, tally
        by_roster_id: defaultdict[str, list[Enrollment]] = defaultdict(list)
        for enrollment in roster.enrollments:
            by_roster_id[enrollment.class_id].append(enrollment)
        self._listed: dict[str, list[Enrollment]] = {}
        for roster_id in {*roster.classes, *by_roster_id}:
            if (found := entries.school_class(roster_id)) and not found.removed_at:
                self._listed[found.id] = by_roster_id[roster_id]
            else:
                tally.warn("A class is not known, so its enrollments are left out.")
        self._ended_keys = set(map(_key, roster.deletions.enrollment_ids))
        self._ended: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for class_id, person_id, source_id in roster.deletions.enrollments:
            if (found := entries.school_class(class_id)) and (person := entries.person(person_id)):
                self._ended[found.id, person.id].append(source_id)

    def update(self, school_class: SchoolClass) -> None:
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
        self._tally.changes.enrollments.added += len(after - before)
        self._tally.changes.enrollments.removed += len(before - after)
        for side, ids in ((school_class.pupil_ids, pupils), (school_class.teacher_ids, teachers)):
            if set(side) != ids:
                side[:] = sorted(ids)

    def _stays(self, school_class: SchoolClass, person_id: str, as_pupil: bool) -> bool:
        """Whether an enrollment goes on even if the roster does not list it."""
        series, row = self._holdings.series, self._holdings.people.get(person_id)
        if row is None:
            return not series.owns(school_class)
        if school_class.removed_at or row.body.removed_at or learns(row.body) != as_pupil:
            return False
        if not series.owns(school_class) or not series.owns(row.body):
            return True
        part = Part.STUDENT_ENROLLMENTS if as_pupil else Part.TEACHER_ENROLLMENTS
        if self._roster.modes[part] is Mode.BULK:
            return series.is_list and school_class.id not in self._listed
        return not self._is_ended(school_class, person_id)

    def _is_ended(self, school_class: SchoolClass, person_id: str) -> bool:
        """Last term's enrollment may be deleted well after this term's has taken its place."""
        key = school_class.enrollment_keys.get(person_id)
        ended = self._ended.get((school_class.id, person_id), [])
        if key in self._ended_keys or any(not each or key in (None, _key(each)) for each in ended):
            return True
        if ended:
            self._tally.warn("An enrollment ends, but its person stays in the class under another.")
        return False

    def _enrolled(self, enrollment: Enrollment) -> Person | None:
        person = self._entries.person(enrollment.person_id)
        if person is None or person.removed_at:
            if enrollment.person_id not in self._roster.people:
                self._tally.warn("An enrollment is left out, because its person is not known.")
        elif learns(person) != (enrollment.role is Role.STUDENT):
            self._tally.warn("An enrollment is left out, because its person has another role.")
        else:
            return person
        return None

    def _teacher_of_list(self) -> Person | None:
        row = self._holdings.people.get(self._holdings.series.teacher_id)
        return row.body if row and not row.body.removed_at and not learns(row.body) else None


def _tell_people(holdings: Holdings, tally: Tally) -> None:
    """A person's classes are worked out from the classes, which mends an import that stopped."""
    series = holdings.series
    classes_of: defaultdict[str, list[str]] = defaultdict(list)
    for row in holdings.classes.values():
        for person_id in members(row.body):
            classes_of[person_id].append(row.id)
    for person in (row.body for row in holdings.people.values()):
        before, after = set(person.class_ids), set(classes_of[person.id])
        if not series.owns(person):
            after |= {each for each in before if each not in holdings.classes}
        if before != after:
            person.class_ids[:] = sorted(after)
        if before and not after and not person.removed_at and series.owns(person):
            leaves_list = series.is_list and learns(person)
            (tally.remove if leaves_list else tally.lose)(person)


def _key(enrollment_id: str) -> int:
    return int.from_bytes(hashlib.blake2b(enrollment_id.encode(), digest_size=8).digest())
