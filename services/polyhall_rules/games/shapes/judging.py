"""Whether a move was a mistake. It reads no clock, so one game always gets the same answers."""

from typing import NamedTuple

from polyhall_proto import pb
from polyhall_rules.games.shapes import rules
from polyhall_rules.games.shapes.engine.interface import Engine, SearchResult
from polyhall_rules.games.shapes.evaluations import (
    LEAST_CHANCE,
    chance,
    estimate,
    is_won,
    one_turn_earlier,
    one_turn_later,
    proven,
)
from polyhall_rules.games.shapes.grid import Grid
from polyhall_rules.games.shapes.moves import rule_on
from polyhall_rules.games.shapes.position import Position

_BLUNDER = 0.3
_CANDIDATES = 3
_SHARES_TO_CHECK = 4
"""A move is looked at so much harder before it is recommended."""
_MOST_SHARES_A_TURN = _CANDIDATES * (1 + _SHARES_TO_CHECK)
_SOLVED_OPENINGS = {(5, 5): pb.Move(peg="c3", place=["a1"])}
"""By rows and columns. All first moves but this and its mirror images lose, too late to be seen."""


class Judgement(NamedTuple):
    before: pb.ShapesEvaluation
    after: pb.ShapesEvaluation
    mistake: pb.ShapesMistake | None = None


class Judge:
    """For the turns of one game, among which it shares so many nodes of search."""

    def __init__(self, grid: Grid, turns: int, nodes: int) -> None:
        self._engine, self._turns_left, self._nodes_left = Engine(grid), turns, nodes

    def evaluate(self, position: Position, shares: int = 1) -> pb.ShapesEvaluation:
        return evaluation_of(position.player, self._search(position, shares))

    def evaluate_move(
        self, position: Position, move: pb.Move, shares: int = 1
    ) -> pb.ShapesEvaluation:
        position, winner = _played(position, move)
        return self.evaluate(position, shares) if winner is None else proven(winner, 0)

    def judge(self, position: Position, move: pb.Move, after: pb.ShapesEvaluation) -> Judgement:
        """`after` is of the position that the move led to."""
        self._turns_left -= 1
        if is_won(after, position.player) and not after.within_turns:
            return Judgement(one_turn_earlier(after), after)
        # The engine remembers why a candidate failed, so each search goes on to another.
        for _ in range(_CANDIDATES):
            if judgement := self._against_the_best(position, move, after):
                return judgement
        return _unavoidable(after)

    def _against_the_best(
        self, position: Position, move: pb.Move, after: pb.ShapesEvaluation
    ) -> Judgement | None:
        """`None` if the move that looked best turns out to lose."""
        seat, (best, before) = position.player, self._best(position)
        if is_won(after, seat) and not is_won(before, seat):
            return Judgement(one_turn_earlier(after), after)
        if is_won(before, 1 - seat):
            return Judgement(before, after)
        if _played(position, best) == _played(position, move):
            if not is_won(before, seat):
                return _unavoidable(after)
            return Judgement(before, after if is_won(after, seat) else one_turn_later(before))
        if not (kind := self._kind(position, move, best, _gain(seat, before, after))):
            return Judgement(before, after)

        if is_won(before, seat):
            better = one_turn_later(before)
        else:
            better = self.evaluate_move(position, best, _SHARES_TO_CHECK)
        # A loss that the search sees is left out too, though it may have had no time to prove it.
        if chance(better, seat) <= LEAST_CHANCE:
            return None
        is_blunder = kind == pb.SHAPES_MISTAKE_KIND_BLUNDER
        if is_blunder and _gain(seat, better, after) < _BLUNDER:
            return _unavoidable(after)
        mistake = pb.ShapesMistake(
            kind=kind,
            better_move=best,
            better_evaluation=better,
            proven=not is_blunder or (is_won(better, seat) and is_won(after, 1 - seat)),
        )
        return Judgement(
            one_turn_earlier(better) if is_won(better, seat) else before, after, mistake
        )

    def _best(self, position: Position) -> tuple[pb.Move, pb.ShapesEvaluation]:
        result, grid = self._search(position), position.grid
        solved = None if any(position.pegs) else _SOLVED_OPENINGS.get((grid.rows, grid.columns))
        return solved or result.move, evaluation_of(position.player, result)

    def _kind(
        self, position: Position, move: pb.Move, best: pb.Move, lost: float
    ) -> pb.ShapesMistakeKind.ValueType | None:
        engine, (later, _) = self._engine, _played(position, move)
        if engine.trap(position):
            return pb.SHAPES_MISTAKE_KIND_MISSED_TRAP
        if not later.finished and engine.trap(later) and engine.is_safe(position, best):
            return pb.SHAPES_MISTAKE_KIND_WALKED_INTO_TRAP
        return pb.SHAPES_MISTAKE_KIND_BLUNDER if lost >= _BLUNDER else None

    def _search(self, position: Position, shares: int = 1) -> SearchResult:
        """What a quick proof saves goes to the turns that are left."""
        share = max(self._nodes_left, 0) // (self._turns_left + _MOST_SHARES_A_TURN)
        result = self._engine.think_in_nodes(position, shares * share)
        self._nodes_left -= result.nodes
        return result


def evaluation_of(seat: int, result: SearchResult) -> pb.ShapesEvaluation:
    """`seat` is the one to move."""
    if result.proven_turns is not None:
        return proven(seat if result.chance else 1 - seat, result.proven_turns)
    return estimate(1 - result.chance if seat else result.chance)


def _unavoidable(after: pb.ShapesEvaluation) -> Judgement:
    """With no better move, any fall in the seat's chances had happened already."""
    return Judgement(estimate(after.black_chance), after)


def _gain(seat: int, better: pb.ShapesEvaluation, worse: pb.ShapesEvaluation) -> float:
    return round(chance(better, seat) - chance(worse, seat), 2)


def _played(position: Position, move: pb.Move) -> tuple[Position, int | None]:
    """The position after a move, and the winner if it ends the game."""
    for event in rule_on(position, move):
        position = rules.evolve(position, event)
    return position, event.winners[0] if isinstance(event, pb.GameFinished) else None
