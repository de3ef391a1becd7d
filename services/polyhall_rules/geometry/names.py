"""What a polygon may be called. Each name is a definition, made of plainer properties."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple, TypeAlias

from polyhall_proto import pb
from polyhall_proto.jsonform.layout import enum_names
from polyhall_rules.geometry.figure import Figure
from polyhall_rules.geometry.properties import PLAIN, Property, counting, of_angles, of_sides

_Name: TypeAlias = pb.PolygonName.ValueType
_WORDS = enum_names(pb.PolygonName.DESCRIPTOR)


class Definitions(NamedTuple):
    """Where schools differ."""

    inclusive_trapezoid: bool = False
    exclusive_kite: bool = False


USUAL = Definitions()


def names(figure: Figure, definitions: Definitions = USUAL) -> list[_Name]:
    """Every name that applies, the most telling first."""
    return [name for name, named in _by_name(definitions).items() if named.test(figure)]


def name_property(name: _Name) -> str:
    return f"is_{_WORDS[name]}"


@cache
def defined(definitions: Definitions) -> Mapping[str, Property]:
    """Each name's property, then `convex` and `concave`."""
    convexity = _all_of("convex", _CONVEX), _all_of("concave", _CONCAVE)
    named = (named for _, named in sorted(_by_name(definitions).items()))
    return {each.id: each for each in (*named, *convexity)}


def _is_parallelogram(figure: Figure) -> bool:
    # Within a tolerance, a rectangle's or a rhombus's sides may be a little short of parallel.
    nearly = figure.tolerance > 0 and (_ALL_RIGHT.test(figure) or figure.equilateral)
    return len(figure.parallel) == 2 or nearly


def _has_kite_sides(figure: Figure) -> bool:
    same = figure.same_length
    return (same(0, 1) and same(2, 3)) or (same(1, 2) and same(3, 0))


def _has_equal_base_angles(figure: Figure) -> bool:
    """Equal legs alone would let in every parallelogram."""
    return any(figure.same_angle(base, base + 1) for base, _ in figure.parallel)


_THREE, _FOUR = counting("exactly_3_sides"), counting("exactly_4_sides")
_CONVEX, _CONCAVE = counting("no_reflex_angles"), counting("at_least_1_reflex_angle")
_RIGHT, _ALL_RIGHT = PLAIN["at_least_1_right_angle"], PLAIN["all_right_angles"]
_EQUILATERAL = PLAIN["all_sides_congruent"]
_NOT_EQUILATERAL = of_sides("not_all_sides_congruent", lambda figure: not figure.equilateral)
_EQUIANGULAR = of_angles("only_congruent_angles", lambda figure: figure.equiangular)
_TWO_PARALLEL = replace(counting("exactly_2_pairs_parallel_sides"), test=_is_parallelogram)
_KITE_SIDES = of_sides("two_pairs_adjacent_congruent_sides", _has_kite_sides)
_EQUAL_BASE_ANGLES = of_angles("congruent_base_angles", _has_equal_base_angles)
_BY_SIDES = (
    *(pb.POLYGON_NAME_TRIANGLE, pb.POLYGON_NAME_QUADRILATERAL, pb.POLYGON_NAME_PENTAGON),
    *(pb.POLYGON_NAME_HEXAGON, pb.POLYGON_NAME_HEPTAGON, pb.POLYGON_NAME_OCTAGON),
    *(pb.POLYGON_NAME_NONAGON, pb.POLYGON_NAME_DECAGON, pb.POLYGON_NAME_HENDECAGON),
    pb.POLYGON_NAME_DODECAGON,
)


@cache
def _by_name(definitions: Definitions) -> Mapping[_Name, Property]:
    """Verdicts in logs list these parts, so a definition must never change."""
    inclusive_trapezoid, exclusive_kite = definitions
    bases = PLAIN["parallel_sides" if inclusive_trapezoid else "exactly_1_pair_parallel_sides"]
    kite = [_KITE_SIDES, _NOT_EQUILATERAL] if exclusive_kite else [_KITE_SIDES]
    parts = {
        pb.POLYGON_NAME_EQUILATERAL_TRIANGLE: [_THREE, _EQUILATERAL],
        pb.POLYGON_NAME_ISOSCELES_TRIANGLE: [_THREE, PLAIN["congruent_sides"]],
        pb.POLYGON_NAME_SCALENE_TRIANGLE: [_THREE, PLAIN["no_congruent_sides"]],
        pb.POLYGON_NAME_RIGHT_TRIANGLE: [_THREE, _RIGHT],
        pb.POLYGON_NAME_OBTUSE_TRIANGLE: [_THREE, PLAIN["at_least_1_obtuse_angle"]],
        pb.POLYGON_NAME_ACUTE_TRIANGLE: [_THREE, counting("exactly_3_acute_angles")],
        pb.POLYGON_NAME_SQUARE: [_FOUR, _EQUILATERAL, _ALL_RIGHT],
        pb.POLYGON_NAME_RECTANGLE: [_FOUR, _ALL_RIGHT],
        pb.POLYGON_NAME_RHOMBUS: [_FOUR, _EQUILATERAL],
        pb.POLYGON_NAME_PARALLELOGRAM: [_FOUR, _TWO_PARALLEL],
        pb.POLYGON_NAME_KITE: [_FOUR, _CONVEX, *kite],
        pb.POLYGON_NAME_DART: [_FOUR, _CONCAVE, _KITE_SIDES],
        pb.POLYGON_NAME_ISOSCELES_TRAPEZOID: [_FOUR, bases, _EQUAL_BASE_ANGLES],
        pb.POLYGON_NAME_RIGHT_TRAPEZOID: [_FOUR, bases, _RIGHT],
        pb.POLYGON_NAME_TRAPEZOID: [_FOUR, bases],
        pb.POLYGON_NAME_REGULAR_POLYGON: [_EQUIANGULAR, _EQUILATERAL],
        **{name: [counting(f"exactly_{sides}_sides")] for sides, name in enumerate(_BY_SIDES, 3)},
    }
    return {name: _all_of(name_property(name), *its) for name, its in parts.items()}


def _all_of(property_id: str, *parts: Property) -> Property:
    def test(figure: Figure) -> bool:
        return all(part.test(figure) for part in parts)

    only_angles = all(part.pile == pb.PILE_ANGLE for part in parts if part is not _THREE)
    pile = parts[-1].pile if only_angles else pb.PILE_SIDE
    return Property(property_id, pile, test, parts[-1].evidence, parts=parts)
