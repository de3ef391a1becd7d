"""Step 1: the strokes as evenly spaced points, whatever their scale and however they were sampled.

From here on a point is a complex number, and the drawing is 1 across.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from polyhall_rules.geometry.figure import Vector
from polyhall_rules.geometry.measuring import check_coordinates
from polyhall_rules.geometry.recognition import refusals

Points = NDArray[np.complex128]

MAX_STROKES = 200
MAX_POINTS = 20_000

STEP = 0.01
_DOT = 0.03
"""A stroke that is this small beside the largest is a slip of the pen."""
_MOST_INK = 25
"""Eight times round a circle. More is a scribble, and costly to untangle."""


class Ink:
    def __init__(self, strokes: Sequence[Sequence[Vector]]) -> None:
        if len(strokes) > MAX_STROKES or sum(map(len, strokes)) > MAX_POINTS:
            raise refusals.DrawingTooLarge(most_strokes=MAX_STROKES, most_points=MAX_POINTS)
        check_coordinates([point for stroke in strokes for point in stroke])
        lines = _without_dots([np.array([complex(*at) for at in each]) for each in strokes if each])
        self._origin, self._size = complex(lines[0][0]), width(np.concatenate(lines))
        lines = [_thinned((line - self._origin) / self._size) for line in lines]
        if sum(lengths_along(line)[-1] for line in lines) > _MOST_INK:
            raise refusals.DrawingUnclear
        self.strokes = [_evenly_spaced(line) for line in lines]
        self.points: Points = np.concatenate(self.strokes)

    def as_given(self, point: complex) -> Vector:
        """In the strokes' own coordinates: 4, not 3.9999999999999996."""
        given = complex(point) * self._size + self._origin
        # Never to whole numbers, which the referee would take to be exact.
        digits = max(3, 13 - math.ceil(math.log10(self._size)))
        return round(given.real, digits) + 0, round(given.imag, digits) + 0


def width(points: Points) -> float:
    """The greatest distance between two of the points, near enough, however they are turned."""
    turns = np.exp(1j * np.linspace(0, np.pi, 16, endpoint=False))
    return float(np.ptp(np.outer(turns, points - points[0]).real, axis=1).max())


def lengths_along(line: Points) -> NDArray[np.float64]:
    return np.concatenate([[0], np.abs(np.diff(line)).cumsum()])


def _without_dots(lines: list[Points]) -> list[Points]:
    widths = [width(line) for line in lines]
    least = max(_DOT * max(widths, default=0), np.finfo(float).tiny)
    if kept := [line for line, across in zip(lines, widths, strict=True) if across > least]:
        return kept
    raise refusals.DrawingHasNoLine


def _thinned(line: Points) -> Points:
    """A slow pen trembles on the spot, which must not count as length."""
    kept = [line[0]]
    for point in line[1:-1].tolist():
        if abs(point - kept[-1]) >= STEP:
            kept.append(point)
    return np.array([*kept, line[-1]])


def _evenly_spaced(line: Points) -> Points:
    along = lengths_along(line)
    stops = np.linspace(0, along[-1], 2 + int(along[-1] / STEP))
    return np.asarray(np.interp(stops, along, line))
