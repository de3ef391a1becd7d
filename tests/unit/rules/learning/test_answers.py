import pytest

from polyhall_proto import pb
from polyhall_rules.geometry import CATALOGUE
from polyhall_rules.learning.answers import answered_in
from polyhall_rules.learning.items import Viewing, bit, polygon_item
from polyhall_rules.learning.skills import skill_of
from tests.support.playing import Game, deck_of, stacked

TILTED_SQUARE = ((1, 0), (4, 1), (3, 4), (0, 3))
DART = ((0, 0), (3, 2), (6, 0), (3, 6))
TRIANGLE = ((0, 0), (4, 0), (0, 3))


def marks(game):
    found = answered_in("pc_1", game.entries)
    return [(each.seat, [answer.is_right for answer in each.answers]) for each in found]


@pytest.mark.parametrize(
    ("misconception", "vertices", "asked"),
    [
        ("tilted_right_angles", TILTED_SQUARE, "at_least_1_right_angle"),
        ("tilted_right_angles", TILTED_SQUARE, "is_square"),
        ("tilted_parallels", ((0, 0), (8, 4), (3, 4), (1, 3)), "parallel_sides"),
        ("reflex_as_obtuse", DART, "at_least_1_obtuse_angle"),
        ("acute_obtuse_swap", TRIANGLE, "at_least_1_acute_angle"),
        ("parallel_perpendicular_swap", TRIANGLE, "no_parallel_sides"),
        ("exclusive_classes", ((0, 0), (2, 0), (2, 2), (0, 2)), "is_rectangle"),
        ("prototypes_only", ((0, 0), (9, 2), (12, 4)), "is_triangle"),
        ("arm_length", ((0, 0), (360, 0), (180, 150)), "at_least_1_obtuse_angle"),
    ],
)
def test_each_misconception_gets_its_own_polygon_wrong(misconception, vertices, asked):
    item, _ = polygon_item(vertices, (asked,), Viewing(is_to_scale=True))
    assert item.surely & bit(pb.Misconception.Value(f"MISCONCEPTION_{misconception.upper()}"))


@pytest.mark.parametrize(
    ("misconception", "vertices", "asked"),
    [
        (pb.MISCONCEPTION_EXCLUSIVE_CLASSES, ((0, 0), (3, 0), (3, 2), (0, 2)), "is_parallelogram"),
        (pb.MISCONCEPTION_ARM_LENGTH, ((0, 0), (200, 0), (280, 200)), "at_least_1_obtuse_angle"),
    ],
)
def test_a_right_answer_that_some_who_hold_a_belief_give_is_no_evidence_against_it(
    misconception, vertices, asked
):
    item, _ = polygon_item(vertices, (asked,), Viewing(is_to_scale=True))
    assert item.perhaps & bit(misconception) and not item.surely & bit(misconception)


def test_arms_say_nothing_where_polygons_are_not_drawn_to_one_scale():
    item, _ = polygon_item(((0, 0), (20, 0), (26, 20)), ("at_least_1_obtuse_angle",), Viewing())
    assert item.surely == item.perhaps == 0


def test_only_what_is_about_equal_measures_falls_under_them():
    rest = [asked for asked in CATALOGUE if skill_of(asked) == pb.SKILL_EQUAL_MEASURES]
    assert [asked for asked in rest if "congruent" not in asked] == [
        "supplementary_angles",
        "is_regular_polygon",
    ]


def test_a_capture_and_a_challenge_are_answers_and_accepting_is_not():
    deck = deck_of({"tilted": [*map(list, TILTED_SQUARE)], "dart": [*map(list, DART)]})
    game = stacked("polygon_capture", "A5 S14, A5 S14", 3, deck=deck)
    game.act(0, "flip")
    game.act(0, "capture", polygon="tilted")
    game.act(1, "accept")
    game.act(2, "challenge")
    assert marks(game) == [(0, [True]), (2, [False])]
    (answer,) = list(answered_in("pc_1", game.entries))[-1].answers
    assert answer.item.surely == bit(pb.MISCONCEPTION_TILTED_RIGHT_ANGLES)
    assert (answer.telling.version, len(answer.telling.vertices)) == (5, 4)


def test_only_a_first_unaided_drawing_is_an_answer():
    game = stacked("doodle", "A5 S14", 2, hints=True)
    game.act(0, "flip")
    for vertices in TRIANGLE, TRIANGLE, TILTED_SQUARE:
        game.act(0, "draw", vertices=[*map(list, vertices)])
    game.act(1, "draw", vertices=[*map(list, TILTED_SQUARE)])
    game.entries[-1].hinted = True
    assert marks(game) == [(0, [False])]


def test_what_an_ai_or_the_clock_did_is_no_answer():
    game = Game("sort", [{}, {"ai": "easy"}], rounds=1, turn_seconds=5)
    game.act(0, "flip")
    game.let_ais_play().time_out()
    assert game.result
    assert marks(game) == marks(Game("shapes", 2)) == []
