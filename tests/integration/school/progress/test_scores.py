"""Scores, growth and gradebooks, as a teacher's program gets them."""

import csv
import io
from random import Random

import pytest

from tests.support.api import bearer, move, ok, refused
from tests.support.hosted import on_each_database
from tests.support.lessons import Lesson, fixed_cards, take_every_seat
from tests.support.pupils import Pupil
from tests.support.system import eventually

hosted = on_each_database
SQUARE, TRIANGLE = [[0, 0], [2, 0], [2, 2], [0, 2]], [[0, 0], [4, 0], [1, 3]]
ROSTER = """Student ID,First name,Last name
007,Ana,García López
12,María,de la Cruz
31,Bo,Hexagon
"""


def sheet(response):
    assert response.status_code == 200, response.text
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def five_rounds(api):
    cards = fixed_cards(api, ["A5"] * 5, ["S14"] * 5)
    del cards["respond_seconds"]
    return cards | {"rounds": 5, "hints": True}


def draw(game, *rounds):
    for tries in rounds:
        game.act(0, "flip")
        for vertices in tries:
            game.act(0, "draw", vertices=vertices)


def test_a_pupils_work_is_scored_alike_in_reports_growth_and_the_gradebook(hosted, district):
    teacher = district.person("teacher")
    assert teacher.import_roster(ROSTER, class_name="Room 12")["status"] == "done"
    (room,) = ok(teacher.get("/v1/classes"))["classes"]
    path = f"/v1/classes/{room['id']}"
    ana = ok(teacher.get(path))["pupils"][0]["id"]
    options = five_rounds(teacher)
    plan = {"class_id": room["id"], "groups": [[ana]], "table_size": 1, "options": options}
    lesson = Lesson(teacher, teacher.token, game="doodle", **plan)
    take_every_seat(hosted, game := lesson.game(1))
    draw(game, [TRIANGLE, TRIANGLE, SQUARE], *[[SQUARE]] * 3)
    assert ok(lesson.get("/report"))["pupils"][0]["score"] is None
    draw(game, [SQUARE])
    draw(practice := district.sign_in(ana).new_game("doodle", 1, **options), *[[SQUARE]] * 5)
    assert practice.view()["status"] == "finished"

    report = ok(teacher.get(f"{path}/report"))
    row = report["pupils"][0]
    assert (row["score"], row["right"], row["wrong"]) == (0.8, 5, 2)
    assert (row["later_tries"], row["other_games"]["score"]) == ({"answers": 2, "right": 1}, 1)
    assert ok(lesson.get("/report"))["pupils"][0]["properties"] == row["properties"]
    assert [each["title"] for each in report["skills"]] == ["Right angles", "Counting sides"]
    assert row["skills"][0]["score"] == row["standards"][0]["score"] == 0.8
    first, second, *_ = row["properties"][0]["moments"]
    assert (first["footing"], second["footing"]) == ("own", "later_try")
    times = {entry["version"]: entry["at"] for entry in game.entries()}
    assert (first["lesson_id"], first["at"]) == (lesson.id, times[first["version"]])

    growth = ok(teacher.get(f"{path}/growth", params={"time_zone": "Pacific/Auckland"}))
    total = growth["total"]
    assert len(growth["weeks"]) == 12 and sum(week["answers"] for week in growth["weeks"]) == 10
    assert (total["score"], total["in_lessons"]["score"]) == (0.9, 0.8)
    assert ok(teacher.get(f"{path}/growth", params={"person_id": ana}))["total"] == total
    progress = ok(teacher.get(f"/v1/people/{ana}/progress"))
    right_angles = progress["skills"][0]
    assert (right_angles["answers"], right_angles["right"], progress["up_to_date"]) == (10, 9, True)

    columns = "Surname", "School's id", "Score (%)", "Score outside lessons (%)"
    book = sheet(teacher.get(f"{path}/gradebook.csv"))
    assert [[line[each] for each in columns] for line in book] == [
        ["de la Cruz", "12", "", ""],
        ["García López", "007", "80", "100"],
        ["Hexagon", "31", "", ""],
    ]
    asked = {"params": {"sort": "first_name"}, "headers": {"Accept-Language": "es"}}
    book = sheet(teacher.get(f"{path}/gradebook.csv", **asked))
    assert [line["Nombre"] for line in book] == ["Ana", "Bo", "María"]

    later = district.school_class(another := district.person("teacher"), name="Next")
    ok(district.admin.patch(f"/v1/classes/{later['id']}", json={"pupil_ids": [ana]}))
    assert ok(another.get(f"/v1/classes/{later['id']}/growth"))["total"]["answers"] == 0
    refused(another.get(f"{path}/growth"), 404, "not_found")
    assert teacher.delete(path).is_success
    draw(district.sign_in(ana).new_game("doodle", 1, **options), *[[SQUARE]] * 5)
    assert ok(teacher.get(f"{path}/growth"))["total"] == total
    assert len(sheet(teacher.get(f"{path}/gradebook.csv"))) == 3


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"since": "2025-09-08", "until": "2025-09-01"}, "period_empty"),
        ({"since": "2015-09-08", "until": "2025-09-01"}, "period_too_long"),
        ({"time_zone": "Hexagon/Hill"}, "unknown_time_zone"),
    ],
)
def test_growth_says_what_is_wrong_with_its_dates(district, asked, reason):
    room = ok(district.admin.post("/v1/classes", json={"name": "Room 12"}), 201)
    answer = district.admin.get(f"/v1/classes/{room['id']}/growth", params=asked)
    assert ok(answer, 422)["reason"] == reason


def test_a_shapes_lesson_has_results_and_each_pupils_own_traps(api):
    lesson = Lesson(api, game="shapes", table_size=2, options={"rows": 5, "columns": 5})
    lesson.join("Ada Arc"), lesson.join("Bo")
    game = lesson.game(1)
    cornered = ["e5 b1 b2 c1 c2", "a1 e1", "d5 a3 a4", "a2 e2", "e5 b3 c3", "a1 e3", "d5 e5"]
    for turn, text in enumerate(cornered):
        last = ok(game.send(turn % 2, move(*text.split())))["version"]
    report = ok(lesson.get("/report"))
    (playing,) = report["pupils"][0]["played"]
    assert (playing["result"], playing["mistakes"], report["analysing"]) == ("playing", [], 0)
    game.act(0, "resign")

    def analysed():
        report = ok(lesson.get("/report"))
        return not report["analysing"] and report

    report = eventually(analysed, seconds=150)
    (ada,), (bo,) = (row["played"] for row in report["pupils"])
    assert [(each["result"], each["moves"]) for each in (ada, bo)] == [("lost", 4), ("won", 3)]
    assert (ada["mistakes"][-1]["kind"], ada["mistakes"][-1]["version"]) == ("missed_trap", last)
    assert last not in [each["version"] for each in bo["mistakes"]]
    assert (report["games"], report["pupils"][0]["score"]) == (0, None)
    first, second = sheet(lesson.get("/gradebook.csv"))
    assert (first["Surname"], first["Lost"], second["Won"]) == ("Arc", "1", "1")
    assert int(first["Traps missed"]) >= 1


def test_one_lesson_of_sort_shows_a_guests_misconception(api):
    options = {"rounds": 20, "skills": ["angle_sizes"]}
    lesson = Lesson(api, game="sort", table_size=2, options=options)
    lesson.join("Mixed"), lesson.join("Sure")
    game, random = lesson.game(1), Random(0)
    pupils = Pupil(random, "acute_obtuse_swap", follows=1, slips=0), Pupil(random, slips=0)
    view = game.view()
    while view["status"] == "playing":
        question = game.act(view["to_act"][0], "flip")["state"]["question"]
        for seat, pupil in enumerate(pupils):
            view = ok(game.send(seat, pupil.answer(question)))

    assert ok(lesson.get("/report"))["misconceptions"] == []
    spanish = bearer(lesson.token) | {"Accept-Language": "es"}
    report = ok(api.get(f"{lesson.path}/report?misconceptions=true", headers=spanish))
    (mixed, sure), (shared,) = report["pupils"], report["misconceptions"]
    assert (shared["id"], shared["person_ids"]) == ("acute_obtuse_swap", [mixed["guest_id"]])
    assert (
        "agudo" in shared["title"] and game.id in mixed["misconceptions"][0]["evidence"][0]["link"]
    )
    assert (sure["score"], sure["guessing"], sure["misconceptions"]) == (1, False, [])
