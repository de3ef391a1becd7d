from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from tests.support.api import bearer, ok, refused
from tests.support.lessons import Lesson


def test_pupils_who_come_one_by_one_fill_one_table_after_another(api):
    lesson = Lesson(api, table_size=2)
    assert (lesson.created["status"], lesson.created["tables"]) == ("waiting", [])
    seats = [lesson.join(name)["seat"] for name in "ABC"]
    assert seats == [0, 1, 0]
    assert lesson.seating() == [["A", "B"], ["C", None]]
    assert lesson.statuses() == ["playing", "waiting"]
    assert lesson.game(1).act(0, "flip")["state"]["phase"] == "choose"


def test_starting_hands_the_empty_seats_to_ais(api):
    lesson = Lesson(api, table_size=3, ai="hard")
    lesson.join("A")
    assert lesson.order("start")["status"] == "playing"
    assert lesson.seating() == [["A", "hard", "hard"]]
    assert lesson.statuses() == ["playing"]


def test_a_latecomer_takes_over_from_an_ai_or_else_gets_a_new_table(api):
    lesson = Lesson(api, table_size=2)
    lesson.join("A")
    lesson.order("start")
    lesson.join("B")
    late = lesson.keep(ok(lesson.post("/seats", {"name": "C"}), 201))
    assert lesson.seating() == [["A", "B"], ["C", "easy"]]
    assert lesson.game(2).act(late["seat"], "flip")["status"] == "playing"


def test_a_latecomer_never_gets_the_seat_of_a_pupil_whom_an_ai_stands_in_for(api):
    lesson = Lesson(api, table_size=2)
    lesson.join("A"), lesson.join("B")
    lesson.game(1).act("host", "assign_seat", seat=1, ai="easy")
    lesson.join("C")
    assert lesson.seating() == [["A", "easy"], ["C", None]]


def test_a_class_that_joins_all_at_once_gets_a_seat_each_and_no_table_more(api):
    lesson = Lesson(api)
    with ThreadPoolExecutor(15) as pool:
        seated = list(pool.map(lesson.join, map(str, range(30))))
    assert len({(view["id"], view["seat"]) for view in seated}) == 30
    assert [view["seats"][view["seat"]]["name"] for view in seated] == list(map(str, range(30)))
    assert [table.count(None) for table in lesson.seating()] == [0] * 7 + [2]


def test_pause_resume_and_end_reach_every_table(api):
    lesson = Lesson(api, game="shapes")
    for name in "ABCDE":
        lesson.join(name)
    assert lesson.order("pause")["status"] == "paused"
    assert lesson.statuses() == ["paused", "paused", "waiting"]
    assert lesson.order("resume")["status"] == "waiting"
    assert lesson.statuses() == ["playing", "playing", "waiting"]
    assert lesson.order("end")["status"] == "ended"
    assert lesson.statuses() == ["aborted"] * 3
    assert "ended" in refused(lesson.knock("F"), 409, "game_over")
    refused(lesson.post("/actions", {"action": {"type": "resume"}}), 409, "game_over")


def test_a_lesson_paused_before_the_class_arrives_starts_all_together(api):
    lesson = Lesson(api, game="doodle", table_size=2)
    lesson.order("pause")
    for name in "ABC":
        lesson.join(name)
    assert lesson.statuses() == ["paused", "waiting"]
    lesson.order("start")
    assert lesson.statuses() == ["playing", "playing"]


@pytest.mark.parametrize("same_cards", [True, False])
def test_tables_get_the_same_cards_only_if_asked(api, same_cards):
    lesson = Lesson(api, table_size=1, same_cards=same_cards, options={"referee": "always"})
    flips = set()
    for number in range(1, 6):
        lesson.join()
        flips.add(str(lesson.game(number).act(0, "flip")["state"]["cards"]))
    assert (len(flips) == 1) == same_cards


def test_a_repeat_gets_the_first_answer_and_changes_nothing(api):
    key, pupil = str(uuid4()), {"Idempotency-Key": str(uuid4())}
    lesson = Lesson(api, key=key, table_size=2)
    joined, paused = lesson.join("A", pupil), lesson.order("pause", key="p")
    lesson.join("B"), lesson.order("resume")
    assert Lesson(api, key=key, table_size=2).created == lesson.created
    assert lesson.join("A", pupil) == joined
    assert lesson.order("pause", key="p") == paused
    assert (lesson.seating(), lesson.statuses()) == ([["A", "B"]], ["playing"])
    refused(lesson.knock("Z", pupil), 422, "idempotency_conflict")
    assert lesson.order("end", key="e") == lesson.order("end", key="e")


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ({"game": "shapes", "table_size": 3}, "2 seats"),
        ({"game": "polygon_capture", "table_size": 9}, "2 to 8"),
        ({"game": "doodle", "options": {"deck": "nowhere"}}, "chosen deck does not exist"),
        ({"game": "doodle", "class_id": "cl_1"}, "no classes"),
        ({"game": "doodle", "absent": ["pe_1"]}, "class_id"),
    ],
)
def test_a_lesson_that_could_not_be_played_is_refused_at_once(api, plan, cause):
    assert cause in refused(api.post("/v1/lessons", json=plan), 422, "invalid_request")


def test_only_its_own_token_opens_a_lesson(api):
    lesson, other = Lesson(api), Lesson(api)
    refused(api.get(lesson.path), 401, "unauthenticated")
    refused(api.get(lesson.path, headers=bearer(lesson.join()["token"])), 401, "unauthenticated")
    refused(api.get(lesson.path, headers=bearer(other.token)), 404, "not_found")
    ticket = ok(other.post("/tickets"), 201)["ticket"]
    refused(api.get(f"{lesson.path}/events", params={"ticket": ticket}), 404, "not_found")
    refused(api.get(other.path, headers=bearer(ticket)), 401, "unauthenticated")
