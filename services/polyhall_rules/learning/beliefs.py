"""What a child who holds each misconception would say of a polygon.

No two children hold one in quite the same way. So each has a core, which anyone who holds it must
follow, and wider forms, which explain a wrong answer but make nothing of a right one.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import degrees
from statistics import fmean
from typing import NamedTuple

from polyhall_proto import pb
from polyhall_rules.cards import mistakes
from polyhall_rules.geometry import AngleKind, Definitions, Figure, holds, name_property, names
from polyhall_rules.learning.skills import Misconception, skill_of

SHEET = 1000
"""The width of the sheet under each polygon, where polygons are drawn to one scale."""
ALSO_A_SQUARE = ("is_rectangle", "is_rhombus")
"""A child who gives a square neither name may still know that it is a parallelogram."""

Form = Callable[[Figure, str, Definitions], bool]
"""Whether the child says that a polygon has a property."""


class Belief(NamedTuple):
    core: Form
    wider: Sequence[Form]


def _seeing(misread: Callable[[Figure], Figure], *words: str) -> Form:
    """With `words`, the child misreads only where the property's id has one of them."""

    def says(figure: Figure, asked: str, definitions: Definitions) -> bool:
        applies = not words or any(word in asked for word in words)
        return holds(misread(figure) if applies else figure, asked, definitions)

    return says


def _swapping(one: str, other: str) -> Form:
    """The child reads a name, such as "acute triangle", as its opposite."""

    def says(figure: Figure, asked: str, definitions: Definitions) -> bool:
        return holds(figure, {one: other, other: one}.get(asked, asked), definitions)

    return says


def _one_name_among(family: Callable[[str], bool]) -> Form:
    def says(figure: Figure, asked: str, definitions: Definitions) -> bool:
        is_true = holds(figure, asked, definitions)
        if is_true and figure.sides == 4 and family(asked):
            return name_property(names(figure, definitions)[0]).endswith(asked)
        return is_true

    return says


def _only_if_typical(is_odd: Callable[[Figure, str], bool]) -> Form:
    def says(figure: Figure, asked: str, definitions: Definitions) -> bool:
        return holds(figure, asked, definitions) and not is_odd(figure, asked)

    return says


def _is_plainly_odd(figure: Figure, asked: str) -> bool:
    if asked == "is_triangle":
        return degrees(min(figure.angles)) < 15
    return asked == "is_hexagon" and not (figure.equilateral or figure.equiangular)


def _is_a_little_odd(figure: Figure, asked: str) -> bool:
    if not asked.startswith("is_") and asked != "quadrilateral":
        return False
    if figure.sides > 4:
        return not (figure.equilateral and figure.equiangular)
    is_thin = degrees(min(figure.angles)) < 30 or max(figure.lengths) > 3 * min(figure.lengths)
    return is_thin or not figure.convex


def _by_arms(figure: Figure, *, short: float, long: float, error: float) -> Figure:
    """An angle seems bigger by `error` degrees if its arms are long, and smaller if short."""

    def seen(corner: int, kind: AngleKind) -> AngleKind:
        arms = (figure.lengths[corner - 1] + figure.lengths[corner]) / 2
        if kind is AngleKind.REFLEX or short < arms < long:
            return kind
        seems = degrees(figure.angles[corner]) + (error if arms >= long else -error)
        return AngleKind.OBTUSE if seems > 90 else AngleKind.ACUTE

    return replace(figure, kinds=tuple(seen(*corner) for corner in enumerate(figure.kinds)))


def _by_length_of_arms(figure: Figure) -> Figure:
    """Only a nearly right angle, whose arms stand out both on the sheet and in the polygon."""
    usual = fmean(figure.lengths)
    short, long = min(0.3 * SHEET, 0.9 * usual), max(0.64 * SHEET, 1.1 * usual)
    seen = _by_arms(figure, short=short, long=long, error=14).kinds
    kinds = zip(figure.kinds, seen, strict=True)
    return replace(figure, kinds=tuple(a if a is AngleKind.RIGHT else b for a, b in kinds))


def _by_any_length_of_arms(figure: Figure) -> Figure:
    return _by_arms(figure, short=0.4 * SHEET, long=0.55 * SHEET, error=45)


def _by_arms_beside_its_other_sides(figure: Figure) -> Figure:
    usual = fmean(figure.lengths)
    return _by_arms(figure, short=0.9 * usual, long=1.1 * usual, error=45)


_tilted_right = mistakes.miss_tilted_right_angles
BELIEFS: Mapping[Misconception, Belief] = {
    pb.MISCONCEPTION_TILTED_RIGHT_ANGLES: Belief(
        _seeing(_tilted_right, "right", "is_square", "is_rectangle"),
        [_seeing(_tilted_right), _seeing(partial(_tilted_right, seen_as=AngleKind.OBTUSE))],
    ),
    pb.MISCONCEPTION_TILTED_PARALLELS: Belief(
        _seeing(mistakes.miss_tilted_parallels, "parallel_sides"),
        [_seeing(mistakes.miss_tilted_parallels)],
    ),
    pb.MISCONCEPTION_REFLEX_AS_OBTUSE: Belief(
        _seeing(mistakes.take_reflex_for_obtuse, "obtuse"),
        [_seeing(mistakes.take_reflex_for_obtuse)],
    ),
    pb.MISCONCEPTION_ACUTE_OBTUSE_SWAP: Belief(
        _seeing(mistakes.mix_up_acute_and_obtuse, "acute_angle", "obtuse_angle"),
        [
            _seeing(mistakes.mix_up_acute_and_obtuse),
            _swapping("is_acute_triangle", "is_obtuse_triangle"),
        ],
    ),
    pb.MISCONCEPTION_PARALLEL_PERPENDICULAR_SWAP: Belief(
        _seeing(mistakes.mix_up_parallel_and_perpendicular, "parallel_s", "perpendicular_s"),
        [_seeing(mistakes.mix_up_parallel_and_perpendicular)],
    ),
    pb.MISCONCEPTION_EXCLUSIVE_CLASSES: Belief(
        _one_name_among(ALSO_A_SQUARE.__contains__),
        [
            _one_name_among(lambda asked: skill_of(asked) == pb.SKILL_QUADRILATERALS),
            _one_name_among(("is_quadrilateral", "quadrilateral").__contains__),
        ],
    ),
    pb.MISCONCEPTION_PROTOTYPES_ONLY: Belief(
        _only_if_typical(_is_plainly_odd), [_only_if_typical(_is_a_little_odd)]
    ),
    pb.MISCONCEPTION_ARM_LENGTH: Belief(
        _seeing(_by_length_of_arms, "acute_angle", "obtuse_angle"),
        [_seeing(_by_any_length_of_arms), _seeing(_by_arms_beside_its_other_sides)],
    ),
}
