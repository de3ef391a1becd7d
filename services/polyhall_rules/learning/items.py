"""An item is one thing to judge, as the learner model sees it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from polyhall_proto import pb
from polyhall_rules.cards.mistakes import has_level_side
from polyhall_rules.geometry import USUAL, Definitions, Figure, holds, measure, name_property
from polyhall_rules.geometry.figure import Vector
from polyhall_rules.learning.beliefs import ALSO_A_SQUARE, BELIEFS, Form
from polyhall_rules.learning.skills import Misconception, Skill, skill_of

DIFFICULTY = {
    pb.SKILL_COUNTING_SIDES: -2.0,
    pb.SKILL_CONVEXITY: -1.7,
    pb.SKILL_RIGHT_ANGLES: -1.6,
    pb.SKILL_EQUAL_MEASURES: -1.4,
    pb.SKILL_PARALLEL_SIDES: -1.4,
    pb.SKILL_ANGLE_SIZES: -1.3,
    pb.SKILL_TRIANGLES: -1.2,
    pb.SKILL_PERPENDICULAR_SIDES: -1.1,
    pb.SKILL_QUADRILATERALS: -1.1,
    pb.SKILL_RELATIONS: -0.4,
}
"""In logits. These, and what makes an item harder, are our estimates: nothing was fitted."""
_TILTED, _CONCAVE, _MANY_SIDES, _SECOND_PROPERTY, _TEMPTING = 0.4, 0.3, 0.3, 0.5, 0.5


class Viewing(NamedTuple):
    """How a game shows and judges its polygons."""

    definitions: Definitions = USUAL
    tolerance: float | None = None
    is_to_scale: bool = False


class Item(NamedTuple):
    skills: tuple[Skill, ...]
    difficulty: float
    surely: int = 0
    """A bit for each misconception whose core gives the wrong answer."""
    perhaps: int = 0
    """And for each of which only a wider form does."""


def bit(misconception: Misconception) -> int:
    return 1 << misconception


def plain_item(properties: Sequence[str]) -> Item:
    """For an answer that is about no one polygon."""
    skills = tuple(dict.fromkeys(map(skill_of, properties)))
    return Item(skills, max(DIFFICULTY[skill] for skill in skills))


# It holds all that can be dealt: a deal costs about 3 ms from here, and 30 ms if not.
@lru_cache(maxsize=32_768)
def polygon_item(
    vertices: tuple[Vector, ...], properties: tuple[str, ...], viewing: Viewing
) -> tuple[Item, bool]:
    """With whether the polygon has every property."""
    figure = measure(vertices, viewing.tolerance)
    fits = all(holds(figure, asked, viewing.definitions) for asked in properties)

    def errs(says: Form) -> bool:
        return all(says(figure, asked, viewing.definitions) for asked in properties) != fits

    surely = perhaps = 0
    for misconception, belief in BELIEFS.items():
        # Where each polygon is drawn to fill its box, its coordinates say nothing of its arms.
        if viewing.is_to_scale or misconception != pb.MISCONCEPTION_ARM_LENGTH:
            if errs(belief.core):
                surely |= bit(misconception)
            elif any(map(errs, belief.wider)):
                perhaps |= bit(misconception)
    skills, difficulty, _, _ = plain_item(properties)
    difficulty += _complexity(figure) + _SECOND_PROPERTY * (len(properties) - 1)
    return Item(skills, difficulty + _TEMPTING * bool(surely), surely, perhaps), fits


def relation_item(
    subject: pb.PolygonName.ValueType,
    wider: pb.PolygonName.ValueType,
    truth: pb.Frequency.ValueType,
    answer: pb.Frequency.ValueType = pb.FREQUENCY_NEVER,
) -> Item:
    """A child who gives each quadrilateral one name says "never" of any two."""
    two = name_property(subject), name_property(wider)
    item = Item((pb.SKILL_RELATIONS,), DIFFICULTY[pb.SKILL_RELATIONS])
    is_tempting = pb.SKILL_QUADRILATERALS in map(skill_of, two)
    if not is_tempting or truth == pb.FREQUENCY_NEVER:
        return item
    exclusive = bit(pb.MISCONCEPTION_EXCLUSIVE_CLASSES)
    is_core = subject == pb.POLYGON_NAME_SQUARE and two[1] in ALSO_A_SQUARE
    if is_core and answer != pb.FREQUENCY_SOMETIMES:
        return item._replace(surely=exclusive)
    return item._replace(perhaps=exclusive)


def _complexity(figure: Figure) -> float:
    tilted = _TILTED * (not has_level_side(figure))
    return tilted + _CONCAVE * (not figure.convex) + _MANY_SIDES * (figure.sides > 4) - _TILTED
