"""Step 3: the few straight sides that explain the loop, and the corners where they meet."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from polyhall_rules.geometry.recognition import refusals
from polyhall_rules.geometry.recognition.ink import Points
from polyhall_rules.geometry.recognition.loop import Loop
from polyhall_rules.geometry.recognition.side import Side

MAX_SIDES = 16

# Lengths are shares of the square root of the shape's area, so that a thin shape keeps its ends.
_STEADIEST = 0.009
"""No hand strays less than this from its line, so a closer fit earns nothing."""
_SHAKIEST = 0.07
_SHORTEST_SIDE = 0.12
_FURTHEST_CORNER = 0.5
"""From any ink."""
_LEAST_TURN = math.radians(29)
"""A slighter bend is a wobble in a side, unless there are so many that all must be slight."""
_PRICE_OF_A_SIDE = 0.2
"""One more side must shrink the straying by about this share."""
_PRICE_OF_A_SLIGHT_CORNER = 0.45
"""And by up to this much more, if a corner is slight beside those of a regular polygon."""
_PRICE_OF_A_BOW = 0.9
"""And by far more, if one bowed side would do as well as the two at a corner."""
_MOST_CURVING = 0.42
"""The share of one whole turn that may be made along the sides, and not at the corners."""
_FEWEST_POINTS = 3

_Sides = tuple[Side, ...]


def find_corners(loop: Loop) -> Points:
    costs = {
        sides: _cost(sides, straying, loop)
        for points in _cut_open(loop.points)
        for straying, sides in _best_divisions(points)
    }
    sides = min(costs, key=costs.__getitem__, default=())
    if not sides or costs[sides] == math.inf:
        raise refusals.DrawingUnclear
    if sum(side.curving for side in sides) > _MOST_CURVING * math.tau:
        bowed = max(sides, key=lambda side: side.curving).points
        raise refusals.DrawingIsCurved(point=loop.ink.as_given(bowed[len(bowed) // 2]))
    return _corners(sides)


def _cut_open(points: Points) -> Iterator[Points]:
    """At two places that are far out, of which at least one will be a corner."""
    place = points.mean()
    for _ in range(2):
        start = np.abs(points - place).argmax()
        place = points[start]
        yield np.roll(points, -start)


def _best_divisions(points: Points) -> Iterator[tuple[float, _Sides]]:
    """For each number of sides, the best division into runs, and how far it strays from them."""
    misfits = _misfits(points)
    least = misfits[0]
    starts: list[NDArray[np.intp]] = []
    for count in range(2, min(MAX_SIDES, len(points) // _FEWEST_POINTS) + 1):
        totals = least[:, None] + misfits
        least = totals.min(axis=0)
        starts.append(totals.argmin(axis=0))
        cuts = [len(points)]
        for start in reversed(starts):
            cuts.insert(0, int(start[cuts[0]]))
        if count >= 3:
            sides = tuple(Side(points[start:end]) for start, end in pairwise([0, *cuts]))
            yield math.sqrt(least[-1] / len(points)), sides


def _misfits(points: Points) -> NDArray[np.float64]:
    """At [start, end], the squared distances of that run of points from its best line."""

    def over_runs(values: Points) -> Points:
        totals = np.concatenate([[0], values.cumsum()])
        return np.asarray(totals - totals[:, None])

    counts = over_runs(np.ones_like(points)).real.clip(1)
    sums = over_runs(points)
    spread = over_runs(points * points.conj()).real - np.abs(sums) ** 2 / counts
    stretch = np.abs(over_runs(points**2) - sums**2 / counts)
    return np.where(counts < _FEWEST_POINTS, np.inf, (spread - stretch).clip(0) / 2)


def _cost(sides: _Sides, straying: float, loop: Loop) -> float:
    """Low for a simple polygon that fits closely, and infinite for one that nobody meant."""
    size = math.sqrt(loop.area)
    corners, ways = _corners(sides), np.array([side.way for side in sides])
    lengths = ((np.roll(corners, -1) - corners) / ways).real
    turns = np.abs(np.angle(ways / np.roll(ways, 1)))
    from_ink = np.abs(corners[:, None] - loop.points).min(axis=1)
    if (
        straying > _SHAKIEST * size
        or turns.min() < min(_LEAST_TURN, math.pi / len(sides))
        or lengths.min() < _SHORTEST_SIDE * size
        or from_ink.max() > _FURTHEST_CORNER * size
    ):
        return math.inf
    slightness = max(0, 1 - turns.min() * len(sides) / math.tau)
    softness = max(sides[at - 1].softness(side, _STEADIEST * size) for at, side in enumerate(sides))
    price = _PRICE_OF_A_SIDE * len(sides)
    price += slightness * (_PRICE_OF_A_SLIGHT_CORNER + _PRICE_OF_A_BOW * softness)
    return float(math.log(math.hypot(straying / size, _STEADIEST)) + price)


def _corners(sides: _Sides) -> Points:
    return np.array([side.meets(sides[index - 1]) for index, side in enumerate(sides)])
