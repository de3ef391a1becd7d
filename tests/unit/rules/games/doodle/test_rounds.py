import pytest

from polyhall_proto.problems import (
    IllegalAction,
    InvalidPolygon,
    InvalidRequest,
    NotYourTurn,
    StaleVersion,
)
from tests.support.playing import SMALL_DECK, Game, stacked

SQUARE, RHOMBUS = SMALL_DECK["square"], SMALL_DECK["rhombus"]


def flipped(cards="A1 S14", seats=2, **options):
    game = stacked("doodle", cards, seats, **options)
    game.act(0, "flip")
    return game


def all_pass(game):
    for seat in game.to_act:
        game.act(seat, "pass")


def test_a_miss_is_explained_and_may_be_tried_again():
    game = flipped()
    miss = game.act(0, "draw", vertices=RHOMBUS)["try_judged"]
    assert miss["result"] == "wrong"
    assert [verdict["holds"] for verdict in miss["verdicts"]] == [False, True]
    assert (game.to_act, game.state(0)["tries_left"]) == ([0, 1], 9)
    assert game.act(0, "draw", vertices=SQUARE)["try_judged"]["result"] == "right"
    assert game.to_act == [1]


def test_the_round_ends_when_all_are_right_or_have_passed_and_an_example_is_shown():
    game = flipped()
    game.act(1, "draw", vertices=SQUARE)
    events = game.act(0, "pass")
    assert [answer["kind"] for answer in events["round_ruled"]["answers"]] == ["pass", "draw"]
    assert [verdict["holds"] for verdict in events["example_shown"]["verdicts"]] == [True, True]
    assert (game.state()["scores"], game.state()["turn"], game.to_act) == ([0, 1], 2, [1])


def test_others_cannot_tell_a_right_drawing_from_a_pass_until_the_round_ends():
    right, passed = flipped(), flipped()
    right.act(0, "draw", vertices=SQUARE)
    passed.act(0, "pass")
    assert right.state(0) != passed.state(0)
    assert (right.state(1), right.state(None)) == (passed.state(1), passed.state(None))


def test_a_seat_that_has_used_its_tries_is_done():
    game = flipped(tries=2)
    game.act(0, "draw", vertices=RHOMBUS)
    game.act(0, "none_can")
    with pytest.raises(NotYourTurn, match="last answer"):
        game.act(0, "draw", vertices=SQUARE)


def test_what_is_no_polygon_is_refused_and_costs_no_try():
    game = flipped()
    with pytest.raises(InvalidPolygon):
        game.act(0, "draw", vertices=[[0, 0], [2, 2], [2, 0], [0, 2]])
    assert game.state(0)["tries_left"] == 10


def test_with_wild_each_seat_names_its_own_pick():
    game = flipped("A14 S14", rounds=1)
    with pytest.raises(IllegalAction, match="A14 is WILD"):
        game.act(0, "draw", vertices=SQUARE)
    game.act(0, "draw", vertices=SQUARE, picks={"angle": "at_least_2_right_angles"})
    game.act(1, "draw", vertices=RHOMBUS, picks={"angle": "at_least_2_acute_angles"})
    assert game.result == {"winners": [0, 1], "reason": "rounds_played"}


def test_steal_cards_are_left_out_and_a_pile_that_runs_out_is_used_again():
    game = stacked("doodle", "A1 S8, A13 S1, A2 S3, A3 S8", 1, rounds=4)
    flips = []
    while not game.result:
        flips.append(" ".join(game.act(0, "flip")["cards_flipped"]["cards"].values()))
        all_pass(game)
    assert flips == ["A1 S1", "A2 S3", "A3 S1", "A1 S3"]


def test_a_late_flip_is_made_and_a_late_doodle_is_a_pass():
    game = stacked("doodle", "A1 S14", 3, rounds=1, turn_seconds=60)
    game.time_out()
    game.act(2, "draw", vertices=SQUARE)
    game.act(1, "draw", vertices=RHOMBUS)
    game.time_out()
    assert (game.state()["scores"], game.result["winners"]) == ([0, 0, 1], [2])


def test_a_resigner_is_not_waited_for_and_cannot_win():
    game = flipped(seats=4, rounds=2)
    game.act(1, "draw", vertices=SQUARE)
    game.act(2, "pass")
    game.act(3, "pass")
    game.act(0, "resign")
    assert (game.state()["turn"], game.to_act) == (2, [1])
    game.act(1, "resign")
    game.act(2, "flip")
    all_pass(game)
    assert (game.state()["scores"], game.result["winners"]) == ([0, 1, 0, 0], [2, 3])


def test_each_phase_takes_only_its_own_actions():
    game = Game("doodle", 2)
    assert [game.legal(seat)["actions"] for seat in (0, 1, None)] == [["flip"], [], []]
    with pytest.raises(IllegalAction, match="flip them first"):
        game.act(0, "pass")
    with pytest.raises(NotYourTurn):
        game.act(1, "flip")
    game.act(0, "flip")
    with pytest.raises(IllegalAction, match="already flipped"):
        game.act(1, "flip")
    with pytest.raises(IllegalAction, match="another game"):
        game.act(1, "accept")
    with pytest.raises(StaleVersion):
        game.act(1, "pass", turn=2)


@pytest.mark.parametrize(
    ("seats", "options", "reason"),
    [
        (0, {}, "1 to 40 seats"),
        (1, {"cards": {"angle": ["A13"], "side": ["S1"]}}, "leaves out STEAL"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused(seats, options, reason):
    with pytest.raises(InvalidRequest, match=reason):
        Game("doodle", seats, **options)
