from collections import Counter
from itertools import product
from math import atan2, degrees, dist
from random import Random
from statistics import fmean

import pytest

from polyhall_proto import pb
from polyhall_rules.games.sort.dealing import deal
from polyhall_rules.games.sort.polygons import LARGE, REACH, SMALL, TILTS, posed, stencils
from polyhall_rules.games.sort.topics import TOPICS
from polyhall_rules.geometry import AngleKind, close_calls, measure, names
from polyhall_rules.learning.items import Viewing, bit, polygon_item
from polyhall_rules.learning.skills import MET_IN, SKILLS, skill_of
from tests.support.playing import Game

TO_SCALE = Viewing(is_to_scale=True)


def dealt(count, learner=None, **options):
    position = Game("sort", 1, **options).game_state.position
    return [deal(position, learner, Random(seed)) for seed in range(count)]


def items_of(question):
    asked = question.pick
    corners = (tuple((at.x, at.y) for at in each.vertices) for each in asked.polygons)
    return [polygon_item(each, tuple(asked.properties), TO_SCALE) for each in corners]


def test_every_polygon_is_clear_by_eye_and_hangs_on_no_house_reading():
    for stencil, tilt, size in product(stencils(), TILTS, (SMALL, LARGE)):
        figure = measure(posed(stencil, tilt, size))
        assert names(figure) == names(measure(stencil)), stencil
        assert not close_calls(figure) and not figure.collinear, stencil
        assert all(abs(degrees(angle) - 270) >= 8 for angle in figure.angles), stencil
        assert bool(figure.perpendicular) == (AngleKind.RIGHT in figure.kinds), stencil
        assert all(dist(corner, (500, 500)) < REACH + 1 for corner in figure.vertices), stencil


def test_a_side_that_matters_is_plainly_level_or_plainly_tilted_where_a_belief_is_tested():
    tilting = bit(pb.MISCONCEPTION_TILTED_RIGHT_ANGLES) | bit(pb.MISCONCEPTION_TILTED_PARALLELS)
    for question in dealt(60, adaptive=True, skills=["right_angles", "parallel_sides"]):
        for polygon, (item, _) in zip(question.pick.polygons, items_of(question), strict=True):
            figure = measure([(at.x, at.y) for at in polygon.vertices])
            for side, _ in (
                (*figure.parallel, *figure.perpendicular) if item.surely & tilting else ()
            ):
                (ax, ay), (bx, by) = figure.vertices[side : side + 2]
                lean = abs((degrees(atan2(by - ay, bx - ax)) + 45) % 90 - 45)
                assert lean < 0.01 or lean >= 8, polygon


@pytest.mark.parametrize(
    "topic", [t for t in TOPICS if t.properties], ids=lambda t: t.properties[0]
)
def test_a_topic_has_polygons_on_both_sides_and_some_for_each_belief_that_it_probes(topic):
    fair = [stencil for stencil in stencils() if len(stencil) in topic.sides]
    poses = (posed(*each) for each in product(fair, TILTS[:2], (SMALL, LARGE)))
    items = [polygon_item(each, topic.properties, TO_SCALE) for each in poses]
    assert {fits for _, fits in items} == {True, False}
    for probed in topic.probes:
        assert sum(bool(item.surely & bit(probed)) for item, _ in items) >= 3


def test_practice_of_a_misconceptions_skills_can_test_it():
    assert {topic.skill for topic in TOPICS} == set(SKILLS)
    for misconception, skills in MET_IN.items():
        assert any(misconception in topic.probes for topic in TOPICS if topic.skill in skills)


def test_only_the_chosen_skills_are_asked_about():
    questions = dealt(20, skills=["triangles", "convexity"])
    asked = {skill_of(question.pick.properties[0]) for question in questions}
    assert asked == {pb.SKILL_TRIANGLES, pb.SKILL_CONVEXITY}


@pytest.mark.parametrize("adaptive", [False, True])
def test_neither_marking_all_nor_marking_none_pays(adaptive):
    picks = [each for each in dealt(120, adaptive=adaptive) if each.HasField("pick")]
    fitting = Counter(sum(fits for _, fits in items_of(each)) for each in picks)
    assert 0.4 < fmean(fitting.elements()) / 6 < 0.62
    assert len(fitting) >= 5


def test_a_pupil_who_struggles_is_dealt_easier_polygons():
    def difficulty(ability):
        learner = pb.Learner(ability=pb.Rating(value=ability))
        questions = dealt(30, learner, adaptive=True, skills=["equal_measures", "convexity"])
        return fmean(item.difficulty for each in questions for item, _ in items_of(each))

    assert difficulty(-1.5) + 0.3 < difficulty(1.5)
