"""Which Common Core standard each property and skill is grouped under.

The grouping and titles are ours.
"""

from functools import lru_cache

from polyhall_proto import pb
from polyhall_proto.counts import Bound, Counted, parse_count
from polyhall_proto.wording import Words
from polyhall_rules.learning.skills import skill_of

SPOTTING, SORTING, FAMILIES, HIERARCHY = "4.G.A.1", "4.G.A.2", "5.G.B.3", "5.G.B.4"
ALWAYS_LISTED = (SPOTTING, SORTING, FAMILIES)
"""A report has any other only once it is met, which no built-in deck's cards do."""
TITLES = {
    SPOTTING: Words(
        SPOTTING,
        en="Spot kinds of angle, and parallel and perpendicular sides",
        es="Reconocer tipos de ángulos, y lados paralelos y perpendiculares",
    ),
    SORTING: Words(
        SORTING,
        en="Sort figures by the angles and sides that they have or lack",
        es="Clasificar figuras por los ángulos y lados que tienen o les faltan",
    ),
    FAMILIES: Words(
        FAMILIES,
        en="Know the attributes that a family of figures shares",
        es="Conocer los atributos que comparte una familia de figuras",
    ),
    HIERARCHY: Words(
        HIERARCHY,
        en="Name figures, and know which families lie within which",
        es="Nombrar figuras, y saber qué familias están dentro de otras",
    ),
}
STANDARD_OF_SKILL = {
    pb.SKILL_RIGHT_ANGLES: SPOTTING,
    pb.SKILL_ANGLE_SIZES: SPOTTING,
    pb.SKILL_PARALLEL_SIDES: SPOTTING,
    pb.SKILL_PERPENDICULAR_SIDES: SPOTTING,
    pb.SKILL_EQUAL_MEASURES: FAMILIES,
    pb.SKILL_COUNTING_SIDES: FAMILIES,
    pb.SKILL_TRIANGLES: SORTING,
    pb.SKILL_QUADRILATERALS: HIERARCHY,
    pb.SKILL_CONVEXITY: SORTING,
    pb.SKILL_RELATIONS: HIERARCHY,
}
"""The one that each chiefly serves. A decision counts under those of its own properties."""

_ALSO_SORTING = {
    *("all_right_angles", "supplementary_angles", "non_adjacent_non_parallel_sides"),
    *("is_right_triangle", "is_acute_triangle", "is_obtuse_triangle", "convex", "concave"),
}


@lru_cache(maxsize=1024)
def standard_of(property_id: str) -> str:
    if property_id in _ALSO_SORTING:
        return SORTING
    if skill_of(property_id) in (pb.SKILL_TRIANGLES, pb.SKILL_QUADRILATERALS):
        return HIERARCHY
    count = parse_count(property_id)
    if count is None or count.counted in (Counted.SIDES, Counted.ANGLES):
        return FAMILIES
    return SPOTTING if (count.bound, count.number) == (Bound.AT_LEAST, 1) else SORTING
