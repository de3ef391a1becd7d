"""Which stored pupil each row of a teacher's list is.

A list's ids may be missing, new, or only row numbers, and its names get corrected. So a row is
paired by an id or an address if it can be, and otherwise by its name, within its class. What is
less than certain becomes a guess, which the sender sees and may overrule.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from polyhall.school.directory.enrollment import learns, members
from polyhall.school.rosters.imports.guesses import Guesses
from polyhall.school.rosters.imports.likeness import Likeness, in_any_order, likeness, words_of
from polyhall.school.rosters.imports.stored_roster import StoredRoster
from polyhall.school.rosters.roster import Person, Role, Roster
from polyhall_proto import pb

_IDENTIFIERS = ("source_id", "email", "username")
_FEWEST_TO_DOUBT_IDS, _FEWEST_MOVING_TOGETHER, _MOST_SUGGESTIONS = 4, 3, 3
_MOST_COMPARISONS = 100_000
"""In a whole import. Beyond them, only names that are equal are paired."""


@dataclass(frozen=True)
class Pair:
    row: Person
    person: pb.Person
    is_certain: bool


Pairs = dict[str, Pair]
"""By the row's id."""


class Pairing:
    def __init__(self, roster: Roster, held: StoredRoster, guesses: Guesses) -> None:
        self._held, self._series, self._guesses = held, held.series, guesses
        self._rows = roster.people
        self._keys = {each: self._series.key(each) for each in roster.people}
        self._rows_of: defaultdict[str, list[Person]] = defaultdict(list)
        for each in roster.enrollments:
            self._rows_of[each.class_id].append(roster.people[each.person_id])
        self._words = cache(words_of)
        self._comparisons = 0
        self._known = [row.body for row in held.people.values() if self._series.knows(row.body)]
        self._by_key = {each.origin.key: each for each in self._known if self._series.owns(each)}
        self._merged = {
            record.origin.key: each
            for each in self._known
            for record in self._series.merged_records(each)
        }
        self._years: defaultdict[str, list[pb.SchoolClass]] = defaultdict(list)
        for row in held.classes.values():
            self._years[row.body.origin.key].append(row.body)
        self._trusts_ids = True
        self._same_id: list[tuple[Person, pb.Person]] = []
        self._claimed: set[str] = set()
        """Those whom a row has by more than its name, so that no other row can be them."""
        self._pairs: Pairs = {}
        self._unpaired: dict[str, tuple[pb.Person, pb.SchoolClass]] = {}
        self._ended_class_ids: set[str] = set()
        self._pair_by_answers()
        self._pair_by_identifiers()
        self._pair_the_half_imported()

    def pupils_if(self, roster_id: str, known: pb.SchoolClass) -> set[str]:
        """The pupils that a listed class has, if it is this stored one. A new one is its row."""
        pairs = self._pair_in_class(roster_id, known)
        return {
            pair.person.id if (pair := pairs.get(row.id) or self._pairs.get(row.id)) else row.id
            for row in self._rows_of[roster_id]
            if row.role is Role.STUDENT
        }

    def settle(self, roster_id: str, known: pb.SchoolClass, *, is_same: bool) -> None:
        """Call it before the class changes. Another year's namesake is another child."""
        if is_same:
            self._pairs |= (pairs := self._pair_in_class(roster_id, known))
            self._claimed |= {each.person.id for each in pairs.values() if _identifiers(each.row)}
        else:
            self._ended_class_ids.add(known.id)
        for person in self._candidates(members(known)):
            self._unpaired[person.id] = person, known

    def finish(self) -> dict[str, pb.Person]:
        """Makes the guesses, and gives who each known row is."""
        self._forget_the_paired()
        self._pair_across_classes()
        self._forget_the_paired()
        for pair in self._pairs.values():
            if not pair.is_certain:
                self._guess(pair.row, pair.person, same=True)
        self._suggest()
        return {row_id: pair.person for row_id, pair in self._pairs.items()}

    @property
    def unlisted(self) -> list[pb.Person]:
        return [person for person, _ in self._unpaired.values() if learns(person)]

    def _pair_by_answers(self) -> None:
        for rows in self._rows_of.values():
            chosen: set[str] = set()
            for row in rows:
                answer = self._guesses.chosen_for(self._keys[row.id])
                for person in self._held.people_of([answer] if answer else []):
                    if self._may_be(row, person) and person.id not in chosen:
                        chosen.add(person.id)
                        self._pairs[row.id] = Pair(row, person, is_certain=False)
            self._claimed |= chosen

    def _pair_by_identifiers(self) -> None:
        holders: defaultdict[tuple[str, str], list[pb.Person]] = defaultdict(list)
        for person in self._known:
            for identifier in _identifiers(person):
                holders[identifier].append(person)
        found = [
            (field, row, person)
            for row in self._rows.values()
            for field, value in _identifiers(row)
            for person in holders.get((field, value), ())
            if self._may_be(row, person)
        ]
        self._same_id = [(row, person) for field, row, person in found if field == "source_id"]
        self._trusts_ids = self._are_ids_sound(self._same_id)

        def rank(match: tuple[str, Person, pb.Person]) -> tuple[int, ...]:
            field, row, person = match
            has_key = person.origin.key == self._keys[row.id]
            return _IDENTIFIERS.index(field), -self._likeness(row, person), not has_key

        for field, row, person in sorted(found, key=rank):
            is_alike = self._likeness(row, person) >= Likeness.RESPELT
            is_doubted = not self._trusts_ids if field == "source_id" else self._clash(row, person)
            is_free = row.id not in self._pairs and person.id not in self._claimed
            has_first_name = self._words(row.name)[:1] == self._words(person.name)[:1]
            if is_free and (is_alike or has_first_name or not is_doubted):
                self._claimed.add(person.id)
                is_certain = row.name == person.name or (is_alike and not is_doubted)
                self._pairs[row.id] = Pair(row, person, is_certain)
        for row in self._rows.values():
            person = self._merged.get(self._keys[row.id])
            is_sound = any(_identifiers(row)) and (self._trusts_ids or not row.source_id)
            if person and is_sound and self._may_be(row, person):
                self._pairs.setdefault(row.id, Pair(row, person, is_certain=True))

    def _pair_the_half_imported(self) -> None:
        """An import that was interrupted has written them, but not yet their new class."""
        for row in self._rows.values():
            person = self._by_key.get(self._keys[row.id])
            if person and not all(each in self._held.classes for each in person.class_ids):
                self._pairs.setdefault(row.id, Pair(row, person, is_certain=True))

    def _are_ids_sound(self, matches: Sequence[tuple[Person, pb.Person]]) -> bool:
        """They are not if they number the rows, have slipped along them, or are all new."""
        ids = {row.source_id.lstrip("0") for row in self._rows.values() if row.source_id}
        numbers = {str(number + 1) for number in range(len(ids))}
        if len(ids) >= _FEWEST_TO_DOUBT_IDS and (not matches or ids == numbers):
            return False
        names = {self._plain(each) for each in self._known if not each.removed_at}
        listed = {self._plain(row) for row in self._rows.values()}
        strangers = [each for each in matches if self._likeness(*each) < Likeness.RESPELT]
        return not any(
            self._plain(row) in names or self._plain(person) in listed for row, person in strangers
        )

    def _pair_in_class(self, roster_id: str, known: pb.SchoolClass) -> Pairs:
        rows = {row.id: row for row in self._rows_of[roster_id] if row.id not in self._pairs}
        if not rows:
            return {}
        present, former = (
            {each.id: each for each in self._candidates(ids) if each.id not in self._claimed}
            for ids in (members(known), self._former_ids(known, rows))
        )
        pairs: Pairs = {}

        def take(found: Iterator[Pair]) -> None:
            for pair in list(found):
                pairs[rows.pop(pair.row.id).id] = pair
                present.pop(pair.person.id, None)
                former.pop(pair.person.id, None)

        for row in list(rows.values()):
            person = self._merged.get(self._keys[row.id])
            if person and not _identifiers(row) and self._is_or_was_in(known, row, person):
                pairs[rows.pop(row.id).id] = Pair(row, person, is_certain=True)
                if not self._series.owns(person):  # or else they may have a row of their own too
                    present.pop(person.id, None)
        take(self._equal_names(rows, present))
        take(self._equal_names(rows, former))
        take(self._renamed_by_hand(rows, present | former))
        take(self._respelt(rows, present if not known.removed_at else former))
        return pairs

    def _former_ids(self, known: pb.SchoolClass, row_ids: Iterable[str]) -> list[str]:
        """One who has gone on to another class is that class's to pair, unless moved by hand."""
        left = self._held.people_of(known.pupils_left_at)
        ids = [each.id for each in left if known.removed_at or not each.class_ids]
        # Release 0.1 did not note who left a class either, but their key still names it.
        keyed = {each.id for row in row_ids if (each := self._by_key.get(self._keys[row]))}
        for year in self._years[known.origin.key]:
            keyed.difference_update(members(year), () if year is known else year.pupils_left_at)
        return [*ids, *sorted(keyed)]

    def _is_or_was_in(self, known: pb.SchoolClass, row: Person, person: pb.Person) -> bool:
        is_member = person.id in known.pupil_ids or person.id in known.pupils_left_at
        return is_member and self._may_be(row, person)

    def _equal_names(
        self, rows: Mapping[str, Person], people: Mapping[str, pb.Person]
    ) -> Iterator[Pair]:
        groups: defaultdict[str, tuple[list[Person], list[pb.Person]]]
        groups = defaultdict(lambda: ([], []))
        for row in rows.values():
            groups[self._plain(row)][0].append(row)
        for person in people.values():
            groups[self._plain(person)][1].append(person)
        for listed, known in groups.values():
            if known and listed:
                yield from self._pair_namesakes(listed, known)

    def _pair_namesakes(self, rows: list[Person], people: list[pb.Person]) -> Iterator[Pair]:
        """By their order, which their keys keep. An id that is new cannot be given out by lot."""
        is_same_number, is_alone = len(rows) == len(people), len(rows) == len(people) == 1
        by_key = {each.origin.key: each for each in people}
        free, left = {each.id: each for each in people}, []
        for row in rows:
            person = by_key.get(self._keys[row.id])
            if person and self._fits(row, person):
                yield Pair(row, free.pop(person.id), is_same_number and row.name == person.name)
            else:
                left.append(row)
        for row in left:
            fitting = [each for each in free.values() if self._fits(row, each)]
            exact = [each for each in fitting if each.name == row.name]
            is_bare = not any(_identifiers(row))
            if fitting and (
                len(fitting) == len(left) == 1 or len(exact) == 1 == len(left) or is_bare
            ):
                person = free.pop((exact or fitting)[0].id)
                has_other_address = bool(row.email) and person.email not in ("", row.email)
                yield Pair(row, person, is_alone and bool(exact) and not has_other_address)

    def _renamed_by_hand(
        self, rows: Mapping[str, Person], people: Mapping[str, pb.Person]
    ) -> Iterator[Pair]:
        """The list still has the name under which it brought them."""
        for row in rows.values():
            person = self._by_key.get(self._keys[row.id])
            if person and person.id in people and not row.source_id and self._fits(row, person):
                yield Pair(row, person, is_certain=False)

    def _respelt(
        self, rows: Mapping[str, Person], people: Mapping[str, pb.Person]
    ) -> Iterator[Pair]:
        """Only where neither could be anybody else."""
        alike = self._alike(list(rows.values()), list(people.values()), Likeness.RESPELT)
        fitting = [(row, person) for row, person in alike if self._fits(row, person)]
        claims = Counter(each.id for pair in fitting for each in pair)
        for row, person in fitting:
            if claims[row.id] == claims[person.id] == 1:
                yield Pair(row, person, is_certain=False)

    def _pair_across_classes(self) -> None:
        """A full name that leaves one listed class and appears in another has moved."""
        class_of = {row.id: roster_id for roster_id, rows in self._rows_of.items() for row in rows}
        rows = {key: row for key, row in self._rows.items() if key not in self._pairs}
        leavers = {key: one for key, (one, _) in self._unpaired.items() if self._series.knows(one)}
        counts = Counter(map(self._plain, [*rows.values(), *leavers.values()]))
        moves: defaultdict[tuple[str, str, str], list[Pair]] = defaultdict(list)
        for pair in self._equal_names(rows, leavers):
            if counts[self._plain(pair.row)] == 2 and len(self._words(pair.row.name)) > 1:
                old = self._unpaired[pair.person.id][1]
                moves[old.id, old.origin.key, self._series.key(class_of[pair.row.id])].append(pair)
        for (old_id, old_key, new_key), pairs in moves.items():
            is_cohort = len(pairs) >= _FEWEST_MOVING_TOGETHER and old_key != new_key
            if is_cohort or old_id not in self._ended_class_ids:
                self._pairs |= {each.row.id: Pair(each.row, each.person, False) for each in pairs}

    def _suggest(self) -> None:
        """For each new row: who it may be, among those who are leaving or have left."""
        rows = [row for row in self._rows.values() if row.id not in self._pairs]
        rows = [row for row in rows if row.role is Role.STUDENT]
        paired = {pair.person.id for pair in self._pairs.values()}
        gone: defaultdict[str, list[pb.Person]] = defaultdict(list)
        for person in self._known:
            if person.removed_at and person.id not in paired and learns(person):
                gone[self._plain(person)].append(person)
        staying = [
            person
            for person, known in self._unpaired.values()
            if learns(person) and known.id not in self._ended_class_ids
        ]
        for person in self.unlisted:
            gone[self._plain(person)].append(person)
        found = [(row, person) for row in rows for person in gone.get(self._plain(row), ())]
        found += self._alike(rows, staying, Likeness.CLOSE)
        leaving = {each.id for each in staying}
        found += [
            (row, one)
            for row, one in self._same_id
            if one.id in leaving and row.id not in self._pairs
        ]
        found += [
            (row, person)
            for row in rows
            for person in self._held.people_of(self._guesses.denied_for(self._keys[row.id]))
            if self._series.knows(person)
        ]
        offered: Counter[str] = Counter()
        for row, person in {(row.id, one.id): (row, one) for row, one in found}.values():
            offered[row.id] += 1
            if offered[row.id] <= _MOST_SUGGESTIONS:
                self._guess(row, person, same=False)

    def _alike(
        self, rows: Sequence[Person], people: Sequence[pb.Person], least: Likeness
    ) -> list[tuple[Person, pb.Person]]:
        if self._comparisons + len(rows) * len(people) > _MOST_COMPARISONS:
            return []
        self._comparisons += len(rows) * len(people)
        return [(row, one) for row in rows for one in people if self._likeness(row, one) >= least]

    def _candidates(self, ids: Sequence[str]) -> list[pb.Person]:
        return [
            each
            for each in self._held.people_of(ids)
            if self._series.knows(each) or (self._series.may_adopt(each) and learns(each))
        ]

    def _forget_the_paired(self) -> None:
        for pair in self._pairs.values():
            self._unpaired.pop(pair.person.id, None)

    def _may_be(self, row: Person, person: pb.Person) -> bool:
        is_ours = self._series.knows(person) or (self._series.may_adopt(person) and learns(person))
        is_denied = person.id in self._guesses.denied_for(self._keys[row.id])
        return is_ours and learns(person) == (row.role is Role.STUDENT) and not is_denied

    def _fits(self, row: Person, person: pb.Person) -> bool:
        return self._may_be(row, person) and not self._clash(row, person)

    def _clash(self, row: Person, person: pb.Person) -> bool:
        """Whether the school knows them as two children."""
        ids = {row.source_id.lstrip("0"), person.source_id.lstrip("0")}
        return self._trusts_ids and len(ids - {""}) > 1

    def _likeness(self, row: Person, person: pb.Person) -> Likeness:
        return likeness(self._words(row.name), self._words(person.name))

    def _plain(self, named: Person | pb.Person) -> str:
        return in_any_order(self._words(named.name))

    def _guess(self, row: Person, person: pb.Person, *, same: bool) -> None:
        self._guesses.add(self._keys[row.id], row.name, person, same=same)


def _identifiers(person: Person | pb.Person) -> list[tuple[str, str]]:
    """A spreadsheet drops an id's leading zeros."""
    values = (person.source_id.lstrip("0") or person.source_id, person.email, person.username)
    return [each for each in zip(_IDENTIFIERS, values, strict=True) if each[1]]
