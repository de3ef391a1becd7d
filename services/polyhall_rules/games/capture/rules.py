"""Polygon Capture as `Rules`, with what each viewer may see of it."""

from polyhall_proto import pb
from polyhall_rules.core.rules import Rules
from polyhall_rules.games.capture.position import Position, evolve, set_up
from polyhall_rules.games.capture.turn import actions_now, decide


def view(position: Position, seat: int | None) -> pb.PolygonCaptureState:
    piles = [position.held_by(owner) for owner in range(position.order.size)]
    return pb.PolygonCaptureState(
        turn=position.turn,
        phase=pb.PHASE_UNSPECIFIED if position.order.is_deserted else position.phase,
        player=position.player,
        cards=position.cards,
        centre=position.held_by(None),
        captured=[pb.CapturedPile(polygons=pile) for pile in piles],
        scores=map(len, piles),
        capture=position.capture,
        responded=sorted(position.responses),
        own_response=None if seat is None else position.responses.get(seat),
        sitting_out=sorted(position.sitting_out | position.penalised),
        resigned=sorted(position.order.resigned),
        cards_left=position.flips_left,
        discards=position.discards,
        last_ruling=position.last_ruling,
    )


def legal_actions(position: Position, seat: int | None) -> pb.PolygonCaptureLegalActions:
    if seat is None or seat not in position.awaited:
        return pb.PolygonCaptureLegalActions()
    actions = actions_now(position)
    if "capture" not in actions and "claim" not in actions:
        return pb.PolygonCaptureLegalActions(actions=actions)
    return pb.PolygonCaptureLegalActions(
        actions=actions,
        polygons=position.within_reach(seat),
        picks=[demand.picks for demand in position.hand.demands()],
    )


VERSIONS = [
    Rules(set_up, decide, evolve, view, legal_actions),
    Rules(set_up, decide, evolve, view, legal_actions, new_option="ready_seconds"),
]
