import csv
import io

import pytest

from polyhall.infra.redis import keys
from polyhall.play.log.changes import Changes
from polyhall.school.history.awaiting import until_reviewed
from polyhall.school.history.standards import standard_of
from polyhall.school.history.store import Reviews
from tests.support.api import bearer, ok
from tests.support.hosted import on_each_database
from tests.support.lessons import Lesson, fixed_cards
from tests.support.system import eventually, inside

hosted = on_each_database
RIGHT_ANGLE, FOUR_SIDES = "at_least_1_right_angle", "quadrilateral"


def four_turns(api, headers=None):
    """Every turn asks for a quadrilateral with a right angle."""
    return fixed_cards(api, ["A5"] * 4, ["S14"] * 4, headers)


def play_two_turns(game):
    """Seat 0 takes a rhombus and is challenged. Seat 1 misses the square, which seat 0 claims."""
    game.act(0, "flip"), game.act(0, "capture", polygon="rhombus"), game.act(1, "challenge")
    game.act(1, "flip"), game.act(1, "no_match"), game.act(0, "claim", polygon="square")


def counts(tally):
    return tally["right"], tally["wrong"], tally["missed"]


def figures(report):
    return {
        pupil["name"]: {each["id"]: counts(each) for each in pupil["properties"]}
        for pupil in report["pupils"]
    }


TWO_TURNS = {
    "A": {RIGHT_ANGLE: (1, 1, 0), FOUR_SIDES: (1, 0, 0)},
    "B": {RIGHT_ANGLE: (1, 0, 1), FOUR_SIDES: (0, 0, 1)},
}


@pytest.fixture
def lesson(api):
    lesson = Lesson(api, table_size=2, options=four_turns(api))
    lesson.join("A"), lesson.join("B")
    play_two_turns(lesson.game(1))
    return lesson


def test_right_answers_wrong_captures_and_missed_matches_are_kept_apart(lesson):
    report = ok(lesson.get("/report"))
    assert figures(report) == TWO_TURNS
    a, b = report["pupils"]
    assert (counts(a), a["wrong_captures"], a["missed_matches"]) == ((1, 1, 0), 1, 0)
    assert (counts(b), b["wrong_captures"], b["missed_matches"]) == ((1, 0, 1), 0, 1)
    by_standard = {each["id"]: counts(each) for each in a["standards"]}
    assert by_standard == {"4.G.A.1": (1, 1, 0), "4.G.A.2": (0, 0, 0), "5.G.B.3": (1, 0, 0)}
    assert report["standards"][0]["properties"] == [
        {"id": RIGHT_ANGLE, "text": "At least 1 right angle"}
    ]


def test_each_mark_leads_to_the_entry_in_which_the_pupil_decided(lesson):
    game = lesson.game(1)
    wrong, right = ok(lesson.get("/report"))["pupils"][0]["properties"][0]["moments"]
    entries = {entry["version"]: entry for entry in game.entries(0)}
    assert (wrong["game_id"], wrong["mark"], right["mark"]) == (game.id, "wrong", "right")
    assert entries[wrong["version"]]["action"]["polygon"] == "rhombus"
    assert entries[right["version"]]["action"]["polygon"] == "square"


def test_a_turn_that_is_under_way_gives_nothing_away(lesson):
    before, game = ok(lesson.get("/report")), lesson.game(1)
    game.act(0, "flip"), game.act(0, "capture", polygon="triangle")
    assert ok(lesson.get("/report")) == before


def test_what_an_ai_or_the_clock_did_counts_for_nobody(api):
    options = fixed_cards(api, ["A5"] * 2, ["S14"] * 2) | {"turn_seconds": 0.1}
    lesson = Lesson(api, table_size=2, options=options | {"respond_seconds": 0.1})
    lesson.order("pause"), lesson.join("Asleep"), lesson.join("Gone")
    lesson.game(1).act("host", "assign_seat", seat=1, ai="expert")
    lesson.order("resume")
    assert any(lesson.game(1).until_finished()["state"]["captured"])
    assert figures(ok(lesson.get("/report"))) == {"Asleep": {}, "Gone": {}}


def test_a_spreadsheet_has_the_same_figures_and_takes_no_name_for_a_formula(api):
    lesson = Lesson(api, table_size=2, options=four_turns(api))
    lesson.join("=1+1"), lesson.join("Zoë;@SUM(A1)")
    game = lesson.game(1)
    play_two_turns(game)
    content = lesson.get("/report.csv").content
    assert content.startswith(b"\xef\xbb\xbfpupil,")
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert [(row["pupil"], row["property"], "".join(counts(row))) for row in rows] == [
        ("'=1+1", RIGHT_ANGLE, "110"),
        ("'=1+1", FOUR_SIDES, "100"),
        ("Zoë;'@SUM(A1)", RIGHT_ANGLE, "101"),
        ("Zoë;'@SUM(A1)", FOUR_SIDES, "001"),
    ]
    assert rows[0]["wrong_moments"] == f"{game.id}@5"


@pytest.mark.parametrize(
    ("standard", "properties"),
    [
        ("4.G.A.1", ["at_least_1_acute_angle", "parallel_sides", "perpendicular_sides"]),
        ("4.G.A.2", ["no_right_angles", "exactly_1_pair_parallel_sides", "all_right_angles"]),
        ("5.G.B.3", ["quadrilateral", "all_sides_congruent", "at_most_6_sides"]),
    ],
)
def test_a_property_is_grouped_under_one_standard(standard, properties):
    assert set(map(standard_of, properties)) == {standard}


async def test_a_class_report_adds_up_its_lessons_and_a_rebuild_gives_it_back(hosted, district):
    teacher = district.person("teacher")
    room = district.school_class(teacher, "A", "B", "Away")
    a, _, b = (pupil["id"] for pupil in room["pupils"])
    plan = {"class_id": room["id"], "groups": [[a, b]], "table_size": 2}
    options = four_turns(teacher)
    lessons = [Lesson(teacher, teacher.token, options=options, **plan) for _ in range(2)]
    for lesson in lessons:
        for pupil in a, b:
            lesson.join(headers=bearer(district.sign_in(pupil).token))
        play_two_turns(lesson.game(1))
    lessons[0].order("end")
    path = f"/v1/classes/{room['id']}/report"
    report, games = ok(teacher.get(path)), ok(teacher.get("/v1/games"))
    assert figures(report) == {
        "A": {RIGHT_ANGLE: (2, 2, 0), FOUR_SIDES: (2, 0, 0)},
        "Away": {},
        "B": {RIGHT_ANGLE: (2, 0, 2), FOUR_SIDES: (0, 0, 2)},
    }
    later = {"since": lessons[1].created["created_at"], "person_id": a}
    assert figures(ok(teacher.get(path, params=later))) == {"A": TWO_TURNS["A"]}

    async with inside(hosted) as context:
        lists = (keys.district(district.id, name) for name in ("lessons", "lessons:index"))
        assert await context.storage.command("DEL", *lists) == 2
        await Changes(context.storage, district.id).delete_all()
        await until_reviewed(context.storage, await Reviews(context.storage).ask(district.id), 30)
    assert ok(teacher.get("/v1/games"))["games"] == []
    assert ok(teacher.get(path))["games"] == 0
    job = ok(district.admin.post("/v1/rebuilds"), 202)
    assert job["status"] == "running"
    eventually(lambda: ok(district.admin.get(f"/v1/rebuilds/{job['id']}"))["status"] == "done")
    assert (ok(teacher.get(path)), ok(teacher.get("/v1/games"))) == (report, games)


def test_a_guest_id_tells_namesakes_apart(hosted, district):
    teacher = district.person("teacher")
    room = district.school_class(teacher, "Ada")
    for _ in range(2):
        lesson = Lesson(hosted.api, teacher.token, class_id=room["id"], table_size=2)
        lesson.join("Sam")
        lesson.order("end")
    path = f"/v1/classes/{room['id']}/report"
    ada, *guests = ok(teacher.get(path))["pupils"]
    assert ada["guest_id"] is None and len({each["guest_id"] for each in guests}) == 2
    for guest in guests:
        alone = ok(teacher.get(path, params={"guest_id": guest["guest_id"]}))["pupils"]
        assert alone == [guest | {"label": "Sam"}]
    assert ok(teacher.get(path, params={"guest_id": "nobody"}))["pupils"] == []


def test_a_pupils_other_games_are_counted_apart_from_the_lessons(district):
    teacher = district.person("teacher")
    room = district.school_class(teacher, "A", "B")
    a, b = (pupil["id"] for pupil in room["pupils"])
    Lesson(teacher, teacher.token, game="shapes", class_id=room["id"])
    elsewhere = district.school_class(teacher, "C")
    ok(district.admin.patch(f"/v1/classes/{elsewhere['id']}", json={"pupil_ids": [a]}))
    Lesson(teacher, teacher.token, game="shapes", class_id=elsewhere["id"])
    pupil = district.sign_in(a)
    practice = pupil.new_game("polygon_capture", [{}, {}], **four_turns(teacher))
    play_two_turns(practice)
    practice.act(0, "resign")

    path = f"/v1/classes/{room['id']}/report"
    report = ok(teacher.get(path))
    assert (report["games"], figures(report)) == (0, {"A": {}, "B": {}})
    others = [each["other_games"] for each in report["pupils"]]
    assert [(each["games"], counts(each)) for each in others] == [(2, (1, 1, 0)), (1, (0, 0, 0))]
    (earlier,) = ok(teacher.get(path, params={"until": "2001-01-01", "person_id": b}))["pupils"]
    assert (earlier["other_games"]["games"], counts(earlier["other_games"])) == (0, (0, 0, 0))
