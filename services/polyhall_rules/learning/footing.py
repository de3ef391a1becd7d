"""Which of a seat's decisions say something about the pupil alone."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto

from polyhall_proto import pb

_ACCEPTING = {
    (pb.CARD_DECISION_ACCEPT, pb.CARD_MARK_RIGHT),
    (pb.CARD_DECISION_CHALLENGE, pb.CARD_MARK_MISSED),
    (pb.CARD_DECISION_CLAIM, pb.CARD_MARK_MISSED),
}


class Footing(Enum):
    OWN = auto()
    """The pupil's own first, unaided answer."""
    ACCEPTING = auto()
    """Going along with another's answer, which is right as often as the other is."""
    HINTED = auto()
    LATER_TRY = auto()


def footings(findings: Iterable[pb.CardFinding]) -> Iterator[tuple[pb.CardFinding, Footing]]:
    """The findings are one seat's in one game, in order, and none is an AI's or the clock's."""
    first: dict[int, int] = {}
    for finding in findings:
        if first.setdefault(finding.turn, finding.version) != finding.version:
            yield finding, Footing.LATER_TRY
        elif finding.hinted:
            yield finding, Footing.HINTED
        elif (finding.decision, finding.mark) in _ACCEPTING:
            yield finding, Footing.ACCEPTING
        else:
            yield finding, Footing.OWN
