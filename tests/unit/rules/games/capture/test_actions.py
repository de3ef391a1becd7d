import pytest

from polyhall_proto.problems import IllegalAction, InvalidRequest, NotYourTurn, StaleVersion
from tests.support.playing import Game, stacked


def flipped(cards, seats=3, **options):
    game = stacked("polygon_capture", f"{cards}, A1 S15, A1 S15", seats, **options)
    game.act(0, "flip")
    return game


ANGLE, SIDE = {"angle": "at_least_2_right_angles"}, {"side": "parallel_sides"}


@pytest.mark.parametrize(
    ("cards", "picks", "asked"),
    [
        ("A1 S14", {}, ["at_least_2_right_angles", "quadrilateral"]),
        ("A14 S14", ANGLE, ["at_least_2_right_angles", "quadrilateral"]),
        ("A3 S16", SIDE, ["no_right_angles", "parallel_sides"]),
        ("A14 S16", ANGLE | SIDE, ["at_least_2_right_angles", "parallel_sides"]),
        ("A13 S15", ANGLE, ["at_least_2_right_angles"]),
        ("A3 S8", SIDE, ["parallel_sides"]),
        ("A13 S16", ANGLE, ["at_least_2_right_angles"]),
        ("A14 S8", SIDE, ["parallel_sides"]),
        ("A13 S8", ANGLE, ["at_least_2_right_angles"]),
        ("A13 S8", SIDE, ["parallel_sides"]),
    ],
)
def test_the_cards_and_picks_say_what_a_polygon_must_meet(cards, picks, asked):
    game = flipped(cards)
    assert picks in game.legal(0)["picks"]
    events = game.act(0, "capture", polygon="square", picks=picks)
    assert events["polygon_captured"]["properties"] == asked


@pytest.mark.parametrize(
    ("cards", "picks", "reason"),
    [
        ("A1 S14", SIDE, "S14 is not WILD or STEAL"),
        ("A14 S14", {}, "A14 is WILD, so picks.angle must be one of"),
        ("A14 S14", {"angle": "no_right_angles"}, "must be one of: at_least_2_acute_angles"),
        ("A14 S16", ANGLE, "picks.side must be"),
        ("A1 S16", {"side": "no_right_angles"}, "picks.side must be"),
        ("A1 S8", {"side": "quadrilateral"}, "S8 is STEAL"),
        ("A13 S16", ANGLE | SIDE, "side card is ignored"),
        ("A14 S8", ANGLE, "angle card is ignored"),
        ("A13 S8", {}, "name one pick"),
        ("A13 S8", ANGLE | SIDE, "name one pick"),
    ],
)
def test_picks_that_the_cards_do_not_take_are_refused(cards, picks, reason):
    game = flipped(cards)
    assert picks not in game.legal(0)["picks"]
    with pytest.raises(IllegalAction, match=reason):
        game.act(0, "capture", polygon="square", picks=picks)


def test_a_held_polygon_can_be_taken_only_with_steal_and_never_from_oneself():
    game = flipped("A1 S14, A1 S14, A13 S14", seats=2)
    game.act(0, "capture", polygon="square")
    game.act(1, "accept")
    game.act(1, "flip")
    with pytest.raises(IllegalAction, match="only a STEAL"):
        game.act(1, "capture", polygon="square")
    game.act(1, "capture", polygon="oblong")
    game.act(0, "accept")
    game.act(0, "flip")
    assert game.legal(0)["polygons"] == ["oblong", "rhombus", "triangle"]
    with pytest.raises(IllegalAction, match="already yours"):
        game.act(0, "capture", polygon="square", picks=ANGLE)
    with pytest.raises(IllegalAction, match="no polygon 'circle'"):
        game.act(0, "capture", polygon="circle", picks=ANGLE)


def test_each_phase_takes_only_its_own_actions_from_its_own_seats():
    game = flipped("A1 S14")
    with pytest.raises(NotYourTurn, match="waiting for someone else"):
        game.act(1, "no_match")
    with pytest.raises(IllegalAction, match='you can capture or say "no match"'):
        game.act(0, "flip")
    with pytest.raises(IllegalAction, match="another game"):
        game.act(0, "pass")
    game.act(0, "capture", polygon="square")
    with pytest.raises(NotYourTurn, match="waiting for someone else"):
        game.act(0, "accept")
    with pytest.raises(IllegalAction, match="you can accept or challenge"):
        game.act(1, "claim", polygon="oblong")
    game.act(1, "accept")
    with pytest.raises(NotYourTurn, match="already answered"):
        game.act(1, "challenge")
    assert [game.legal(seat)["actions"] for seat in (None, 1, 2)] == [
        [],
        [],
        ["accept", "challenge"],
    ]


def test_a_seat_that_sits_out_is_told_so():
    game = flipped("A1 S14")
    game.act(0, "capture", polygon="square")
    game.act(1, "accept")
    game.act(2, "challenge")
    game.act(1, "flip")
    game.act(1, "no_match")
    with pytest.raises(NotYourTurn, match="sit out"):
        game.act(2, "accept")


def test_a_late_answer_does_not_land_on_the_next_turn():
    game = flipped("A1 S14")
    game.act(0, "capture", polygon="square")
    game.time_out()
    game.act(1, "flip")
    game.act(1, "capture", polygon="oblong")
    with pytest.raises(StaleVersion, match="for turn 1, but this is turn 2"):
        game.act(2, "challenge", turn=1)


@pytest.mark.parametrize(
    ("seats", "options", "reason"),
    [
        (1, {}, "2 to 8 seats, not 1"),
        (9, {"referee": "always"}, "2 to 8 seats, not 9"),
        (2, {"cards": {"angle": ["S1"], "side": ["S1"]}}, "no angle card 'S1'"),
        (2, {"cards": {"angle": ["A1"], "side": ["S1"]}, "equal_turns": True}, "at least 2"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused(seats, options, reason):
    with pytest.raises(InvalidRequest, match=reason):
        Game("polygon_capture", seats, **options)
