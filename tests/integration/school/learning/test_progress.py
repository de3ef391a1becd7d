"""Progress through the API. A practice has no seed, so these simulated pupils never slip."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from polyhall.infra.clock import now
from polyhall.infra.redis.records import Records
from polyhall.play.log.game_scan import metadata_of
from polyhall.school.learning import pupils, tasks
from polyhall.school.learning.practice import start_practice
from polyhall.school.learning.store import LEARNERS
from polyhall.school.privacy.retention import expire
from polyhall_proto import pb
from tests.support.api import bearer, ok, refused
from tests.support.lessons import Lesson, take_every_seat
from tests.support.practice_api import (
    Practice,
    answers_in,
    named_in,
    practise_until_named,
    progress_of,
)
from tests.support.pupils import Pupil
from tests.support.schools import new_school, own_class, played_lesson, replay_status
from tests.support.system import eventually, inside
from tests.support.twins import archive, merge

SWAP = "acute_obtuse_swap"
RELATIONS = {"skills": ["relations"]}


def swapper():
    return Pupil(Random(1), SWAP, follows=1, slips=0)


def careful():
    return Pupil(Random(2), slips=0)


def relations_of(reader, person_id=None):
    """How many of them the pupil has answered. Each is one round."""
    skills = progress_of(reader, person_id)["skills"]
    return next(skill["answers"] for skill in skills if skill["id"] == "relations")


def stored_record(district, person_id):
    key = f"ph:{{{district.id[3]}}}:district:{district.id}:{LEARNERS.name}"
    return pb.LearnerRecord.FromString(district.system.redis.hget(key, person_id) or b"")


def sort_lesson(district, teacher, room, **options):
    """Its one table."""
    plan = {"game": "sort", "class_id": room["id"], "table_size": len(room["pupil_ids"])}
    game = Lesson(teacher, teacher.token, options=options, **plan).game(1)
    take_every_seat(district.system, game)
    return game


def play_table(game, pupil):
    while (view := game.view())["status"] == "playing":
        question = view["state"]["question"]
        for seat in view["to_act"]:
            ok(game.send(seat, pupil.answer(question) if question else {"type": "flip"}))


def test_a_misconception_is_named_with_evidence_to_those_who_teach_the_pupil(district):
    teacher, school = district.person("teacher"), new_school(district)
    room = own_class(teacher, "Ada", "Bo", "Cy")
    ok(district.admin.patch(f"/v1/classes/{room['id']}", json={"school_id": school}))
    ada, bo, cy = (district.sign_in(each["id"]) for each in room["pupils"])
    head = district.person("principal", school_ids=[school])
    for child in (ada, bo):
        found = practise_until_named(child, swapper(), SWAP, skills=["angle_sizes"])
    Practice.start(cy, rounds=2).play(careful())

    assert found["title"] == "Mixes up acute and obtuse" and len(found["evidence"]) >= 3
    for shown in found["evidence"]:
        assert shown["link"] == f"/#/replay/game/{shown['game_id']}?at={shown['version']}"
        entries = ok(district.admin.get(f"/v1/games/{shown['game_id']}?at={shown['version']}"))
        asked = entries["state"]["last_question"]
        assert shown["vertices"] in [each["vertices"] for each in asked["polygons"]]
        assert [term["text"] for term in shown["terms"]] == [t["text"] for t in asked["terms"]]
    for reader in (bo, teacher, head, district.admin):
        assert named_in(progress_of(reader, bo.id))[SWAP] == found
        assert replay_status(reader, found["evidence"][0]["game_id"]) == 200
    path = f"/v1/people/{bo.id}/progress"
    for stranger in (ada, district.person("teacher"), district.person("principal")):
        refused(stranger.get(path), 404, "not_found")
    refused(district.key("play").get(path), 403, "forbidden")
    refused(teacher.get(f"/v1/people/{teacher.id}/progress"), 404, "not_found")

    whole = ok(teacher.get(f"/v1/classes/{room['id']}/progress"))
    commonest = whole["misconceptions"][0]
    assert (commonest["id"], commonest["person_ids"]) == (SWAP, [ada.id, bo.id])
    assert {(each["game_id"], each["link"]) for each in commonest["evidence"]} == {(None, None)}
    assert [each["label"] for each in whole["pupils"]] == ["Ada", "Bo", "Cy"]
    assert whole["pupils"][2]["misconceptions"] == []

    export = ok(district.admin.get(f"/v1/people/{bo.id}/export"))
    assert named_in(export["progress"])[SWAP] == found and export["telling_answers"]
    assert found["advice"] in district.admin.get(f"/v1/people/{bo.id}/export.html").text

    # She added Bo, and so still sees the name.
    assert teacher.delete(f"/v1/classes/{room['id']}/pupils/{bo.id}").is_success
    refused(teacher.get(path), 403, "forbidden")
    assert len(ok(teacher.get(f"/v1/classes/{room['id']}/progress"))["pupils"]) == 2


def test_evidence_from_another_teachers_class_has_no_link(district):
    teacher, colleague = district.person("teacher"), district.person("teacher")
    room = district.school_class(teacher, "Ada")
    [ada] = room["pupil_ids"]
    club = {"name": "Club", "teacher_ids": [colleague.id], "pupil_ids": [ada]}
    ok(district.admin.post("/v1/classes", json=club), 201)
    while SWAP not in named_in(progress_of(teacher, ada)):
        assert answers_in(progress_of(teacher, ada)) < 500
        play_table(sort_lesson(district, teacher, room, skills=["angle_sizes"]), swapper())
    own, other = (named_in(progress_of(each, ada))[SWAP] for each in (teacher, colleague))
    assert all(each["link"] for each in own["evidence"])
    assert {(each["game_id"], each["link"]) for each in other["evidence"]} == {(None, None)}
    assert replay_status(colleague, own["evidence"][0]["game_id"]) == 404


async def test_a_whole_table_is_counted_once_with_nobody_asking(district):
    teacher = district.person("teacher")
    room = district.school_class(teacher, *(f"Pupil {n}" for n in range(8)))
    game = sort_lesson(district, teacher, room, rounds=3, **RELATIONS)
    game.act(0, "flip")
    for seat in range(8):
        game.act(seat, "relate", answer="never")
    game.act("host", "abort")
    for pupil_id in room["pupil_ids"]:
        eventually(lambda pupil_id=pupil_id: stored_record(district, pupil_id).ended, 60)

    async with inside(district.system) as context:
        await tasks.learn(context, game.id, 0)
    with ThreadPoolExecutor() as threads:
        counts = threads.map(lambda each: relations_of(teacher, each), room["pupil_ids"] * 2)
    assert set(counts) == {1}


def test_polygon_capture_counts_while_its_lesson_goes_on(district):
    teacher = district.person("teacher")
    room = district.school_class(teacher, "Ada", "Bo")
    played_lesson(district, teacher, room)
    found = ok(teacher.get(f"/v1/classes/{room['id']}/progress"))["pupils"]
    rights = [sum(skill["right"] for skill in each["skills"]) for each in found]
    assert all(map(answers_in, found)) and min(rights) == 0 < max(rights)


async def test_a_record_follows_a_match_a_merge_a_rebuild_retention_and_erasure(district):
    teacher, admin = district.person("teacher"), district.admin
    [kit] = map(district.sign_in, district.school_class(teacher, "Kit")["pupil_ids"])
    twin = district.person("pupil", "Kitt")
    Practice.start(twin, rounds=2, **RELATIONS).play(careful())
    Practice.start(kit, rounds=3, **RELATIONS).play(careful())
    cutoff = now()
    assert (relations_of(twin), relations_of(kit)) == (2, 3)

    options = {"rounds": 4, **RELATIONS}
    lesson = Lesson(
        teacher, teacher.token, game="sort", by_code=True, table_size=1, options=options
    )
    seated = lesson.join("Guest", headers={"Authorization": ""})
    if seated["status"] != "playing":
        lesson.order("start")
    Practice(district.system.api, seated).play(careful())
    guest_id = lesson.id_of("Guest")
    for change, theirs in (({"person_id": kit.id}, 7), ({"name": "Al"}, 3)) * 2:
        ok(lesson.change(guest_id, **change))
        assert relations_of(teacher, kit.id) == theirs
    ok(lesson.change(guest_id, person_id=kit.id))

    await archive(district.system, Practice(admin, seated))
    merge(admin, kit.id, twin.id)
    assert relations_of(admin, kit.id) == 9 and not stored_record(district, twin.id).ByteSize()

    before = stored_record(district, kit.id)
    admin.ended(f"/v1/rebuilds/{ok(admin.post('/v1/rebuilds'), 202)['id']}")
    assert stored_record(district, kit.id).is_stale
    assert progress_of(admin, kit.id)["up_to_date"] and stored_record(district, kit.id) == before

    async with inside(district.system) as context:
        await expire(context, Records(context.storage, district.id), before=cutoff)
    assert not stored_record(district, kit.id).ByteSize()
    assert relations_of(admin, kit.id) == 4

    open_practice = Practice.start(district.sign_in(kit.id))
    admin.ended(f"/v1/erasures/{ok(admin.post(f'/v1/people/{kit.id}/erasure'), 202)['id']}")
    assert not stored_record(district, kit.id).ByteSize()
    async with inside(district.system) as context:
        assert not (await metadata_of(context.storage, open_practice.id)).occupants


async def test_the_next_deal_knows_of_a_practice_left_half_way_with_no_database(
    district, monkeypatch
):
    ada = district.person("pupil")
    left = Practice.start(ada, rounds=20, skills=["angle_sizes"])
    left.play(swapper(), rounds=3)
    pupil = pb.Principal(district_id=district.id, person_id=ada.id)
    # This process has no history open.
    monkeypatch.setattr(pupils, "_SECONDS_FOR_HISTORY", 0.01)
    async with inside(district.system) as context:
        records = pupils.PupilRecords(context, district.id)
        assert not (await records.current([ada.id]))[ada.id].is_whole
        view = await start_practice(context, pb.PracticeRequest(rounds=1, pupil=pupil))
        known = (await metadata_of(context.storage, view.id)).occupants[0].learner
        assert known.skills[pb.SKILL_ANGLE_SIZES].answers == 18 and not known.telling
        assert progress_of(ada)["unfinished_practice_id"] == view.id

        Practice(ada, ok(ada.post(f"/v1/games/{view.id}/tokens"), 201)).play(careful())
        await tasks.learn(context, view.id, 0)
        assert not (await metadata_of(context.storage, view.id)).occupants[0].HasField("learner")
    assert progress_of(ada)["unfinished_practice_id"] == left.id


def test_a_repeated_request_starts_one_practice(district):
    ada = district.person("pupil")
    first, again, other = (
        ada.post("/v1/practice", json={"rounds": rounds}, headers=bearer(ada.token, "once"))
        for rounds in (20, 20, 5)
    )
    assert ok(first, 201) == ok(again, 201) and first.json()["options"]["rounds"] == 20
    refused(other, 422, "idempotency_conflict")
    assert len(ok(ada.get("/v1/games"))["games"]) == 1


@pytest.mark.parametrize("body", [{"rounds": 0}, {"rounds": 51}, {"skills": ["algebra"]}])
def test_a_practice_that_cannot_be_dealt_is_refused(api, body):
    refused(api.post("/v1/practice", json=body), 422, "invalid_request")
