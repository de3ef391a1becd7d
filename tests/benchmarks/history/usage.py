"""A district's year of usage. Its games are made in SQL, for simulated classes that play weekly."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import insert, text

from polyhall.infra.ids import new_id
from polyhall.infra.redis.records import Records
from polyhall.infra.sql.database import Database
from polyhall.school.directory.store import CLASSES
from polyhall.school.history.sql.schema import games, seats
from polyhall_proto import pb
from tests.benchmarks.history.report import timed
from tests.support.api import ok
from tests.support.hosted import District
from tests.support.system import eventually, inside

WEEKS, TABLES, SEATS, CLASSES_IN_A_SCHOOL = 36, 7, 4, 20
FIRST_DAY = datetime(2025, 9, 1, tzinfo=UTC)


def add_a_week(db, district_id, class_ids, week):
    began = round((FIRST_DAY + timedelta(weeks=week)).timestamp() * 1000)
    db.execute(text("UPDATE copy SET reviewed = reviewed"))  # A write must come first.
    last_key = db.scalar(text("SELECT coalesce(max(key), 0) FROM games"))
    alike = {"district_id": district_id, "partition": "-", "change": 0, "is_lost": False}
    alike |= {"game": pb.GAME_KIND_SHAPES, "status": pb.GAME_STATUS_FINISHED, "is_marked": False}
    plain = {"ai": 0, "is_open": False, "has_won": False, "is_marked": False}
    played, seated = [], []
    for number, class_id in enumerate(class_ids):
        lesson = {"class_id": class_id, "lesson_id": new_id("ls"), "owner": -1 - number}
        for table in range(number * TABLES, (number + 1) * TABLES):
            key, at = last_key + table + 1, began + number * 200_000
            played.append(alike | lesson | {"key": key, "id": new_id("sh"), "created_at": at})
            seated += [
                plain | {"game": key, "seat": n, "person": table * SEATS + n} for n in range(SEATS)
            ]
    db.execute(insert(games), played)
    db.execute(insert(seats), seated)


async def measure_usage(system):
    file = Path(system.data, "history", "1", "history.db")
    for classes in (180, 1780):
        district = District(system)
        admin, rooms = district.admin, []
        eventually(lambda admin=admin: admin.get("/v1/usage").is_success)
        for number in range(classes // CLASSES_IN_A_SCHOOL):
            school_id = ok(admin.post("/v1/schools", json={"name": str(number)}), 201)["id"]
            new = (new_id("cl") for _ in range(CLASSES_IN_A_SCHOOL))
            rooms += [pb.SchoolClass(id=each, name="4A", school_id=school_id) for each in new]
        for room in rooms:
            room.pupil_ids.extend(new_id("pe") for _ in range(TABLES * SEATS))
        async with inside(system) as context:
            await Records(context.storage, district.id).save(CLASSES.new(r.id, r) for r in rooms)
        database = Database(system.environment.get("POLYHALL_DATABASE_URL") or file)
        for week in range(WEEKS):
            await database.write(add_a_week, district.id, [room.id for room in rooms], week)
        if not file.exists():
            await database.write(lambda db: db.execute(text("ANALYZE")))

        year = f"/v1/usage?since={FIRST_DAY:%F}&until={FIRST_DAY + timedelta(weeks=52):%F}"
        yield "The district's year", ok(admin.get(year))["total"]
        yield "52 weeks", timed(admin, year, 5)
        yield "12 weeks", timed(admin, f"/v1/usage?until={FIRST_DAY + timedelta(weeks=12):%F}", 5)
        yield "One school's 52 weeks", timed(admin, f"{year}&school_id={school_id}", 5)
