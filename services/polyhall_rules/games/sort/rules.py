"""Sort as `Rules`, with what each viewer may see of it."""

from polyhall_proto import pb
from polyhall_proto.unions import tag
from polyhall_rules.core.rules import Rules
from polyhall_rules.games.sort.position import Position, evolve, set_up
from polyhall_rules.games.sort.round import decide


def view(position: Position, seat: int | None) -> pb.SortState:
    question, ruling, contrasts = position.played[-1] if position.played else (None, None, ())
    return pb.SortState(
        round=position.turn,
        turn=position.turn,
        phase=pb.PHASE_UNSPECIFIED if position.order.is_deserted else position.phase,
        player=position.player,
        question=position.question,
        scores=position.scores,
        responded=sorted(position.responded),
        own_answer=None if seat is None else position.answers.get(seat),
        resigned=sorted(position.order.resigned),
        last_question=question,
        last_ruling=ruling,
        last_contrasts=contrasts,
    )


def legal_actions(position: Position, seat: int | None) -> pb.SortLegalActions:
    if seat not in position.awaited:
        return pb.SortLegalActions()
    if position.question is None:
        return pb.SortLegalActions(actions=["flip"])
    ids = [polygon.id for polygon in position.question.pick.polygons]
    return pb.SortLegalActions(actions=[tag(position.question)], polygons=ids)


VERSIONS = [Rules(set_up, decide, evolve, view, legal_actions)]
