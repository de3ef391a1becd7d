"""A class's year of lessons, among more and more games of its district.

The class's games are whole ones, by simulated pupils, and history reads them from the archive. The
others are made in SQL from those, for other people. One in ten of them has its decisions too.
"""

import statistics
import time
from pathlib import Path

from sqlalchemy import text

from polyhall.infra.redis.receipts import NO_KEY
from polyhall.infra.sql.database import Database
from polyhall.school.lessons.index import LessonIndex
from polyhall.school.lessons.store import LessonStore
from polyhall_proto import pb
from tests.support.api import ok
from tests.support.history import archive_game
from tests.support.hosted import District
from tests.support.playing import Game
from tests.support.system import eventually, inside

PUPILS, LESSONS, SEATS, DIFFERENT_GAMES = 32, 100, 4, 40
GAMES = LESSONS * PUPILS // SEATS
_FAR = 10_000
"""Beyond the keys of the class's own games and people."""
_COPIES = [
    """INSERT INTO games SELECT key + :step, id || :name, district_id, partition, change, game,
        status, created_at, lesson_id || :name, class_id || :name, owner, is_marked, is_lost
        FROM games WHERE key < :far""",
    """INSERT INTO seats SELECT game + :step, seat, person + :step, ai, is_open, has_won, is_marked
        FROM seats WHERE game < :far""",
    """INSERT INTO decisions SELECT game + :step, seat, number, version, turn, decision, mark,
        hinted, properties, footing, at FROM decisions WHERE game < :far""",
    "INSERT INTO tallies SELECT game + :step, seat, counts, own FROM tallies WHERE game < :far",
]


def played(seed):
    game = Game("polygon_capture", [{"ai": "easy"}] * SEATS, seed=str(seed)).let_ais_play(seed)
    for seat in game.entries[0].events[0].game_created.seats:
        seat.ClearField("ai")
    return game


async def play_a_year(system, district, room):
    """Gives the time at which the first game was archived."""
    games, pupils = [played(n) for n in range(DIFFERENT_GAMES)], [p["id"] for p in room["pupils"]]
    async with inside(system) as context:
        began = time.perf_counter()
        storage, lessons = context.storage, LessonStore(context.storage)
        for _ in range(LESSONS):
            summary = pb.LessonSummary(game=pb.GAME_KIND_POLYGON_CAPTURE, class_id=room["id"])
            stored = pb.StoredLesson(summary=summary, owner=pb.Owner(district_id=district.id))
            lesson = await lessons.create(stored, NO_KEY)
            for first in range(0, PUPILS, SEATS):
                games.append(games.pop(0))
                table = games[0], pupils[first : first + SEATS], lesson.id
                lesson.body.game_ids.append(await archive_game(storage, district.id, *table))
            await lessons.save(lesson)
            await LessonIndex(storage).enter(lesson.body)
    return began


def add_a_class(db, number):
    for statement in _COPIES if number % 10 == 0 else _COPIES[:2]:
        db.execute(text(statement), {"step": number * _FAR, "name": f"-{number}", "far": _FAR})


def timed(member, path, times):
    spans = []
    for _ in range(times):
        began = time.perf_counter()
        answer = member.get(path)
        spans.append(time.perf_counter() - began)
        assert answer.is_success, answer.text
    return {"ms": round(1000 * statistics.median(spans)), "kB": len(answer.content) // 1000}


async def measure_report(system):
    district = District(system)
    teacher = district.person("teacher")
    room = district.school_class(teacher, *map(str, range(PUPILS)))
    path, pupil = f"/v1/classes/{room['id']}/report", room["pupils"][0]["id"]
    began = await play_a_year(system, district, room)
    eventually(lambda: teacher.get(f"{path}?moments=false").is_success, 300)
    built = {"seconds_to_copy": round(time.perf_counter() - began, 1)}
    report = ok(teacher.get(f"{path}?moments=false"))
    decisions = sum(each["right"] + each["wrong"] + each["missed"] for each in report["pupils"])
    yield "The class's year", {"games": report["games"], "decisions": decisions} | built

    asked = {
        "report, moments=false": (f"{path}?moments=false", 15),
        "one pupil's, with moments": (f"{path}?person_id={pupil}", 15),
        "report with moments": (path, 3),
        "growth": (f"/v1/classes/{room['id']}/growth", 15),
        "a page of 50 games": ("/v1/games?status=finished", 15),
    }
    file = Path(system.data, "history", "1", "history.db")
    database, classes = Database(system.environment.get("POLYHALL_DATABASE_URL") or file), 1
    for total in (GAMES, 100_000, 1_000_000):
        for number in range(classes, classes := total // GAMES):
            await database.write(add_a_class, number)
        if not file.exists():
            await database.write(lambda db: db.execute(text("ANALYZE")))
        for name, (url, times) in asked.items():
            yield f"{total:,}: {name}", timed(teacher, url, times)
