from concurrent.futures import ThreadPoolExecutor

from tests.support.api import bearer, ok, refused
from tests.support.hosted import District
from tests.support.lessons import Lesson


def test_one_call_seats_a_class_and_ais_fill_the_gaps(district):
    teacher = district.person("teacher")
    room = district.school_class(teacher, *"ABCDEF")
    away = next(pupil["id"] for pupil in room["pupils"] if pupil["name"] == "F")
    plan = {"class_id": room["id"], "table_size": 3, "absent": [away], "key": "monday"}
    lesson = Lesson(teacher, teacher.token, **plan)
    tables = lesson.seating()
    assert sorted(seat for table in tables for seat in table) == [*"ABCDE", "easy"]
    assert lesson.statuses() == ["playing", "playing"]
    assert "lesson_token" not in lesson.created
    lesson.order("pause")
    ok(lesson.post("/seats", {"person_id": away}), 201)
    assert lesson.seating() == [tables[0], [*tables[1][:2], "F"]]
    assert Lesson(teacher, teacher.token, **plan).created == lesson.created
    assert [each["id"] for each in ok(teacher.get("/v1/lessons"))["lessons"]] == [lesson.id]


def test_a_pupil_finds_their_game_and_gets_only_their_own_seat(district):
    teacher = district.person("teacher")
    room = district.school_class(teacher, *"ABC")
    a, b, c = (pupil["id"] for pupil in room["pupils"])
    lesson = Lesson(teacher, teacher.token, class_id=room["id"], groups=[[a, b], [c]])
    pupil = district.sign_in(b)
    [game] = ok(pupil.get("/v1/games", params={"status": "playing"}))["games"]
    assert [(seat["name"], seat["person_id"]) for seat in game["seats"][:2]] == [
        ("A", None),
        ("B", b),
    ]
    token = ok(pupil.post(f"/v1/games/{game['id']}/tokens"), 201)["token"]
    assert ok(pupil.get(f"/v1/games/{game['id']}", headers=bearer(token)))["seat"] == 1
    refused(pupil.post(f"/v1/games/{lesson.game(2).id}/tokens"), 404, "not_found")
    refused(pupil.get(lesson.path), 403, "forbidden")


def test_a_signed_in_pupil_keeps_one_seat_and_their_own_name_and_a_guest_needs_no_account(
    hosted, district
):
    teacher = district.person("teacher")
    room = district.school_class(teacher, "A")
    pupil = district.sign_in(room["pupils"][0]["id"])
    lesson = Lesson(hosted.api, teacher.token, class_id=room["id"], by_code=True, table_size=3)
    first, again = (lesson.join("Dragon", bearer(pupil.token)) for _ in range(2))
    lesson.join("Guest")
    assert first["token"] == again["token"]
    assert lesson.seating() == [["A", "Guest", None]]


def test_a_pupil_who_joins_again_elsewhere_gets_their_own_seat_even_from_a_robot(hosted, district):
    teacher = district.person("teacher")
    room = district.school_class(teacher, "A", "B")
    lesson = Lesson(hosted.api, teacher.token, class_id=room["id"], table_size=3)
    seat = lesson.seating()[0].index("A")
    lesson.order("pause")
    lesson.game(1).act("host", "assign_seat", seat=seat, ai="easy")
    before = lesson.seating()
    pupil = district.sign_in(room["pupils"][0]["id"])
    assert lesson.join(headers=bearer(pupil.token))["seat"] == seat
    assert lesson.seating() == before


def test_a_pupil_who_joins_a_game_on_two_devices_at_once_takes_one_seat(district):
    seats = [{"open": True}] * 4
    game = district.person("teacher").new_game("polygon_capture", seats)
    pupil, body = district.person("pupil"), {"code": game.created["join_code"]}
    with ThreadPoolExecutor() as devices:
        joins = list(devices.map(lambda _: pupil.post("/v1/joins", json=body), range(3)))
    assert [ok(join, 201)["seat"] for join in joins] == [0, 0, 0]


def test_a_class_with_nobody_to_seat_is_refused_in_a_teachers_words(district):
    teacher = district.person("teacher")
    for names, reason in ("A", "everyone_absent"), ("", "class_has_no_pupils"):
        room = district.school_class(teacher, *names)
        plan = {"game": "shapes", "class_id": room["id"], "absent": room["pupil_ids"]}
        problem = ok(teacher.post("/v1/lessons", json=plan), 422)
        assert (problem["reason"], "`" in problem["detail"]) == (reason, False)


def test_a_lesson_belongs_to_whoever_teaches_its_class_now(hosted, district):
    teacher, colleague = district.person("teacher"), district.person("teacher")
    room = district.school_class(teacher, "A")
    lesson = Lesson(teacher, teacher.token, class_id=room["id"])
    game, elsewhere = lesson.game(1), District(hosted)
    for staff in (teacher, district.admin):
        assert ok(staff.post(f"{game.path}/tokens"), 201)["token"] == game.tokens["host"]
    for stranger in (colleague, elsewhere.admin):
        refused(stranger.post(f"{game.path}/tokens"), 404, "not_found")
        for suffix in ("", "/events", "/report", "/report.csv"):
            refused(stranger.get(lesson.path + suffix), 404, "not_found")
        for suffix, body in ("/actions", {"action": {"type": "end"}}), ("/seats", {}):
            refused(stranger.post(lesson.path + suffix, json=body), 404, "not_found")
        refused(stranger.post(f"{lesson.path}/tickets"), 404, "not_found")
        for wanted in {"class_id": room["id"]}, {"lesson_id": lesson.id}:
            refused(stranger.get("/v1/games", params=wanted), 404, "not_found")
        assert ok(stranger.get("/v1/games"))["games"] == []
        assert ok(stranger.get("/v1/lessons"))["lessons"] == []
    refused(lesson.knock(headers=bearer(elsewhere.person("pupil").token)), 404, "not_found")
    refused(district.key("play").post(f"{game.path}/tokens"), 404, "not_found")


def test_guessing_codes_is_throttled_and_the_class_still_gets_in(hosted, district):
    lesson, guesser = Lesson(hosted.api, district.admin.token), district.person("pupil")
    guesses = (guesser.post("/v1/joins", json={"code": f"{n:07}"}) for n in range(1000))
    stopped = next(answer for answer in guesses if answer.status_code != 404)
    assert "wrong codes" in refused(stopped, 429, "rate_limited")
    assert lesson.join("Guest")["seat"] == 0
