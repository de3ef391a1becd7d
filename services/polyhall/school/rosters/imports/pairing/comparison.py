"""What speaks for and against a row being a stored pupil."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache

from polyhall.school.directory.enrollment import learns
from polyhall.school.rosters.imports.guesses import Guesses
from polyhall.school.rosters.imports.likeness import Likeness, in_any_order, likeness, words_of
from polyhall.school.rosters.imports.stored_roster import StoredRoster
from polyhall.school.rosters.roster import Person, Role, Roster
from polyhall_proto import pb

IDENTIFIERS = ("source_id", "email", "username")
MOST_NAMESAKES = 20
"""That one row is compared with."""
_FEWEST_TO_DOUBT_IDS = 4
_MOST_COMPARISONS = 100_000
"""In a whole import. Beyond them, only names that are equal are paired."""

Match = tuple[Person, pb.Person]


@dataclass(frozen=True)
class Pair:
    row: Person
    person: pb.Person
    is_certain: bool


class Comparison:
    """A list's rows, beside the people whom its series knows."""

    def __init__(self, roster: Roster, held: StoredRoster, guesses: Guesses) -> None:
        self.held, self.guesses, self.rows = held, guesses, roster.people
        self.series = series = held.series
        self.known = [row.body for row in held.people.values() if series.knows(row.body)]
        self.words = cache(words_of)
        self._keys = {each: series.key(each) for each in roster.people}
        self._by_key = {each.origin.key: each for each in self.known if series.owns(each)}
        self._merged = {
            record.origin.key: each for each in self.known for record in series.merged_records(each)
        }
        self._comparisons = 0
        self.sharing = self._find_sharing()
        """For each kind of identifier, the rows and people who share one."""
        self.trusts_ids = self._are_ids_sound()

    def key(self, row: Person) -> str:
        return self._keys[row.id]

    def holder(self, row: Person) -> pb.Person | None:
        """Whoever such a row was last time."""
        return self._by_key.get(self.key(row))

    def survivor(self, row: Person) -> pb.Person | None:
        """Whoever its record was merged into."""
        person = self._merged.get(self.key(row))
        return person if person and self.may_be(row, person) else None

    def candidates(self, ids: Iterable[str]) -> list[pb.Person]:
        return list(filter(self.is_candidate, self.held.people_of(ids)))

    def is_candidate(self, person: pb.Person) -> bool:
        return self.series.knows(person) or (self.series.may_adopt(person) and learns(person))

    def may_be(self, row: Person, person: pb.Person) -> bool:
        has_role = learns(person) == (row.role is Role.STUDENT)
        is_denied = person.id in self.guesses.denied_for(self.key(row))
        return self.is_candidate(person) and has_role and not is_denied

    def clash(self, row: Person, person: pb.Person) -> bool:
        """Whether the school knows them as two children."""
        return self.trusts_ids and len({_number(row), _number(person)} - {""}) > 1

    def fits(self, row: Person, person: pb.Person) -> bool:
        return self.may_be(row, person) and not self.clash(row, person)

    def plain(self, named: Person | pb.Person) -> str:
        return in_any_order(self.words(named.name))

    def likeness(self, row: Person, person: pb.Person) -> Likeness:
        return likeness(self.words(row.name), self.words(person.name))

    def alike(
        self, rows: Collection[Person], people: Collection[pb.Person], least: Likeness
    ) -> list[Match]:
        if self._comparisons + len(rows) * len(people) > _MOST_COMPARISONS:
            return []
        self._comparisons += len(rows) * len(people)
        return [(row, one) for row in rows for one in people if self.likeness(row, one) >= least]

    def _find_sharing(self) -> dict[str, list[Match]]:
        holders: defaultdict[tuple[str, str], list[pb.Person]] = defaultdict(list)
        for person in self.known:
            for identifier in identifiers(person):
                holders[identifier].append(person)
        sharing: dict[str, list[Match]] = {field: [] for field in IDENTIFIERS}
        for row in self.rows.values():
            for field, value in identifiers(row):
                found = holders.get((field, value), [])[:MOST_NAMESAKES]
                sharing[field] += [(row, each) for each in found if self.may_be(row, each)]
        return sharing

    def _are_ids_sound(self) -> bool:
        """They are not if they number the rows, have slipped along them, or are all new."""
        matches = self.sharing["source_id"]
        ids = set(map(_number, self.rows.values())) - {""}
        numbers = {str(number + 1) for number in range(len(ids))}
        if len(ids) >= _FEWEST_TO_DOUBT_IDS and (not matches or ids == numbers):
            return False
        stored = {self.plain(each) for each in self.known if not each.removed_at}
        listed = set(map(self.plain, self.rows.values()))
        strangers = (each for each in matches if self.likeness(*each) < Likeness.RESPELT)
        return not any(
            self.plain(row) in stored or self.plain(one) in listed for row, one in strangers
        )


def identifiers(person: Person | pb.Person) -> list[tuple[str, str]]:
    values = (_number(person), person.email, person.username)
    return [each for each in zip(IDENTIFIERS, values, strict=True) if each[1]]


def _number(person: Person | pb.Person) -> str:
    """A spreadsheet drops an id's leading zeros."""
    return person.source_id.lstrip("0") or person.source_id
