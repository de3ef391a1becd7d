from itertools import pairwise
from random import Random

import pytest

from polyhall_proto.jsonform import to_json
from polyhall_proto.unions import unwrap
from polyhall_proto.v1.card_analysis_pb2 import CARD_MARK_RIGHT
from polyhall_rules.ai.players import analyse, choose_action, hint
from polyhall_rules.cards import mistakes
from polyhall_rules.games.registry import BY_NAME, GAMES
from polyhall_rules.geometry import holds, measure
from tests.support.playing import SMALL_DECK, Game, deck_of, stacked

LEVELS = ["beginner", "easy", "medium", "hard", "expert"]
EXPERT = {"ai": "expert"}


@pytest.mark.parametrize("game", [spec.name for spec in GAMES if spec.is_marked])
@pytest.mark.parametrize(("lower", "higher"), list(pairwise(LEVELS)))
def test_each_level_outscores_the_one_below(game, lower, higher):
    lead = 0
    for seed in range(40 if BY_NAME[game].uses_deck else 10):
        first = seed % 2
        seats = [{"ai": higher if seat == first else lower} for seat in (0, 1)]
        scores = Game(game, seats, seed=str(seed)).let_ais_play(seed, 0.02).state()["scores"]
        lead += scores[first] - scores[1 - first]
    assert lead > 10


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("polygon_capture", {}),
        *[("doodle", {"grid": grid, "rounds": 15}) for grid in ("square", "triangular", "none")],
    ],
)
def test_the_expert_is_never_wrong_and_misses_nothing(game, options):
    for seed in range(8):
        played = Game(game, [{"ai": "beginner"}, EXPERT, {"ai": "easy"}], seed=str(seed), **options)
        findings = analyse(played.let_ais_play(seed, 0.02).entries).cards.findings
        assert {finding.mark for finding in findings if finding.seat == 1} == {CARD_MARK_RIGHT}


def expert_takes(game, seat):
    return {choose_action(game.game_state, seat, Random(seed), 0.1).polygon for seed in range(5)}


def test_the_expert_takes_the_polygon_that_its_rival_would_want_next():
    # Any quadrilateral will do now. Next come "no right angles", which only the rhombus has.
    game = stacked("polygon_capture", "A16 S14, A3 S14", [EXPERT, {}])
    game.act(0, "flip")
    assert expert_takes(game, 0) == {"rhombus"}


def test_the_expert_steals_to_win_rather_than_take_from_the_centre():
    game = stacked("polygon_capture", "A1 S14, A13 S1", [{}, EXPERT])
    game.act(0, "flip")
    game.act(0, "capture", polygon="square")
    game.act(1, "accept")
    game.act(1, "flip")
    assert expert_takes(game, 1) == {"square"}


@pytest.mark.parametrize(
    ("angle", "side", "answer"),
    [
        ("all_right_angles", "odd_sides", "none_can"),
        ("no_right_angles", "at_least_150_sides", "pass"),
    ],
)
def test_the_expert_says_none_can_only_with_a_proof(angle, side, answer):
    deck = deck_of(angle_cards=[{"property": angle}], side_cards=[{"property": side}])
    game = Game("doodle", [EXPERT], deck, rounds=1).let_ais_play()
    assert game.state()["last_ruling"]["answers"][0]["kind"] == answer


DIAMOND = [(1, 0), (2, 1), (1, 2), (0, 1)]
DART = [(0, 0), (4, 2), (0, 4), (1, 2)]
HOUSE = [(0, 0), (4, 0), (4, 3), (2, 4), (0, 3)]


@pytest.mark.parametrize(
    ("mistake", "vertices", "asked"),
    [
        (mistakes.miss_what_is_tilted, DIAMOND, "at_least_1_right_angle"),
        (mistakes.mix_up_acute_and_obtuse, SMALL_DECK["triangle"], "at_least_1_obtuse_angle"),
        (mistakes.take_reflex_for_obtuse, DART, "at_least_1_obtuse_angle"),
        (mistakes.mix_up_parallel_and_perpendicular, SMALL_DECK["rhombus"], "parallel_sides"),
        (mistakes.overlook_equal_measures, DART, "congruent_sides"),
        (mistakes.count_a_corner_twice, HOUSE, "odd_sides"),
    ],
)
def test_each_mistake_changes_the_answer_to_its_kind_of_card(mistake, vertices, asked):
    figure = measure(vertices)
    assert holds(mistake(figure), asked) != holds(figure, asked)


def test_nobody_misreads_an_upright_square_as_tilted():
    square = measure(SMALL_DECK["square"])
    assert mistakes.miss_what_is_tilted(square) == square


def hint_for(game, seat):
    return hint(game.game_state, seat, seconds=0.05)


def test_a_hint_is_an_action_to_send_with_the_verdicts_behind_it():
    game = stacked("polygon_capture", "A3 S14", 2)
    assert to_json(hint_for(game, 0)) == {
        "action": {"type": "flip"},
        "verdicts": [],
        "evaluation": None,
    }
    game.act(0, "flip")
    advice = hint_for(game, 0)
    assert advice.action.capture.polygon == "rhombus"
    assert [verdict.holds for verdict in advice.verdicts] == [True, True]
    game.act(0, "capture", polygon="square")
    advice = hint_for(game, 1)
    assert advice.action.HasField("challenge")
    assert [verdict.holds for verdict in advice.verdicts] == [False, True]


def test_a_doodle_hint_scores_even_after_a_miss():
    game = stacked("doodle", "A14 S16", 1, rounds=1, grid="triangular")
    game.act(0, "flip")
    game.act(0, "none_can")
    game.send(0, unwrap(hint_for(game, 0).action))
    assert game.state()["scores"] == [1]
