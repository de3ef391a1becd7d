"""Guests' names, matching and removing them, and locking a lesson."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from polyhall.school.lessons.guest_names import GuestNames
from polyhall_proto import pb
from tests.support.api import bearer, ok, refused
from tests.support.hosted import District
from tests.support.lessons import Asking, Lesson, fixed_cards, seat_status
from tests.support.system import inside


def one_turn(api):
    """A game that ends with the capture of the square."""
    return fixed_cards(api, ["A5"], ["S14"]) | {"referee": "always"}


def class_lesson(hosted, district, *names, **plan):
    """With its teacher, and its pupils' ids."""
    teacher = district.person("teacher")
    room = district.school_class(teacher, *names)
    options = one_turn(teacher)
    lesson = Lesson(hosted.api, teacher.token, class_id=room["id"], options=options, **plan)
    return lesson, teacher, [pupil["id"] for pupil in room["pupils"]]


def capture(lesson, seated):
    lesson.keep(seated)
    [game] = [
        lesson.game(n) for n, view in enumerate(lesson.views(), 1) if view["id"] == seated["id"]
    ]
    game.act(seated["seat"], "flip")
    game.act(seated["seat"], "capture", polygon="square")


def test_namesakes_are_numbered_however_they_come(api):
    lesson, once = Lesson(api, table_size=2), {"Idempotency-Key": str(uuid4())}
    lesson.join("Kit")
    assert lesson.join(" kit", once) == lesson.join(" kit", once)
    ok(lesson.post("/seats", {"name": "K I T"}), 201)
    with ThreadPoolExecutor() as devices:
        list(devices.map(lesson.join, ["KIT", "Kit\N{ZERO WIDTH SPACE}", "kit 2", None, None]))
    assert lesson.rows() == [None, None, "Kit", *(f"Kit {number}" for number in range(2, 7))]


async def test_replicas_that_see_the_same_tables_give_out_different_names(store):
    lesson = pb.StoredLesson(summary=pb.LessonSummary(id="ls_a"), seed="seed")
    tries = (GuestNames(store, lesson).reserve("Kit", [], holder) for holder in "abca")
    assert await asyncio.gather(*tries) == ["Kit", "Kit 2", "Kit 3", "Kit"]


def test_a_renamed_guest_plays_on_and_frees_their_old_name(api):
    lesson = Lesson(api, table_size=3)
    rude, _ = lesson.join("Bum"), lesson.join("Kit")
    guest, cursor = lesson.id_of("Bum"), ok(lesson.get())["cursor"]
    names = [ok(lesson.change(guest, name=name))["name"] for name in ("kit", "ben", "Ben", "Ben")]
    assert names == ["Kit 2", "ben", "Ben", "Ben"]
    assert ok(lesson.get("/events", after=cursor))["updates"] == [{"type": "attendance"}]
    lesson.join("Bum")
    assert (lesson.seating(), seat_status(api, rude)) == ([["Ben", "Kit", "Bum"]], 200)
    for change in {}, {"name": " "}, {"person_id": "pe_1"}, {"name": "A", "person_id": "pe_1"}:
        refused(lesson.change(guest, **change), 422, "invalid_request")


def test_a_removed_guest_loses_their_token_and_row_and_a_latecomer_gets_the_seat(api):
    lesson, once = Lesson(api, table_size=2), {"Idempotency-Key": str(uuid4())}
    lesson.join("Ada")
    pest, guest = lesson.join("Pest", once), lesson.id_of("Pest")
    assert lesson.remove(guest).status_code == 204
    assert (lesson.seating(), lesson.rows()) == ([["Ada", "easy"]], ["Ada"])
    assert lesson.views()[0]["seats"][1]["name"] is None
    late = lesson.join("Ben")
    assert (late["id"], late["seat"], seat_status(api, late)) == (pest["id"], 1, 200)
    assert (seat_status(api, pest), seat_status(api, lesson.join("Pest", once))) == (401, 401)
    refused(lesson.remove(guest), 404, "not_found")
    rows = ok(lesson.get("/report"))["pupils"]
    assert [row["guest_id"] for row in rows] == [lesson.id_of("Ada"), lesson.id_of("Ben")]


def test_a_guest_is_one_child_through_a_tables_games(api):
    lesson = Lesson(api, table_size=1, options=one_turn(api))
    first = lesson.join("Kit")
    capture(lesson, first)
    ok(lesson.post("/games", {"after": first["id"]}), 201)
    guest = lesson.id_of("Kit")
    second = Asking(lesson, "Kit").give(guest)
    assert (second["id"] != first["id"], seat_status(api, first)) == (True, 401)
    capture(lesson, second)
    ok(lesson.change(guest, name="Kitty"))
    [row] = ok(lesson.get("/report"))["pupils"]
    assert (row["name"], row["guest_id"], row["right"]) == ("Kitty", guest, 2)
    assert lesson.remove(guest).status_code == 204
    assert lesson.rows() == []


def test_a_guest_in_a_team_is_changed_alone(hosted, district):
    lesson, _, [ada] = class_lesson(hosted, district, "Ada", by_code=True, team_size=4)
    team = lesson.join(headers=bearer(district.sign_in(ada).token))
    kit, *_ = (lesson.join(name) for name in ("Kit", "kit", "Addy"))
    back = Asking(lesson, "Kit").give(lesson.id_of("Kit"))
    assert [seat_status(hosted.api, each) for each in (team, kit, back)] == [200] * 3
    ok(lesson.change(lesson.id_of("Kit 2"), name="Ben"))
    ok(lesson.change(lesson.id_of("Addy"), person_id=ada))
    assert lesson.seating()[0][0] == "Kit & Ben & Ada"
    assert lesson.remove(lesson.id_of("Kit")).status_code == 204
    assert (lesson.seating()[0][0], seat_status(hosted.api, kit)) == ("Ben & Ada", 401)
    assert seat_status(hosted.api, Asking(lesson, "Ben").give(lesson.id_of("Ben"))) == 200


def test_a_matched_guest_plays_on_and_a_robot_takes_the_seat_that_was_kept(hosted, district):
    lesson, teacher, [kit] = class_lesson(hosted, district, "Kit Lee", table_size=2)
    assert teacher.delete(f"/v1/people/{kit}/credentials").status_code == 204
    seated, guest = lesson.join("Dragon"), lesson.id_of("Dragon")
    lesson.order("pause")
    matched = ok(lesson.change(guest, person_id=kit))
    assert ok(lesson.change(guest, person_id=kit)) == matched
    assert (matched["id"], matched["seat"], matched["guest_ids"]) == (kit, 1, [guest])
    assert (lesson.seating(), lesson.rows()) == ([["easy", "Kit Lee"]], ["Kit Lee"])
    assert seat_status(hosted.api, seated) == 200
    assert ok(lesson.get("/plan"))["tables"][0]["seats"] == [[kit]]
    refused(lesson.remove(guest), 422, "illegal_action")
    pupil = district.sign_in(kit)
    assert lesson.join(headers=bearer(pupil.token))["seat"] == 1
    own = ok(pupil.post(f"/v1/games/{seated['id']}/tokens"), 201)
    assert ok(pupil.get(f"/v1/games/{seated['id']}", headers=bearer(own["token"])))["seat"] == 1

    assert teacher.delete(f"/v1/people/{kit}/credentials").status_code == 204
    assert seat_status(hosted.api, seated) == 401


async def test_after_the_lesson_a_match_makes_the_games_the_pupils_until_it_is_undone(
    hosted, district
):
    lesson, teacher, [ada, kit] = class_lesson(
        hosted, district, "Ada", "Kit Lee", table_size=1, by_code=True
    )
    capture(lesson, seated := lesson.join("Dragon"))
    capture(lesson, pest := lesson.join("Pest"))
    guest = lesson.id_of("Dragon")
    lesson.order("end")
    async with inside(hosted) as context:
        for game in seated, pest:
            assert await context.games.log.move_to_archive(game["id"])
    assert lesson.remove(lesson.id_of("Pest")).status_code == 204

    def rights():
        rows = ok(teacher.get(f"/v1/classes/{lesson.created['class_id']}/report"))["pupils"]
        return {row["name"]: row["right"] for row in rows}

    def games_of(pupil):
        listed = ok(teacher.get("/v1/games", params={"person_id": pupil}))["games"]
        return [game["id"] for game in listed]

    assert rights() == {"Ada": 0, "Dragon": 1, "Kit Lee": 0}
    ok(lesson.change(guest, person_id=ada))
    assert (lesson.rows(), games_of(ada)) == (["Ada"], [seated["id"]])
    ok(lesson.change(guest, name="Dragon"))
    assert (lesson.rows(), games_of(ada)) == (["Dragon"], [])
    ok(lesson.change(guest, person_id=kit))
    assert (lesson.rows(), rights()) == (["Kit Lee"], {"Ada": 0, "Kit Lee": 1})
    [exported] = ok(district.admin.get(f"/v1/people/{kit}/export"))["games"]
    assert (exported["id"], exported["name"]) == (seated["id"], "Kit Lee")
    erasure = ok(district.admin.post(f"/v1/people/{kit}/erasure"), 202)
    district.admin.ended(f"/v1/erasures/{erasure['id']}")
    assert (lesson.seating(), ok(lesson.get())["attendees"]) == ([[None], [None]], [])


def test_only_the_lessons_teacher_changes_a_guest_and_only_into_a_pupil_of_theirs(hosted, district):
    lesson, teacher, _ = class_lesson(hosted, district, "Ada", by_code=True)
    seated, elsewhere = lesson.join("Kit"), District(hosted)
    guest = lesson.id_of("Kit")
    for token, status in (
        (seated["token"], 401),
        (district.person("pupil").token, 403),
        (district.person("principal").token, 403),
        (district.person("teacher").token, 404),
        (elsewhere.admin.token, 404),
    ):
        for method, body in ("PATCH", {"name": "Zog"}), ("DELETE", None):
            path = f"{lesson.path}/guests/{guest}"
            sent = hosted.api.request(method, path, json=body, headers=bearer(token))
            assert sent.status_code == status
    for person_id, status in (
        (district.add("Ben"), 404),
        (elsewhere.add("Cy"), 404),
        (teacher.id, 422),
    ):
        assert lesson.change(guest, person_id=person_id).status_code == status
    assert lesson.rows() == ["Kit"]


def test_a_locked_lesson_seats_nobody_new_by_its_code(hosted, district):
    lesson, _, pupils = class_lesson(hosted, district, "Ada", "Ben", table_size=4, by_code=True)
    ada, ben = (bearer(district.sign_in(each).token) for each in pupils)
    once = {"Idempotency-Key": str(uuid4())}
    seats = [lesson.join(headers=ada)["seat"], lesson.join("Kit", once)["seat"]]
    locked = lesson.order("lock")
    assert (locked["locked"], locked["status"]) == (True, "waiting")
    for knock in lesson.knock("Zog"), lesson.knock(headers=ben):
        assert ok(knock, 422)["reason"] == "lesson_locked"
    assert [lesson.join(headers=ada)["seat"], lesson.join("Kit", once)["seat"]] == seats
    ok(lesson.post("/seats", {"person_id": pupils[1]}), 201)
    lesson.order("pause")
    assert lesson.order("unlock")["status"] == "paused"
    lesson.join("Zog")
    assert lesson.seating() == [["Ada", "Kit", "Ben", "Zog"]]
