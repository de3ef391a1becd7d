"""A game as one viewer sees it."""

from collections.abc import Mapping

from polyhall_proto import pb
from polyhall_proto.unions import choose
from polyhall_rules.core.state import GameState


def view_of(
    game_id: str, state: GameState, occupants: Mapping[int, pb.Occupant], seat: int | None
) -> pb.View:
    view = pb.View(
        id=game_id,
        game=state.setup.game,
        version=state.version,
        status=state.status,
        to_act=state.to_act,
        winners=state.winners,
        reason=state.result.reason if state.result else None,
        seat=seat,
        seats=[_seat(state, number, occupants.get(number)) for number in range(len(state.seats))],
        deadline=state.deadline(),
        options=state.setup.options,
    )
    choose(view.state, state.rules.view(state.position, seat))
    return view


def _seat(state: GameState, number: int, occupant: pb.Occupant | None) -> pb.Seat:
    kind = state.seats[number]
    name = occupant.name if occupant and _has_arrived(state, number, occupant) else None
    return pb.Seat(name=name or None, ai=kind.ai or None, open=kind.open)


def _has_arrived(state: GameState, seat: int, occupant: pb.Occupant) -> bool:
    """Only a seat's latest occupant is kept, and what was played before they came is not theirs."""
    if state.inherited or state.seats[seat].open:
        return False
    return state.version >= occupant.since if occupant.since else seat in state.had_person
