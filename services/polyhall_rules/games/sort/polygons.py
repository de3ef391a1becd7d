"""The polygons that Sort deals: those of `stencils.txt`, tilted, mirrored and sized.

Each is clear by eye, and a test holds that. A corner is a complex number, so multiplying by one
with whole parts turns a polygon and keeps it exact.
"""

from cmath import phase
from functools import cache, lru_cache
from importlib.resources import files
from itertools import combinations
from math import degrees
from random import Random

from polyhall_proto import pb
from polyhall_rules.cards.mistakes import has_level_side
from polyhall_rules.geometry import CATALOGUE, Figure, figure_of, holds, measure
from polyhall_rules.geometry.figure import Vector
from polyhall_rules.learning.beliefs import SHEET
from polyhall_rules.learning.items import Viewing

Corners = tuple[Vector, ...]

TILTS = (1, 2 + 1j, 1 + 1j, 2 + 3j)
SMALL, MEDIUM, LARGE = 0.4, 0.7, 0.96
"""The greatest width, as a share of the sheet's."""
REACH = 0.48 * SHEET
"""From the middle. Further out, a phone's buttons on the sheet's corners could hide an angle."""


@cache
def stencils() -> tuple[Corners, ...]:
    lines = files(__package__).joinpath("stencils.txt").read_text().splitlines()
    points = ([point.split(",") for point in line.split()] for line in lines)
    return tuple(tuple((float(x), float(y)) for x, y in each) for each in points)


@cache
def posed(stencil: Corners, tilt: complex, size: float) -> Corners:
    """In the middle of the sheet."""
    corners = [complex(*corner) * tilt for corner in stencil]
    xs, ys = [c.real for c in corners], [c.imag for c in corners]
    middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    width = max(abs(a - b) for a, b in combinations(corners, 2))
    scale = int(min(size * SHEET / width, REACH / max(abs(c - middle) for c in corners)))
    right, up = (round(SHEET / 2 - each * scale) for each in (middle.real, middle.imag))
    return tuple((round(c.real * scale + right, 9), round(c.imag * scale + up, 9)) for c in corners)


@cache
def is_nearly_level(stencil: Corners, tilt: complex) -> bool:
    """Whether children would differ on calling a parallel or perpendicular side tilted."""
    figure, corners = _measured(stencil), [complex(*corner) * tilt for corner in stencil]
    sides = (corners[at + 1] - corners[at] for at, _ in (*figure.parallel, *figure.perpendicular))
    return any(0.01 < abs((degrees(phase(side)) + 45) % 90 - 45) < 8 for side in sides)


def varied(corners: Corners, random: Random) -> list[pb.Point]:
    """Perhaps mirrored, which no belief notices."""
    if random.random() < 0.5:
        corners = tuple((round(SHEET - x, 9), y) for x, y in reversed(corners))
    return [pb.Point(x=x, y=y) for x, y in corners]


def twin_of(polygon: pb.Polygon, properties: tuple[str, ...], viewing: Viewing) -> list[pb.Point]:
    """The stencil most like it of those with the opposite verdict, if there is one."""
    figure = figure_of(polygon)

    def fits(each: Figure) -> bool:
        return all(holds(each, asked, viewing.definitions) for asked in properties)

    def unlikeness(stencil: Corners) -> float:
        other = _measured(stencil)
        angles = zip(sorted(figure.angles), sorted(other.angles), strict=False)
        traits = len(_traits(figure) ^ _traits(other))
        return 20 * abs(figure.sides - other.sides) + traits + sum(abs(a - b) for a, b in angles)

    unwanted = fits(figure)
    others = [stencil for stencil in stencils() if fits(_measured(stencil)) != unwanted]
    if not others:
        return []
    tilt = TILTS[0 if has_level_side(figure) else 1]
    return [pb.Point(x=x, y=y) for x, y in posed(min(others, key=unlikeness), tilt, MEDIUM)]


_measured = cache(measure)


@lru_cache(maxsize=512)
def _traits(figure: Figure) -> frozenset[str]:
    return frozenset(name for name, asked in CATALOGUE.items() if asked.test(figure))
