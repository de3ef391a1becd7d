"""Entries that hold no secret any more: a verified upload, or a game less any turn under way."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from polyhall_proto import pb
from polyhall_rules.core.state import GameState, evolve, initial_state
from polyhall_rules.core.views import view_of
from polyhall_rules.logs.refusals import ForkTooLong, NoSuchTurn

MAX_INHERITED_ENTRIES = 2000
MAX_INHERITED_BYTES = 1024 * 1024

_PAGE_BYTES = 256 * 1024
_CHECKPOINT_EVERY = 128


@dataclass(frozen=True, slots=True)
class Playback:
    id: str
    entries: Sequence[pb.Entry]
    occupants: Mapping[int, pb.Occupant] = field(default_factory=dict)
    checkpoints: dict[int, GameState] = field(default_factory=dict)
    """By version. These and `turn_starts` fill as it is played, so that it is folded only once."""
    turn_starts: dict[int, int] = field(default_factory=dict)
    """The version at which each turn starts."""

    def frames(self, after: int = 0) -> Iterator[pb.ReplayFrame]:
        for entry, state in self.steps(after):
            view = view_of(self.id, state, self.occupants, None)
            view.ClearField("deadline")
            turn = state.wait.turn
            fork_turn = turn if self.turn_starts.get(turn) == entry.version else None
            yield pb.ReplayFrame(entry=entry, view=view, fork_turn=fork_turn)

    def page(self, after: int) -> Iterator[pb.ReplayFrame]:
        """As many of the frames as make one answer."""
        size = 0
        for frame in self.frames(after):
            yield frame
            if (size := size + frame.ByteSize()) > _PAGE_BYTES:
                return

    def before_turn(self, turn: int) -> Sequence[pb.Entry]:
        """The entries that a fork inherits."""
        deque(self.steps(len(self.entries)), 0)
        if turn not in self.turn_starts:
            raise NoSuchTurn(turn=turn, last=max(self.turn_starts, default=0))
        inherited = self.entries[: self.turn_starts[turn]]
        sizes = (entry.ByteSize() for entry in inherited)
        if len(inherited) > MAX_INHERITED_ENTRIES or sum(sizes) > MAX_INHERITED_BYTES:
            raise ForkTooLong(most=MAX_INHERITED_ENTRIES)
        return inherited

    def during_turn(self, turn: int) -> Sequence[pb.Entry]:
        """What follows `before_turn`, which must have been asked first."""
        return self.entries[self.turn_starts[turn] : self.turn_starts.get(turn + 1)]

    def steps(self, after: int = 0) -> Iterator[tuple[pb.Entry, GameState]]:
        """Each entry after a version, with the state that it leaves."""
        start = max((version for version in self.checkpoints if version <= after), default=0)
        setup = self.entries[0].events[0].game_created
        state = self.checkpoints[start] if start else initial_state(setup)
        for index in range(start, len(self.entries)):
            entry = self.entries[index]
            state = evolve(state, entry)
            if state.wait.turn and not state.is_over:
                self.turn_starts.setdefault(state.wait.turn, entry.version)
            if entry.version % _CHECKPOINT_EVERY == 0:
                self.checkpoints[entry.version] = state
            if entry.version > after:
                yield entry, state
