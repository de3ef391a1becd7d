"""Step 4: what is nearly so is made exactly so, by moving the corners as little as will do it."""

import math
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from polyhall_rules.geometry.recognition.ink import Points, width

_Numbers = NDArray[np.float64]
_QUARTER = math.pi / 2

# How far a hand may miss. A whole pattern is better evidence than one likeness, and is given more.
_ALL_RIGHT = math.radians(14)
_LEAN = math.radians(13)  # of all four corners one way, which is seldom a slip
_ALL_ANGLES_EQUAL = math.radians(6)
_ALL_SIDES_EQUAL = 0.04  # from their mean
_PARALLEL = math.radians(10)
_RIGHT = math.radians(8)
_IN_LINE = 0.04
_EQUAL_SIDES = 0.05
_EQUAL_ANGLES = math.radians(3)

_FURTHEST_MOVE = 0.15
"""Of a corner, as a share of the polygon's width."""
_EXACT = 1e-13
_NUDGE = 1e-6
_STEPS = 8


class _Likeness(NamedTuple):
    """Something that may have been meant: that `sums @ _measures(corners)` equal `targets`."""

    sums: _Numbers
    targets: _Numbers
    tolerance: float

    def miss(self, measures: _Numbers) -> float:
        # The fourth power lets one corner that clearly leans outweigh several that do not.
        return float(((self.sums @ measures - self.targets) ** 4).mean() ** 0.25)


def straighten(drawn: Points) -> Points:
    corners, measures = drawn, _measures(drawn)
    held: list[_Likeness] = []
    reach = _FURTHEST_MOVE * width(drawn)
    for kind in _likenesses(drawn):
        for likeness in sorted(kind, key=lambda each: each.miss(measures)):
            # Judged on what is settled so far, so that two slanting sides speak for each other.
            if likeness.miss(measures) < likeness.tolerance:
                moved = _nearest_where([*held, likeness], corners)
                if moved is not None and np.abs(moved - drawn).max() <= reach:
                    corners, measures = moved, _measures(moved)
                    held.append(likeness)
    return corners


def _measures(corners: Points) -> _Numbers:
    """Each corner's turn, each side's log length, and each side's offset from each side's line.

    `corners` may be a stack of polygons.
    """
    sides = np.roll(corners, -1, axis=-1) - corners
    middles, lengths = corners + sides / 2, np.abs(sides)
    offsets = ((middles[..., None, :] - middles[..., None]) / (sides / lengths)[..., None]).imag
    turns = np.angle(sides / np.roll(sides, 1, axis=-1))
    return np.concatenate([turns, np.log(lengths), offsets.reshape(*sides.shape[:-1], -1)], axis=-1)


def _likenesses(drawn: Points) -> Iterator[list[_Likeness]]:
    """By kind, the surest first."""
    count, measures = len(drawn), _measures(drawn)
    turn, length, offset = np.split(np.eye(len(measures)), [count, 2 * count])
    heading, offset = turn.cumsum(axis=0), offset.reshape(count, count, -1)
    pairs = list(combinations(range(count), 2))
    quarters = {(a, b): round((heading[b] - heading[a]) @ measures / _QUARTER) for a, b in pairs}
    along = [(a, b) for a, b in pairs if quarters[a, b] % 2 == 0 and 1 < b - a < count - 1]
    across = [pair for pair in pairs if quarters[pair] % 2]

    def likeness(sums: _Numbers, targets: _Numbers | float, tolerance: float) -> _Likeness:
        sums = np.atleast_2d(sums)
        return _Likeness(sums, np.broadcast_to(targets, len(sums)), tolerance)

    def squared_up(a: int, b: int, tolerance: float) -> _Likeness:
        return likeness(heading[b] - heading[a], quarters[a, b] * _QUARTER, tolerance)

    equal_angles = [likeness(turn[a] - turn[b], 0, _EQUAL_ANGLES) for a, b in pairs]
    if count != 4 or abs(measures[:4] @ [1, -1, 1, -1]) / 4 < _LEAN:
        yield [likeness(turn, np.sign(turn @ measures) * _QUARTER, _ALL_RIGHT)]
    yield [likeness(turn, math.tau / count, _ALL_ANGLES_EQUAL)]
    yield [likeness(length - length.mean(axis=0), 0, _ALL_SIDES_EQUAL)]
    yield [squared_up(a, b, _PARALLEL) for a, b in along]
    # Both feet of a tall triangle are nearly square, but they may be nearer still to each other.
    yield [squared_up(a, b, _RIGHT) for a, b in across] + (equal_angles if count == 3 else [])
    # Sides on one line, as in a star, must not pass for parallel.
    in_line = [(a, b) for a, b in along if quarters[a, b] % 4 == 0]
    yield [likeness(offset[[a, b], [b, a]], 0, _IN_LINE * width(drawn)) for a, b in in_line]
    yield [likeness(length[a] - length[b], 0, _EQUAL_SIDES) for a, b in pairs]
    yield equal_angles


def _nearest_where(likenesses: list[_Likeness], corners: Points) -> Points | None:
    """By Newton's method. None if they cannot all hold."""
    sums = np.concatenate([likeness.sums for likeness in likenesses])
    targets = np.concatenate([likeness.targets for likeness in likenesses])
    nudges = _NUDGE * np.concatenate([np.eye(len(corners)), 1j * np.eye(len(corners))])
    worst = math.inf
    for _ in range(_STEPS):
        misses = sums @ _measures(corners) - targets
        before, worst = worst, np.abs(misses).max()
        if worst < _EXACT:
            return corners
        if not worst < before / 2:
            return None
        slopes = sums @ (_measures(corners + nudges) - _measures(corners - nudges)).T / 2
        # Some likenesses follow from the others, which `rcond` allows for.
        corners = corners - np.linalg.lstsq(slopes, misses, rcond=1e-6)[0] @ nudges
    return None
