"""Hints for Doodle, and the findings of each round: one for each try."""

from collections.abc import Iterator, Sequence

from polyhall_proto import pb
from polyhall_proto.unions import wrap
from polyhall_rules.cards import IndexedDeck
from polyhall_rules.cards.marking import Finding, Step, analysis_of, mark_of, mark_turns
from polyhall_rules.core.chance import SeededChance
from polyhall_rules.core.prompt import Prompt
from polyhall_rules.games.doodle.ai import choose_action
from polyhall_rules.games.doodle.drawing import measure_drawing
from polyhall_rules.games.doodle.outcomes import show_example
from polyhall_rules.learning.items import Viewing


def hint(prompt: Prompt) -> pb.Hint:
    action, state, verdicts = choose_action(prompt), prompt.state.doodle, []
    if isinstance(action, pb.Draw):
        figure = measure_drawing(action.vertices, state.grid, prompt.options.doodle.tolerance)
        hand = IndexedDeck.of(prompt.deck).hand(state.cards)
        verdicts = hand.demand(action.picks).verdicts(figure)
    return pb.Hint(action=wrap(pb.Action, action), verdicts=verdicts)


def analyse(entries: Sequence[pb.Entry]) -> pb.CardAnalysis:
    return analysis_of(entries, mark_steps)


def mark_steps(steps: Sequence[Step]) -> list[Finding]:
    return mark_turns(steps, "example_shown", _findings)


def _findings(steps: Sequence[Step], example: pb.ExampleShown | None) -> Iterator[Finding]:
    for step in steps:
        for event in step.entry.events[:]:
            if event.HasField("try_judged"):
                yield from _marked(step, event.try_judged.judged, example)
        if step.by_clock and step.before.wait.phase == pb.PHASE_DRAW:
            for seat in step.actors:
                yield from _marked(step, pb.DoodleTry(seat=seat, kind=pb.TRY_KIND_PASS), example)


def _marked(step: Step, tried: pb.DoodleTry, example: pb.ExampleShown | None) -> Iterator[Finding]:
    """Nobody is marked on a question that the referee could not answer itself."""
    mark = mark_of(tried.result == pb.TRY_RESULT_RIGHT)
    if tried.kind == pb.TRY_KIND_DRAW:
        position = step.before.position
        is_freehand = position.grid == pb.GRID_NONE
        yield Finding(
            step,
            tried.seat,
            pb.CARD_DECISION_DRAW,
            mark,
            tried.verdicts[:],
            outline=tried.outline[:],
            viewing=Viewing(tolerance=position.options.tolerance if is_freehand else None),
        )
        return
    # A round that was cut short showed no example. The search for one takes nothing from a seed.
    example = example or show_example(step.before.position, SeededChance(""))
    decision = pb.CARD_DECISION_NONE_CAN
    if tried.kind == pb.TRY_KIND_PASS:
        decision, mark = pb.CARD_DECISION_DRAW, pb.CARD_MARK_MISSED
    if tried.result != pb.TRY_RESULT_UNSETTLED and example.status != pb.EXAMPLE_STATUS_UNKNOWN:
        yield Finding(
            step, tried.seat, decision, mark, example.verdicts[:], outline=example.outline[:]
        )
