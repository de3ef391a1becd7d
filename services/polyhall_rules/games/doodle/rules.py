"""Doodle as `Rules`, with what each viewer may see of it."""

from polyhall_proto import pb
from polyhall_rules.core.rules import Rules
from polyhall_rules.games.doodle.position import Position, evolve, set_up
from polyhall_rules.games.doodle.round import decide


def view(position: Position, seat: int | None) -> pb.DoodleState:
    state = pb.DoodleState(
        turn=position.turn,
        phase=pb.PHASE_UNSPECIFIED if position.order.is_deserted else position.phase,
        player=position.player,
        cards=position.cards,
        grid=position.grid,
        scores=position.scores,
        responded=sorted(position.responded),
        resigned=sorted(position.order.resigned),
        cards_left=position.options.rounds - position.turn + (position.phase == pb.PHASE_FLIP),
        last_ruling=position.last_ruling,
        last_example=position.last_example,
    )
    if seat is not None:
        state.own_tries.extend(position.tries.get(seat, ()))
        if state.phase == pb.PHASE_DRAW and seat in position.awaited:
            state.tries_left = position.tries_left(seat)
    return state


def legal_actions(position: Position, seat: int | None) -> pb.DoodleLegalActions:
    if seat not in position.awaited:
        return pb.DoodleLegalActions()
    if position.phase == pb.PHASE_FLIP:
        return pb.DoodleLegalActions(actions=["flip"])
    picks = [demand.picks for demand in position.hand.demands()]
    return pb.DoodleLegalActions(actions=["draw", "none_can", "pass"], picks=picks)


VERSIONS = [
    Rules(set_up, decide, evolve, view, legal_actions),
    Rules(set_up, decide, evolve, view, legal_actions, new_option="ready_seconds"),
]
