"""A query does no more work when a district has more games that it has no use for."""

from functools import cache

import pytest
from sqlalchemy import create_engine

from polyhall.infra.ids import new_id
from polyhall.school.history.sources import CopiedGame
from polyhall.school.history.sql.activity import activity_by_class, scope_of
from polyhall.school.history.sql.counting import count_lessons, count_other_games, tallies_by_seat
from polyhall.school.history.sql.finding import GameFilter, games_naming, lost_games, newest_games
from polyhall.school.history.sql.growing import answers_of_class
from polyhall.school.history.sql.people import People, cipher_for
from polyhall.school.history.sql.schema import schema
from polyhall.school.history.sql.writing import put_games
from polyhall_proto import pb

PEOPLE = People("district", cipher_for("secret"))
EVER = pb.Period(since=0, until=10**6)
STAYS = {"pip": EVER}
PAUSED, FINISHED = pb.GAME_STATUS_PAUSED, pb.GAME_STATUS_FINISHED


def game(at, status, person_id, **more):
    seats = [pb.ListedSeat(person_id=person_id)]
    listing = pb.GameListing(created_at=at, status=status, seats=seats, **more)
    finding = pb.CardFinding(mark=pb.CARD_MARK_RIGHT, properties=["quadrilateral"])
    marks = pb.GameMarks(seats=[pb.SeatMarks(person_id=person_id, findings=[finding])])
    return CopiedGame(new_id("pc"), 1, pb.GameSummary(listing=listing, marks=marks), is_lost=False)


@cache
def database(others):
    db = create_engine("sqlite://").connect()
    schema.create_all(db)
    lesson = {"class_id": "room", "lesson_id": "lesson", "owner_id": "teacher"}
    ours = [game(at, FINISHED, "pip", **lesson) for at in range(1, 10)]
    ours += [game(at, PAUSED, "pip", owner_id="pip") for at in range(10, 20)]
    # Half of the others began at one instant, so that only their ids put them in order.
    theirs = [game(100 + min(n, others // 2), FINISHED, "bo") for n in range(others)]
    put_games(db, PEOPLE, ours + theirs)
    return db


def page(**wanted):
    return lambda db: newest_games(db, PEOPLE, [GameFilter(**wanted)], 5)


QUERIES = {
    "district": page(),
    "later page": page(after=(15, "")),
    "status": page(status=PAUSED),
    "common status": page(status=FINISHED),
    "period": page(period=pb.Period(until=50)),
    "class": page(class_id="room", status=FINISHED),
    "lesson": page(lesson_id="lesson"),
    "pupil": page(seated="pip", status=FINISHED),
    "pupil in a class": page(seated="pip", class_id="room"),
    "started": page(started_by="pip"),
    "report": lambda db: count_lessons(db, PEOPLE, ["lesson"], "", True).decisions,
    "pupil's report": lambda db: count_lessons(db, PEOPLE, ["lesson"], "pip", False).tallies,
    "other games": lambda db: count_other_games(db, PEOPLE, ["pip"], "room", pb.Period()),
    "growth": lambda db: all(answers_of_class(db, PEOPLE, "room", EVER, STAYS, "")),
    "pupil's growth": lambda db: all(answers_of_class(db, PEOPLE, "room", EVER, STAYS, "pip")),
    "usage": lambda db: activity_by_class(db, scope_of(db, PEOPLE, None, {}), 0, 50),
    "a school's usage": lambda db: activity_by_class(
        db, scope_of(db, PEOPLE, ["room"], {"pip": "room"}), 0, 10**6
    ),
    "export's marks": lambda db: tallies_by_seat(db, PEOPLE, ["pip"]),
    "erasure": lambda db: games_naming(db, PEOPLE, ["pip"]) | lost_games(db, "district"),
}


def steps(db, query):
    taken = []
    db.connection.set_progress_handler(lambda: taken.append(1), 1)
    assert query(db)
    db.connection.set_progress_handler(None, 1)
    return len(taken)


@pytest.mark.parametrize("name", QUERIES)
def test_it_takes_sqlite_as_many_steps_among_a_thousand_games_as_among_ten(name):
    assert steps(database(1000), QUERIES[name]) < 1.2 * steps(database(10), QUERIES[name])
