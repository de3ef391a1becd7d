"""How children misread a polygon. Each mistake gives the polygon as they believe it to be."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from polyhall_rules.geometry import AngleKind, Figure, Pair

_SWAPPED = {AngleKind.ACUTE: AngleKind.OBTUSE, AngleKind.OBTUSE: AngleKind.ACUTE}


def misread(figure: Figure, random: Random) -> Figure:
    """The polygon under one of the mistakes that it invites."""
    readings = [seen for mistake in _MISTAKES if (seen := mistake(figure)) != figure]
    return random.choice(readings) if readings else figure


def miss_tilted_right_angles(figure: Figure, seen_as: AngleKind = AngleKind.ACUTE) -> Figure:
    """A square on its corner is a "diamond": only level and upright sides look square."""
    kinds = tuple(
        seen_as if kind is AngleKind.RIGHT and not _is_upright(figure, corner) else kind
        for corner, kind in enumerate(figure.kinds)
    )
    return replace(figure, kinds=kinds, perpendicular=_upright(figure, figure.perpendicular))


def miss_tilted_parallels(figure: Figure) -> Figure:
    return replace(figure, parallel=_upright(figure, figure.parallel))


def miss_what_is_tilted(figure: Figure) -> Figure:
    return miss_tilted_parallels(miss_tilted_right_angles(figure))


def mix_up_acute_and_obtuse(figure: Figure) -> Figure:
    return replace(figure, kinds=tuple(_SWAPPED.get(kind, kind) for kind in figure.kinds))


def take_reflex_for_obtuse(figure: Figure) -> Figure:
    kinds = (AngleKind.OBTUSE if kind is AngleKind.REFLEX else kind for kind in figure.kinds)
    return replace(figure, kinds=tuple(kinds))


def mix_up_parallel_and_perpendicular(figure: Figure) -> Figure:
    return replace(figure, parallel=figure.perpendicular, perpendicular=figure.parallel)


def overlook_equal_measures(figure: Figure) -> Figure:
    """Only a regular polygon's measures are plainly equal."""
    if figure.equilateral and figure.equiangular:
        return figure
    return replace(figure, equal_angles=(), equal_sides=(), supplementary=())


def count_a_corner_twice(figure: Figure) -> Figure:
    """Going round a polygon of many sides, it is easy to forget where one began."""
    if figure.sides < 5:
        return figure
    return replace(figure, vertices=(*figure.vertices, figure.vertices[0]))


def has_level_side(figure: Figure) -> bool:
    """Or an upright one."""
    return any(_is_upright(figure, side) for side in range(figure.sides))


def _upright(figure: Figure, pairs: Sequence[Pair]) -> tuple[Pair, ...]:
    return tuple(pair for pair in pairs if _is_upright(figure, pair[0]))


def _is_upright(figure: Figure, side: int) -> bool:
    (ax, ay), (bx, by) = figure.vertices[side], figure.vertices[(side + 1) % figure.sides]
    return min(abs(bx - ax), abs(by - ay)) < figure.lengths[side] / 10


_MISTAKES: tuple[Callable[[Figure], Figure], ...] = (
    miss_what_is_tilted,
    mix_up_acute_and_obtuse,
    take_reflex_for_obtuse,
    mix_up_parallel_and_perpendicular,
    overlook_equal_measures,
    count_a_corner_twice,
)
