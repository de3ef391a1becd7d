"""Verifies a log by deciding every action again. Recorded cards and times are its inputs."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from google.protobuf.message import Message

from polyhall.rules.chance import Recorded
from polyhall.rules.referee import Command, events_for
from polyhall.rules.table import Table, evolve, lay_table
from polyhall_proto.jsonform import dumps
from polyhall_proto.problems import IllegalAction, Problem
from polyhall_proto.unions import tag, unwrap, wrap
from polyhall_proto.v1.game_pb2 import Entry, Event, GameCreated


class Rejected(Exception):
    """A log does not verify. `version` is the first bad one, or 0 for the header."""

    def __init__(self, version: int, detail: str) -> None:
        super().__init__(detail)
        self.version = version


def replay(entries: Iterable[Entry]) -> Iterator[tuple[Entry, Table]]:
    """Each entry with the table after it. An entry that cannot be read is rejected too."""
    table: Table | None = None
    inheriting = False
    try:
        for entry in entries:
            before = table or lay_table(_setup(entry))
            _check_order(before, entry, inheriting)
            _check_events(before, entry)
            after, inheriting = evolve(before, entry), entry.inherited
            if inheriting and after.is_over:
                raise IllegalAction("A fork cannot inherit the end of a game.")
            table = after
            yield entry, table
    except Problem as problem:
        raise Rejected(table.version + 1 if table else 1, problem.detail) from problem
    if table is None:
        raise Rejected(1, "The log has no entries.")


def _setup(entry: Entry) -> GameCreated:
    if not entry.events or not entry.events[0].HasField("game_created"):
        raise IllegalAction("The first entry, which creates the game, is missing.")
    setup = entry.events[0].game_created
    # Only the card games check a deck, and whoever shows a verified log trusts it.
    if setup.HasField("deck") and setup.options.HasField("shapes"):
        raise IllegalAction("Shapes is played without a deck.")
    return setup


def _check_order(table: Table, entry: Entry, inheriting: bool) -> None:
    expected = table.version + 1
    if entry.version < expected:
        raise IllegalAction(f"Version {entry.version} comes again where {expected} should be.")
    if entry.version > expected:
        raise IllegalAction(f"Version {expected} is missing or misplaced: {entry.version} is next.")
    if entry.at < table.at:
        raise IllegalAction("The entry's time is earlier than that of the entry before it.")
    if entry.inherited:
        if table.version and not inheriting:
            raise IllegalAction("Inherited entries come before all of a game's own.")
    elif inheriting != (tag(entry.action) == "fork"):
        raise IllegalAction("A fork entry follows the inherited entries, and only those.")


def _check_events(table: Table, entry: Entry) -> None:
    recorded = [unwrap(event) for event in entry.events]
    seat = entry.seat if entry.HasField("seat") else None
    command = Command(seat, unwrap(entry.action), entry.at, Recorded(recorded))
    decided = list(events_for(table, command))
    if decided != recorded:
        raise IllegalAction(_difference(decided, recorded))


def _difference(decided: Sequence[Message], recorded: Sequence[Message]) -> str:
    ours, theirs = next(pair for pair in zip_longest(decided, recorded) if pair[0] != pair[1])
    return (
        "The events do not follow from the action: "
        f"the rules give {_shown(ours)} where the log has {_shown(theirs)}."
    )


def _shown(event: Message | None) -> str:
    return "nothing" if event is None else dumps(wrap(Event, event)).decode()[:400]
