"""Every hand here is simulated."""

import math
from random import Random

import pytest

from polyhall_proto import pb
from polyhall_proto.problems import InvalidPolygon
from polyhall_rules.geometry import AngleKind, measure, names
from polyhall_rules.geometry.recognition import recognize, refusals
from tests.support.hands import hurried, one_stroke, parallelogram, side_by_side


def ring(count, *radii):
    spokes = [(radii[at % len(radii)], math.tau * at / count) for at in range(count)]
    return [(radius * math.cos(angle), radius * math.sin(angle)) for radius, angle in spokes]


def closed(corners):
    return [*corners, corners[0]]


def read(strokes):
    return measure(recognize(strokes))


def name_of(strokes):
    best = names(read(strokes))[0]
    return pb.PolygonName.Name(best).removeprefix("POLYGON_NAME_").lower()


BOX = parallelogram(300, 200, 0)
STAR = ring(10, 180, 180 * 0.382)
SHAPES = {
    "triangle": [(0, 0), (300, 0), (90, 240)],
    "sliver": [(0, 0), (400, 0), (300, 70)],
    "box": BOX,
    "strip": parallelogram(400, 45, 0),
    "dart": [(0, 0), (150, 90), (300, 0), (150, 300)],
    "house": [(0, 0), (240, 0), (240, 200), (120, 290), (0, 200)],
    "L": [(0, 0), (300, 0), (300, 110), (110, 110), (110, 300), (0, 300)],
    "arrow": [(0, 100), (180, 100), (180, 20), (340, 150), (180, 280), (180, 200), (0, 200)],
    "octagon": ring(8, 170),
    "star": STAR,
}
HANDS = {
    "only the corners": lambda corners, rng: [closed(corners)],
    "past the start": lambda corners, rng: one_stroke(corners, rng, 3, beyond=80),
    "short of the start": lambda corners, rng: one_stroke(corners, rng, 3, beyond=-25),
    "sides that cross": lambda corners, rng: side_by_side(corners, rng, 3, beyond=25),
    "sides that fall short": lambda corners, rng: side_by_side(corners, rng, 3, beyond=-10),
    "twice round": lambda corners, rng: one_stroke(corners, rng, 3) + one_stroke(corners, rng, 3),
}


@pytest.mark.parametrize("hand", HANDS)
@pytest.mark.parametrize("shape", SHAPES)
def test_the_corners_are_found_however_the_shape_was_drawn(shape, hand):
    meant = SHAPES[shape]
    found = recognize(HANDS[hand](meant, Random(0)))
    assert len(found) == len(meant)
    assert all(min(math.dist(corner, other) for other in found) < 30 for corner in meant)


@pytest.mark.parametrize("seed", range(5))
def test_a_wobbly_or_hurried_box_has_four_right_angles(seed):
    for strokes in (one_stroke(BOX, Random(seed), wobble=12), hurried(BOX, Random(seed))):
        assert name_of(strokes) == "rectangle"


@pytest.mark.parametrize("seed", range(5))
def test_a_corner_that_clearly_leans_stays_leaning(seed):
    figure = read(side_by_side(parallelogram(300, 200, 20), Random(seed), wobble=6, beyond=15))
    assert AngleKind.RIGHT not in figure.kinds
    assert len(figure.parallel) == 2


def test_four_corners_that_lean_one_way_are_given_less_slack():
    assert name_of([closed(parallelogram(300, 200, 13))]) == "parallelogram"


@pytest.mark.parametrize(
    ("corners", "name"),
    [
        ([(0, 0), (204, 5), (198, 203), (-6, 196)], "square"),
        ([(0, 0), (200, 4), (303, 175), (98, 172)], "rhombus"),
        ([(0, 0), (300, 0), (222, 160), (75, 150)], "isosceles_trapezoid"),
        ([(0, 0), (300, 0), (220, 200), (8, 205)], "right_trapezoid"),
        ([(0, 0), (103, 200), (0, 290), (-100, 196)], "kite"),
        ([(0, 0), (200, 0), (104, 168)], "equilateral_triangle"),
        ([(0, 0), (200, 0), (106, 300)], "isosceles_triangle"),
        ([(0, 0), (70, 0), (37, 380)], "isosceles_triangle"),
        ([(0, 0), (70, 0), (8, 380)], "right_triangle"),
        ([(0, 0), (300, 0), (12, 170)], "right_triangle"),
        ([(0, 0), (300, 0), (45, 170)], "acute_triangle"),
    ],
)
def test_what_is_nearly_so_is_made_exactly_so(corners, name):
    found = names(read([closed(corners)]))
    assert pb.PolygonName.Value(f"POLYGON_NAME_{name.upper()}") in found


def test_a_stars_sides_lie_on_one_line_and_are_not_parallel():
    figure = read(one_stroke(STAR, Random(0), wobble=2))
    assert (len(figure.collinear), figure.parallel) == (5, ())


@pytest.mark.parametrize("scale", [1e-200, 1e-3, 1e12])
def test_size_place_and_turn_make_no_difference(scale):
    def moved(x, y):
        point = (complex(x, y) * (0.6 + 0.8j) + 5000) * scale
        return point.real, point.imag

    strokes = side_by_side(BOX, Random(0), beyond=20)
    assert name_of([[moved(*point) for point in stroke] for stroke in strokes]) == "rectangle"


@pytest.mark.parametrize(
    "strokes",
    [
        [[(25, 30), (10, 25), *closed(BOX)]],
        [closed(BOX), [(150, 100)], [(5000, 5000), (5001, 5000)], []],
        [closed(BOX), [(295, 10), (306, 190)]],
        [[(0, 0), (330, 0), (320, -25), (300, -25), (300, 200), (0, 200), (0, 0)]],
    ],
    ids=["hook", "stray dots", "retraced side", "curl"],
)
def test_slips_of_the_pen_are_forgiven(strokes):
    assert name_of(strokes) == "rectangle"


@pytest.mark.parametrize(
    ("strokes", "refusal", "place"),
    [
        ([[(0, 0), (100, 0)]], refusals.DrawingIsOpen, (100, 0)),
        ([BOX], refusals.DrawingIsOpen, (0, 200)),
        ([closed([(0, 0), (90, 90), (90, 0), (0, 90)])], refusals.DrawingCrossesItself, (45, 45)),
        (
            [closed(BOX), closed([(400, 0), (550, 0), (480, 150)])],
            refusals.DrawingHasExtraLines,
            (400, 0),
        ),
        ([closed(ring(60, 100))], refusals.DrawingIsCurved, None),
        ([[(at * 37 % 101, at * 53 % 103) for at in range(300)]], refusals.DrawingUnclear, None),
        ([[(1, 1)], [(2, 2), (2, 2)]], refusals.DrawingHasNoLine, None),
        ([], refusals.DrawingHasNoLine, None),
        ([[(0, 0), (1, 1)]] * 201, refusals.DrawingTooLarge, None),
        ([[(0, 0), (1, 1)] * 5001] * 2, refusals.DrawingTooLarge, None),
        ([[(0, 0), (math.nan, 1)]], InvalidPolygon, None),
    ],
)
def test_what_is_no_polygon_is_refused_with_its_place(strokes, refusal, place):
    with pytest.raises(refusal) as raised:
        recognize(strokes)
    assert place is None or raised.value.point == pytest.approx(place, abs=3)


@pytest.mark.filterwarnings("error")
def test_any_few_strokes_give_a_polygon_or_a_refusal():
    rng, polygons = Random(0), 0
    for _ in range(60):
        lengths = rng.choices(range(7), k=rng.randint(1, 3))
        strokes = [[(rng.randrange(4), rng.randrange(4)) for _ in range(n)] for n in lengths]
        try:
            polygons += read(strokes).sides >= 3
        except InvalidPolygon as problem:
            assert problem.reason.startswith("drawing_")
    assert polygons
