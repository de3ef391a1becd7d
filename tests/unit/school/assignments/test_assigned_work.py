"""Due dates, outcomes and titles, with no server."""

from datetime import datetime
from itertools import permutations
from random import Random

import pytest

from polyhall.school.assignments.audience import assigned_ids
from polyhall.school.assignments.due_dates import due_at
from polyhall.school.assignments.outcome import outcome_of
from polyhall.school.assignments.titles import without_name
from polyhall.school.assignments.work import as_shown, take_in
from polyhall_proto import pb
from tests.support.playing import Game
from tests.support.pupils import Pupil


def at(text):
    return int(datetime.fromisoformat(text).timestamp() * 1000)


def outcome(game):
    return outcome_of("game", [entry.SerializeToString() for entry in game.entries])


@pytest.mark.parametrize(
    ("day", "zone", "ends"),
    [
        ("2025-03-08", "America/Chicago", "2025-03-09T06:00Z"),
        ("2025-03-09", "America/Chicago", "2025-03-10T05:00Z"),
        ("2025-03-09", "Pacific/Kiritimati", "2025-03-09T10:00Z"),
        ("2025-09-06", "America/Santiago", "2025-09-07T04:00Z"),  # It has no midnight that night.
    ],
)
def test_a_due_date_lasts_until_its_day_ends_where_it_was_set(day, zone, ends):
    assert due_at(day, zone, at("2025-03-01T12:00Z")) == at(ends)


@pytest.mark.parametrize(
    ("finished_at", "closed_at", "now", "late"),
    [
        (0, 0, 99, False),
        (0, 0, 100, True),
        (99, 0, 200, False),
        (100, 0, 200, True),
        (0, 50, 200, False),
    ],
)
def test_work_is_late_from_the_end_of_its_day(finished_at, closed_at, now, late):
    terms = pb.AssignmentTerms(due_at=100, closed_at=closed_at)
    assert as_shown(pb.AssignmentWork(finished_at=finished_at), terms, now).late == late


def test_a_result_counts_only_the_pupils_own_unaided_answers():
    game, child = Game("sort", 2, rounds=2, skills=["right_angles"]), Pupil(Random(1), slips=0)
    polygons = []
    for _ in range(2):
        assert outcome(game).status == pb.WORK_STATUS_STARTED
        question = game.act(game.to_act[0], "flip")["question_asked"]["question"]
        polygons.append(len(question["polygons"]))
        for seat in (0, 1):
            game.act(seat, "pick", polygons=child.answer(question)["polygons"])
    unaided = outcome(game)
    assert (unaided.status, unaided.right) == (pb.WORK_STATUS_FINISHED, sum(polygons))
    next(each for each in game.entries if each.action.HasField("pick")).hinted = True
    assert outcome(game).answers == polygons[1]


@pytest.mark.parametrize(("resigns", "status"), [(0, "STOPPED"), (1, "FINISHED")])
def test_only_the_pupils_own_resignation_stops_their_work(resigns, status):
    game = Game("shapes", 2, deck=None)
    game.act(resigns, "resign")
    work = as_shown(outcome(game), pb.AssignmentTerms(), 0)
    assert pb.WorkStatus.Name(work.status).endswith(status)
    assert not work.HasField("score")


def test_a_finish_stands_in_whatever_order_the_games_are_reported():
    reports = [
        pb.AssignmentWork(game_id="a", started_at=1, status=pb.WORK_STATUS_STARTED),
        pb.AssignmentWork(game_id="a", started_at=1, status=pb.WORK_STATUS_STOPPED),
        pb.AssignmentWork(game_id="b", started_at=2, status=pb.WORK_STATUS_STARTED),
        pb.AssignmentWork(game_id="b", started_at=2, status=pb.WORK_STATUS_FINISHED),
    ]
    for order in permutations(reports):
        work = pb.AssignmentWork()
        for report in order * 2:
            take_in(work, report)
        assert (work.game_id, work.status) == ("b", pb.WORK_STATUS_FINISHED)


@pytest.mark.parametrize(
    ("title", "name", "left"),
    [
        ("Extra for KIT", "Kit Lee", "Extra for …"),
        ("Zoe's corners", "Zoé Quillon", "… corners"),
        ("Para Núñez", "Ana Ruiz-Nunez", "Para …"),
        ("May practice", "May Lee", "… practice"),
        ("राम का अभ्यास", "राम शर्मा", "… का अभ्यास"),
        ("Kit Lee", "Kit Lee", ""),
        ("王小明的练习", "王小明", ""),
        ("Kites", "Kit Lee", "Kites"),
        ("Tipos de triángulo", "Ana de la Cruz", "Tipos de triángulo"),
        ("Is a square a rectangle?", "Kit A. Lee", "Is a square a rectangle?"),
    ],
)
def test_a_title_loses_the_words_of_a_name_and_no_others(title, name, left):
    assert without_name(title, name) == left


@pytest.mark.parametrize(
    ("joined_at", "due_at", "closed_at", "owes"),
    [
        (0, 100, 0, True),
        (60, 100, 0, True),
        (101, 100, 0, False),
        (60, 100, 55, False),
        (40, 30, 0, True),  # Its due date was moved to before it was set.
    ],
)
def test_a_newcomer_owes_only_what_was_not_yet_over(joined_at, due_at, closed_at, owes):
    terms = pb.AssignmentTerms(created_at=50, due_at=due_at, closed_at=closed_at)
    room = pb.SchoolClass(pupil_ids=["kit"], pupils_joined_at={"kit": joined_at})
    assert bool(assigned_ids(pb.StoredAssignment(terms=terms), room)) == owes
