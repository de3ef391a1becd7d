"""Hints for Sort, and the findings of each round: one for each polygon, or for the relation."""

from collections.abc import Iterator, Sequence

from polyhall_proto import pb
from polyhall_proto.unions import wrap
from polyhall_rules.cards.marking import Finding, Step, analysis_of, mark_of, mark_turns
from polyhall_rules.core.prompt import Prompt
from polyhall_rules.games.sort.ai import choose_action
from polyhall_rules.games.sort.position import viewing_in
from polyhall_rules.games.sort.relations import names_in
from polyhall_rules.games.sort.ruling import truth_about
from polyhall_rules.geometry import name_property

_DECISIONS = {
    # By whether the seat marked the polygon, and whether it fits.
    (True, True): (pb.CARD_DECISION_PICK, pb.CARD_MARK_RIGHT),
    (True, False): (pb.CARD_DECISION_PICK, pb.CARD_MARK_WRONG),
    (False, True): (pb.CARD_DECISION_PICK, pb.CARD_MARK_MISSED),
    (False, False): (pb.CARD_DECISION_LEAVE, pb.CARD_MARK_RIGHT),
}


def hint(prompt: Prompt) -> pb.Hint:
    return pb.Hint(action=wrap(pb.Action, choose_action(prompt)))


def analyse(entries: Sequence[pb.Entry]) -> pb.CardAnalysis:
    return analysis_of(entries, mark_steps)


def mark_steps(steps: Sequence[Step]) -> list[Finding]:
    return mark_turns(steps, "question_ruled", _findings)


def _findings(steps: Sequence[Step], ruling: pb.QuestionRuled | None) -> Iterator[Finding]:
    for step in steps:
        position = step.before.position
        if position.question is None or step.action not in ("pick", "relate", "timeout"):
            continue
        ruling = ruling or truth_about(position.question, viewing_in(position.options).definitions)
        for seat in step.actors:
            if position.question.HasField("relate"):
                yield _relation(step, seat, ruling)
            else:
                yield from _polygons(step, seat, ruling)


def _polygons(step: Step, seat: int, ruling: pb.QuestionRuled) -> Iterator[Finding]:
    position = step.before.position
    asked, viewing = position.question.pick, viewing_in(position.options)
    if step.by_clock:
        yield Finding(
            step, seat, pb.CARD_DECISION_PICK, pb.CARD_MARK_MISSED, about=asked.properties
        )
        return
    marked = step.entry.action.pick.polygons[:]
    for polygon, ruled in zip(asked.polygons, ruling.polygons, strict=True):
        decision, mark = _DECISIONS[polygon.id in marked, ruled.fits]
        shown = ruled.verdicts[:], polygon.id, polygon.vertices[:]
        yield Finding(step, seat, decision, mark, *shown, viewing=viewing)


def _relation(step: Step, seat: int, ruling: pb.QuestionRuled) -> Finding:
    """Its polygon is the one that refutes a wrong answer: "never" has an example against it."""
    subject, wider = names_in(step.before.position.question.relate)
    answer = step.entry.action.relate.answer
    relation = pb.RelationAnswered(subject=subject, answer=answer, truth=ruling.truth)
    setattr(relation, "class", wider)
    is_example = ruling.truth == pb.FREQUENCY_ALWAYS or (
        ruling.truth == pb.FREQUENCY_SOMETIMES and answer != pb.FREQUENCY_ALWAYS
    )
    shown = ruling.example if is_example else ruling.counter_example
    return Finding(
        step,
        seat,
        pb.CARD_DECISION_RELATE,
        pb.CARD_MARK_MISSED if step.by_clock else mark_of(answer == ruling.truth),
        shown.verdicts[:],
        outline=shown.vertices[:],
        about=[name_property(subject), name_property(wider)],
        relation=relation,
    )
