"""Assignments in exports, erasures, merges and retention."""

from polyhall.infra.clock import now
from polyhall.infra.redis.records import Records
from polyhall.school.assignments.policies import expire_assignments
from polyhall.school.assignments.store import (
    ASSIGNMENT_LIST,
    ASSIGNMENTS,
    DECK_COPIES,
    LAST_SET,
    WORK,
)
from polyhall.school.privacy.retention import DAY
from tests.support.api import ok
from tests.support.assignments import Room, Try, own_assignments
from tests.support.system import eventually, inside


async def all_that_is_kept(district):
    async with inside(district.system) as context:
        records = Records(context.storage, district.id)
        tables = ASSIGNMENTS, ASSIGNMENT_LIST, DECK_COPIES, LAST_SET, WORK
        return repr([page for table in tables async for page in records.scan(table)])


def test_a_parent_reads_what_was_set_and_how_it_went(district):
    room = Room(district, "Ada", "Bo")
    ada, bo = room.pupils.values()
    done = room.assign(title="<i>Corners</i>", time_zone="Pacific/Auckland")
    room.assign(title="Doodles", game="doodle", pupil_ids=[ada.id, bo.id])
    room.assign(title="Not hers", pupil_ids=[bo.id])
    Try(ada, done).finish()
    work = room.until(done, "Ada", "finished")

    answer = district.admin.get(f"/v1/people/{ada.id}/export")
    exported = [(each["title"], each["status"]) for each in ok(answer)["assignments"]]
    assert exported == [("Doodles", "not_started"), ("<i>Corners</i>", "finished")]
    assert bo.id not in answer.text
    page = district.admin.get(f"/v1/people/{ada.id}/export.html").text
    for words in ("&lt;i&gt;Corners", "Finished on", f"{work['right']} of {work['answers']}"):
        assert words in page
    hers = ok(district.admin.get(f"/v1/people/{room.teacher.id}/export"))
    assert (len(hers["titled_assignments"]), hers["assignments"]) == (3, [])


async def test_erasure_takes_a_pupils_work_and_any_title_that_names_them_or_was_a_teachers(
    district,
):
    room = Room(district, "Zoé Quillon", "Bo")
    zoe, bo = room.pupils["Zoé Quillon"], room.pupils["Bo"]
    plain = room.assign(pupil_ids=[zoe.id, bo.id])
    named, hers = room.assign(title="ZOE's shapes"), room.assign(title="Z", pupil_ids=[zoe.id])
    Try(zoe, plain).finish()
    Try(zoe, hers), Try(bo, plain)

    def erase(person_id):
        erasure = ok(district.admin.post(f"/v1/people/{person_id}/erasure"), 202)
        path = f"/v1/erasures/{erasure['id']}"
        eventually(lambda: ok(district.admin.get(path))["status"] == "done", 120)

    ok(district.admin.patch(plain, json={"title": "Sides"}))
    room.assign(title="From Miss T")
    ok(district.admin.post(f"/v1/people/{zoe.id}/erasure"), 202)
    assert (ok(room.teacher.get(named))["title"], room.teacher.get(hers).status_code) == (
        "… shapes",
        404,
    )
    assert ok(room.teacher.get(plain))["pupil_ids"] == [bo.id]
    erase(room.teacher.id)
    kept = await all_that_is_kept(district)
    assert not [each for each in (zoe.id, room.teacher.id, "ZOE", "Miss T") if each in kept]
    left = [(each["title"], each["status"]) for each in own_assignments(bo)]
    assert left == [("Sides", "started"), ("", "not_started"), ("", "not_started")]


def test_a_merged_pupil_has_what_either_record_was_set_and_did(district):
    room = Room(district, "Kit", "Christopher")
    kit, duplicate = room.pupils["Kit"], room.pupils["Christopher"]
    both, one = room.assign(), room.assign(pupil_ids=[duplicate.id])
    Try(kit, both)
    finished, under_way = Try(duplicate, both).finish(), Try(duplicate, one)
    room.until(both, "Christopher", "finished")
    merge = {"person_id": kit.id, "duplicate_id": duplicate.id}
    merging = f"/v1/merges/{ok(district.admin.post('/v1/merges', json=merge), 202)['id']}"
    eventually(lambda: ok(district.admin.get(merging))["status"] == "done", 120)

    (work,) = room.work(both).values()
    assert (work["person_id"], work["game_id"], work["tries"]) == (kit.id, finished.id, 2)
    assert Try(district.sign_in(kit.id), one).finish().id == under_way.id
    room.until(one, work["label"], "finished")


async def test_retention_takes_results_with_their_games_and_the_rest_after_the_due_date(district):
    room = Room(district, "Ada")
    path = room.assign()
    room.assign(game="doodle")
    Try(room.pupils["Ada"], path).finish()
    room.until(path, "Ada", "finished")
    async with inside(district.system) as context:
        records = Records(context.storage, district.id)
        assert not await expire_assignments(context, records, now() - DAY)
        assert await expire_assignments(context, records, now() + DAY)
        work = room.work(path)["Ada"]
        assert (work["status"], work["game_id"], work["answers"]) == ("finished", None, 0)
        assert await expire_assignments(context, records, now() + 9 * DAY)
    assert await all_that_is_kept(district) == "[]"
