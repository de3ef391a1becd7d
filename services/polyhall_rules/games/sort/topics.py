"""What Sort asks about, and which misconceptions each question can bring out."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from polyhall_proto import pb
from polyhall_rules.learning.skills import Misconception, Skill, skill_of

_RIGHT, _PARALLELS = pb.MISCONCEPTION_TILTED_RIGHT_ANGLES, pb.MISCONCEPTION_TILTED_PARALLELS
_REFLEX, _ARMS = pb.MISCONCEPTION_REFLEX_AS_OBTUSE, pb.MISCONCEPTION_ARM_LENGTH
_ACUTE_OBTUSE = pb.MISCONCEPTION_ACUTE_OBTUSE_SWAP
_PERPENDICULAR = pb.MISCONCEPTION_PARALLEL_PERPENDICULAR_SWAP
_ONE_NAME, _PROTOTYPES = pb.MISCONCEPTION_EXCLUSIVE_CLASSES, pb.MISCONCEPTION_PROTOTYPES_ONLY


class Topic(NamedTuple):
    """With no properties, it is a relation."""

    properties: tuple[str, ...]
    probes: Sequence[Misconception] = ()
    sides: Container[int] = range(3, 7)
    """Of the polygons that make a fair question."""

    @property
    def skill(self) -> Skill:
        return skill_of(self.properties[0]) if self.properties else pb.SKILL_RELATIONS


def _of(properties: str, *probes: Misconception, sides: Container[int] = range(3, 7)) -> Topic:
    return Topic(tuple(properties.split()), probes, sides)


TOPICS = (
    _of("at_least_1_right_angle", _RIGHT),
    _of("no_right_angles", _RIGHT),
    _of("at_least_2_right_angles", _RIGHT, sides=(4, 5, 6)),
    _of("at_least_1_right_angle quadrilateral", _RIGHT),
    _of("at_least_1_obtuse_angle", _REFLEX, _ACUTE_OBTUSE, _ARMS, sides=(3, 4, 5)),
    _of("no_obtuse_angles", _REFLEX, _ACUTE_OBTUSE, _ARMS, sides=(3, 4, 5)),
    _of("at_least_2_obtuse_angles", _ACUTE_OBTUSE),
    _of("at_least_1_acute_angle", _ACUTE_OBTUSE),
    _of("at_least_3_acute_angles", _ACUTE_OBTUSE, _ARMS, sides=(3, 4, 5)),
    _of("parallel_sides", _PARALLELS, _PERPENDICULAR),
    _of("no_parallel_sides", _PARALLELS, _PERPENDICULAR),
    _of("exactly_1_pair_parallel_sides", _PARALLELS, sides=(4, 5)),
    _of("parallel_sides no_right_angles"),
    _of("perpendicular_sides", _PERPENDICULAR, sides=(3, 4, 5)),
    _of("no_perpendicular_sides", _PERPENDICULAR, sides=(3, 4, 5)),
    _of("all_sides_congruent"),
    _of("congruent_sides", sides=(3, 4)),
    _of("no_congruent_sides", sides=(3, 4)),
    _of("congruent_angles", sides=(3, 4)),
    _of("all_sides_congruent no_right_angles"),
    _of("is_triangle", _PROTOTYPES, sides=(3, 4)),
    _of("is_quadrilateral", sides=(3, 4, 5)),
    _of("is_pentagon", sides=(4, 5, 6)),
    _of("is_hexagon", _PROTOTYPES, sides=(5, 6, 7, 8)),
    _of("is_right_triangle", _RIGHT, sides=(3,)),
    _of("is_acute_triangle", sides=(3,)),
    _of("is_obtuse_triangle", sides=(3,)),
    _of("is_isosceles_triangle", sides=(3,)),
    _of("is_scalene_triangle", sides=(3,)),
    _of("is_square", sides=(4,)),
    _of("is_rectangle", _ONE_NAME, sides=(4,)),
    _of("is_rhombus", _ONE_NAME, sides=(4,)),
    _of("is_parallelogram", sides=(4,)),
    _of("is_parallelogram at_least_1_right_angle", sides=(4,)),
    _of("is_trapezoid", sides=(4,)),
    _of("is_kite", sides=(4,)),
    _of("convex"),
    _of("concave"),
    _of("convex at_least_1_obtuse_angle", sides=(3, 4, 5)),
    # A relation is a sixth of an ordinary game.
    *[Topic((), [_ONE_NAME])] * 8,
)
