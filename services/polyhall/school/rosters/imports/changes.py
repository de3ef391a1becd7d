"""Counts what an import changes, and says when it would remove too much to go ahead unasked."""

from collections import Counter

from polyhall.infra.clock import now
from polyhall.school.directory.enrollment import learns
from polyhall.school.rosters.findings import RosterWarning
from polyhall.school.rosters.imports.refusals import FoundManyTimes
from polyhall_proto import pb
from polyhall_proto.problems import Problem

_LISTED = 100
_ALWAYS_FEW, _ALWAYS_MANY, _SHARE = 3, 200, 0.1


class ChangeCounter:
    def __init__(self) -> None:
        none = pb.ChangeCount()
        self.changes = pb.RosterChanges(pupils=none, teachers=none, classes=none, enrollments=none)
        self._warnings: Counter[type[Problem]] = Counter()

    def note(self, entry: pb.Person | pb.SchoolClass, is_new: bool, before: bytes) -> None:
        if is_new:
            self._count(entry).added += 1
        elif entry.SerializeToString(deterministic=True) != before:
            self._count(entry).changed += 1

    def remove(self, entry: pb.Person | pb.SchoolClass) -> None:
        entry.removed_at = now()
        self._count(entry).removed += 1
        self.lose(entry)

    def lose(self, entry: pb.Person | pb.SchoolClass) -> None:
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

    def _count(self, entry: pb.Person | pb.SchoolClass) -> pb.ChangeCount:
        if isinstance(entry, pb.SchoolClass):
            return self.changes.classes
        return self.changes.pupils if learns(entry) else self.changes.teachers
