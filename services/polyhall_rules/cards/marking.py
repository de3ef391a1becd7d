"""Marks every decision in a card game's log, by seat and property."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from polyhall_proto import pb
from polyhall_proto.unions import tag
from polyhall_rules.cards.narration import telling
from polyhall_rules.core.state import GameState, evolve, fold
from polyhall_rules.learning.items import Viewing


class Step(NamedTuple):
    """An entry with the state before it: all that says who decided, and when."""

    before: GameState
    entry: pb.Entry
    action: str
    """The type of the entry's action."""
    actors: tuple[int, ...]
    """The seat that played, or those that the clock played for."""

    @property
    def by_clock(self) -> bool:
        return self.action == "timeout"

    @property
    def after(self) -> GameState:
        return evolve(self.before, self.entry)


class Finding(NamedTuple):
    """One decision, marked. An export makes a million, and a `pb.CardFinding` is slow to make."""

    step: Step
    seat: int
    decision: pb.CardDecision.ValueType
    mark: pb.CardMark.ValueType
    verdicts: Sequence[pb.Verdict] = ()
    polygon: str | None = None
    outline: Sequence[pb.Point] = ()
    about: Sequence[str] = ()
    """Its properties, where neither the verdicts nor the cards give them."""
    relation: pb.RelationAnswered | None = None
    viewing: Viewing = Viewing()

    @property
    def by_ai(self) -> bool:
        return bool(self.step.before.seats[self.seat].ai)

    @property
    def hinted(self) -> bool:
        return self.step.entry.hinted and self.step.entry.seat == self.seat

    @property
    def properties(self) -> list[str]:
        """Those that the mark is about."""
        if self.about:
            return list(self.about)
        if self.verdicts:
            return [verdict.property for verdict in telling(self.verdicts)]
        hand = self.step.before.position.hand
        cards = () if hand.steals else (hand.angle, hand.side)
        return [card.property for card in cards if card.property]


Marking = Callable[[Sequence[Step]], list[Finding]]
"""The `mark_steps` of a game's `analysis` module, if its spec `is_marked`."""


def mark_of(right: bool) -> pb.CardMark.ValueType:
    return pb.CARD_MARK_RIGHT if right else pb.CARD_MARK_WRONG


def steps_of(entries: Sequence[pb.Entry]) -> tuple[list[Step], GameState]:
    """Each entry after the first, and the last state. The log is whole, secrets included."""
    state, steps = fold(entries[:1]), []
    for entry in entries[1:]:
        action = tag(entry.action)
        steps.append(Step(state, entry, action, _actors(entry, action)))
        state = evolve(state, entry)
    return steps, state


def _actors(entry: pb.Entry, action: str) -> tuple[int, ...]:
    if action == "timeout":
        return tuple(entry.events[0].time_ran_out.seats)
    return (entry.seat,) if action not in ("join", "ready") and entry.HasField("seat") else ()


def mark_turns(
    steps: Sequence[Step],
    ruling: str,
    findings_of: Callable[[Sequence[Step], Any], Iterator[Finding]],
) -> list[Finding]:
    """In order of version, then seat. An event of the type `ruling` ends each turn.

    A last turn that was cut short is marked too, with `None` for that event. So whoever shows
    the findings of a game that goes on must leave out the turn that is under way.
    """
    findings: list[Finding] = []
    turn = []
    for step in steps:
        turn.append(step)
        for event in step.entry.events[:]:
            if event.WhichOneof("type") == ruling:
                findings += findings_of(turn, getattr(event, ruling))
                turn = []
    findings += findings_of(turn, None)
    return sorted(findings, key=lambda finding: (finding.step.before.version, finding.seat))


def analysis_of(entries: Sequence[pb.Entry], mark: Marking) -> pb.CardAnalysis:
    steps, _ = steps_of(entries)
    findings = [message_of(finding) for finding in mark(steps)]
    return pb.CardAnalysis(findings=findings, tallies=_tallies(findings))


def message_of(finding: Finding) -> pb.CardFinding:
    step = finding.step
    return pb.CardFinding(
        version=step.entry.version,
        turn=step.before.wait.turn,
        seat=finding.seat,
        decision=finding.decision,
        mark=finding.mark,
        cards=step.before.position.cards if step.before.setup.HasField("deck") else None,
        properties=finding.properties,
        polygon=finding.polygon,
        outline=finding.outline,
        verdicts=finding.verdicts,
        by_ai=finding.by_ai,
        by_clock=step.by_clock,
        inherited=step.entry.inherited,
        hinted=finding.hinted,
        relation=finding.relation,
    )


def _tallies(findings: Sequence[pb.CardFinding]) -> list[pb.PropertyTally]:
    marks: dict[tuple[int, str], Counter[pb.CardMark.ValueType]] = defaultdict(Counter)
    for finding in findings:
        if not (finding.inherited or finding.by_clock):
            for wanted in finding.properties:
                marks[finding.seat, wanted][finding.mark] += 1
    return [
        pb.PropertyTally(
            seat=seat,
            property=wanted,
            right=counts[pb.CARD_MARK_RIGHT],
            wrong=counts[pb.CARD_MARK_WRONG],
            missed=counts[pb.CARD_MARK_MISSED],
        )
        for (seat, wanted), counts in sorted(marks.items())
    ]
