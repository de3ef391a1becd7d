import csv
import io
from datetime import datetime

import pytest

from polyhall.infra.ids import new_id
from polyhall.infra.redis.receipts import NO_KEY
from polyhall.school.lessons.store import LessonStore
from polyhall_proto import pb
from tests.support.api import ok, refused
from tests.support.history import archive_game, over_at
from tests.support.hosted import District, on_each_database
from tests.support.lessons import Lesson
from tests.support.system import inside

hosted = on_each_database
FORMULA = "=SUM(A1) Hill"
# Chicago's clocks went back on Sunday 2 November 2025, so the first of these weeks has 169 hours.
WEEKS = {"since": "2025-10-29", "until": "2025-11-17", "time_zone": "America/Chicago"}


def game_at(time):
    return over_at(round(datetime.fromisoformat(time).timestamp() * 1000))


@pytest.fixture
async def schools(hosted, district):
    """By name. The last has never played."""
    admin, (tess, tom) = district.admin, (district.add(name, "teacher") for name in ("Tess", "Tom"))
    ada, bo, cy = map(district.add, ("Ada", "Bo", "Cy"))
    ids = {
        name: ok(admin.post("/v1/schools", json={"name": name}), 201)["id"]
        for name in (FORMULA, "Prism", "Quiet")
    }
    hill, prism = (
        ok(admin.post("/v1/classes", json={"name": "4A", "school_id": ids[name]}), 201)["id"]
        for name in (FORMULA, "Prism")
    )
    lessons = [
        (hill, tess, "2025-10-26T23:59-05:00", [[ada, bo]]),
        (hill, tess, "2025-10-27T00:00-05:00", [[ada, bo], [cy, ""]]),
        (hill, tom, "2025-11-02T23:30-06:00", [[ada, bo]]),
        (prism, tess, "2025-10-30T10:00-05:00", [[ada, ""]]),
        (prism, tess, "2025-11-10T09:00-06:00", [[ada, ""]]),
    ]
    async with inside(hosted) as context:
        storage = context.storage
        for class_id, teacher, time, tables in lessons:
            summary = pb.LessonSummary(class_id=class_id, status=pb.LESSON_STATUS_ENDED)
            stored = pb.StoredLesson(summary=summary, owner=pb.Owner(district_id=district.id))
            lesson = await LessonStore(storage).create(stored, NO_KEY)
            for table in tables:
                await archive_game(storage, district.id, game_at(time), table, lesson.id, teacher)
        await archive_game(storage, district.id, game_at("2025-11-04T18:00Z"), [cy], owner_id=cy)
    assert admin.delete(f"/v1/classes/{hill}").is_success
    return ids


def counts(each):
    return each["teachers"], each["pupils"], each["lessons"], each["games"]


def figures(usage):
    return {school["name"]: list(map(counts, school["weeks"])) for school in usage["schools"]}


NONE = (0, 0, 0, 0)


def test_usage_is_counted_by_school_and_local_week_and_nobody_twice(hosted, district, schools):
    admin = district.admin
    usage = ok(admin.get("/v1/usage", params=WEEKS))
    assert [week["week"] for week in usage["weeks"]] == ["2025-10-27", "2025-11-03", "2025-11-10"]
    assert figures(usage) == {
        FORMULA: [(2, 3, 2, 3), NONE, NONE],
        "Prism": [(1, 1, 1, 1), NONE, (1, 1, 1, 1)],
        "Quiet": [NONE] * 3,
        None: [NONE, (0, 1, 0, 1), NONE],
    }
    assert counts(usage["weeks"][0]) == (2, 3, 3, 4)
    assert counts(usage["schools"][1]["total"]) == (1, 1, 2, 2)
    assert counts(usage["total"]) == (2, 3, 4, 6)
    in_utc = ok(admin.get("/v1/usage", params=WEEKS | {"time_zone": "UTC"}))
    assert figures(in_utc)[FORMULA] == [(1, 3, 2, 3), (1, 2, 1, 1), NONE]
    assert len(ok(admin.get("/v1/usage"))["weeks"]) == 12

    def sheet(**more):
        answer = admin.get("/v1/usage.csv", params=WEEKS | more, headers={"Accept-Language": "es"})
        return list(csv.reader(io.StringIO(answer.content.decode("utf-8-sig"))))

    header, first, *rest = sheet()
    assert header[:6] == ["school", "week", "teachers", "pupils", "lessons", "games"]
    assert first[:7] == [f"'{FORMULA}", "2025-10-27", "2", "3", "2", "3", "America/Chicago"]
    assert len(rest) == 11
    worded = sheet(worded=True)
    assert (worded[0][2], worded[-1][0]) == ("Docentes activos", "Fuera de las escuelas")

    principal = district.person("principal", school_ids=[schools[FORMULA]])
    theirs = ok(principal.get("/v1/usage", params=WEEKS))
    assert figures(theirs) == {FORMULA: figures(usage)[FORMULA]}
    assert counts(theirs["total"]) == (2, 3, 2, 3)
    assert ok(admin.get("/v1/usage", params=WEEKS | {"school_id": schools[FORMULA]})) == theirs
    assert "Prism" not in principal.get("/v1/usage.csv", params=WEEKS).text
    nowhere = ok(district.person("principal").get("/v1/usage", params=WEEKS))
    assert (nowhere["schools"], counts(nowhere["total"])) == ([], NONE)
    stranger = District(hosted).admin
    assert counts(ok(stranger.get("/v1/usage", params=WEEKS))["total"]) == NONE
    for caller, school_id in ((principal, schools["Prism"]), (stranger, schools["Prism"])):
        refused(caller.get("/v1/usage", params={"school_id": school_id}), 404, "not_found")
    refused(admin.get("/v1/usage", params={"school_id": new_id("sc")}), 404, "not_found")
    refused(district.person("teacher").get("/v1/usage"), 403, "forbidden")


def test_each_member_of_a_team_is_active(hosted, district):
    teacher = district.person("teacher")
    room = district.school_class(teacher, "Ada", "Bo", "Cy", "Di")
    Lesson(hosted.api, teacher.token, game="shapes", class_id=room["id"], team_size=2)
    assert counts(ok(district.admin.get("/v1/usage"))["total"]) == (1, 4, 1, 1)


def test_a_pupils_practice_counts_for_their_school(district):
    admin, pupil = district.admin, district.person("pupil")
    school_id = ok(admin.post("/v1/schools", json={"name": "Hill"}), 201)["id"]
    room = {"name": "4A", "school_id": school_id, "pupil_ids": [pupil.id]}
    ok(admin.post("/v1/classes", json=room), 201)
    for each in (pupil, pupil, district.person("pupil", "In no class")):
        ok(each.post("/v1/practice", json={}), 201)

    def totals(caller):
        return {s["name"]: counts(s["total"]) for s in ok(caller.get("/v1/usage"))["schools"]}

    assert totals(admin) == {"Hill": (0, 1, 0, 2), None: (0, 1, 0, 1)}
    assert totals(district.person("principal", school_ids=[school_id])) == {"Hill": (0, 1, 0, 2)}
