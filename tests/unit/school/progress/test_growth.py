"""Growth, from rows in SQL to weeks."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import create_engine

from polyhall.infra.ids import new_id
from polyhall.school.directory.enrollment import (
    add_member,
    drop_member,
    forget,
    merge_pupils,
    stays_in,
)
from polyhall.school.history.sources import CopiedGame
from polyhall.school.history.sql.growing import answers_of_class
from polyhall.school.history.sql.people import People, cipher_for
from polyhall.school.history.sql.schema import schema
from polyhall.school.history.sql.writing import put_games
from polyhall.school.progress.growth import growth_of
from polyhall.school.weeks import weeks_over
from polyhall_proto import pb

PEOPLE, CHICAGO = People("district", cipher_for("secret")), ZoneInfo("America/Chicago")
LESSON = {"class_id": "room", "lesson_id": "lesson"}


def at(day):
    return round(datetime.fromisoformat(f"2025-{day}").replace(tzinfo=CHICAGO).timestamp() * 1000)


def game(day, right, wrong=0, seat=None, **where):
    marks = [pb.CARD_MARK_RIGHT] * right + [pb.CARD_MARK_WRONG] * wrong
    findings = [
        pb.CardFinding(version=n, turn=n, mark=mark, properties=["parallel_sides"])
        for n, mark in enumerate(marks)
    ]
    seats = [{"person_id": "pip"} if seat is None else seat]
    listing = pb.GameListing(created_at=at(day), seats=seats, **where)
    summary = pb.GameSummary(listing=listing, marks={"seats": [{"findings": findings}]})
    return CopiedGame(new_id("pc"), 1, summary, is_lost=False)


@pytest.fixture(scope="module")
def db():
    games = [
        # The clocks went back that Sunday, and it is already Monday in UTC.
        game("11-02T23:59", 2, 3, **LESSON),
        game("11-03T00:00", 4, 1, **LESSON),
        game("11-04", 1, seat={}, **LESSON),
        game("11-04", 100, seat={"team": [{"person_id": "pip"}, {}]}, **LESSON),
        game("11-04", 100, class_id="another", lesson_id="another"),
        game("10-28", 100),
        game("11-05", 2, class_id="room"),
        game("11-18", 100),
        game("11-05", 100, seat={"person_id": "stranger"}),
    ]
    with create_engine("sqlite://").connect() as db:
        schema.create_all(db)
        put_games(db, PEOPLE, games)
        yield db


def growth(db, person_id="", since="10-27", zone=CHICAGO):
    period = pb.Period(since=at(since), until=at("11-20"))
    stays = {"pip": pb.Period(since=at("10-29"), until=at("11-17"))}
    answers = answers_of_class(db, PEOPLE, "room", period, stays, person_id)
    return growth_of(answers, weeks_over(period.since, period.until, zone))


def weekly(found):
    return {
        week.week: (week.scores.in_lessons.answers, week.scores.in_practice.answers)
        for week in found.weeks
    }


def test_a_class_has_its_lessons_and_the_practice_of_a_pupils_stay_but_not_its_teams(db):
    assert weekly(growth(db)) == {
        "2025-10-27": (5, 0),
        "2025-11-03": (6, 2),
        "2025-11-10": (0, 0),
        "2025-11-17": (0, 0),
    }


def test_a_pupil_has_only_their_own_by_skill_and_standard(db):
    first, second, empty, _ = (week.scores for week in growth(db, "pip").weeks)
    assert (first.answered.score, second.answered.score) == (0.4, 6 / 7)
    assert [(each.id, each.answered) for each in (*first.skills, *first.standards)] == [
        (pb.SKILL_PARALLEL_SIDES, first.answered),
        ("4.G.A.1", first.answered),
    ]
    assert not (second.in_practice.HasField("score") or empty.answered.HasField("score"))
    assert growth(db, "stranger").total.answered.answers == 0


def test_weeks_follow_the_zone_and_a_period_may_begin_within_one(db):
    assert weekly(growth(db, zone=ZoneInfo("UTC")))["2025-11-03"] == (11, 2)
    assert weekly(growth(db, since="11-05"))["2025-11-03"] == (0, 2)


def test_a_stay_runs_from_the_first_joining_through_a_return_and_a_merge():
    room = pb.SchoolClass(created_at=5, pupil_ids=["old"])
    add_member(room, "new", as_pupil=True)
    for each in "old", "new":
        drop_member(room, each, at=9)
    assert stays_in(room)["old"] == pb.Period(since=5, until=9)
    add_member(room, "old", as_pupil=True)
    assert stays_in(room)["new"].since > 5
    merge_pupils(room, pb.Person(id="new"), pb.Person(id="old"))
    assert stays_in(room) == {"new": pb.Period(since=5)}
    forget(room, "new")
    assert "new" not in str(room)
