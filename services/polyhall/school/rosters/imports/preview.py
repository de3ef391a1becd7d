"""Names what an import changes, by comparing its rows with what is stored."""

import heapq
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import Any

from polyhall.infra.redis.records import RecordRow
from polyhall.school.directory.labels import labels_of
from polyhall.school.rosters.imports.changes import Entry, details_of, kind_of
from polyhall.school.rosters.imports.likely_pairs import likely_pairs
from polyhall.school.rosters.imports.reconcile import Reconciled
from polyhall.school.rosters.imports.stored_roster import StoredRoster
from polyhall_proto import pb

MOST_NAMED = 200
_MOST_CLASSES = 10

_Change = tuple[Entry | None, Entry]
"""As it is stored, and as it will be."""


class PreviewWriter:
    """Use it before any row is saved."""

    def __init__(self, held: StoredRoster, *, will_save: bool) -> None:
        self._held, self._will_save = held, will_save

    def preview(self, reconciled: Reconciled, rows: Sequence[RecordRow[Any]]) -> pb.ImportPreview:
        added: list[_Change] = []
        changed: list[_Change] = []
        removed: list[_Change] = []
        for row in (each for each in rows if isinstance(each.body, Entry)):
            if row.id == self._held.series.teacher_id:
                continue
            was, entry = row.table.kind.FromString(row.stored) if row.stored else None, row.body
            if entry.removed_at:
                removed += [(was, entry)] if was and not was.removed_at else []
            elif was is None or was.removed_at:
                added.append((was, entry))
            elif details_of(was) != details_of(entry) or _class_ids(was) != _class_ids(entry):
                changed.append((was, entry))
        guesses = reconciled.guesses[:MOST_NAMED]
        unlisted = heapq.nsmallest(MOST_NAMED, reconciled.unlisted, key=_by_name)
        known = {each.id: each.known_name for each in guesses if each.kind != pb.ENTRY_KIND_CLASS}
        labels = labels_of(known | {each.id: each.name for each in unlisted})
        for guess in guesses:
            guess.known_name = labels.get(guess.id, guess.known_name)
        return pb.ImportPreview(
            added=self._named(added),
            changed=self._named(changed),
            removed=self._named(removed),
            guesses=guesses,
            unlisted=[pb.PupilRecord(id=each.id, name=labels[each.id]) for each in unlisted],
            likely_pairs=[
                pb.LikelyPair(listed=self._record(one), other=self._record(other), shared=shared)
                for one, other, shared in islice(likely_pairs(self._held), MOST_NAMED)
            ],
        )

    def correct_ids(self, preview: pb.ImportPreview) -> None:
        """A second run gives new ids to whatever the first did not get to write."""
        held = self._held
        rows: list[RecordRow[Any]] = [*held.people.values(), *held.classes.values()]
        made = {row.body.origin.key: row.id for row in rows if not row.stored}
        ids = {each.id: made[each.entry] for each in preview.added.entries if each.entry in made}
        for entry in preview.added.entries:
            entry.id = ids.get(entry.id, entry.id)
        for record in (pair.listed for pair in preview.likely_pairs):
            if record.id in ids:
                record.id = ids[record.id]
            elif record.id not in held.people:
                record.ClearField("id")

    def _named(self, changes: list[_Change]) -> pb.EntryChanges:
        by_kind: defaultdict[int, list[_Change]] = defaultdict(list)
        for change in changes:
            by_kind[kind_of(change[1])].append(change)
        entries = [
            self._entry(*change)
            for kind in sorted(by_kind)
            for change in heapq.nsmallest(MOST_NAMED, by_kind[kind], lambda one: _by_name(one[1]))
        ]
        return pb.EntryChanges(entries=entries, more=len(changes) - len(entries))

    def _entry(self, was: Entry | None, entry: Entry) -> pb.EntryChange:
        before, after = details_of(was or entry), details_of(entry)
        had, has = _class_ids(was), _class_ids(entry)
        return pb.EntryChange(
            kind=kind_of(entry),
            id=entry.id if was or self._will_save else None,
            entry=entry.origin.key if self._held.series.owns(entry) else "",
            name=entry.name,
            details=[
                pb.DetailChange(detail=detail, before=before[detail], after=value)
                for detail, value in after.items()
                if value != before[detail]
            ],
            joins=self._held.class_names(has - had)[:_MOST_CLASSES],
            leaves=self._held.class_names(had - has)[:_MOST_CLASSES],
            returns=bool(was and was.removed_at),
        )

    def _record(self, person: pb.Person) -> pb.PupilRecord:
        exists = self._will_save or self._held.people[person.id].stored
        classes = self._held.class_names(person.class_ids)[:_MOST_CLASSES]
        return pb.PupilRecord(id=person.id if exists else None, name=person.name, classes=classes)


def _class_ids(entry: Entry | None) -> set[str]:
    return set(entry.class_ids) if isinstance(entry, pb.Person) else set()


def _by_name(entry: Entry) -> str:
    return entry.name.casefold()
