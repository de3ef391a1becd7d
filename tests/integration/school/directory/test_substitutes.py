"""A substitute has a class until a set time, and keeps nothing of it afterwards."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from polyhall.infra.clock import now
from polyhall.infra.redis.records import Records
from polyhall.school.directory.store import CLASSES
from tests.support.api import ok, refused
from tests.support.lessons import Lesson
from tests.support.schools import class_ids, from_now, game_ids, new_school, own_class
from tests.support.system import eventually, inside


class Cover:
    """A class of the district's, which its teacher has lent until tomorrow."""

    def __init__(self, district):
        self.teacher = district.person("teacher", "Tess Tangent")
        self.substitute = district.person("teacher", "Sam Secant")
        self.room = district.school_class(self.teacher, "Ada", "Ben")
        self.class_path = f"/v1/classes/{self.room['id']}"
        self.path = f"{self.class_path}/substitutes/{self.substitute.id}"
        ok(self.until(days=1))

    def until(self, **span):
        return self.teacher.put(self.path, json={"until": from_now(**span)})


@pytest.fixture
def cover(district):
    return Cover(district)


def test_a_colleague_is_found_by_name_or_address_and_a_pupil_never(district):
    teacher = district.person("teacher", "Tess Tangent")
    district.add("José Núñez-Arc", "teacher", email="jn@example.org")
    district.add("Josie Arc", "pupil", email="jn2@example.org")
    district.add("Jo Arc", "principal")
    district.admin.delete(f"/v1/people/{district.add('Joan Arc', 'teacher')}")

    def found(text):
        answer = ok(teacher.get("/v1/colleagues", params={"q": text}))
        return [each["name"] for each in answer["colleagues"]]

    for text in "jo", "ARC", "nunez, jose", " JN@example.org":
        assert found(text) == ["José Núñez-Arc"], text
    for text in "", " ", "@", "ose", "jn2@example.org", "\u0301":
        assert found(text) == [], text


@pytest.mark.parametrize("how", ["time is up", "ended early", "class closes"])
def test_their_access_and_their_tokens_end_and_their_lessons_stay(district, cover, how):
    substitute = cover.substitute
    lesson = Lesson(substitute, substitute.token, game="shapes", class_id=cover.room["id"])
    game = lesson.game(1)
    assert game.get().is_success
    if how == "time is up":
        eventually(lambda: cover.until(seconds=1).is_success)
    elif how == "ended early":
        assert cover.teacher.delete(cover.path).status_code == 204
    else:
        assert district.admin.delete(cover.class_path).status_code == 204
    eventually(lambda: game.get().status_code == 401)
    assert class_ids(substitute) | class_ids(substitute, removed=True) == set()
    assert game_ids(substitute) == set()
    for path in cover.class_path, lesson.path, f"/v1/people/{cover.room['pupil_ids'][0]}":
        refused(substitute.get(path), 404, "not_found")
    refused(substitute.post(f"{game.path}/tokens"), 404, "not_found")
    assert ok(cover.teacher.get(cover.class_path))["substitutes"] == []
    assert game_ids(cover.teacher) == {game.id}


def test_a_lesson_of_their_own_goes_on_when_their_time_ends(cover):
    substitute = cover.substitute
    lesson = Lesson(substitute, substitute.token, game="shapes")
    with ThreadPoolExecutor() as thread:
        waiting = thread.submit(lesson.get, "/events", after=lesson.created["cursor"], wait=20)
        eventually(lambda: cover.until(seconds=1).is_success)
        eventually(lambda: not ok(cover.teacher.get(cover.class_path))["substitutes"])
        lesson.order("pause")
        assert waiting.result().status_code == 200


async def test_their_time_is_up_even_if_no_worker_has_noticed(district, cover):
    async with inside(district.system) as context:
        records = Records(context.storage, district.id)
        row = await records.get(CLASSES, cover.room["id"])
        row.body.substitutes[0].until = now()
        await records.save([row])
    assert class_ids(cover.substitute) == set()
    refused(cover.substitute.post(f"{cover.class_path}/badges"), 404, "not_found")


def test_they_cannot_outstay_their_time_or_keep_a_pupil(district, cover):
    substitute, own = cover.substitute, own_class(cover.substitute)
    refused(substitute.put(cover.path, json={"until": from_now(days=9)}), 403, "forbidden")
    adding = {"name": "Cy", "class_ids": [cover.room["id"]]}
    refused(substitute.post("/v1/people", json=adding), 403, "forbidden")
    keeping = {"pupil_ids": cover.room["pupil_ids"]}
    refused(substitute.patch(f"/v1/classes/{own['id']}", json=keeping), 422, "invalid_request")


def test_they_are_shown_no_badge_which_would_outlast_their_time(cover):
    substitute, pupil = cover.substitute, f"/v1/people/{cover.room['pupil_ids'][0]}"
    for answer in (
        substitute.post(f"{cover.class_path}/badges"),
        substitute.post(f"{pupil}/badge"),
        substitute.delete(f"{pupil}/credentials"),
    ):
        assert (answer.status_code, answer.json()["reason"]) == (403, "no_badges_for_substitutes")
    own = own_class(substitute, "Cy")
    assert len(ok(substitute.post(f"/v1/classes/{own['id']}/badges"))["badges"]) == 1


def test_a_class_of_their_own_is_not_given_the_school_that_they_help_at(district, cover):
    school_id = new_school(district)
    ok(district.admin.patch(cover.class_path, json={"school_id": school_id}))
    assert own_class(cover.teacher)["school_id"] == school_id
    assert own_class(cover.substitute)["school_id"] is None


def test_what_makes_no_sense_is_refused_by_its_reason(district, cover):
    def reason(person_id, **span):
        path = f"{cover.class_path}/substitutes/{person_id}"
        return cover.teacher.put(path, json={"until": from_now(**span)}).json()["reason"]

    assert reason(cover.substitute.id, days=-1) == "bad_last_day"
    assert reason(cover.substitute.id, days=400) == "bad_last_day"
    assert reason(cover.teacher.id, days=1) == "already_teaches"
    for person_id in cover.room["pupil_ids"][0], district.add("Jo", "principal"), "pe_none":
        assert reason(person_id, days=1) == "no_such_colleague"
    regular = f"{cover.class_path}/substitutes/{cover.teacher.id}"
    refused(district.admin.delete(regular), 404, "not_found")
    assert len(ok(cover.until(days=3))["substitutes"]) == 1
