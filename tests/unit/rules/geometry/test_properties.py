import hashlib
import re

import pytest

from polyhall_proto.jsonform import to_json
from polyhall_proto.problems import InvalidRequest
from polyhall_proto.v1.geometry_pb2 import PILE_ANGLE, PILE_SIDE
from polyhall_rules.geometry import PLAIN, find_property, holds, judge, measure
from tests.unit.rules.geometry import outlines as o

# Each property, a polygon that has it, and one that only just does not.
CASES = {
    "at_least_3_angles": (o.RIGHT_TRIANGLE, None),
    "no_right_angles": (o.RHOMBUS, o.KITE),
    "at_least_1_right_angle": (o.KITE, o.RHOMBUS),
    "at_least_2_right_angles": (o.RIGHT_TRAPEZOID, o.KITE),
    "all_right_angles": (o.RECTANGLE, o.L_SHAPE),
    "at_least_1_acute_angle": (o.KITE, o.SQUARE),
    "at_least_2_acute_angles": (o.RHOMBUS, o.KITE),
    "at_least_3_acute_angles": (o.DART, o.RIGHT_TRIANGLE),
    "at_least_1_obtuse_angle": (o.RIGHT_TRAPEZOID, o.DART),
    "at_least_2_obtuse_angles": (o.KITE, o.RIGHT_TRAPEZOID),
    "no_congruent_angles": (o.RIGHT_TRIANGLE, o.KITE),
    "congruent_angles": (o.KITE, o.RIGHT_TRIANGLE),
    "exactly_1_pair_congruent_angles": (o.KITE, o.EQUILATERAL),
    "at_least_2_pairs_congruent_angles": (o.SQUARE, o.EQUILATERAL),
    "supplementary_angles": (o.ISOSCELES_TRAPEZOID, o.KITE),
    "quadrilateral": (o.DART, o.regular(5)),
    "not_quadrilateral": (o.EQUILATERAL, o.DART),
    "at_least_5_sides": (o.regular(5), o.SQUARE),
    "even_sides": (o.L_SHAPE, o.regular(5)),
    "odd_sides": (o.regular(5), o.L_SHAPE),
    "no_congruent_sides": (o.RIGHT_TRAPEZOID, o.ISOSCELES_TRAPEZOID),
    "congruent_sides": (o.ISOSCELES_TRAPEZOID, o.RIGHT_TRAPEZOID),
    "at_least_3_congruent_sides": (o.EQUILATERAL, o.KITE),
    "all_sides_congruent": (o.RHOMBUS, o.L_SHAPE),
    "adjacent_congruent_sides": ([(0, 0), (5, 0), (3, 4)], o.RECTANGLE),
    "opposite_sides_congruent": (o.PARALLELOGRAM, o.regular(5)),
    "no_parallel_sides": (o.NOTCHED, o.RIGHT_TRAPEZOID),
    "parallel_sides": (o.RIGHT_TRAPEZOID, o.NOTCHED),
    "exactly_1_pair_parallel_sides": (o.RIGHT_TRAPEZOID, o.RHOMBUS),
    "non_adjacent_non_parallel_sides": (o.ISOSCELES_TRAPEZOID, o.RIGHT_TRIANGLE),
    "perpendicular_sides": ([(0, 0), (6, 0), (4, 2), (2, 2)], o.RHOMBUS),
    "at_least_2_pairs_perpendicular_sides": (o.RIGHT_TRAPEZOID, o.KITE),
}
COUNT_CARDS = {
    "exactly_2_obtuse_angles": (o.RHOMBUS, o.regular(5)),
    "at_most_4_sides": (o.SQUARE, o.regular(5)),
    "exactly_1_reflex_angle": (o.DART, o.KITE),
    "no_acute_angles": (o.L_SHAPE, o.KITE),
    "exactly_9_pairs_perpendicular_sides": (o.L_SHAPE, o.SQUARE),
    "at_most_1_pair_parallel_sides": (o.KITE, o.SQUARE),
}


@pytest.mark.parametrize("asked", [*PLAIN, *COUNT_CARDS])
def test_a_property_holds_just_where_it_should(asked):
    having, lacking = (CASES | COUNT_CARDS)[asked]
    assert holds(measure(having), asked)
    assert lacking is None or not holds(measure(lacking), asked)
    assert find_property(asked).pile == (PILE_ANGLE if "angle" in asked else PILE_SIDE)


@pytest.mark.parametrize(
    "asked", ["", "exactly_02_sides", "at_most_-1_sides", "exactly_2_corners", "no_sides\n"]
)
def test_an_unknown_property_is_refused(asked):
    with pytest.raises(InvalidRequest, match="There is no property"):
        find_property(asked)


def test_a_misspelt_property_gets_a_suggestion():
    with pytest.raises(InvalidRequest, match=re.escape('Did you mean "parallel_sides"?')):
        find_property("paralel_sides")


def test_evidence_names_the_right_angles_and_the_notch_that_is_not_one():
    assert to_json(judge(measure(o.L_SHAPE), "all_right_angles")) == {
        "property": "all_right_angles",
        "holds": False,
        "evidence": {
            "relation": "right",
            "side_count": 6,
            "count": 5,
            "angles": [[0, 1, 2, 4, 5]],
            "sides": [],
            "not_counted": [[3]],
        },
    }


def test_evidence_counts_every_pair_and_lists_six():
    evidence = judge(measure(o.L_SHAPE), "perpendicular_sides").evidence
    assert (evidence.count, len(evidence.sides)) == (9, 6)


def test_evidence_never_changes_since_old_logs_must_still_replay():
    digest = hashlib.sha256()
    for vertices in [*o.stars(seed=14, count=100), o.NOTCHED, o.L_SHAPE, o.regular(12)]:
        figure = measure(vertices)
        for asked in sorted(CASES | COUNT_CARDS):
            digest.update(judge(figure, asked).SerializeToString(deterministic=True))
    assert digest.hexdigest()[:16] == "d05afc2f76bd61f3"
