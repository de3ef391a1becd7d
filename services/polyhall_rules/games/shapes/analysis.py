"""Judging a game of Shapes turn by turn, and hints. Importing this loads the engine."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from polyhall_proto import pb
from polyhall_rules.core.prompt import Prompt
from polyhall_rules.core.state import evolve, fold
from polyhall_rules.games.shapes.engine.interface import Engine
from polyhall_rules.games.shapes.evaluations import chance, is_won, one_turn_later
from polyhall_rules.games.shapes.judging import Judge, evaluation_of
from polyhall_rules.games.shapes.position import Position
from polyhall_rules.games.shapes.views import position_of

NODES = 7_000_000


@dataclass(frozen=True, slots=True)
class _Turn:
    version: int
    position: Position
    move: pb.Move


def analyse(entries: Iterable[pb.Entry], nodes: int = NODES) -> pb.ShapesAnalysis:
    """Judges a verified game, finished or not, with about so many nodes of search at the most."""
    turns, last = _turns(entries)
    judge = Judge(last.grid, len(turns), nodes)
    # Backwards, so that what is proven late in the game is known earlier in it.
    judged: list[pb.ShapesTurnAnalysis] = []
    after = (
        judge.evaluate_move(turns[-1].position, turns[-1].move) if turns else judge.evaluate(last)
    )
    for turn in reversed(turns):
        judgement = judge.judge(turn.position, turn.move, after)
        judged.append(
            pb.ShapesTurnAnalysis(
                turn=turn.position.turn,
                version=turn.version,
                seat=turn.position.player,
                move=turn.move,
                evaluation=judgement.after,
                mistake=judgement.mistake,
            )
        )
        after = judgement.before
    judged.reverse()
    _excuse_lost_turns(after, judged)
    return pb.ShapesAnalysis(start=after, turns=judged, turning_point=_turning_point(after, judged))


def hint(prompt: Prompt) -> pb.Hint:
    """The expert's move for the seat whose turn it is."""
    position = position_of(prompt.state.shapes)
    result = Engine(position.grid).think(position, prompt.seconds)
    return pb.Hint(
        action=pb.Action(move=result.move), evaluation=evaluation_of(position.player, result)
    )


def _turns(entries: Iterable[pb.Entry]) -> tuple[list[_Turn], Position]:
    """The turns that were played, and the last position."""
    rest = iter(entries)
    state = fold(islice(rest, 1))
    turns = []
    for entry in rest:
        if entry.action.HasField("move"):
            turns.append(_Turn(entry.version, state.position, entry.action.move))
        state = evolve(state, entry)
    return turns, state.position


def _excuse_lost_turns(start: pb.ShapesEvaluation, turns: Sequence[pb.ShapesTurnAnalysis]) -> None:
    """A turn may be proven lost only after it was judged, from the turn before it."""
    before = start
    for turn in turns:
        if is_won(before, 1 - turn.seat):
            turn.ClearField("mistake")
            if not is_won(turn.evaluation, 1 - turn.seat):
                turn.evaluation.CopyFrom(one_turn_later(before))
        before = turn.evaluation


def _turning_point(
    start: pb.ShapesEvaluation, turns: Sequence[pb.ShapesTurnAnalysis]
) -> int | None:
    evaluations = [start, *(turn.evaluation for turn in turns)]
    leader = int(evaluations[-1].black_chance < 0.5)
    chances = [chance(evaluation, leader) for evaluation in evaluations]
    best_turn, best_gain = None, 0.0
    for turn, before, after in reversed(list(zip(turns, chances, chances[1:], strict=False))):
        if after <= 0.5:
            break
        if after - before > best_gain:
            best_turn, best_gain = turn.turn, after - before
    return best_turn
