"""Whether one kind of triangle or quadrilateral is always, sometimes or never another.

Every mix of names that one can have is that of a polygon here, so these settle each relation.
Rulings in logs show them, so they must never change.
"""

from functools import cache
from typing import TypeAlias

from polyhall_proto import pb
from polyhall_rules.geometry import Definitions, figure_of, names

Name: TypeAlias = pb.PolygonName.ValueType

_KINDS = (
    "140,230 860,230 740,770",  # scalene and acute
    "100,250 900,250 100,750",
    "100,260 740,260 900,740",
    "250,100 750,100 500,900",  # isosceles
    "150,150 850,150 150,850",
    "50,350 950,350 500,650",
    "100,150 900,150 500,842.820323027551",
    "50,100 850,100 950,400 450,900",  # no special quadrilateral
    "50,250 950,250 500,750 200,750",  # trapezoids
    "100,250 900,250 650,750 350,750",
    "100,250 900,250 500,750 100,750",
    "500,50 800,750 500,950 200,750",  # a kite, and a dart
    "150,100 500,350 850,100 500,900",
    "50,300 750,300 950,700 250,700",  # parallelograms
    "100,300 600,300 900,700 400,700",
    "100,275 900,275 900,725 100,725",
    "200,200 800,200 800,800 200,800",
)
KINDS = [
    pb.Polygon(vertices=[pb.Point(x=x, y=y) for x, y in corners])
    for corners in ([map(float, point.split(",")) for point in kind.split()] for kind in _KINDS)
]
TRIANGLES = (
    *(pb.POLYGON_NAME_EQUILATERAL_TRIANGLE, pb.POLYGON_NAME_ISOSCELES_TRIANGLE),
    *(pb.POLYGON_NAME_SCALENE_TRIANGLE, pb.POLYGON_NAME_ACUTE_TRIANGLE),
    *(pb.POLYGON_NAME_RIGHT_TRIANGLE, pb.POLYGON_NAME_OBTUSE_TRIANGLE),
)
QUADRILATERALS = (
    *(pb.POLYGON_NAME_SQUARE, pb.POLYGON_NAME_RECTANGLE, pb.POLYGON_NAME_RHOMBUS),
    *(pb.POLYGON_NAME_PARALLELOGRAM, pb.POLYGON_NAME_KITE, pb.POLYGON_NAME_TRAPEZOID),
    pb.POLYGON_NAME_QUADRILATERAL,
)
RELATABLE = frozenset([*TRIANGLES, *QUADRILATERALS])


def relating(subject: Name, wider: Name) -> pb.RelateQuestion:
    """`class` is a word of Python's, so that field has no attribute."""
    question = pb.RelateQuestion(subject=subject)
    setattr(question, "class", wider)
    return question


def names_in(question: pb.RelateQuestion) -> tuple[Name, Name]:
    return question.subject, getattr(question, "class")


def truth_of(subject: Name, wider: Name, definitions: Definitions) -> pb.Frequency.ValueType:
    example, counter_example = examples_of(subject, wider, definitions)
    if example is None:
        return pb.FREQUENCY_NEVER
    return pb.FREQUENCY_ALWAYS if counter_example is None else pb.FREQUENCY_SOMETIMES


@cache
def examples_of(
    subject: Name, wider: Name, definitions: Definitions
) -> tuple[pb.Polygon | None, pb.Polygon | None]:
    """The plainest subject that is of the class, and the plainest that is not."""
    called = [(kind, names(figure_of(kind), definitions)) for kind in KINDS]
    example, counter_example = (
        next((kind for kind, its in called if subject in its and (wider in its) == wanted), None)
        for wanted in (True, False)
    )
    return example, counter_example
