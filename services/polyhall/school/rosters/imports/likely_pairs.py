"""Finds two records of one child: the roster's, and one that came another way or has just gone."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from polyhall.school.directory.enrollment import learns
from polyhall.school.rosters.imports.likeness import in_any_order, words_of
from polyhall.school.rosters.imports.stored_roster import StoredRoster
from polyhall_proto import pb

Detail = pb.EntryDetail.ValueType

_MOST_HOLDERS = 50
"""A detail that more pupils share says nothing."""


def likely_pairs(held: StoredRoster) -> Iterator[tuple[pb.Person, pb.Person, Detail]]:
    """The roster's record, the other, and what they share. Call it before the rows are saved."""
    series = held.series
    listed, others, new_ids = [], [], set()
    for row in held.people.values():
        person = row.body
        if not learns(person):
            continue
        if not row.stored:
            new_ids.add(row.id)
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
    holders: defaultdict[tuple[Detail, str], list[pb.Person]] = defaultdict(list)
    for person in listed:
        for mark in _marks(person):
            holders[mark].append(person)
    for other in others:
        for person, detail in _matches(held, other, holders):
            if not other.removed_at or person.id in new_ids:
                yield person, other, detail


def _matches(
    held: StoredRoster, other: pb.Person, holders: dict[tuple[Detail, str], list[pb.Person]]
) -> Iterator[tuple[pb.Person, Detail]]:
    """By the surest detail that finds anyone."""
    for detail, value in _marks(other):
        found = holders.get((detail, value), [])
        if len(found) > _MOST_HOLDERS:
            continue
        if detail == pb.ENTRY_DETAIL_SOURCE_ID:  # which in a teacher's list may be a row number
            words = Counter(words_of(other.name))
            found = [each for each in found if words & Counter(words_of(each.name))]
        elif detail == pb.ENTRY_DETAIL_NAME and (len(found) > 1 or " " not in value):
            teachers = _teachers(held, other)
            found = [each for each in found if teachers & _teachers(held, each)]
        if found:
            yield from ((each, detail) for each in found)
            return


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
