"""Exports as their users meet them, over HTTP."""

import re
from types import SimpleNamespace

import pytest

from polyhall.play.log.streams import GameLog
from polyhall.school.identity.tokens import ServerSecret
from tests.support.api import Game, bearer, move, ok, refused
from tests.support.exports import Exported, exported, file_path
from tests.support.hosted import District
from tests.support.lessons import Lesson, fixed_cards, take_every_seat
from tests.support.logs import verification
from tests.support.system import eventually, inside

NAME = "Quadrilla"
"""In every name here, and so nowhere in an export."""


@pytest.fixture(scope="module")
def school(hosted):
    """Two games of a class, one over and one in mid-turn, and three games outside it."""
    district = District(hosted, NAME)
    teacher, colleague = district.person("teacher", NAME), district.person("teacher", NAME)
    room = district.school_class(teacher, f"{NAME} A", f"{NAME} B", name=NAME)
    pupil = district.sign_in(room["pupil_ids"][0])
    options = fixed_cards(hosted.api, ["A1"], ["S14"], bearer(teacher.token))
    plan = {"class_id": room["id"], "table_size": 2, "options": options}
    over, open_turn = (Lesson(hosted.api, teacher.token, **plan).game(1) for _ in "12")
    for game in (over, open_turn):
        take_every_seat(hosted, game)
        game.act(0, "flip")
        game.act(0, "capture", polygon="square")
    over.act(1, "accept")

    deck = ok(pupil.post(f"/v1/decks/{options['deck']}/copies", json={"name": NAME}), 201)
    seats = [{"name": NAME}, {"name": f"{NAME} the guest"}]
    body = {"game": "doodle", "seats": seats, "options": {"deck": deck["id"]}}
    practice = Game(hosted.api, ok(pupil.post("/v1/games", json=body), 201))
    shapes = colleague.new_game("shapes", seats)
    ok(shapes.send(0, move("c3", "a1")))
    shapes.act(1, "resign")
    body = {"game_token": shapes.tokens["host"], "turn": 2, "seats": [{}, {"open": True}]}
    fork = Game(hosted.api, ok(teacher.post("/v1/forks", json=body), 201))
    eventually(lambda: len(ok(district.admin.get("/v1/games"))["games"]) == 5, 90)
    key = district.key("export")
    export = key.export()
    return SimpleNamespace(**locals(), games=[over, open_turn, practice, shapes, fork])


@pytest.fixture(scope="module")
def whole(school):
    return Exported(school.key.get(file_path(school.export)).content)


def audited(district, export):
    entries = ok(district.admin.get("/v1/audit"))["entries"][::-1]
    return [(each["action"], each["actor"]) for each in entries if export["id"] in each["subjects"]]


def test_it_has_every_kind_of_game_with_the_log_that_its_host_gets(school, whole):
    logs = {f"logs/{game.id}.jsonl" for game in school.games}
    assert set(whole.files) == logs | {"README.md", "games.csv", "seats.csv", "decisions.csv"}
    assert (school.export["games"], school.export["percent"]) == (5, 100)
    for game in school.games:
        assert whole.log(game.id) == game.get("/log").content
        assert verification(whole.log(game.id))["status"] == "verified"


def test_a_turn_that_is_under_way_is_in_neither_the_log_nor_the_tables(school, whole):
    assert b'"capture"' not in whole.log(school.open_turn.id)
    decided = [(row["game_id"], row["action"], row["class_id"]) for row in whole.decisions]
    assert decided == [(school.over.id, each, school.room["id"]) for each in ("capture", "accept")]
    assert [row["person"] for row in whole.decisions] == whole.people(school.over.id)


def test_it_holds_no_name_and_no_persons_id(whole):
    assert not re.search(rf"{NAME}|\bpe_".encode(), b"".join(whole.files.values()))


def test_a_pupil_has_one_pseudonym_and_a_guest_none(school, whole):
    pseudonym = ok(school.district.admin.get(f"/v1/people/{school.pupil.id}/export"))["pseudonym"]
    assert whole.people(school.practice.id) == [pseudonym, ""]
    assert len({pseudonym, *whole.people(school.over.id), *whole.people(school.open_turn.id)}) == 2
    assert {row["role"] for row in whole.seats if row["person"]} == {"pupil"}


def test_a_pseudonym_keeps_its_released_form_and_needs_the_secret_and_the_district(store):
    def pseudonym(secret, district_id):
        settings = type(store.settings)(secret=secret)
        return ServerSecret(settings).pseudonym(district_id, "pe_1")

    assert pseudonym("secret", "di_1") == "p_6d96765972751859"
    assert len({pseudonym(*each) for each in [("a", "di_1"), ("b", "di_1"), ("a", "di_2")]}) == 3


async def test_an_archived_game_is_exported_as_it_was_before(school, whole, hosted):
    async with inside(hosted) as context:
        assert await GameLog(context.storage).move_to_archive(school.over.id)
    assert exported(school.district.admin).files == whole.files


def test_a_teacher_gets_their_classes_and_own_games_and_a_class_only_its_lessons(school):
    in_class = {school.over.id, school.open_turn.id}
    assert exported(school.teacher).game_ids == in_class | {school.fork.id}
    assert exported(school.colleague).game_ids == {school.shapes.id}
    assert exported(school.key, class_id=school.room["id"]).game_ids == in_class
    other = school.colleague.post("/v1/exports", json={"class_id": school.room["id"]})
    assert refused(other, 404, "not_found") == "There is no such class."


def test_a_period_has_the_games_that_the_list_has(school, whole):
    began = {row["game_id"]: row["created_at"] for row in whole.games}
    period = {"since": began[school.open_turn.id], "until": began[school.shapes.id]}
    assert exported(school.key, **period).game_ids == {school.open_turn.id, school.practice.id}
    nothing = exported(school.key, since="2001-01-01", until="2001-06-01T10:00+02:00")
    assert nothing.games == [] and nothing.files["games.csv"].startswith(b"game_id,")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"since": "last week"}, "`since` must be a date"),
        ({"until": "01/09/2026"}, "`until` must be a date"),
        ({"since": "20260901"}, "`since` must be a date"),
        ({"until": 2027}, "`until` must be a date"),
        ({"until": "9999-12-31T23:00:00-05:00"}, "`until` must be a date"),
        ({"since": "2026-09-02", "until": "2026-09-01"}, "later than its end"),
        ({"class": "cl_1"}, "class"),
        ({"class_id": ""}, "class_id"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(school, body, cause):
    assert cause in refused(school.key.post("/v1/exports", json=body), 422, "invalid_request")


def test_a_repeat_gets_the_first_answer_and_the_list_finds_it_again(school):
    key, once = school.district.key("export"), {"Idempotency-Key": "once"}
    first = ok(key.post("/v1/exports", headers=once), 202)
    done = key.ended(f"/v1/exports/{first['id']}")
    assert first["status"] == "queued" and first["expires_at"] > first["created_at"]
    assert ok(key.post("/v1/exports", headers=once), 202) == first
    other = key.post("/v1/exports", json={"since": "2026-09-01"}, headers=once)
    refused(other, 422, "idempotency_conflict")
    assert ok(key.get("/v1/exports"))["exports"] == [done]
    assert key.delete(f"/v1/exports/{first['id']}").status_code == 204
    assert ok(key.post("/v1/exports", headers=once), 202) == first
    assert ok(key.get("/v1/exports"))["exports"] == []


def test_a_download_resumes(school):
    path = file_path(school.export)
    whole = school.key.get(path)
    size = school.export["size_bytes"]
    assert (len(whole.content), whole.headers["cache-control"]) == (size, "no-store")
    rest = school.key.get(path, headers={"Range": "bytes=100-", "If-Range": whole.headers["etag"]})
    assert (rest.status_code, rest.content) == (206, whole.content[100:])
    for asked in (f"bytes={size}-", "pages=1-2"):
        refused(beyond := school.key.get(path, headers={"Range": asked}), 416, "invalid_request")
        assert beyond.headers["content-range"] == f"bytes */{size}"


def test_a_ticket_opens_one_file_until_its_holders_access_ends(school, hosted):
    key = school.district.key("export")
    path = f"/v1/exports/{school.export['id']}"
    ticket = {"ticket": ok(key.post(f"{path}/tickets"), 201)["ticket"]}
    assert len(hosted.api.get(f"{path}/file", params=ticket).content) == school.export["size_bytes"]
    assert audited(school.district, school.export)[-1] == ("export.downloaded", key.id)
    refused(hosted.api.get(file_path(key.export()), params=ticket), 401, "unauthenticated")
    school.district.admin.delete(f"/v1/keys/{key.id}")
    eventually(lambda: hosted.api.get(f"{path}/file", params=ticket).status_code == 401)


def test_its_life_is_audited_and_deleting_it_deletes_its_file(school, hosted):
    teacher = school.teacher
    export = teacher.export()
    path = f"/v1/exports/{export['id']}"
    assert teacher.head(file_path(export)).is_success and teacher.get(file_path(export)).is_success
    refused(school.key.delete(path), 403, "forbidden")
    assert teacher.delete(path).status_code == 204
    refused(teacher.get(file_path(export)), 404, "not_found")
    acts = ("export.created", "export.downloaded", "export.deleted")
    assert audited(school.district, export) == [(act, teacher.id) for act in acts]
    eventually(lambda: not list(hosted.data.glob(f"exports/*/{export['id']}*")))


def test_an_export_key_changes_nothing_else_and_is_shown_nobody(school):
    key, game = school.key, school.open_turn
    assert key.post(f"{game.path}/tokens").status_code in (403, 404)
    assert key.post(f"{game.path}/actions", json={"action": {"type": "abort"}}).is_client_error
    teachers = f"/v1/exports/{school.teacher.export()['id']}"
    for path in ("/v1/games", "/v1/people", "/v1/audit", "/v1/exports", teachers, game.path):
        assert not re.search(rf"{NAME}|\bpe_", key.get(path).text), path


def test_staff_lose_an_export_with_the_class_or_the_role_that_allowed_it(district):
    teacher, head = district.person("teacher"), district.person("admin")
    room = district.school_class(teacher, "Ada", "Bo")
    Lesson(district.system.api, teacher.token, game="shapes", class_id=room["id"])
    own, everything = teacher.export(), head.export()
    ok(district.admin.patch(f"/v1/classes/{room['id']}", json={"teacher_ids": [head.id]}))
    ok(district.admin.patch(f"/v1/people/{head.id}", json={"role": "teacher"}))
    for member, export in ((teacher, own), (district.sign_in(head.id), everything)):
        refused(member.get(file_path(export)), 404, "not_found")
        assert ok(member.get("/v1/exports"))["exports"] == []
