"""Who is ahead in a position: by a proof, or by an estimate that is never certain."""

from polyhall_proto import pb

LEAST_CHANCE = 0.01


def estimate(black_chance: float) -> pb.ShapesEvaluation:
    bounded = min(max(black_chance, LEAST_CHANCE), 1 - LEAST_CHANCE)
    return pb.ShapesEvaluation(black_chance=round(bounded, 2))


def proven(winner: int, turns: int) -> pb.ShapesEvaluation:
    return pb.ShapesEvaluation(black_chance=1 - winner, proven_winner=winner, within_turns=turns)


def one_turn_earlier(won: pb.ShapesEvaluation) -> pb.ShapesEvaluation:
    return proven(won.proven_winner, won.within_turns + 1)


def one_turn_later(won: pb.ShapesEvaluation) -> pb.ShapesEvaluation:
    return proven(won.proven_winner, won.within_turns - 1)


def is_won(evaluation: pb.ShapesEvaluation, seat: int) -> bool:
    return evaluation.HasField("proven_winner") and evaluation.proven_winner == seat


def chance(evaluation: pb.ShapesEvaluation, seat: int) -> float:
    return round(1 - evaluation.black_chance, 2) if seat else evaluation.black_chance
