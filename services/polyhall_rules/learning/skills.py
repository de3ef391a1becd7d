"""Which skill each property belongs to, and where each misconception is met."""

from functools import lru_cache
from typing import TypeAlias

from polyhall_proto import pb
from polyhall_proto.counts import Counted, parse_count

Skill: TypeAlias = pb.Skill.ValueType
Misconception: TypeAlias = pb.Misconception.ValueType

SKILLS = tuple(pb.Skill.values()[1:])
MET_IN = {
    pb.MISCONCEPTION_TILTED_RIGHT_ANGLES: (pb.SKILL_RIGHT_ANGLES,),
    pb.MISCONCEPTION_TILTED_PARALLELS: (pb.SKILL_PARALLEL_SIDES,),
    pb.MISCONCEPTION_REFLEX_AS_OBTUSE: (pb.SKILL_ANGLE_SIZES, pb.SKILL_CONVEXITY),
    pb.MISCONCEPTION_ACUTE_OBTUSE_SWAP: (pb.SKILL_ANGLE_SIZES,),
    pb.MISCONCEPTION_PARALLEL_PERPENDICULAR_SWAP: (
        pb.SKILL_PARALLEL_SIDES,
        pb.SKILL_PERPENDICULAR_SIDES,
    ),
    pb.MISCONCEPTION_EXCLUSIVE_CLASSES: (pb.SKILL_QUADRILATERALS, pb.SKILL_RELATIONS),
    pb.MISCONCEPTION_PROTOTYPES_ONLY: (pb.SKILL_COUNTING_SIDES,),
    pb.MISCONCEPTION_ARM_LENGTH: (pb.SKILL_ANGLE_SIZES,),
}

_COUNTING = {
    Counted.RIGHT_ANGLES: pb.SKILL_RIGHT_ANGLES,
    Counted.ACUTE_ANGLES: pb.SKILL_ANGLE_SIZES,
    Counted.OBTUSE_ANGLES: pb.SKILL_ANGLE_SIZES,
    Counted.REFLEX_ANGLES: pb.SKILL_ANGLE_SIZES,
    Counted.PARALLEL_PAIRS: pb.SKILL_PARALLEL_SIDES,
    Counted.PERPENDICULAR_PAIRS: pb.SKILL_PERPENDICULAR_SIDES,
    Counted.SIDES: pb.SKILL_COUNTING_SIDES,
    Counted.ANGLES: pb.SKILL_COUNTING_SIDES,
}
_BY_ENDING = {
    pb.SKILL_COUNTING_SIDES: ("is_triangle", "quadrilateral", "agon", "even_sides", "odd_sides"),
    pb.SKILL_TRIANGLES: ("_triangle",),
    pb.SKILL_QUADRILATERALS: (
        *("is_square", "is_rectangle", "is_rhombus", "is_parallelogram"),
        *("is_kite", "is_dart", "trapezoid"),
    ),
    pb.SKILL_CONVEXITY: ("convex", "concave"),
    pb.SKILL_RIGHT_ANGLES: ("all_right_angles",),
    pb.SKILL_PARALLEL_SIDES: ("non_parallel_sides",),
}


@lru_cache(maxsize=1024)
def skill_of(property_id: str) -> Skill:
    if count := parse_count(property_id):
        return _COUNTING[count.counted]
    found = (skill for skill, endings in _BY_ENDING.items() if property_id.endswith(endings))
    return next(found, pb.SKILL_EQUAL_MEASURES)
