"""A class that closes is archived, and a pupil's work goes with them."""

import asyncio
from io import BytesIO
from zipfile import ZipFile

import pytest

from polyhall.infra.clock import now
from polyhall.infra.redis.records import WAITING, Records
from polyhall.school.directory.earlier_classes import complete_district
from polyhall.school.directory.enrollment import close_class, members
from polyhall.school.directory.store import CLASSES, PEOPLE, UPKEEP
from polyhall_proto import pb
from tests.support.api import bearer, ok, refused
from tests.support.lessons import Lesson
from tests.support.schools import (
    class_ids,
    from_now,
    game_ids,
    own_class,
    played_lesson,
    replay_status,
)
from tests.support.system import eventually, inside

DAY = 24 * 60 * 60 * 1000


@pytest.fixture
def teacher(district):
    return district.person("teacher", "Tess Tangent")


@pytest.fixture
async def records(district):
    async with inside(district.system) as context:
        yield Records(context.storage, district.id)


async def rewrite(records, class_id, change, task=""):
    """Closes the stored class in some way, and takes it from its people."""
    row = await records.get(CLASSES, class_id)
    people = await records.many(PEOPLE, members(row.body))
    change(row.body)
    for person in people:
        person.body.class_ids.remove(class_id)
    await records.save([row, *people], task=task)


def names(people):
    return [each["name"] for each in people]


def test_its_teacher_still_reads_everything_and_its_code_seats_nobody(district, teacher):
    room = own_class(teacher, "Ada", "Ben")
    lesson, path = played_lesson(district, teacher, room), f"/v1/classes/{room['id']}"
    [game_id], before = game_ids(teacher), ok(teacher.get(f"{path}/report"))["pupils"]
    assert teacher.delete(path).status_code == 204
    refused(lesson.knock("Kit"), 409, "game_over")
    assert (ok(lesson.get())["status"], lesson.statuses()) == ("ended", ["aborted"])
    assert teacher.delete(f"/v1/people/{room['pupils'][0]['id']}").status_code == 204

    assert (class_ids(teacher), class_ids(teacher, removed=True)) == (set(), {room["id"]})
    archived = ok(teacher.get(path))
    assert (archived["pupils"], names(archived["former_pupils"])) == ([], ["Ada", "Ben"])
    assert names(archived["former_teachers"]) == ["Tess Tangent"]
    assert archived["school_year"]
    assert [each["id"] for each in ok(teacher.get("/v1/lessons"))["lessons"]] == [lesson.id]
    assert ok(teacher.get(f"{path}/report"))["pupils"] == before
    assert lesson.rows() == ["Ada", "Ben"]
    assert replay_status(teacher, game_id) == 200
    exported = teacher.export(class_id=room["id"])
    assert (exported["status"], exported["games"]) == ("done", 1)
    started = teacher.post("/v1/lessons", json={"game": "shapes", "class_id": room["id"]})
    assert started.json()["reason"] == "class_closed"

    colleague = district.person("teacher")
    assert class_ids(colleague, removed=True) == set()
    for hidden in path, f"{path}/report", lesson.path:
        refused(colleague.get(hidden), 404, "not_found")


@pytest.mark.parametrize("task", [UPKEEP, ""])
async def test_lessons_end_though_whoever_closed_the_class_died_at_once(
    district, records, teacher, task
):
    room = district.school_class(teacher, "Ada")
    lesson = Lesson(teacher, teacher.token, game="shapes", class_id=room["id"], by_code=True)
    await rewrite(records, room["id"], close_class, task)
    if not task:
        refused(lesson.knock("Kit"), 409, "game_over")
    eventually(lambda: ok(lesson.get())["status"] == "ended")
    async with asyncio.timeout(30):
        while task and await records.all_ids(CLASSES, WAITING):
            await asyncio.sleep(0.05)


def test_a_class_closed_by_mistake_is_reopened_with_those_who_are_still_here(district, teacher):
    room = own_class(teacher, "Ada", "Ben", "Cy")
    path, (ada, ben, _) = f"/v1/classes/{room['id']}", room["pupil_ids"]
    assert teacher.delete(f"{path}/pupils/{ada}").status_code == 204
    teacher.delete(path), teacher.delete(f"/v1/people/{ben}")
    refused(teacher.patch(path, json={"name": "New"}), 404, "not_found")
    for _ in range(2):
        reopened = ok(teacher.patch(path, json={"restore": True}))
        assert (names(reopened["pupils"]), reopened["removed_at"]) == (["Cy"], None)
    assert names(reopened["former_pupils"]) == ["Ada", "Ben"]
    assert (class_ids(teacher), class_ids(teacher, removed=True)) == ({room["id"]}, set())
    assert Lesson(teacher, teacher.token, class_id=room["id"]).created["status"] == "playing"


async def test_reopening_last_years_class_does_not_bring_back_the_districts_pupils(
    district, records, teacher
):
    room = own_class(teacher, "Ada")
    path = f"/v1/classes/{room['id']}"
    district.add("Ben", class_ids=[room["id"]])

    def close_long_ago(school_class):
        close_class(school_class)
        school_class.removed_at = now() - 100 * DAY
        for pupil in list(school_class.pupils_left_at):
            school_class.pupils_left_at[pupil] = school_class.removed_at

    await rewrite(records, room["id"], close_long_ago)
    assert names(ok(teacher.patch(path, json={"restore": True}))["pupils"]) == ["Ada"]


async def test_a_class_that_the_first_release_closed_is_archived_for_its_teachers(
    district, records, teacher
):
    room = district.school_class(teacher, "Ada", "Ben")
    lesson = played_lesson(district, teacher, room)

    def close_as_it_did(school_class):
        kept = pb.SchoolClass(id=room["id"], name="Room 12", school="Hexagon Hill")
        school_class.CopyFrom(kept)
        school_class.removed_at = now()

    await rewrite(records, room["id"], close_as_it_did)
    refused(lesson.get(), 404, "not_found")
    for _ in range(2):
        await complete_district(records.redis, district.id)
    eventually(lambda: ok(lesson.get())["status"] == "ended")
    [school] = ok(district.admin.get("/v1/schools"))["schools"]
    assert class_ids(teacher, removed=True, school_id=school["id"]) == {room["id"]}
    assert school["name"] == "Hexagon Hill"
    assert names(ok(teacher.get(f"/v1/classes/{room['id']}/report"))["pupils"]) == ["Ada", "Ben"]


@pytest.mark.parametrize("how", ["moves", "goes up a year"])
def test_a_pupil_brings_their_work_and_the_old_teacher_sees_nothing_later(district, teacher, how):
    old = district.school_class(teacher, "Ada", "Ben")
    ada, ben = (each["id"] for each in old["pupils"])
    played_lesson(district, teacher, old)
    [earlier], new_teacher, path = game_ids(teacher), district.person("teacher"), "/v1/classes/"
    new = district.school_class(new_teacher, "Cy")
    ok(district.admin.patch(f"/v1/people/{ada}", json={"add_class_ids": [new["id"]]}))
    assert game_ids(new_teacher, person_id=ada) == set(), "It is a colleague's class so far."
    assert replay_status(new_teacher, earlier) == 404

    district.admin.delete(path + old["id"] + (f"/pupils/{ada}" if how == "moves" else ""))
    Lesson(new_teacher, new_teacher.token, game="shapes", class_id=new["id"])
    [later], practice = game_ids(new_teacher), district.sign_in(ada).new_game("shapes").id
    assert game_ids(new_teacher, person_id=ada) == {earlier, later, practice}
    assert replay_status(new_teacher, earlier) == 200
    place = ok(new_teacher.post(f"/v1/games/{earlier}/tokens"), 201)
    assert place["token"] == place["spectator_token"]
    for answer in (
        new_teacher.post(f"/v1/games/{earlier}/tokens"),
        new_teacher.get("/v1/games", params={"person_id": ada}),
        *(
            new_teacher.get(f"/v1/games/{earlier}{part}", headers=bearer(place["token"]))
            for part in ("", "/frames?so_far=true")
        ),
    ):
        assert ['"Ada"' in answer.text, '"Ben"' in answer.text, ben in answer.text] == [1, 0, 0]
    assert '"Ben"' in teacher.get("/v1/games", params={"person_id": ada}).text
    sharing = new_teacher.post(f"/v1/games/{earlier}/shares", headers=bearer(place["token"]))
    refused(sharing, 403, "forbidden")
    refused(new_teacher.get("/v1/games", params={"person_id": ben}), 404, "not_found")
    refused(new_teacher.get(f"{path}{old['id']}/report"), 404, "not_found")

    assert game_ids(teacher, person_id=ada) == {earlier}
    assert [replay_status(teacher, each) for each in (earlier, later, practice)] == [200, 404, 404]
    row = ok(teacher.get(f"{path}{old['id']}/report"))["pupils"][0]
    assert (row["name"], row["other_games"]["games"]) == ("Ada", 0)
    refused(teacher.get(f"/v1/people/{ada}"), 404, "not_found")
    refused(teacher.post(f"/v1/people/{ada}/badge"), 404, "not_found")


def test_a_teacher_removes_from_a_class_only_what_is_hers(district, teacher):
    given, own = district.school_class(teacher, "Ada"), own_class(teacher, "Ben")
    [ada], [ben] = given["pupil_ids"], own["pupil_ids"]
    ok(teacher.patch(f"/v1/people/{ben}", json={"add_class_ids": [given["id"]]}))
    pupils = ok(teacher.get(f"/v1/classes/{given['id']}"))["pupils"]
    assert [each["editable"] for each in pupils] == [False, True]
    refused(teacher.delete(f"/v1/classes/{given['id']}/pupils/{ada}"), 403, "forbidden")
    refused(teacher.delete(f"/v1/classes/{own['id']}/pupils/{ada}"), 404, "not_found")
    for room, is_gone in (given, False), (own, True):
        assert teacher.delete(f"/v1/classes/{room['id']}/pupils/{ben}").status_code == 204
        assert bool(ok(teacher.get(f"/v1/people/{ben}"))["removed_at"]) == is_gone


async def test_an_archive_forgets_whoever_is_erased(district, records, teacher):
    room = district.school_class(teacher, "Ada", "Ben")
    district.admin.delete(f"/v1/classes/{room['id']}")
    erased = room["pupils"][0]["id"], teacher.id
    for person_id in erased:
        assert district.admin.post(f"/v1/people/{person_id}/erasure").is_success
    stored = (await records.get(CLASSES, room["id"])).stored
    assert not [each for each in erased if each.encode() in stored]
    assert names(ok(district.admin.get(f"/v1/classes/{room['id']}"))["former_pupils"]) == ["Ben"]


def test_next_years_import_archives_the_class_and_keeps_a_co_teacher_until_then(district):
    def send(section, *pupils):
        files = {
            "schools.csv": "School_id,School_name\nh,Hexagon Hill",
            "teachers.csv": "School_id,Teacher_id,First_name,Last_name\nh,t,Tess,Tangent",
            "sections.csv": f"School_id,Section_id,Teacher_id,Name\nh,{section},t,Room {section}",
            "students.csv": "School_id,Student_id,First_name,Last_name"
            + "".join(f"\nh,{each},{each},Arc" for each in pupils),
            "enrollments.csv": "School_id,Section_id,Student_id"
            + "".join(f"\nh,{section},{each}" for each in pupils),
        }
        with ZipFile(content := BytesIO(), "w") as export:
            for name, text in files.items():
                export.writestr(name, text)
        done = district.admin.import_roster(content.getvalue(), allow_removals=9)
        assert done["status"] == "done", done
        return ok(district.admin.get(f"/v1/classes/{done['changes']['class_ids'][0]}"))

    room, helper = send("1", "Ada", "Ben"), district.person("teacher")
    teacher, path = district.sign_in(room["teacher_ids"][0]), f"/v1/classes/{room['id']}"
    ok(district.admin.patch(path, json={"teacher_ids": [teacher.id, helper.id]}))
    lent = f"{path}/substitutes/{district.add('Sam', 'teacher')}"
    ok(teacher.put(lent, json={"until": from_now(days=9)}))
    kept = send("1", "Ada", "Ben")
    assert (len(kept["teachers"]), len(kept["substitutes"])) == (3, 1)
    lesson = played_lesson(district, teacher, room)

    send("2", "Cy")
    eventually(lambda: ok(lesson.get())["status"] == "ended")
    for member in teacher, helper:
        assert class_ids(member, removed=True) == {room["id"]}
        assert names(ok(member.get(f"{path}/report"))["pupils"]) == ["Ada Arc", "Ben Arc"]
