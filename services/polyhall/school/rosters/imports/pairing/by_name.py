"""Pairs some rows with some people by their names. Each rule gives a row or a person once."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from itertools import islice

from polyhall.school.rosters.imports.likeness import Likeness
from polyhall.school.rosters.imports.pairing.comparison import (
    MOST_NAMESAKES,
    Comparison,
    Pair,
    identifiers,
)
from polyhall.school.rosters.roster import Person
from polyhall_proto import pb


def equal_names(
    compared: Comparison, rows: Collection[Person], people: Collection[pb.Person]
) -> Iterator[Pair]:
    groups: defaultdict[str, tuple[list[Person], list[pb.Person]]] = defaultdict(lambda: ([], []))
    for row in rows:
        groups[compared.plain(row)][0].append(row)
    for person in people:
        groups[compared.plain(person)][1].append(person)
    for listed, known in groups.values():
        if listed and known:
            yield from _namesakes(compared, listed, known)


def names_as_listed(
    compared: Comparison, rows: Collection[Person], people: Collection[pb.Person]
) -> Iterator[Pair]:
    """Someone was renamed by hand, and the list still has the name under which it brought them."""
    ids = {each.id for each in people}
    for row in rows:
        person = compared.holder(row)
        if person and person.id in ids and not row.source_id and compared.fits(row, person):
            yield Pair(row, person, is_certain=False)


def respelt_names(
    compared: Comparison, rows: Collection[Person], people: Collection[pb.Person]
) -> Iterator[Pair]:
    """Only where neither could be anybody else."""
    alike = compared.alike(rows, people, Likeness.RESPELT)
    fitting = [match for match in alike if compared.fits(*match)]
    claims = Counter(each.id for match in fitting for each in match)
    for row, person in fitting:
        if claims[row.id] == claims[person.id] == 1:
            yield Pair(row, person, is_certain=False)


def _namesakes(compared: Comparison, rows: list[Person], people: list[pb.Person]) -> Iterator[Pair]:
    """By their order, which their keys keep. An id that is new cannot be given out by lot."""
    free, left = {each.id: each for each in people}, []
    for row in rows:
        person = compared.holder(row)
        if person and person.id in free and compared.fits(row, person):
            yield Pair(
                row, free.pop(person.id), len(rows) == len(people) and row.name == person.name
            )
        else:
            left.append(row)
    for row in left:
        fitting = (
            each for each in islice(free.values(), MOST_NAMESAKES) if compared.fits(row, each)
        )
        if (person := next(fitting, None)) is None:
            continue
        if not identifiers(row) or (len(left) == 1 and next(fitting, None) is None):
            is_alone = len(rows) == len(people) == 1
            has_other_address = bool(row.email) and person.email not in ("", row.email)
            is_certain = is_alone and row.name == person.name and not has_other_address
            yield Pair(row, free.pop(person.id), is_certain)
