"""A child with no badge or token asks for their seat."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from polyhall.infra.redis import keys
from polyhall.school.lessons.rejoins import MOST_WAITING
from polyhall_proto import pb
from tests.support.api import bearer, ok, refused
from tests.support.hosted import District
from tests.support.lessons import Asking, Lesson, seat_status


def test_a_guest_gets_their_seat_back_from_a_robot_and_the_old_device_loses_it(api):
    lesson = Lesson(api, table_size=2)
    old, _ = lesson.join("Kit"), lesson.join("Ada")
    lesson.game(1).act("host", "assign_seat", seat=0, ai="easy")
    cursor = ok(lesson.get())["cursor"]
    asking = Asking(lesson, " kit ")
    news = ok(lesson.get("/events", after=cursor))
    assert {"type": "attendance"} in news["updates"]
    assert {"type": "attendance"} not in ok(lesson.get("/events", after=news["cursor"]))["updates"]
    [waiting] = ok(lesson.get())["rejoins"]
    assert (waiting["name"], waiting["number"]) == ("kit", asking.asked["number"])
    assert waiting["likely_ids"] == [lesson.id_of("Kit")]
    assert (ok(asking.look())["seated"], seat_status(api, old)) == (None, 200)

    with ThreadPoolExecutor() as device:
        looking = device.submit(asking.look, wait=20)
        new = asking.give(lesson.id_of("Kit"))
    assert ok(looking.result())["seated"]["token"] == new["token"]
    assert (new["id"], new["seat"]) == (old["id"], old["seat"])
    assert (seat_status(api, old), seat_status(api, new)) == (401, 200)
    assert (lesson.seating(), ok(lesson.get())["rejoins"]) == ([["Kit", "Ada"]], [])
    assert lesson.rows() == ["Ada", "Kit"]


def test_an_answer_sent_twice_counts_once_and_a_later_request_takes_the_seat_on(api):
    lesson = Lesson(api)
    lesson.join("Kit")
    first, second = Asking(lesson, "Kit"), Asking(lesson, "Kit")
    seated = first.give(lesson.id_of("Kit"))
    assert first.give(lesson.id_of("Kit"))["token"] == seated["token"]
    assert "answered already" in refused(first.answer("decline"), 422, "illegal_action")
    assert seat_status(api, second.give(lesson.id_of("Kit"))) == 200
    assert (seat_status(api, seated), first.look().status_code) == (401, 401)


def test_the_teacher_may_seat_another_child_of_that_name_or_say_no(api):
    lesson = Lesson(api, table_size=3)
    kit = lesson.join("Kit")
    lesson.order("lock")
    namesake, stranger = Asking(lesson, "KIT"), Asking(lesson, "Kit")
    for _ in range(2):
        ok(namesake.answer("seat_as_guest"))
    ok(stranger.answer("decline"))
    assert lesson.seating() == [["Kit", "Kit 2", None]]
    assert (seat_status(api, kit), seat_status(api, ok(namesake.look())["seated"])) == (200, 200)
    assert (ok(stranger.look())["status"], ok(stranger.look())["seated"]) == ("declined", None)


def test_a_pupil_without_their_badge_plays_as_themselves_until_it_is_replaced(hosted, district):
    teacher = district.person("teacher")
    room = district.school_class(teacher, "Ada Prism", "Kit Lee", "Kit Lee")
    ada, kit, other_kit = (pupil["id"] for pupil in room["pupils"])
    plan = {"class_id": room["id"], "groups": [[ada, kit]], "table_size": 3}
    lesson = Lesson(hosted.api, teacher.token, **plan)
    assert teacher.delete(f"/v1/people/{kit}/credentials").status_code == 204
    body = {"code": lesson.created["join_code"], "name": "Kit", "ask_first": True}
    assert ok(hosted.api.post("/v1/joins", json=body), 422)["reason"] == "seat_may_be_kept"

    asking, nobody = Asking(lesson, "Kit"), Asking(lesson, "Zog")
    assert ok(asking.look()).keys() == ok(nobody.look()).keys()
    assert "Lee" not in asking.look().text
    assert set(ok(lesson.get())["rejoins"][0]["likely_ids"]) == {kit, other_kit}
    seated, late = asking.give(kit), nobody.give(other_kit)
    assert (seated["seat"], late["seat"]) == (1, 2)
    report = ok(lesson.get("/report"))["pupils"]
    assert {row["person_id"] for row in report} == {ada, kit, other_kit}
    trail = ok(district.admin.get("/v1/audit"))["entries"]
    assert (trail[0]["action"], trail[0]["subjects"]) == ("seat.given_back", [lesson.id, other_kit])
    assert seat_status(hosted.api, seated) == 200
    assert teacher.delete(f"/v1/people/{kit}/credentials").status_code == 204
    assert asking.look().status_code == 401


def test_only_the_lessons_teacher_answers_and_only_with_a_pupil_of_theirs(hosted, district):
    teacher = district.person("teacher")
    lesson, other = (Lesson(hosted.api, teacher.token) for _ in range(2))
    asking, neighbour = Asking(lesson, "Kit"), Asking(lesson, "Ada")
    answer = {"answer": {"type": "seat_as_guest"}}
    for token, status in (
        (asking.token, 401),
        (lesson.join("Ada")["token"], 401),
        (district.person("pupil").token, 403),
        (district.person("teacher").token, 404),
        (District(hosted).admin.token, 404),
    ):
        sent = hosted.api.put(asking.answer_path, json=answer, headers=bearer(token))
        assert sent.status_code == status
    other.join("Kit")
    for attendee_id, status in (
        (other.id_of("Kit"), 404),
        (district.add("Not of their class"), 404),
        (teacher.id, 422),
    ):
        assert asking.answer("give_seat", attendee_id=attendee_id).status_code == status
    refused(hosted.api.get(asking.path, headers=bearer(neighbour.token)), 404, "not_found")
    refused(hosted.api.get(asking.path, headers=bearer(teacher.token)), 401, "unauthenticated")
    assert ok(asking.look())["status"] == "waiting"


def test_requests_repeat_safely_and_are_bounded_withdrawn_and_forgotten(system, api):
    lesson, key = Lesson(api), str(uuid4())
    first = Asking(lesson, "Kit", key)
    assert Asking(lesson, "Kit", key).asked == first.asked
    refused(lesson.ask("Ada", key), 422, "idempotency_conflict")
    others = [Asking(lesson, "Kit") for _ in range(MOST_WAITING - 1)]
    assert len({each.asked["number"] for each in (first, *others)}) == MOST_WAITING
    assert "hand up" in refused(lesson.ask("Ada"), 422, "illegal_action")
    assert api.delete(first.path, headers=bearer(first.token)).status_code == 204
    refused(first.answer("decline"), 404, "not_found")
    last = Asking(lesson, "Ada")

    document = keys.document(f"rj{lesson.id[2:]}")
    assert 0 < system.redis.ttl(document) <= 600
    stored = pb.StoredRejoins.FromString(system.redis.hget(document, "body"))
    for each in stored.rejoins[:-1]:
        each.rejoin.expires_at -= 601_000
    system.redis.hset(document, "body", stored.SerializeToString())
    refused(others[0].look(), 404, "not_found")
    assert [each["name"] for each in ok(lesson.get())["rejoins"]] == ["Ada"]

    lesson.order("end")
    for answer in last.look(), lesson.ask("Ben"), last.answer("seat_as_guest"):
        refused(answer, 409, "game_over")


def test_asking_needs_a_lessons_code_and_a_name_that_can_be_seen(api):
    code = api.new_game("shapes", [{}, {"open": True}]).created["join_code"]
    refused(api.post("/v1/rejoins", json={"code": code, "name": "Kit"}), 422, "illegal_action")
    refused(api.post("/v1/rejoins", json={"code": "none", "name": "Kit"}), 404, "not_found")
    refused(Lesson(api).ask("\N{ZERO WIDTH SPACE}"), 422, "invalid_request")
