"""Simulated pupils play whole games, and each habit gets the score that it has earned."""

from functools import cache

import pytest

from polyhall.school.history.standards import STANDARD_OF_SKILL, standard_of
from polyhall.school.history.summary import marks_of
from polyhall.school.history.tallies import (
    EVERY_TOPIC,
    SKILL_TOPICS,
    properties_in,
    tallies_of,
    tally_of,
    unanswered_in,
)
from polyhall_proto import pb
from polyhall_rules.geometry import CATALOGUE
from polyhall_rules.learning.skills import skill_of
from tests.support.playing import Game, stacked
from tests.support.tablemates import (
    BlindToTilt,
    Careless,
    Guesser,
    HintCopier,
    Passenger,
    Perfect,
    tallies_at_table,
)

LESSONS = {
    "capture": [("polygon_capture", {})] * 16,
    "doodle": [("doodle", {"rounds": 10})] * 2,
    "sort": [("sort", {})] * 3,
}
MIXED = Careless, BlindToTilt, HintCopier, Guesser
SQUARE, TRIANGLE = [[0, 0], [2, 0], [2, 2], [0, 2]], [[0, 0], [4, 0], [1, 3]]


@cache
def table(game, habits):
    return tallies_at_table(habits, LESSONS[game])


def tally(game, habit, beside=None, topic=EVERY_TOPIC):
    habits = (habit, beside, beside, beside) if beside else MIXED
    return tally_of(table(game, habits)[habits.index(habit)][topic])


def share(count):
    return count.right / count.answers


def pair(count):
    return count.right, count.answers


def tallies(game, seat=0):
    return tallies_of(marks_of("", game.entries, {seat: pb.Occupant()}).seats[0])


@pytest.mark.parametrize("game", LESSONS)
def test_the_careless_score_well_a_guesser_badly_and_a_copier_of_hints_not_at_all(game):
    assert 0.7 < tally(game, Careless).score < 0.96
    assert tally(game, Guesser).score < 0.6
    copier = tally(game, HintCopier)
    assert not copier.HasField("score")
    assert copier.right == copier.hinted.right == copier.hinted.answers > 5


@pytest.mark.parametrize("game", LESSONS)
@pytest.mark.parametrize("habit", MIXED)
def test_each_decision_has_one_footing(game, habit):
    counted = tally(game, habit)
    apart = counted.own, counted.accepting, counted.hinted, counted.later_tries
    assert sum(each.answers for each in apart) == counted.right + counted.wrong + counted.missed
    assert sum(each.right for each in apart) == counted.right


def test_missing_tilted_right_angles_shows_under_that_skill_and_not_under_others():
    right_angles, equal = (
        tally("capture", BlindToTilt, topic=SKILL_TOPICS[skill]).score
        for skill in (pb.SKILL_RIGHT_ANGLES, pb.SKILL_EQUAL_MEASURES)
    )
    assert right_angles < 0.8 < 0.85 < equal


def test_saying_no_match_and_accepting_scores_badly_beside_anyone():
    carried, stranded = (tally("capture", Passenger, beside) for beside in (Perfect, Guesser))
    assert share(carried.accepting) == 1 and share(stranded.accepting) < 0.3
    assert max(carried.score, stranded.score) < 0.3


def test_nobody_is_blamed_for_a_tablemates_guesses():
    assert tally("capture", Perfect, Guesser).score == 1


def test_own_turns_do_not_depend_on_tablemates_as_challenges_do():
    beside_perfect, beside_guessers = (
        tally("capture", Careless, each) for each in (Perfect, Guesser)
    )
    assert beside_perfect.score < beside_guessers.score
    for each in beside_perfect, beside_guessers:
        assert share(each.own_turns) == pytest.approx(0.85, abs=0.1)


def test_misses_and_then_a_right_drawing_are_one_wrong_answer_and_some_later_tries():
    game = stacked("doodle", "A5 S14", 1)
    game.act(0, "flip")
    for vertices in *[TRIANGLE] * 4, SQUARE:
        game.act(0, "draw", vertices=vertices)
    counted = tally_of(tallies(game)[EVERY_TOPIC])
    assert (counted.right, counted.wrong) == (1, 4)
    assert (pair(counted.own), pair(counted.later_tries)) == ((0, 1), (1, 4))


def test_the_turn_that_a_fork_starts_with_is_a_later_try():
    game = Game("doodle", 1, rounds=3)
    for turn in range(3):
        if turn == 1:
            for entry in game.entries:
                entry.inherited = True
            game.send(None, pb.Fork(seats=[pb.SeatKind()]))
        game.act(0, "flip")
        game.act(0, "pass")
    counted = tally_of(tallies(game)[EVERY_TOPIC])
    assert (counted.missed, counted.own.answers, counted.later_tries.answers) == (2, 1, 1)


@pytest.mark.parametrize(("rounds", "score"), [(4, None), (5, 0.8)])
def test_a_score_needs_five_answers(rounds, score):
    game = stacked("doodle", ",".join(["A5 S14"] * rounds), 1, rounds=rounds)
    for answer in [{}, *[{"vertices": SQUARE}] * (rounds - 1)]:
        game.act(0, "flip")
        game.act(0, "draw" if answer else "pass", **answer)
    counted = tally_of(tallies(game)[EVERY_TOPIC])
    assert (counted.score if counted.HasField("score") else None) == score


@pytest.mark.parametrize("name", ["polygon_capture", "doodle", "sort"])
def test_a_child_who_never_answers_has_no_score_and_is_seen_not_to_have_answered(name):
    options = {"referee": "always"} if name == "polygon_capture" else {"rounds": 3}
    game = Game(name, 1, turn_seconds=5, **options)
    for _ in range(2):
        game.act(0, "flip")
        game.time_out()
    counted = tallies(game)
    assert EVERY_TOPIC not in counted and unanswered_in(counted) == 2


def test_a_relation_counts_under_its_own_skill_and_standard_and_under_both_names():
    game = Game("sort", 1, rounds=1, skills=["relations"])
    question = game.act(0, "flip")["question_asked"]["question"]
    game.act(0, "relate", answer="always")
    counted = tallies(game)
    names = {f"is_{question['subject']}", f"is_{question['class']}"}
    assert properties_in(counted) == names
    assert counted.keys() - names == {EVERY_TOPIC, SKILL_TOPICS[pb.SKILL_RELATIONS], "5.G.B.4"}


@pytest.mark.parametrize(
    ("standard", "properties"),
    [
        ("4.G.A.2", ["is_right_triangle", "is_obtuse_triangle", "convex", "concave"]),
        ("5.G.B.3", ["is_quadrilateral", "is_triangle", "is_hexagon", "is_regular_polygon"]),
        ("5.G.B.4", ["is_square", "is_rhombus", "is_trapezoid", "is_isosceles_triangle"]),
    ],
)
def test_names_and_convexity_have_their_standards(standard, properties):
    assert set(map(standard_of, properties)) == {standard}


def test_a_skills_chief_standard_is_that_of_some_of_its_properties():
    met = {(skill_of(each), standard_of(each)) for each in CATALOGUE}
    assert STANDARD_OF_SKILL.items() - met == {(pb.SKILL_RELATIONS, "5.G.B.4")}
