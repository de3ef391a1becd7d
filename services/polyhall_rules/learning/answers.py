"""From the log of any marked game to what the learner model takes in."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from polyhall_proto import pb
from polyhall_rules.cards.marking import Finding, Marking, message_of, steps_of
from polyhall_rules.learning.footing import footings
from polyhall_rules.learning.items import plain_item, polygon_item, relation_item
from polyhall_rules.learning.learner import Answer

_OVERLOOKING = 0.5
"""The weight of a missed match: a child may not have looked at that polygon at all."""


class Answered(NamedTuple):
    """A seat's own first, unaided answers to one question."""

    seat: int
    version: int
    at: int
    answers: Sequence[Answer]


def answered_in(game_id: str, entries: Sequence[pb.Entry]) -> Iterator[Answered]:
    """By seat, and then in order. Nothing that an AI or the clock did, or that a fork inherited.

    Nor the turn that a fork starts with: whoever forked it may have seen the ruling.
    """
    steps, last = steps_of(entries)
    if not last.spec.is_marked:
        return
    mark: Marking = last.spec.load("analysis").mark_steps
    seen = {step.before.wait.turn for step in steps if step.action == "fork"}
    chosen = (
        each
        for each in mark(steps)
        if not (each.by_ai or each.step.by_clock or each.step.entry.inherited)
        if each.step.before.wait.turn not in seen
    )
    for seat, group in groupby(sorted(chosen, key=lambda each: each.seat), lambda each: each.seat):
        findings = list(group)
        judged = zip(findings, footings(map(message_of, findings)), strict=True)
        own = (
            each for each, (_, footing) in judged if footing == pb.FOOTING_OWN and each.properties
        )
        for entry, together in groupby(own, lambda each: each.step.entry):
            answers = [answer_of(each, game_id) for each in together]
            yield Answered(seat, entry.version, entry.at, answers)


def answer_of(finding: Finding, game_id: str) -> Answer:
    is_right, step = finding.mark == pb.CARD_MARK_RIGHT, finding.step
    telling = pb.TellingAnswer(
        game_id=game_id, version=step.entry.version, turn=step.before.wait.turn, at=step.entry.at
    )
    corners = tuple((point.x, point.y) for point in finding.outline)
    if (said := finding.relation) is not None:
        telling.relation.CopyFrom(said)
        item = relation_item(said.subject, getattr(said, "class"), said.truth, said.answer)
    # The polygon of a pass or a "none can" is the referee's, which the child has not seen.
    elif not finding.verdicts or step.action in ("pass", "none_can"):
        return Answer(plain_item(finding.properties), is_right, weight=0)
    else:
        corners = corners or step.before.position.deck.figure(finding.polygon).vertices
        asked = tuple(verdict.property for verdict in finding.verdicts)
        item, _ = polygon_item(corners, asked, finding.viewing)
    telling.vertices.extend(pb.Point(x=x, y=y) for x, y in corners)
    telling.verdicts.extend(finding.verdicts)
    weight = _OVERLOOKING if step.action == "no_match" else 1
    is_marked = finding.polygon in step.entry.action.pick.polygons
    return Answer(item, is_right, weight, telling, is_marked if step.action == "pick" else None)
