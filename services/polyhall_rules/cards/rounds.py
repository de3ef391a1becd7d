"""What games in rounds share: one seat flips, and then every seat answers."""

from collections.abc import Sequence

from polyhall_proto import pb
from polyhall_rules.cards.turn_order import TurnOrder
from polyhall_rules.core.rules import Wait


def after_resignation(
    order: TurnOrder, seat: int, wait: Wait, scores: Sequence[int]
) -> pb.GameFinished | pb.TurnStarted | None:
    """The game ends, or the flip passes on. With `None`, the round goes on without the seat."""
    rest = order.without(seat)
    if rest.is_deserted:
        return rest.finish(scores, pb.FINISH_REASON_RESIGNATION)
    if wait.phase == pb.PHASE_FLIP and seat in wait.seats:
        return pb.TurnStarted(turn=wait.turn, player=rest.next_player(seat))
    return None
