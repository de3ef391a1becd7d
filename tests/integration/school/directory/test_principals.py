"""A principal reads their own schools. `test_every_route.py` shows that they change nothing."""

import pytest

from tests.support.api import bearer, ok, refused
from tests.support.hosted import District
from tests.support.lessons import Lesson
from tests.support.schools import (
    class_ids,
    game_ids,
    new_school,
    own_class,
    played_lesson,
    replay_status,
)
from tests.support.system import eventually


class TwoSchools:
    def __init__(self, hosted):
        self.district = district = District(hosted)
        self.school, other = new_school(district), new_school(district, "Hexagon Hill")
        self.teacher = district.person("teacher", "Tess", school_ids=[self.school])
        self.room = own_class(self.teacher, "Ada", "Ben")
        self.lesson = played_lesson(district, self.teacher, self.room)
        stranger = district.person("teacher", "Sam", school_ids=[other])
        self.far_room = own_class(stranger, "Cy")
        self.far_lesson = Lesson(stranger, stranger.token, class_id=self.far_room["id"])
        self.principal = district.person("principal", "Pat", school_ids=[self.school])


@pytest.fixture(scope="module")
def two(hosted):
    return TwoSchools(hosted)


def test_they_read_their_own_school_and_no_other(two):
    principal, room = two.principal, two.room
    assert [each["id"] for each in ok(principal.get("/v1/schools"))["schools"]] == [two.school]
    assert class_ids(principal) == {room["id"]}
    people = ok(principal.get("/v1/people"))["people"]
    assert {each["name"] for each in people} == {"Ada", "Ben", "Pat", "Tess"}
    assert not any(each["editable"] for each in people)
    assert [each["id"] for each in ok(principal.get("/v1/lessons"))["lessons"]] == [two.lesson.id]
    report = f"/v1/classes/{room['id']}/report"
    assert ok(principal.get(report)) == ok(two.teacher.get(report))
    [game_id] = game_ids(principal)
    assert replay_status(principal, game_id) == 200
    assert replay_status(principal, two.far_lesson.game(1).id) == 404
    for path in (
        f"/v1/classes/{two.far_room['id']}",
        f"/v1/classes/{two.far_room['id']}/report",
        f"/v1/people/{two.far_room['pupil_ids'][0]}",
        f"/v1/schools/{two.far_room['school_id']}",
        f"/v1/games?person_id={two.far_room['pupil_ids'][0]}",
        two.far_lesson.path,
    ):
        refused(principal.get(path), 404, "not_found")


@pytest.mark.parametrize("who", ["principal", "key"])
def test_they_are_given_no_code_and_no_token_that_can_act(two, who):
    reader = two.principal if who == "principal" else two.district.key("oversee")
    game = two.lesson.game(1)
    answers = [reader.get(path) for path in ("/v1/lessons", two.lesson.path)]
    answers += [reader.get(f"{two.lesson.path}/events"), reader.get("/v1/games")]
    answers += [reader.post(f"{game.path}/tokens", params={"host": host}) for host in (True, False)]
    for answer in answers:
        assert answer.is_success
        assert two.lesson.created["join_code"] not in answer.text
        assert ".host." not in answer.text
    token, pause = bearer(answers[-1].json()["token"]), {"action": {"type": "pause"}}
    refused(reader.post(f"{game.path}/actions", json=pause, headers=token), 403, "forbidden")


def test_their_tokens_end_when_their_school_is_taken_away(two):
    principal = two.district.person("principal", school_ids=[two.school])
    path = two.lesson.game(1).path
    token = bearer(ok(principal.post(f"{path}/tokens"), 201)["token"])
    ok(two.district.admin.patch(f"/v1/people/{principal.id}", json={"school_ids": []}))
    eventually(lambda: principal.get(path, headers=token).status_code == 401)
    assert class_ids(principal) == set()


@pytest.mark.parametrize("role", ["principal", "staff"])
def test_the_games_of_their_earlier_role_give_them_no_token(two, role):
    teacher, pupil = two.district.person("teacher"), two.district.person("pupil")
    for person in teacher, pupil:
        game = person.new_game("shapes")
        ok(two.district.admin.patch(f"/v1/people/{person.id}", json={"role": role}))
        again = two.district.sign_in(person.id)
        assert (game_ids(again), replay_status(again, game.id)) == (set(), 404)


@pytest.mark.parametrize(
    ("was", "becomes", "goes_on"),
    [
        ("principal", "teacher", False),
        ("principal", "admin", False),
        ("staff", "principal", False),
        ("staff", "pupil", False),
        ("teacher", "principal", False),
        ("admin", "principal", True),
        ("teacher", "staff", True),
    ],
)
def test_a_session_never_gains_a_right(two, was, becomes, goes_on):
    person = two.district.person(was)
    ok(two.district.admin.patch(f"/v1/people/{person.id}", json={"role": becomes}))
    assert person.get("/v1/me").is_success == goes_on


def test_only_teachers_and_admins_are_a_classs_teachers(district):
    teacher, head = district.person("teacher"), district.add("Pat", "principal")
    path = f"/v1/classes/{district.school_class(teacher)['id']}"
    refused(district.admin.patch(path, json={"teacher_ids": [head]}), 422, "invalid_request")
    joining = {"add_class_ids": [path.rpartition("/")[2]]}
    refused(district.admin.patch(f"/v1/people/{head}", json=joining), 422, "invalid_request")
    ok(district.admin.patch(f"/v1/people/{teacher.id}", json={"role": "staff"}))
    assert ok(district.admin.get(path))["teacher_ids"] == []


def test_a_school_is_renamed_everywhere_and_deleted_only_when_it_has_no_class(district):
    admin, school = district.admin, new_school(district)
    path, head = f"/v1/schools/{school}", district.add("Pat", "principal", school_ids=[school])
    twin = admin.post("/v1/schools", json={"name": "tangram  elementary"})
    assert twin.json()["reason"] == "school_name_taken"
    made = ok(admin.post("/v1/classes", json={"name": "Room 1", "school_id": school}), 201)
    room = f"/v1/classes/{made['id']}"
    ok(admin.patch(path, json={"name": "Tangram Primary"}))
    assert ok(admin.get(room))["school"] == "Tangram Primary"
    assert admin.delete(path).json()["reason"] == "school_has_classes"
    assert ok(admin.patch(room, json={"school_id": ""}))["school"] == ""
    assert admin.delete(path).status_code == 204
    assert ok(admin.get(f"/v1/people/{head}"))["school_ids"] == []
    assert admin.patch(room, json={"school_id": school}).json()["reason"] == "unknown_school"
