"""Sets of whole numbers as bit masks, and the counts of a polygon that proofs reason about.

Bit k says that k is in the set. A negative int has endless leading ones, so "3 or more" is held
exactly, with no largest number that a proof would silently depend on.
"""

from enum import IntEnum, auto
from typing import TypeAlias

Numbers: TypeAlias = int

ANY: Numbers = -1
NO: Numbers = 0b1
YES: Numbers = ~NO


class Quantity(IntEnum):
    """Something that can be counted on any polygon. For a yes-or-no question, 0 is no."""

    SIDES = 0
    ACUTE = auto()
    RIGHT = auto()
    OBTUSE = auto()
    REFLEX = auto()
    PARALLEL = auto()  # pairs of sides
    PERPENDICULAR = auto()  # pairs of sides
    ANGLE_PAIRS = auto()  # pairs of equal angles that share no angle
    SAME_ANGLES = auto()  # the most angles of one measure
    SAME_SIDES = auto()  # the most sides of one length
    ODD = auto()
    ALL_RIGHT = auto()
    SUPPLEMENTARY = auto()
    ONE_ANGLE_PAIR = auto()
    EQUILATERAL = auto()
    ADJACENT_EQUAL = auto()
    OPPOSITE_EQUAL = auto()
    ASKEW = auto()  # two sides share no vertex and differ in direction
    EQUIANGULAR = auto()
    KITE_SIDES = auto()  # four sides, in two separate pairs of equal neighbours


Bounds: TypeAlias = list[Numbers]
"""For each Count, the values that it may still have."""


def exactly(*numbers: int) -> Numbers:
    return sum(1 << number for number in numbers)


def at_least(number: int) -> Numbers:
    return -1 << number


def at_most(number: int) -> Numbers:
    return ~at_least(number + 1)


def least(numbers: Numbers) -> int:
    return (numbers & -numbers).bit_length() - 1


def most(numbers: Numbers) -> float:
    return float("inf") if numbers < 0 else numbers.bit_length() - 1


def members(numbers: Numbers, limit: int) -> list[int]:
    return [number for number in range(limit + 1) if numbers >> number & 1]
