"""Hints for Polygon Capture, and the findings of each turn."""

from collections.abc import Iterator, Sequence

from polyhall_proto import pb
from polyhall_proto.unions import wrap
from polyhall_rules.cards import IndexedDeck
from polyhall_rules.cards.marking import Finding, Step, analysis_of, mark_of, mark_turns
from polyhall_rules.core.prompt import Prompt
from polyhall_rules.games.capture.ai import choose_action
from polyhall_rules.games.capture.ruling import first_match, rule
from polyhall_rules.geometry import judge

_CHOICES = ("capture", "no_match", "timeout")
_ANSWERS = ("accept", "challenge", "claim")


def hint(prompt: Prompt) -> pb.Hint:
    state, deck = prompt.state.polygon_capture, IndexedDeck.of(prompt.deck)
    action = choose_action(prompt)
    if isinstance(action, pb.Capture | pb.Claim):
        verdicts = deck.hand(state.cards).demand(action.picks).verdicts(deck.figure(action.polygon))
    else:
        pending = state.capture
        verdicts = [judge(deck.figure(pending.polygon), wanted) for wanted in pending.properties]
    return pb.Hint(action=wrap(pb.Action, action), verdicts=verdicts)


def analyse(entries: Sequence[pb.Entry]) -> pb.CardAnalysis:
    return analysis_of(entries, mark_steps)


def mark_steps(steps: Sequence[Step]) -> list[Finding]:
    return mark_turns(steps, "turn_ruled", _findings)


def _findings(turn: Sequence[Step], ruling: pb.TurnRuled | None) -> Iterator[Finding]:
    ruled = {response.seat: response for response in ruling.responses[:]} if ruling else {}
    for step in turn:
        if step.action in _ANSWERS or _is_late_answer(step):
            # A ruling leaves out the answer of a seat that has resigned since.
            (seat,) = step.actors
            judged = ruling if ruling and seat in ruled else _ruling_after(step)
            response = ruled.pop(seat) if seat in ruled else _response_of(seat, judged)
            yield _response(step, response, judged)
        elif step.action in _CHOICES and step.before.wait.phase == pb.PHASE_CHOOSE:
            yield _choice(step, ruling or _ruling_after(step))
    if ruling:
        # A silent seat has no entry of its own: the clock's, which is the last, stands for it.
        yield from (_response(turn[-1], silence, ruling) for silence in ruled.values())


def _is_late_answer(step: Step) -> bool:
    """Whether one seat's own clock answered for it."""
    timeout = step.entry.action.timeout
    return timeout.HasField("seat") and timeout.phase == pb.PHASE_RESPOND


def _ruling_after(step: Step) -> pb.TurnRuled:
    """What the referee would have said, had the turn ended there."""
    return rule(step.after.position)


def _response_of(seat: int, ruling: pb.TurnRuled) -> pb.JudgedResponse:
    return next(response for response in ruling.responses if response.seat == seat)


def _choice(step: Step, ruling: pb.TurnRuled) -> Finding:
    if ruling.HasField("capture"):
        mark = mark_of(ruling.capture.right)
        return _about(ruling.capture, step, ruling.player, pb.CARD_DECISION_CAPTURE, mark)
    return _no_bid(step, ruling.player, pb.CARD_DECISION_CAPTURE, pb.CARD_DECISION_NO_MATCH)


def _response(step: Step, response: pb.JudgedResponse, ruling: pb.TurnRuled) -> Finding:
    seat, capture = response.seat, ruling.capture
    if response.HasField("claim"):
        return _about(response.claim, step, seat, pb.CARD_DECISION_CLAIM, mark_of(response.right))
    if not ruling.HasField("capture"):
        return _no_bid(step, seat, pb.CARD_DECISION_CLAIM, pb.CARD_DECISION_ACCEPT)
    if response.kind == pb.RESPONSE_KIND_CHALLENGE:
        return _about(capture, step, seat, pb.CARD_DECISION_CHALLENGE, mark_of(response.right))
    if capture.right:
        return _about(capture, step, seat, pb.CARD_DECISION_ACCEPT, pb.CARD_MARK_RIGHT)
    return _about(capture, step, seat, pb.CARD_DECISION_CHALLENGE, pb.CARD_MARK_MISSED)


def _no_bid(
    step: Step,
    seat: int,
    if_missed: pb.CardDecision.ValueType,
    if_right: pb.CardDecision.ValueType,
) -> Finding:
    position = step.before.position
    if match := first_match(position, seat):
        polygon, demand = match
        verdicts = position.deck.verdicts(polygon, demand.properties)
        return Finding(step, seat, if_missed, pb.CARD_MARK_MISSED, verdicts, polygon)
    return Finding(step, seat, if_right, pb.CARD_MARK_RIGHT)


def _about(
    judged: pb.JudgedBid,
    step: Step,
    seat: int,
    decision: pb.CardDecision.ValueType,
    mark: pb.CardMark.ValueType,
) -> Finding:
    return Finding(step, seat, decision, mark, judged.verdicts[:], judged.bid.polygon)
