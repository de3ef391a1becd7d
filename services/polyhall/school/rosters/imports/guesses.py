"""What an import is unsure of, and what the sender has answered."""

from collections import defaultdict
from collections.abc import Iterable

from polyhall.school.rosters.findings import BadRoster
from polyhall.school.rosters.imports.changes import Entry, kind_of
from polyhall.school.rosters.imports.refusals import AnswerFitsNothing
from polyhall_proto import pb


class Guesses:
    """An entry here is the key of a row in the file."""

    def __init__(self, same: Iterable[str] = (), different: Iterable[str] = ()) -> None:
        self._same = {_read(each) for each in same}
        self._denied: defaultdict[str, list[str]] = defaultdict(list)
        for entry, known_id in map(_read, different):
            self._denied[entry].append(known_id)
        self._chosen = dict(self._same)
        self._made: dict[tuple[str, str], pb.ImportGuess] = {}

    def chosen_for(self, entry: str) -> str | None:
        return self._chosen.get(entry)

    def denied_for(self, entry: str) -> list[str]:
        return self._denied.get(entry, [])

    def add(self, entry: str, name: str, known: Entry, *, same: bool) -> None:
        self._made[entry, known.id] = pb.ImportGuess(
            kind=kind_of(known),
            entry=entry,
            name=name,
            id=known.id,
            known_name=known.name,
            same=same,
        )

    def check_answers_were_used(self) -> None:
        """Ignoring one would replace a child whom the sender meant to keep."""
        if not all(each in self._made and self._made[each].same for each in self._same):
            raise BadRoster(AnswerFitsNothing())

    def all(self) -> list[pb.ImportGuess]:
        return sorted(self._made.values(), key=lambda each: (not each.same, each.name.casefold()))


def _read(answer: str) -> tuple[str, str]:
    entry, _, known_id = answer.partition(":")
    return entry, known_id
