"""Counts what an import changes, and says when it would remove too much to go ahead unasked."""

from collections import Counter

from polyhall.infra.clock import now
from polyhall.school.directory.enrollment import close_class, learns, members, teaches
from polyhall.school.rosters.findings import RosterWarning
from polyhall.school.rosters.imports.refusals import FoundManyTimes
from polyhall_proto import pb
from polyhall_proto.problems import Problem

Entry = pb.Person | pb.SchoolClass

_LISTED = 100
_ALWAYS_FEW, _ALWAYS_MANY, _SHARE = 3, 200, 0.1


def kind_of(entry: Entry) -> pb.EntryKind.ValueType:
    if isinstance(entry, pb.SchoolClass):
        return pb.ENTRY_KIND_CLASS
    if learns(entry):
        return pb.ENTRY_KIND_PUPIL
    is_teacher = teaches(entry) and entry.origin.role != pb.PERSON_ROLE_STAFF
    return pb.ENTRY_KIND_TEACHER if is_teacher else pb.ENTRY_KIND_ADMINISTRATOR


def details_of(entry: Entry) -> dict[pb.EntryDetail.ValueType, str]:
    """All that counts as a change to it."""
    if isinstance(entry, pb.SchoolClass):
        return {pb.ENTRY_DETAIL_NAME: entry.name, pb.ENTRY_DETAIL_SCHOOL: entry.school}
    return {
        pb.ENTRY_DETAIL_NAME: entry.name,
        pb.ENTRY_DETAIL_EMAIL: entry.email,
        pb.ENTRY_DETAIL_USERNAME: entry.username,
        pb.ENTRY_DETAIL_SOURCE_ID: entry.source_id,
        pb.ENTRY_DETAIL_ROLE: _ROLE_NAMES[entry.role],
        pb.ENTRY_DETAIL_CAN_SIGN_IN: "true" if entry.can_sign_in else "false",
    }


_ROLE_NAMES = {
    role: name.removeprefix("PERSON_ROLE_").lower() for name, role in pb.PersonRole.items()
}


class ChangeCounter:
    def __init__(self) -> None:
        none = pb.ChangeCount()
        self.changes = changes = pb.RosterChanges(
            pupils=none, teachers=none, administrators=none, classes=none, enrollments=none
        )
        self._counts = {
            pb.ENTRY_KIND_PUPIL: changes.pupils,
            pb.ENTRY_KIND_TEACHER: changes.teachers,
            pb.ENTRY_KIND_ADMINISTRATOR: changes.administrators,
            pb.ENTRY_KIND_CLASS: changes.classes,
        }
        self._warnings: Counter[type[Problem]] = Counter()

    def note(self, entry: Entry, before: dict[pb.EntryDetail.ValueType, str] | None) -> None:
        """One that is new, or back, had no details before."""
        if before is None:
            self._counts[kind_of(entry)].added += 1
        elif details_of(entry) != before:
            self._counts[kind_of(entry)].changed += 1

    def remove(self, person: pb.Person) -> None:
        person.removed_at = now()
        self._counts[kind_of(person)].removed += 1
        self.lose(person)

    def archive(self, school_class: pb.SchoolClass) -> None:
        self.changes.classes.removed += 1
        self.changes.enrollments.removed += len(members(school_class))
        close_class(school_class)

    def lose(self, entry: Entry) -> None:
        self.changes.removals += 1
        if len(self.changes.removal_ids) < _LISTED:
            self.changes.removal_ids.append(entry.id)

    def list_class(self, school_class: pb.SchoolClass) -> None:
        if len(self.changes.class_ids) < _LISTED:
            self.changes.class_ids.append(school_class.id)

    def weigh_against(self, at_stake: int) -> None:
        few = min(_ALWAYS_MANY, max(_ALWAYS_FEW, at_stake * _SHARE))
        self.changes.needs_consent = self.changes.removals > few

    def warn(self, cause: type[Problem]) -> None:
        self._warnings[cause] += 1

    def warnings(self) -> list[RosterWarning]:
        return [
            RosterWarning(cause() if count == 1 else FoundManyTimes(count=count, cause=cause()))
            for cause, count in self._warnings.items()
        ]
