import re
from itertools import permutations

import pytest

from polyhall_proto import pb
from polyhall_proto.jsonform import to_json
from polyhall_proto.problems import Problem
from polyhall_rules.ai.players import analyse
from polyhall_rules.examples.gallery import gallery_polygons
from polyhall_rules.games.sort.relations import KINDS, RELATABLE, truth_of
from polyhall_rules.geometry import Definitions, close_calls, figure_of, measure, names
from polyhall_rules.logs.replay import Rejected
from polyhall_rules.text import Language, add_words
from tests.support.playing import Game, verify
from tests.unit.rules.games.sort.asking import SHAPES, ask, pick, relate


def refusal(game, seat, kind, **fields):
    with pytest.raises(Problem) as raised:
        game.act(seat, kind, **fields)
    return raised.value.reason


def test_each_polygon_that_is_judged_rightly_scores_one():
    game = Game("sort", 3, rounds=1)
    ask(game, pick("is_rectangle"))
    game.act(0, "pick", polygons=["B", "A", "B"])
    game.act(1, "pick", polygons=[])
    ruling = game.act(2, "pick", polygons=["B", "C"])["question_ruled"]

    assert [each["fits"] for each in ruling["polygons"]] == [True, True, False, False]
    assert [each["polygons"] for each in ruling["answers"]] == [["A", "B"], [], ["B", "C"]]
    assert game.state()["scores"] == [4, 2, 2]
    assert game.result == {"winners": [0], "reason": "rounds_played"}


def test_a_miss_gets_a_like_polygon_from_the_other_side_of_the_rule():
    game = Game("sort", 1)
    ask(game, pick("is_rectangle"))
    (contrast,) = game.act(0, "pick", polygons=["B"])["contrasts_shown"]["contrasts"]
    twin = measure(contrast["vertices"])
    assert (contrast["polygon"], contrast["fits"]) == ("A", False)
    assert names(twin)[0] == pb.POLYGON_NAME_RHOMBUS


def test_an_answer_is_its_own_seats_until_the_ruling():
    game = Game("sort", 2)
    assert game.state()["question"] is None
    ask(game, pick("is_square"))
    game.act(0, "pick", polygons=["A"])
    assert game.state(0)["own_answer"]["polygons"] == ["A"]
    assert game.state(1)["own_answer"] is game.state()["own_answer"] is None


@pytest.mark.parametrize(
    ("subject", "wider", "options", "truth"),
    [
        ("square", "rectangle", {}, "always"),
        ("rhombus", "square", {}, "sometimes"),
        ("right_triangle", "equilateral_triangle", {}, "never"),
        ("obtuse_triangle", "isosceles_triangle", {}, "sometimes"),
        ("parallelogram", "trapezoid", {}, "never"),
        ("parallelogram", "trapezoid", {"trapezoid": "inclusive"}, "always"),
        ("rhombus", "kite", {}, "always"),
        ("rhombus", "kite", {"kite": "exclusive"}, "never"),
    ],
)
def test_a_relation_is_ruled_with_its_example_and_counter_example(subject, wider, options, truth):
    game = Game("sort", 2, **options)
    ask(game, relate(subject, wider))
    game.act(0, "relate", answer=truth)
    ruling = game.act(1, "relate", answer="never" if truth != "never" else "always")

    ruling = ruling["question_ruled"]
    assert (ruling["truth"], game.state()["scores"]) == (truth, [1, 0])
    shown = [ruling["example"], ruling["counter_example"]]
    assert [each and [verdict["holds"] for verdict in each["verdicts"]] for each in shown] == [
        [True, True] if truth != "never" else None,
        [True, False] if truth != "always" else None,
    ]


@pytest.mark.parametrize("definitions", [Definitions(), Definitions(True, True)])
def test_no_polygon_of_the_gallery_refutes_a_relation(definitions):
    assert not any(close_calls(figure_of(kind)) for kind in KINDS)
    for _, figure in gallery_polygons(pb.GRID_NONE):
        its = names(figure, definitions)
        for subject, wider in permutations(RELATABLE, 2) if figure.sides < 5 else ():
            refuted = pb.FREQUENCY_NEVER if wider in its else pb.FREQUENCY_ALWAYS
            assert subject not in its or truth_of(subject, wider, definitions) != refuted


def test_a_question_defines_only_the_names_on_which_schools_differ():
    game = Game("sort", 1, trapezoid="inclusive")
    ask(game, relate("square", "trapezoid"))
    state = game.game_state.rules.view(game.game_state.position, 0)
    add_words(state, Language.ENGLISH)
    square, trapezoid = to_json(state)["question"]["terms"]
    assert square == {"property": "is_square", "text": "A square"}
    assert trapezoid["definition"] == (
        "A trapezoid has four sides and at least one pair of parallel sides."
    )


@pytest.mark.parametrize(
    ("language", "need"),
    [(Language.ENGLISH, "The question needs"), (Language.SPANISH, "La pregunta pide")],
)
def test_the_referee_speaks_of_the_question_and_never_of_a_card(language, need):
    game = Game("sort", 1, rounds=1)
    ask(game, pick("at_least_2_right_angles"))
    game.act(0, "pick", polygons=["D"])
    for told in (game.entries[-1], analyse(game.entries)):
        add_words(told, language)
        assert need in str(told) and not re.search("The card|La carta", str(told))


def test_each_wrong_action_is_refused_for_its_own_reason():
    game = Game("sort", 2)
    assert refusal(game, 0, "pick", polygons=[]) == "question_not_flipped"
    assert refusal(game, 1, "flip") == "waiting_for_others"
    ask(game, pick("convex"))
    assert refusal(game, 1, "flip") == "question_already_flipped"
    assert refusal(game, 0, "relate", answer="never") == "question_wants_pick"
    assert refusal(game, 0, "pick", polygons=["Z"]) == "polygon_not_in_question"
    assert refusal(game, 0, "pick", polygons=[], turn=2) == "sent_for_other_turn"
    assert refusal(game, 0, "pass") == "action_of_other_game"
    game.act(0, "pick", polygons=[])
    assert refusal(game, 0, "pick", polygons=["A"]) == "question_already_answered"
    with pytest.raises(Problem, match="game for one"):
        Game("sort", 2, adaptive=True)


def test_a_late_answer_scores_nothing_even_where_marking_none_would():
    game = Game("sort", 1, turn_seconds=5)
    ask(game, pick("is_hexagon"))
    game.time_out()
    assert (game.state()["scores"], game.state()["round"]) == ([0], 2)


@pytest.mark.parametrize(
    "question",
    [
        pick(),
        pick("convex", "convex"),
        pick("is_blob"),
        pick("convex", polygons={"A": SHAPES["A"]}),
        pick("convex", polygons=SHAPES | {"<b>": SHAPES["A"]}),
        pick("convex", polygons=SHAPES | {"E": [[0, 0], [1, 1], [1, 0], [0, 1]]}),
        pick("convex", polygons=SHAPES | {"E": [[0, 0], [1, 0], [2, 0], [0, 1]]}),
        pick("convex", polygons=SHAPES | {"E": [[0, 0], [10**15, 0], [0, 10**15]]}),
        relate("square", "square"),
        relate("hexagon", "regular_polygon"),
    ],
)
def test_a_recorded_question_that_cannot_be_asked_is_refused(question):
    with pytest.raises(Problem):
        ask(Game("sort", 1), question)


@pytest.mark.parametrize("false_twin", [SHAPES["B"], [[0, 0], [5000, 0], [0, 300]]])
def test_a_log_with_a_false_contrast_is_rejected(false_twin):
    game = Game("sort", 1)
    ask(game, pick("is_rectangle"))
    game.act(0, "pick", polygons=["B"])
    verify(game.entries)
    twin = game.entries[-1].events[3].contrasts_shown.contrasts[0].twin
    del twin.vertices[:]
    twin.vertices.extend(pb.Point(x=x, y=y) for x, y in false_twin)
    with pytest.raises(Rejected, match="opposite verdict"):
        verify(game.entries)


def test_each_polygon_is_a_finding_even_in_a_round_that_was_cut_short():
    game = Game("sort", 2)
    ask(game, pick("is_rectangle"))
    game.act(0, "pick", polygons=["B", "C"])
    game.act(1, "resign")
    findings = to_json(analyse(game.entries))["cards"]["findings"]
    assert [(each["polygon"], each["decision"], each["mark"]) for each in findings] == [
        ("A", "pick", "missed"),
        ("B", "pick", "right"),
        ("C", "pick", "wrong"),
        ("D", "leave", "right"),
    ]


def test_each_level_scores_more_than_the_one_below():
    seats = [{"ai": level} for level in ("beginner", "medium", "hard", "expert")]
    scores = Game("sort", seats, rounds=50).let_ais_play().state()["scores"]
    assert scores == sorted(set(scores))
