"""Step 2: the ink that goes round the shape, in order.

The shape is the largest room that the ink encloses once its gaps are bridged. So the order of the
strokes does not matter, and overshoots, hooks and second tries at a side fall outside its walls.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, Polygon

from polyhall_proto.problems import InvalidPolygon
from polyhall_rules.geometry.recognition import refusals
from polyhall_rules.geometry.recognition.ink import STEP, Ink, Points, width

_GAPS = (0.0, 0.04, 0.08, 0.15, 0.25, 0.45)
"""The widths of gap to try bridging."""
_SLIP = 0.1
"""A gap that is wider than this may be a side that is still to be drawn."""
_MANY_STROKES = 24
"""Beyond this they are dashes, each of which needs only its nearest neighbours."""
_WALL = 0.05
"""Ink this near to the room's edge is part of its wall."""
_MOST_STRAY = 0.3
"""The share of the ink that may be off the wall."""
_MOST_MISSING = 0.2
"""The share of the wall that may be undrawn."""
_SMALLEST_LOBE = 0.1
"""A second room, as a share of the first. A smaller one is a curl at a corner."""
_STOPS = 160


@dataclass(frozen=True)
class Loop:
    ink: Ink
    area: float
    points: Points
    """The middle of the ink at even stops round the shape, anticlockwise. A gap has none."""


class _Bridge(NamedTuple):
    start: complex
    end: complex


@dataclass(frozen=True)
class _Plan:
    """What the ink encloses, with some of its gaps bridged."""

    gap: float
    room: Polygon
    other_rooms: list[Polygon]
    is_stray: NDArray[np.bool_]
    """For each point of the ink."""


def find_loop(ink: Ink) -> Loop:
    plans = list(_plans(ink))
    if not plans:
        raise _still_open(ink)
    # A wider bridge may wall off a notch, so it has to take in clearly more of the ink.
    least_stray = min(plan.is_stray.mean() for plan in plans)
    plan = next(plan for plan in plans if plan.is_stray.mean() <= least_stray + 0.02)
    if fault := _lobe(ink, plan) or _extra_lines(ink, plan):
        raise _still_open(ink) if plan.gap > _SLIP else fault
    return Loop(ink, plan.room.area, _middle_of_wall(ink, plan))


def _plans(ink: Ink) -> Iterator[_Plan]:
    """Those with the narrowest bridges first."""
    lines = _untangled([_line(stroke) for stroke in ink.strokes])
    bridges, dots = dict.fromkeys(_bridges(ink)), _dots(ink.points)
    tried = -1
    for gap in _GAPS:
        spans = [_line(np.array(each)) for each in bridges if abs(each.end - each.start) <= gap]
        if len(spans) > tried and (rooms := _enclosed(lines, spans)):
            room, *others = sorted(rooms, key=lambda room: -room.area)
            yield _Plan(gap, room, others, shapely.distance(room.exterior, dots) > _WALL)
        tried = len(spans)


def _bridges(ink: Ink) -> Iterator[_Bridge]:
    """From each end of a stroke to the nearest other ends, and to the nearest other lines."""
    ends = np.array([stroke[end] for stroke in ink.strokes for end in (0, -1)])
    count = 1 if len(ink.strokes) > _MANY_STROKES else 3
    for stroke in ink.strokes:
        others = [other for other in ink.strokes if other is not stroke]
        for line in (stroke, stroke[::-1]):
            start = line[0]
            # Its own stroke counts only where that has been away and come back.
            is_back = np.abs(line - start) < STEP * np.arange(len(line)) / 2 - 2 * _WALL
            landings = [_nearest(each, start, 1) for each in [*others, line[is_back]]]
            for targets in (ends[ends != start], np.concatenate(landings)):
                nearest = _nearest(targets, start, count)
                yield from (_Bridge(start, end) for end in nearest if end != start)


def _enclosed(lines: shapely.Geometry, bridges: list[LineString]) -> list[Polygon]:
    """A bridge may keep the outside out, but only ink divides one room from another."""
    inside = shapely.union_all(_rooms(_untangled([lines, *bridges])))
    return [] if inside.is_empty else _rooms(_untangled([lines, inside.boundary]))


def _lobe(ink: Ink, plan: _Plan) -> InvalidPolygon | None:
    """A second room with walls of its own, as in a bow-tie."""
    stray = _dots(ink.points[plan.is_stray])
    for other in plan.other_rooms:
        if other.area < _SMALLEST_LOBE * plan.room.area:
            break
        if STEP * shapely.dwithin(other.exterior, stray, STEP).sum() > other.length / 3:
            neck = shapely.shortest_line(plan.room, other)
            point = ink.as_given(complex(*neck.coords[1]))
            if neck.length < _WALL:
                return refusals.DrawingCrossesItself(point=point)
            return refusals.DrawingHasExtraLines(point=point)
    return None


def _extra_lines(ink: Ink, plan: _Plan) -> InvalidPolygon | None:
    if plan.is_stray.mean() <= _MOST_STRAY:
        return None
    if plan.is_stray.mean() > 2 * _MOST_STRAY:
        # The room is only a curl in a line.
        return _still_open(ink)
    furthest = shapely.distance(plan.room.exterior, _dots(ink.points)).argmax()
    return refusals.DrawingHasExtraLines(point=ink.as_given(ink.points[furthest]))


def _middle_of_wall(ink: Ink, plan: _Plan) -> Points:
    wall = shapely.orient_polygons(plan.room).exterior
    points = ink.points[~plan.is_stray]
    shares = shapely.line_locate_point(wall, _dots(points), normalized=True)
    stops = (shares * _STOPS).astype(int) % _STOPS
    middles = np.array([points[stops == stop].mean() for stop in np.unique(stops)])
    steps = np.abs(middles - np.roll(middles, 1))
    gaps = steps[steps > _WALL * width(middles)]
    if gaps.max(initial=0) > _MOST_MISSING * steps.sum():
        raise _still_open(ink)
    return middles


def _still_open(ink: Ink) -> InvalidPolygon:
    """At the end of a stroke that is furthest from every other, and of two the later."""
    ends = np.array([stroke[end] for stroke in ink.strokes for end in (0, -1)])[::-1]
    apart = np.sort(np.abs(ends[:, None] - ends), axis=1)[:, 1]
    return refusals.DrawingIsOpen(point=ink.as_given(ends[apart.argmax()]))


def _nearest(points: Points, place: complex, count: int) -> Points:
    return points[np.abs(points - place).argsort()[:count]]


def _untangled(lines: list[shapely.Geometry]) -> shapely.Geometry:
    """Cut at every crossing. Rounding makes lines that nearly coincide into one."""
    return shapely.union_all(lines, grid_size=STEP / 4)


def _rooms(lines: shapely.Geometry) -> list[Polygon]:
    return list(shapely.polygonize([lines]).geoms)


def _line(points: Points) -> LineString:
    return LineString(np.column_stack([points.real, points.imag]))


def _dots(points: Points) -> NDArray[np.object_]:
    return np.asarray(shapely.points(points.real, points.imag))
