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
    for earlier in filter(_is_move, turn):
        if (command := _repeat(state, earlier)) is None:
            return
        after = evolve(state, entry := decide(state, command))
        if after.settled_version == after.version:
            return
        yield entry
        state = after


def _is_move(entry: pb.Entry) -> bool:
    """Unlike pausing, joining or giving up, which all games share."""
    return bool(_flipped(entry)) or unwrap(entry.action).DESCRIPTOR.file != pb.Fork.DESCRIPTOR.file


def _repeat(state: GameState, earlier: pb.Entry) -> Command | None:
    events = [unwrap(event) for event in earlier.events]
    if cards := _flipped(earlier):
        # The clock may have flipped them, or whoever took over from a seat that gave up.
        flip = pb.CardsFlipped(seat=state.to_act[0], cards=cards)
        return Command(flip.seat, pb.Flip(), state.at, RecordedChance([flip, *events]))
    if earlier.seat not in state.to_act or not all(state.seats[seat].ai for seat in state.to_act):
        return None
    return Command(earlier.seat, unwrap(earlier.action), state.at, RecordedChance(events))


def _flipped(entry: pb.Entry) -> pb.CardPair | None:
    flips = (event.cards_flipped for event in entry.events if event.HasField("cards_flipped"))
    return next((flip.cards for flip in flips), None)
