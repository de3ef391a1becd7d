"""What is true of every polygon. Each line is a premise of proofs, so each must be a theorem."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from polyhall_proto import pb
from polyhall_rules.examples.counts import NO, YES, Numbers, Quantity, at_least, at_most, exactly


class Clause(NamedTuple):
    """At least one of the counts has one of its numbers."""

    fact: pb.Fact.ValueType
    options: tuple[tuple[Quantity, Numbers], ...]


class _When:
    """The premise of a theorem: every given count has one of its numbers."""

    def __init__(self, fact: pb.Fact.ValueType, **given: Numbers) -> None:
        self._fact = fact
        self._unless = [(Quantity[name.upper()], ~numbers) for name, numbers in given.items()]

    def then(self, **all_of: Numbers) -> list[Clause]:
        return [
            Clause(self._fact, (*self._unless, (Quantity[name.upper()], numbers)))
            for name, numbers in all_of.items()
        ]


ONE, TWO, SEVERAL = exactly(1), exactly(2), at_least(2)


def _definitions() -> Iterator[list[Clause]]:
    meaning = pb.Fact.FACT_UNSPECIFIED
    yield _When(meaning).then(sides=at_least(3), same_sides=YES, same_angles=YES)
    yield _When(meaning, angle_pairs=YES).then(same_angles=SEVERAL)
    yield _When(meaning, same_angles=SEVERAL).then(angle_pairs=YES)
    yield _When(meaning, same_angles=at_least(4)).then(angle_pairs=SEVERAL)
    yield _When(meaning, one_angle_pair=YES).then(angle_pairs=ONE, same_angles=TWO)
    yield _When(meaning, all_right=YES).then(acute=NO, obtuse=NO, reflex=NO, right=at_least(3))
    yield _When(meaning, equilateral=YES).then(adjacent_equal=YES, same_sides=at_least(3))
    yield _When(meaning, adjacent_equal=YES).then(same_sides=SEVERAL)
    yield _When(meaning, equiangular=YES).then(same_angles=at_least(3), reflex=NO)
    yield _When(meaning, kite_sides=YES).then(adjacent_equal=YES, same_sides=exactly(2, 4))
    yield _When(meaning, opposite_equal=YES).then(same_sides=SEVERAL, odd=NO)


def _any_polygon() -> Iterator[list[Clause]]:
    right = pb.Fact.FACT_RIGHT_ANGLES
    for count in range(1, 13):
        yield _When(right, right=at_least(count)).then(perpendicular=at_least(count))
    for count in range(2, 5):
        yield _When(right, right=at_least(count)).then(same_angles=at_least(count))
    yield _When(right, right=SEVERAL).then(supplementary=YES)
    yield _When(pb.Fact.FACT_RECTANGLE, all_right=YES).then(sides=exactly(4), odd=NO)
    supplements = _When(pb.Fact.FACT_SUPPLEMENTS, supplementary=YES, right=at_most(1))
    yield supplements.then(acute=YES, obtuse=YES)
    regular = _When(pb.Fact.FACT_REGULAR, equiangular=YES, equilateral=YES)
    yield regular.then(parallel=~ONE)
    # Side 0 would be parallel to sides 2 and 3, which are neighbours.
    yield _When(pb.Fact.FACT_DIRECTIONS, sides=at_least(5)).then(askew=YES)


def _side_count(sides: int) -> Iterator[list[Clause]]:
    count = pb.Fact.FACT_SIDE_COUNT
    half = sides // 2
    yield _When(count).then(
        odd=YES if sides % 2 else NO,
        same_sides=at_most(sides),
        same_angles=at_most(sides),
        angle_pairs=at_most(half),
    )
    # Neighbours differ in direction, so one direction holds at most half of the sides.
    pairs = _When(count if sides > 3 else pb.Fact.FACT_TRIANGLE)
    yield pairs.then(parallel=at_most(half * (half - 1)), perpendicular=at_most(half * half))
    yield _When(count, equilateral=YES).then(same_sides=exactly(sides))
    yield _When(count, same_sides=exactly(sides)).then(equilateral=YES)
    yield _When(count, same_sides=at_least(half + 1)).then(adjacent_equal=YES)
    yield _When(count, equiangular=YES).then(same_angles=exactly(sides))
    kind = "acute" if sides == 3 else "right" if sides == 4 else "obtuse"
    yield _When(pb.Fact.FACT_ANGLE_SUM, equiangular=YES).then(**{kind: exactly(sides)})
    yield _When(count, same_angles=exactly(sides)).then(angle_pairs=exactly(half))
    if sides % 2 == 0:
        yield _When(count, equilateral=YES).then(opposite_equal=YES)


def _triangle() -> Iterator[list[Clause]]:
    triangle = pb.Fact.FACT_TRIANGLE
    yield _When(triangle).then(askew=NO, supplementary=NO)
    yield _When(triangle, perpendicular=YES).then(right=YES)
    for count in (ONE, TWO, exactly(3)):
        yield _When(pb.Fact.FACT_ISOSCELES, same_sides=count).then(same_angles=count)
        yield _When(pb.Fact.FACT_ISOSCELES, same_angles=count).then(same_sides=count)
    yield _When(pb.Fact.FACT_ANGLE_SUM, same_angles=exactly(3)).then(acute=exactly(3))


def _quadrilateral() -> Iterator[list[Clause]]:
    parallelogram = pb.Fact.FACT_PARALLELOGRAM
    yield _When(parallelogram, opposite_equal=YES).then(parallel=TWO)
    yield _When(parallelogram, askew=NO).then(parallel=TWO)
    both = _When(parallelogram, parallel=TWO)
    yield both.then(opposite_equal=YES, askew=NO, angle_pairs=TWO, same_sides=exactly(2, 4))
    yield both.then(acute=exactly(0, 2), obtuse=exactly(0, 2))
    yield _When(parallelogram, parallel=TWO, adjacent_equal=YES).then(equilateral=YES)
    yield _When(parallelogram, parallel=TWO, perpendicular=YES).then(all_right=YES)
    yield _When(parallelogram, right=exactly(4)).then(parallel=TWO, all_right=YES)

    kite = pb.Fact.FACT_KITE
    yield _When(kite, kite_sides=YES).then(angle_pairs=YES)
    yield _When(kite, kite_sides=YES, parallel=YES).then(parallel=TWO)

    trapezoid = pb.Fact.FACT_TRAPEZOID
    one = _When(trapezoid, parallel=YES)
    yield one.then(supplementary=YES, reflex=NO, right=exactly(0, 2, 4))
    yield one.then(acute=at_most(2), obtuse=at_most(2))
    yield _When(trapezoid, parallel=YES, right=NO).then(acute=TWO, obtuse=TWO)
    yield _When(trapezoid, parallel=YES, right=NO, angle_pairs=YES).then(angle_pairs=TWO)
    yield _When(pb.Fact.FACT_TRAPEZOID_SIDES, parallel=ONE, right=YES).then(same_sides=at_most(2))
    yield _When(pb.Fact.FACT_TRAPEZOID_SIDES, parallel=ONE, right=NO).then(perpendicular=at_most(1))
    # Two pairs of equal angles make a parallelogram or an isosceles trapezoid.
    yield _When(trapezoid, angle_pairs=TWO).then(parallel=YES, same_sides=SEVERAL)
    yield _When(trapezoid, angle_pairs=TWO, right=YES).then(all_right=YES)

    # The other two angles then add up to 180° too.
    supplements = pb.Fact.FACT_ANGLE_SUM
    yield _When(supplements, supplementary=YES).then(reflex=NO, right=exactly(0, 2, 4))
    yield _When(supplements, supplementary=YES).then(acute=at_most(2), obtuse=at_most(2))
    yield _When(supplements, supplementary=YES, right=NO, angle_pairs=YES).then(angle_pairs=TWO)


@cache
def about_any_polygon() -> tuple[Clause, ...]:
    return tuple(clause for group in (*_definitions(), *_any_polygon()) for clause in group)


@cache
def about_polygons_with(sides: int) -> tuple[Clause, ...]:
    special = _triangle() if sides == 3 else _quadrilateral() if sides == 4 else ()
    own = (clause for group in (*_side_count(sides), *special) for clause in group)
    return (*about_any_polygon(), *own)
