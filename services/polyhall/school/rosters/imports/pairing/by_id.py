"""The pairs that hold whatever class a row is in."""

from collections.abc import Iterable, Iterator

from polyhall.school.rosters.imports.likeness import Likeness
from polyhall.school.rosters.imports.pairing.comparison import Comparison, Match, Pair, identifiers
from polyhall.school.rosters.roster import Person


def by_answers(compared: Comparison, classmates: Iterable[Person]) -> Iterator[Pair]:
    chosen = set()
    for row in classmates:
        answer = compared.guesses.chosen_for(compared.key(row))
        for person in compared.candidates([answer] if answer else []):
            if compared.may_be(row, person) and person.id not in chosen:
                chosen.add(person.id)
                yield Pair(row, person, is_certain=False)


def by_identifiers(compared: Comparison) -> Iterator[Pair]:
    """The best first: a row or a person may come again."""

    def rank(match: Match) -> tuple[int, bool]:
        row, person = match
        return -compared.likeness(row, person), compared.holder(row) is not person

    for field, matches in compared.sharing.items():
        for row, person in sorted(matches, key=rank):
            is_alike = compared.likeness(row, person) >= Likeness.RESPELT
            is_doubted = compared.clash(row, person) or (
                field == "source_id" and not compared.trusts_ids
            )
            has_first_name = compared.words(row.name)[:1] == compared.words(person.name)[:1]
            if is_alike or has_first_name or not is_doubted:
                yield Pair(row, person, row.name == person.name or (is_alike and not is_doubted))


def by_earlier_work(compared: Comparison) -> Iterator[Pair]:
    """A merge's, or that of an import which wrote them and stopped before their new class."""
    for row in compared.rows.values():
        has_sound_id = identifiers(row) and (compared.trusts_ids or not row.source_id)
        if has_sound_id and (survivor := compared.survivor(row)):
            yield Pair(row, survivor, is_certain=True)
        holder = compared.holder(row)
        if holder and any(each not in compared.held.classes for each in holder.class_ids):
            yield Pair(row, holder, is_certain=True)
