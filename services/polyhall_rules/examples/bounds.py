"""What each property demands of a polygon's counts."""

from collections.abc import Iterable

from polyhall_proto.counts import Bound, Counted
from polyhall_rules.examples.counts import (
    ANY,
    NO,
    YES,
    Bounds,
    Quantity,
    at_least,
    at_most,
    exactly,
)
from polyhall_rules.geometry import find_property

_COUNTS = {
    Counted.ANGLES: Quantity.SIDES,
    Counted.ACUTE_ANGLES: Quantity.ACUTE,
    Counted.RIGHT_ANGLES: Quantity.RIGHT,
    Counted.OBTUSE_ANGLES: Quantity.OBTUSE,
    Counted.REFLEX_ANGLES: Quantity.REFLEX,
    Counted.SIDES: Quantity.SIDES,
    Counted.PARALLEL_PAIRS: Quantity.PARALLEL,
    Counted.PERPENDICULAR_PAIRS: Quantity.PERPENDICULAR,
}
_BOUNDS = {Bound.AT_LEAST: at_least, Bound.AT_MOST: at_most}
_NAMED = {
    "all_right_angles": (Quantity.ALL_RIGHT, YES),
    "no_congruent_angles": (Quantity.ANGLE_PAIRS, NO),
    "congruent_angles": (Quantity.ANGLE_PAIRS, YES),
    "exactly_1_pair_congruent_angles": (Quantity.ONE_ANGLE_PAIR, YES),
    "at_least_2_pairs_congruent_angles": (Quantity.ANGLE_PAIRS, at_least(2)),
    "supplementary_angles": (Quantity.SUPPLEMENTARY, YES),
    "not_quadrilateral": (Quantity.SIDES, ~exactly(4)),
    "even_sides": (Quantity.ODD, NO),
    "odd_sides": (Quantity.ODD, YES),
    "no_congruent_sides": (Quantity.SAME_SIDES, exactly(1)),
    "congruent_sides": (Quantity.SAME_SIDES, at_least(2)),
    "at_least_3_congruent_sides": (Quantity.SAME_SIDES, at_least(3)),
    "all_sides_congruent": (Quantity.EQUILATERAL, YES),
    "adjacent_congruent_sides": (Quantity.ADJACENT_EQUAL, YES),
    "opposite_sides_congruent": (Quantity.OPPOSITE_EQUAL, YES),
    "non_adjacent_non_parallel_sides": (Quantity.ASKEW, YES),
    "only_congruent_angles": (Quantity.EQUIANGULAR, YES),
    "two_pairs_adjacent_congruent_sides": (Quantity.KITE_SIDES, YES),
    # In a trapezoid, the angles at the other base are then equal too.
    "congruent_base_angles": (Quantity.ANGLE_PAIRS, at_least(2)),
}


def bounds_of(properties: Iterable[str]) -> Bounds:
    """Raises InvalidRequest for an id that names no property."""
    bounds = [ANY] * len(Quantity)
    found = map(find_property, properties)
    for part in (part for whole in found for part in whole.parts or [whole]):
        if asked := part.count:
            bounds[_COUNTS[asked.counted]] &= _BOUNDS.get(asked.bound, exactly)(asked.number)
        else:
            count, numbers = _NAMED[part.id]
            bounds[count] &= numbers
    return bounds
