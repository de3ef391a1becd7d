"""Finds two records of one child: the roster's, and one that came another way or has just gone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from polyhall.school.directory.enrollment import learns
from polyhall.school.rosters.imports.likeness import Likeness, in_any_order, likeness, words_of
from polyhall.school.rosters.imports.stored_roster import StoredRoster
from polyhall_proto import pb

Detail: TypeAlias = pb.EntryDetail.ValueType

_MOST_HOLDERS = 50
"""A detail that more pupils share says nothing."""


def likely_pairs(held: StoredRoster) -> Iterator[tuple[pb.Person, pb.Person, Detail]]:
    """The roster's record, the other, and what they share. Call it before the rows are saved."""
    series = held.series
    listed, others = [], []
    for row in (row for row in held.people.values() if learns(row.body)):
        person = row.body
        if person.removed_at:
            # A list's sender has been asked about those who leave it.
            if not series.is_list and not pb.Person.FromString(row.stored).removed_at:
                others.append(person)
        elif series.knows(person):
            listed.append(person)
        elif not series.teacher_id or series.teacher_id in _teachers(held, person):
            others.append(person)
    if not others:
        return
    index = _Index(held, listed, {each for one in others for each in _teachers(held, one)})
    for other in others:
        found, detail = index.find(other)
        for person in found:
            if not other.removed_at or not held.people[person.id].stored:
                yield person, other, detail


class _Index:
    def __init__(self, held: StoredRoster, pupils: Sequence[pb.Person], teachers: set[str]) -> None:
        self._held = held
        self._holders: defaultdict[tuple[Detail, str], list[pb.Person]] = defaultdict(list)
        self._taught: defaultdict[tuple[str, str], list[pb.Person]] = defaultdict(list)
        """By one of these teachers, and a word of the pupil's name."""
        for person in pupils:
            for mark in _marks(person):
                self._holders[mark].append(person)
            for teacher_id in teachers and teachers & _teachers(held, person):
                for word in words_of(person.name):
                    self._taught[teacher_id, word].append(person)

    def find(self, other: pb.Person) -> tuple[list[pb.Person], Detail]:
        """By the surest detail that finds anyone."""
        words = words_of(other.name)
        for detail, value in _marks(other):
            found = self._holders.get((detail, value), [])
            if detail == pb.ENTRY_DETAIL_SOURCE_ID:  # which in a teacher's list may be a row number
                found = [each for each in found if set(words) & set(words_of(each.name))]
            elif detail == pb.ENTRY_DETAIL_NAME and (len(found) > 1 or len(words) == 1):
                found = []  # Only a teacher in common can tell which.
            if 0 < len(found) <= _MOST_HOLDERS:
                return found, detail
        keys = ((each, word) for each in _teachers(self._held, other) for word in words)
        near = {one.id: one for key in keys for one in self._taught.get(key, [])[:_MOST_HOLDERS]}
        alike = [
            each
            for each in near.values()
            if likeness(words, words_of(each.name)) >= Likeness.RESPELT
        ]
        return alike, pb.ENTRY_DETAIL_NAME


def _marks(person: pb.Person) -> list[tuple[Detail, str]]:
    marks = [
        (pb.ENTRY_DETAIL_EMAIL, person.email),
        (pb.ENTRY_DETAIL_SOURCE_ID, person.source_id.lstrip("0")),
        (pb.ENTRY_DETAIL_NAME, in_any_order(words_of(person.name))),
    ]
    return [each for each in marks if each[1]]


def _teachers(held: StoredRoster, person: pb.Person) -> set[str]:
    classes = (held.classes[each].body for each in person.class_ids)
    return {person.origin.teacher_id}.union(*(each.teacher_ids for each in classes)) - {""}
