"""Applies the rules of pairing to a list, class by class, from the surest to the least sure."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from polyhall.school.directory.enrollment import learns, members
from polyhall.school.rosters.imports.guesses import Guesses
from polyhall.school.rosters.imports.likeness import Likeness, are_mostly_the_same
from polyhall.school.rosters.imports.pairing import by_id, by_name
from polyhall.school.rosters.imports.pairing.comparison import Comparison, Match, Pair, identifiers
from polyhall.school.rosters.imports.stored_roster import StoredRoster
from polyhall.school.rosters.roster import Person, Role, Roster
from polyhall_proto import pb

_FEWEST_MOVING_TOGETHER, _MOST_SUGGESTIONS = 3, 3


class Pairing:
    def __init__(self, roster: Roster, held: StoredRoster, guesses: Guesses) -> None:
        self._held, self._guesses = held, guesses
        self._compared = compared = Comparison(roster, held, guesses)
        self._rows_of: defaultdict[str, list[Person]] = defaultdict(list)
        for each in roster.enrollments:
            self._rows_of[each.class_id].append(roster.people[each.person_id])
        self._years: defaultdict[str, list[pb.SchoolClass]] = defaultdict(list)
        for row in held.classes.values():
            self._years[row.body.origin.key].append(row.body)
        answered = (by_id.by_answers(compared, rows) for rows in self._rows_of.values())
        self._pairs = {pair.row.id: pair for pairs in answered for pair in pairs}
        self._claimed = {pair.person.id for pair in self._pairs.values()}
        """Those whom a row has by more than its name, so that no other row can be them."""
        for pair in by_id.by_identifiers(compared):
            if pair.row.id not in self._pairs and pair.person.id not in self._claimed:
                self._pairs[pair.row.id] = pair
                self._claimed.add(pair.person.id)
        for pair in by_id.by_earlier_work(compared):
            self._pairs.setdefault(pair.row.id, pair)
        self._members: dict[str, tuple[pb.Person, pb.SchoolClass]] = {}
        """Who was in the listed classes, and in which."""
        self._ended_class_ids: set[str] = set()

    def pupils_if(self, roster_id: str, known: pb.SchoolClass) -> set[str]:
        """The pupils that a listed class has, if it is this stored one. A new one is its row."""
        pairs = self._pair_in_class(roster_id, known)
        return {
            pair.person.id if (pair := pairs.get(row.id) or self._pairs.get(row.id)) else row.id
            for row in self._rows_of[roster_id]
            if row.role is Role.STUDENT
        }

    def has_most_names(self, roster_id: str, known: pb.SchoolClass) -> bool:
        listed, stored = self._rows_of[roster_id], self._held.people_of(known.pupil_ids)
        return are_mostly_the_same((row.name for row in listed), (one.name for one in stored))

    def settle(self, roster_id: str, known: pb.SchoolClass, *, is_same: bool) -> None:
        """Call it before the class changes. Another year's namesake is another child."""
        if is_same:
            self._pairs |= (pairs := self._pair_in_class(roster_id, known))
            self._claimed |= {each.person.id for each in pairs.values() if identifiers(each.row)}
        else:
            self._ended_class_ids.add(known.id)
        for person in self._compared.candidates(members(known)):
            self._members[person.id] = person, known

    def finish(self) -> dict[str, pb.Person]:
        """Makes the guesses, and gives who each known row is."""
        self._pair_across_classes()
        for pair in self._pairs.values():
            if not pair.is_certain:
                self._guess(pair.row, pair.person, same=True)
        offered: Counter[str] = Counter()
        for row, person in {(row.id, one.id): (row, one) for row, one in self._doubts()}.values():
            offered[row.id] += 1
            if offered[row.id] <= _MOST_SUGGESTIONS:
                self._guess(row, person, same=False)
        return {row_id: pair.person for row_id, pair in self._pairs.items()}

    def unlisted(self) -> list[pb.Person]:
        paired = {pair.person.id for pair in self._pairs.values()}
        return [one for one, _ in self._members.values() if learns(one) and one.id not in paired]

    def _pair_in_class(self, roster_id: str, known: pb.SchoolClass) -> dict[str, Pair]:
        compared, pairs = self._compared, {}
        rows = {row.id: row for row in self._rows_of[roster_id] if row.id not in self._pairs}
        present, former = (
            {each.id: each for each in compared.candidates(ids) if each.id not in self._claimed}
            for ids in (members(known), self._former_ids(known, rows.values()))
        )
        for row in list(rows.values()):
            person = None if identifiers(row) else compared.survivor(row)
            if person and (person.id in known.pupil_ids or person.id in known.pupils_left_at):
                pairs[rows.pop(row.id).id] = Pair(row, person, is_certain=True)
                if not compared.series.owns(person):  # or else they may have a row of their own too
                    present.pop(person.id, None)
        for rule, people in (
            (by_name.equal_names, present),
            (by_name.equal_names, former),
            (by_name.names_as_listed, present),
            (by_name.names_as_listed, former),
            (by_name.respelt_names, former if known.removed_at else present),
        ):
            for pair in list(rule(compared, rows.values(), people.values())):
                pairs[rows.pop(pair.row.id).id] = pair
                del people[pair.person.id]
        return pairs

    def _former_ids(self, known: pb.SchoolClass, rows: Iterable[Person]) -> list[str]:
        """One who has gone on to another class is that class's to pair, unless moved by hand."""
        left = self._held.people_of(known.pupils_left_at)
        ids = {each.id for each in left if known.removed_at or not each.class_ids}
        # Release 0.1 did not note who left a class either, but their key still names it.
        keyed = {each.id for each in map(self._compared.holder, rows) if each}
        for year in self._years[known.origin.key]:
            keyed.difference_update(members(year), () if year is known else year.pupils_left_at)
        return sorted((ids | keyed).difference(members(known)))

    def _pair_across_classes(self) -> None:
        """A full name that leaves one listed class and appears in another has moved."""
        compared, rows = self._compared, self._new_rows()
        class_of = {row.id: roster_id for roster_id, some in self._rows_of.items() for row in some}
        leavers = list(filter(compared.series.knows, self.unlisted()))
        counts = Counter(map(compared.plain, rows)) + Counter(map(compared.plain, leavers))
        moves: defaultdict[tuple[str, str], list[Pair]] = defaultdict(list)
        for pair in by_name.equal_names(compared, rows, leavers):
            if counts[compared.plain(pair.row)] == 2 and len(compared.words(pair.row.name)) > 1:
                moves[self._members[pair.person.id][1].id, class_of[pair.row.id]].append(pair)
        for (old_id, roster_id), pairs in moves.items():
            is_elsewhere = self._held.classes[old_id].body.origin.key != compared.series.key(
                roster_id
            )
            is_cohort = is_elsewhere and len(pairs) >= _FEWEST_MOVING_TOGETHER
            if is_cohort or old_id not in self._ended_class_ids:
                self._pairs |= {each.row.id: Pair(each.row, each.person, False) for each in pairs}

    def _doubts(self) -> list[Match]:
        """Who each new row may yet be, the likeliest first."""
        compared, rows, unlisted = self._compared, self._new_rows(), self.unlisted()
        paired = {pair.person.id for pair in self._pairs.values()}
        gone = [one for one in compared.known if one.removed_at and one.id not in paired]
        named: defaultdict[str, list[pb.Person]] = defaultdict(list)
        for person in filter(learns, (*unlisted, *gone)):
            named[compared.plain(person)].append(person)
        leaving = {
            one.id: one
            for one in unlisted
            if self._members[one.id][1].id not in self._ended_class_ids
        }
        denied = ((row, self._guesses.denied_for(compared.key(row))) for row in rows)
        return [
            *((row, one) for row, ids in denied for one in compared.candidates(ids)),
            *((row, one) for row in rows for one in named[compared.plain(row)][:_MOST_SUGGESTIONS]),
            *compared.alike(rows, leaving.values(), Likeness.CLOSE),
            *(
                (row, one)
                for row, one in compared.sharing["source_id"]
                if one.id in leaving and row.id not in self._pairs
            ),
        ]

    def _new_rows(self) -> list[Person]:
        rows = self._compared.rows.values()
        return [row for row in rows if row.role is Role.STUDENT and row.id not in self._pairs]

    def _guess(self, row: Person, person: pb.Person, *, same: bool) -> None:
        self._guesses.add(self._compared.key(row), row.name, person, same=same)
