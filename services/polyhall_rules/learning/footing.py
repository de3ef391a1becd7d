"""Which of a seat's decisions say something about the pupil alone."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from polyhall_proto import pb

Footing: TypeAlias = pb.Footing.ValueType

FEWEST_ANSWERS = 5
_ACCEPTING = {
    (pb.CARD_DECISION_ACCEPT, pb.CARD_MARK_RIGHT),
    (pb.CARD_DECISION_CHALLENGE, pb.CARD_MARK_MISSED),
    (pb.CARD_DECISION_CLAIM, pb.CARD_MARK_MISSED),
}


def footings(findings: Iterable[pb.CardFinding]) -> Iterator[tuple[pb.CardFinding, Footing]]:
    """The findings are one seat's in one game, in order, and none is an AI's."""
    first: dict[int, int] = {}
    for finding in findings:
        if finding.retried or first.setdefault(finding.turn, finding.version) != finding.version:
            yield finding, pb.FOOTING_LATER_TRY
        elif finding.hinted:
            yield finding, pb.FOOTING_HINTED
        elif (finding.decision, finding.mark) in _ACCEPTING:
            yield finding, pb.FOOTING_ACCEPTING
        else:
            yield finding, pb.FOOTING_OWN


def score_of(answers: int, right: int) -> float | None:
    """Of a pupil's own answers. Too few give none."""
    return right / answers if answers >= FEWEST_ANSWERS else None
