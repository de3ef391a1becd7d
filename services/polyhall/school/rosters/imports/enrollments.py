"""Brings classes' members into line with a roster."""

import hashlib
from collections import defaultdict

from polyhall.school.directory.enrollment import (
    add_member,
    drop_member,
    forget,
    learns,
    members,
    substitute_in,
    teaches,
)
from polyhall.school.rosters.imports import refusals
from polyhall.school.rosters.imports.changes import ChangeCounter
from polyhall.school.rosters.imports.classes import ListedClass
from polyhall.school.rosters.imports.people import People
from polyhall.school.rosters.imports.stored_roster import StoredRoster
from polyhall.school.rosters.roster import Content, Enrollment, Mode, Role, Roster
from polyhall_proto import pb


class Enrollments:
    def __init__(
        self, roster: Roster, held: StoredRoster, people: People, counter: ChangeCounter
    ) -> None:
        self._roster, self._held, self._people, self._counter = roster, held, people, counter
        self.by_class: defaultdict[str, list[Enrollment]] = defaultdict(list)
        """By the class's id in the roster."""
        for enrollment in roster.enrollments:
            self.by_class[enrollment.class_id].append(enrollment)
        self._ended_keys = set(map(_key, roster.deletions.enrollment_ids))
        self._ended: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for class_id, person_id, source_id in roster.deletions.enrollments:
            if person := people.find(person_id):
                self._ended[held.series.key(class_id), person.id].append(source_id)

    def listed(self, roster_id: str, role: Role) -> set[str]:
        rows = (each for each in self.by_class.get(roster_id, ()) if each.role is role)
        return {person.id for each in rows if (person := self._people.find(each.person_id))}

    def pupils_if(self, roster_id: str, known: pb.SchoolClass) -> set[str]:
        """The pupils that an export's class has afterwards, if it is this stored one."""
        pupils = self.listed(roster_id, Role.STUDENT)
        if self._roster.modes[Content.STUDENT_ENROLLMENTS] is not Mode.BULK:
            pupils.update(
                person.id
                for person in self._held.people_of(known.pupil_ids)
                if not person.removed_at and not self._is_ended(known.origin.key, known, person.id)
            )
        return pupils

    def update(self, school_class: pb.SchoolClass, listed: ListedClass | None) -> None:
        earlier = listed.earlier if listed else school_class
        pupils, teachers, keys = self._enrolled(listed)
        by_hand = {
            each
            for each in earlier.hand_added_ids
            if each not in keys or substitute_in(school_class, each)
        }
        for ids, side in ((pupils, earlier.pupil_ids), (teachers, earlier.teacher_ids)):
            for each in set(side) - ids:
                if self._stays(school_class, listed, each, as_pupil=ids is pupils):
                    ids.add(each)
                    keys[each] = earlier.enrollment_keys.get(each)
        if self._is_deserted(school_class, (pupils | teachers) - by_hand):
            self._counter.archive(school_class)
            school_class.origin.is_dormant = True
            return
        self._set_members(school_class, pupils, teachers)
        school_class.hand_added_ids[:] = [
            each for each in earlier.hand_added_ids if each in by_hand and each in keys
        ]
        stored_keys = school_class.enrollment_keys
        for person_id, key in keys.items():
            # A message never frees what is written over, so only a change is written.
            if key is not None and stored_keys.get(person_id) != key:
                stored_keys[person_id] = key

    def _enrolled(
        self, listed: ListedClass | None
    ) -> tuple[set[str], set[str], dict[str, int | None]]:
        """The pupils and teachers whom the roster lists, and the key of each one's enrollment."""
        pupils: set[str] = set()
        teachers: set[str] = set()
        keys: dict[str, int | None] = {}
        for enrollment in self.by_class.get(listed.roster_id, ()) if listed else ():
            person, as_pupil = (
                self._people.find(enrollment.person_id),
                enrollment.role is Role.STUDENT,
            )
            if person is None or person.removed_at:
                if enrollment.person_id not in self._roster.people:
                    self._counter.warn(refusals.EnrollmentOfUnknownPerson)
            elif not (learns if as_pupil else teaches)(person):
                self._counter.warn(refusals.EnrollmentInOtherRole)
            else:
                (pupils if as_pupil else teachers).add(person_id := person.id)
                keys[person_id] = _key(enrollment.source_id) if enrollment.source_id else None
        teacher = self._held.teacher
        if listed and teacher and not teacher.removed_at and teaches(teacher):
            teachers.add(teacher.id)
            keys[teacher.id] = None
        return pupils, teachers, keys

    def _stays(
        self,
        school_class: pb.SchoolClass,
        listed: ListedClass | None,
        person_id: str,
        *,
        as_pupil: bool,
    ) -> bool:
        """Whether an enrollment goes on even though the roster does not list it."""
        series, row = self._held.series, self._held.people.get(person_id)
        earlier = listed.earlier if listed else school_class
        if row is None:
            return not series.owns(school_class)
        if row.body.removed_at or not (learns if as_pupil else teaches)(row.body):
            return False
        if not series.owns(school_class):
            return True
        if not series.knows(row.body):
            return earlier is school_class or person_id in earlier.hand_added_ids
        part = Content.STUDENT_ENROLLMENTS if as_pupil else Content.TEACHER_ENROLLMENTS
        if self._roster.modes[part] is Mode.BULK:
            return person_id in earlier.hand_added_ids or (series.is_list and not listed)
        key = school_class.origin.key
        is_ended = self._is_ended(key, earlier, person_id)
        if not is_ended and (key, person_id) in self._ended:
            self._counter.warn(refusals.EnrollmentReplaced)
        return not is_ended

    def _is_ended(self, class_key: str, school_class: pb.SchoolClass, person_id: str) -> bool:
        """Last term's enrollment may be deleted well after this term's has taken its place."""
        key = school_class.enrollment_keys.get(person_id)
        ended = self._ended.get((class_key, person_id), [])
        return key in self._ended_keys or any(not one or key in (None, _key(one)) for one in ended)

    def _is_deserted(self, school_class: pb.SchoolClass, staying: set[str]) -> bool:
        """Exports go on listing a class whose year is over. Emptied, no teacher could read it."""
        series = self._held.series
        if staying or series.is_list or not series.owns(school_class):
            return False
        had_pupils = bool(school_class.pupil_ids or school_class.pupils_left_at)
        return had_pupils and not set(school_class.teacher_ids) <= set(school_class.hand_added_ids)

    def _set_members(
        self, school_class: pb.SchoolClass, pupils: set[str], teachers: set[str]
    ) -> None:
        before, after = set(members(school_class)), pupils | teachers
        self._counter.changes.enrollments.added += len(after - before)
        self._counter.changes.enrollments.removed += len(before - after)
        had_pupils, had_teachers = set(school_class.pupil_ids), set(school_class.teacher_ids)
        for person_id in (had_pupils - pupils) | (had_teachers - teachers):
            (drop_member if person_id in self._held.people else forget)(school_class, person_id)
        for person_id in sorted(pupils - had_pupils):
            add_member(school_class, person_id, as_pupil=True)
        for person_id in sorted(teachers - had_teachers):
            add_member(school_class, person_id, as_pupil=False)


def _key(enrollment_id: str) -> int:
    return int.from_bytes(hashlib.blake2b(enrollment_id.encode(), digest_size=8).digest())
