"""Bayes' rule over the explanations of a pupil's answers: slips, misconceptions, or guessing."""

from collections.abc import Iterable, Mapping, Sequence
from math import exp, log
from typing import NamedTuple

from polyhall_proto import pb
from polyhall_rules.learning.items import bit
from polyhall_rules.learning.skills import MET_IN, Misconception

_PRIOR_ODDS, _PRIOR_GUESSING = 0.07, 0.05
_SLIPS = {0.03: 0.3, 0.09: 0.45, 0.2: 0.25}
"""How often a child slips, and the share of children who slip so often."""
_FOLLOWS = {0.55: 0.3, 0.8: 0.7}
"""How often a child acts on a belief, likewise."""
_MARKS = {0.5: 0.7, 0.1: 0.15, 0.9: 0.15}
"""How often a guesser marks a polygon, likewise: some mark hardly any, and some nearly all."""
_HOLDS_WIDER_FORM = 0.25
_BEAM, _HOPELESS = 4, 7


class Odds(NamedTuple):
    """Each is a probability."""

    guessing: float
    misconceptions: Mapping[Misconception, float]


def weigh(signs: Sequence[pb.SignTally]) -> Odds:
    """Sets of misconceptions grow one at a time from the best few, until that stops paying."""
    tallies = [_Tally.of(each) for each in signs]
    scores = {0: _score(tallies, 0)}
    best = [0]
    while best:
        wider = {held | bit(more) for held in best for more in MET_IN} - scores.keys()
        scores.update((held, _score(tallies, held)) for held in wider)
        bar = max(scores.values()) - _HOPELESS
        best = sorted((held for held in wider if scores[held] > bar), key=scores.__getitem__)
        best = best[-_BEAM:]
    guessing = _score_of_guessing(signs)
    total = _log_sum([guessing, *scores.values()])
    chances = {held: exp(score - total) for held, score in scores.items()}
    return Odds(
        exp(guessing - total),
        {each: sum(p for held, p in chances.items() if held & bit(each)) for each in MET_IN},
    )


_HABITS = [
    (slips, follows, log(share * other))
    for slips, share in _SLIPS.items()
    for follows, other in _FOLLOWS.items()
]


class _Tally(NamedTuple):
    """The log-likelihood of some answers for each of `_HABITS`, by what the child believes."""

    surely: int
    perhaps: int
    if_core: list[float]
    if_wider: list[float]
    otherwise: list[float]

    @classmethod
    def of(cls, tally: pb.SignTally) -> "_Tally":
        def at_rate(wrong: float) -> float:
            return tally.wrong * log(wrong) + tally.right * log(1 - wrong)

        slipping = [at_rate(slips) for slips, _, _ in _HABITS]
        following = [at_rate(follows) for _, follows, _ in _HABITS]
        either = [
            _log_sum([log(1 - _HOLDS_WIDER_FORM) + slip, log(_HOLDS_WIDER_FORM) + follow])
            for slip, follow in zip(slipping, following, strict=True)
        ]
        return cls(tally.surely, tally.perhaps, following, either, slipping)


def _score(tallies: Iterable[_Tally], held: int) -> float:
    """The log of the prior times the likelihood, for a child who holds just these."""
    rows = [
        core if held & surely else wider if held & perhaps else otherwise
        for surely, perhaps, core, wider, otherwise in tallies
    ]
    by_habit = map(sum, zip([prior for _, _, prior in _HABITS], *rows, strict=True))
    prior = held.bit_count() * log(_PRIOR_ODDS) - len(MET_IN) * log(1 + _PRIOR_ODDS)
    return log(1 - _PRIOR_GUESSING) + prior + _log_sum(list(by_habit))


def _score_of_guessing(signs: Sequence[pb.SignTally]) -> float:
    marked, left = sum(each.marked for each in signs), sum(each.left for each in signs)
    others = sum(each.right + each.wrong for each in signs) - marked - left
    by_habit = [
        log(share) + marked * log(marks) + left * log(1 - marks) for marks, share in _MARKS.items()
    ]
    return log(_PRIOR_GUESSING) + others * log(0.5) + _log_sum(by_habit)


def _log_sum(logs: Sequence[float]) -> float:
    top = max(logs)
    return top + log(sum(exp(each - top) for each in logs))
