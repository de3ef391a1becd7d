"""Opening a fork's first turn as it opened before, so that a person meets the same question."""

from collections.abc import Iterable, Iterator

from polyhall_proto import pb
from polyhall_proto.problems import InvalidRequest
from polyhall_proto.unions import unwrap
from polyhall_rules.core.chance import RecordedChance
from polyhall_rules.core.referee import Command, decide
from polyhall_rules.core.state import GameState, evolve


class RetryWithOpenSeat(InvalidRequest):
    pointer: str = "/retry"
    en = "A turn can be tried again only with every seat filled."
    es = "Solo se puede repetir un turno con todos los lugares ocupados."


def same_opening(state: GameState, turn: Iterable[pb.Entry]) -> Iterator[pb.Entry]:
    """The fork's own first entries: the same flip, then AIs' same moves until a person must act.

    `turn` is what followed in the first game. The move that would end the turn is not repeated.
    """
    if state.open_seats:
        raise RetryWithOpenSeat
    for earlier in turn:
        if (command := _repeat(state, earlier)) is None:
            continue
        after = evolve(state, entry := decide(state, command))
        if after.is_over or after.wait.turn != state.wait.turn:
            return
        yield entry
        state = after


def _repeat(state: GameState, earlier: pb.Entry) -> Command | None:
    """A flip is repeated for anyone, and any other move only while no person is awaited."""
    events = [unwrap(event) for event in earlier.events]
    action = unwrap(earlier.action)
    seat = earlier.seat if earlier.HasField("seat") else None
    # The clock may have done these, and it has no hold on an AI.
    if isinstance(action, pb.Flip) or earlier.action.timeout.phase == pb.PHASE_FLIP:
        flipper = state.to_act[0]
        flips = (each for each in events if isinstance(each, pb.CardsFlipped))
        theirs = [pb.CardsFlipped(seat=flipper, cards=each.cards) for each in flips]
        return Command(flipper, pb.Flip(), state.at, RecordedChance([*theirs, *events]))
    for call in (each for each in events if isinstance(each, pb.NoMatchCalled)):
        seat, action = call.seat, pb.NoMatch()
    if seat not in state.to_act or isinstance(action, pb.Join | pb.Ready):
        return None
    if not all(state.seats[awaited].ai for awaited in state.to_act):
        return None
    return Command(seat, action, state.at, RecordedChance(events))
