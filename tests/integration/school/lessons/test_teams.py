import csv
import io
import zipfile
from uuid import uuid4

import pytest

from polyhall.play.log.archiving import archive_when_due
from tests.support.api import bearer, ok
from tests.support.hosted import on_each_database
from tests.support.lessons import Lesson, fixed_cards
from tests.support.system import eventually, inside
from tests.support.twins import merge

hosted = on_each_database
NAMES = "Ada Quillfeather", "Ben", "Cy"


class Room:
    """Ada and Ben share the first seat, and play Cy."""

    def __init__(self, district):
        self.teacher = teacher = district.person("teacher")
        self.class_id = (made := district.school_class(teacher, *NAMES))["id"]
        self.ada, self.ben, self.cy = (district.sign_in(each["id"]) for each in made["pupils"])
        self.tables = [{"seats": [[self.ada.id, self.ben.id], [self.cy.id]], "deck": None}]
        options = fixed_cards(teacher, ["A5"] * 4, ["S14"] * 4)
        plan = {"class_id": self.class_id, "tables": self.tables, "table_size": 2}
        self.lesson = Lesson(district.system.api, teacher.token, options=options, **plan)
        self.game = self.lesson.game(1)
        for name in ("ada", "ben", "cy"):
            self.game.tokens[name] = self.token_of(getattr(self, name))

    def token_of(self, pupil):
        [listed] = ok(pupil.get("/v1/games"))["games"]
        return ok(pupil.post(f"/v1/games/{listed['id']}/tokens"), 201)["token"]

    def play(self):
        self.game.act("ada", "flip")
        self.game.act("ben", "capture", polygon="rhombus")
        self.game.act("cy", "challenge")
        self.game.act("cy", "resign")


@pytest.fixture
def room(district):
    return Room(district)


def test_any_member_acts_and_what_they_decide_is_no_evidence_about_one_child(district, room):
    room.play()
    assert ok(room.lesson.get("/plan"))["tables"] == room.tables
    [listed] = ok(room.ben.get("/v1/games", params={"class_id": room.class_id}))["games"]
    assert listed["seats"][0]["name"] == "Ada Quillfeather & Ben"
    assert listed["seats"][0]["team"] == [
        {"name": "Ada Quillfeather", "person_id": None},
        {"name": "Ben", "person_id": room.ben.id},
    ]

    rows = ok(room.lesson.get("/report"))["pupils"]
    assert [(row["name"], row["team"], row["person_id"], row["wrong"]) for row in rows] == [
        ("Ada Quillfeather & Ben", True, None, 1),
        ("Cy", False, room.cy.id, 0),
    ]
    rows = ok(room.teacher.get(f"/v1/classes/{room.class_id}/report"))["pupils"]
    assert [(r["name"], r["right"] + r["wrong"], r["other_games"]["games"]) for r in rows] == [
        ("Ada Quillfeather", 0, 1),
        ("Ben", 0, 1),
        ("Cy", 1, 0),
    ]

    export = district.admin.get(f"/v1/people/{room.ben.id}/export")
    [game] = ok(export)["games"]
    assert (game["in_team"], game["name"], game["entries"]) == (True, "Ben", [])
    assert "Ada" not in export.text and room.ada.id not in export.text

    made = room.teacher.export()
    research = zipfile.ZipFile(
        io.BytesIO(room.teacher.get(f"/v1/exports/{made['id']}/file").content)
    )

    def column(table, name):
        text = research.read(next(n for n in research.namelist() if n.endswith(table)))
        rows = csv.DictReader(io.StringIO(text.decode("utf-8-sig")))
        return [(row[name], bool(row["person"])) for row in rows]

    assert column("seats.csv", "role") == [("team", False), ("pupil", True)]
    assert column("decisions.csv", "decided_by") == [("team", False), ("person", True)]


def test_ending_one_members_access_leaves_the_rest_of_the_team_playing(district, room):
    assert district.admin.delete(f"/v1/people/{room.ada.id}/credentials").is_success
    eventually(lambda: room.game.get(who="ada").status_code == 401)
    eventually(lambda: room.game.send("ada", {"type": "challenge"}).status_code == 401)
    room.game.act("ben", "flip")
    again = room.lesson.join(headers=bearer(district.sign_in(room.ada.id).token))
    assert (again["id"], again["seat"]) == (room.game.id, 0)


@pytest.mark.parametrize("archived", [False, True])
async def test_an_erased_member_leaves_a_team_that_is_still_no_one_childs(
    hosted, district, room, archived, monkeypatch
):
    room.play()
    if archived:
        monkeypatch.setattr("polyhall.play.log.archiving.archive_at", lambda *_: 0)
        async with inside(hosted) as context:
            await archive_when_due(context.storage, room.game.id)
            assert context.storage.archive.path(room.game.id).exists()
    erasure = ok(district.admin.post(f"/v1/people/{room.ada.id}/erasure"), 202)
    district.admin.ended(f"/v1/erasures/{erasure['id']}")
    eventually(lambda: room.game.get(who="ada").status_code == 401)
    assert [seat["name"] for seat in room.game.view("ben")["seats"]] == ["Ben", "Cy"]
    ok(district.admin.patch(f"/v1/people/{room.ben.id}", json={"name": "Benji"}))
    seat = ok(room.teacher.get("/v1/games"))["games"][0]["seats"][0]
    assert (seat["name"], seat["team"]) == ("Benji", [{"name": "Benji", "person_id": room.ben.id}])
    row = ok(room.lesson.get("/report"))["pupils"][0]
    assert (row["name"], row["team"], row["person_id"]) == ("Ben", True, None)


def test_a_members_game_follows_them_into_a_merge(district, room):
    room.play()
    kept = district.add("Adaline")
    merge(district.admin, kept, room.ada.id)
    token = room.token_of(district.sign_in(kept))
    view = ok(room.teacher.get(room.game.path, headers=bearer(token)))
    assert (view["seat"], view["seats"][0]["name"]) == (0, "Adaline & Ben")
    assert ok(room.lesson.get("/plan"))["tables"][0]["seats"][0] == [kept, room.ben.id]


def test_guests_who_come_by_code_fill_teams_and_go_on_together(api):
    lesson, key = Lesson(api, table_size=2, team_size=2), {"Idempotency-Key": str(uuid4())}
    first, second = lesson.join("A"), lesson.join("B", key)
    for name in "CDE":
        lesson.join(name)
    assert lesson.seating() == [["A & B", "C & D"], ["E", None]]
    assert lesson.join("B", key) == second
    assert ok(lesson.knock("Z", key), 422)["code"] == "idempotency_conflict"
    assert (first["id"], first["seat"]) == (second["id"], second["seat"])
    assert len({each["id"] for each in ok(lesson.get())["attendees"]}) == 5

    game = lesson.game(1)
    game.act(0, "resign")
    ok(lesson.post("/games", {"after": game.id}), 201)
    assert ok(game.get("/next", 0))["next"]["seats"][0]["name"] == "A & B"
    rows = ok(lesson.get("/report"))["pupils"]
    assert [(row["name"], row["team"]) for row in rows] == [
        (n, True) for n in ("A & B", "C & D", "E")
    ]


def test_pupils_who_come_by_code_each_find_their_teams_game(hosted, district):
    teacher = district.person("teacher")
    made = district.school_class(teacher, "A", "B")
    lesson = Lesson(hosted.api, teacher.token, class_id=made["id"], by_code=True, team_size=3)
    for pupil in map(district.sign_in, made["pupil_ids"]):
        seated, again = (lesson.join(headers=bearer(pupil.token)) for _ in range(2))
        assert seated["token"] == again["token"]
        assert [game["id"] for game in ok(pupil.get("/v1/games"))["games"]] == [seated["id"]]
    assert ok(lesson.get("/plan"))["tables"][0]["seats"] == [made["pupil_ids"]]
