import pytest

from tests.support.api import bearer, ok, refused
from tests.support.hosted import District, on_each_database
from tests.support.lessons import Lesson

hosted = on_each_database


def listed(member, **filters):
    return [game["id"] for game in ok(member.get("/v1/games", params=filters))["games"]]


def games_of(*lessons):
    return {view["id"] for lesson in lessons for view in lesson.views()}


class School:
    """One teacher, two classes and three lessons, of which the first has ended."""

    def __init__(self, hosted):
        self.district = District(hosted)
        self.teacher = teacher = self.district.person("teacher")
        self.rooms = [self.district.school_class(teacher, *names) for names in ("ABCD", "EF")]
        self.lessons = [
            Lesson(teacher, teacher.token, game="shapes", class_id=self.rooms[n]["id"])
            for n in (0, 1, 0)
        ]
        self.lessons[0].order("end")


@pytest.fixture(scope="module")
def school(hosted):
    return School(hosted)


def test_games_are_listed_by_class_lesson_pupil_status_and_date(school):
    teacher, (ended, other, latest) = school.teacher, school.lessons
    room, pupil = school.rooms[0]["id"], school.rooms[0]["pupils"][0]["id"]
    theirs = {
        view["id"]
        for view in ended.views() + latest.views()
        if "A" in (seat["name"] for seat in view["seats"])
    }
    began = other.created["created_at"], latest.created["created_at"]
    for member in teacher, school.district.admin:
        for filters, wanted in [
            ({}, games_of(ended, other, latest)),
            ({"class_id": room}, games_of(ended, latest)),
            ({"lesson_id": other.id}, games_of(other)),
            ({"status": "aborted"}, games_of(ended)),
            ({"person_id": pupil}, theirs),
            ({"person_id": pupil, "lesson_id": ended.id}, theirs & games_of(ended)),
            ({"person_id": pupil, "class_id": room, "status": "playing"}, theirs - games_of(ended)),
            ({"since": began[0], "until": began[1]}, games_of(other)),
            ({"until": "2001-01-01"}, set()),
        ]:
            assert set(listed(member, **filters)) == wanted, filters


def test_a_date_with_no_dashes_is_refused_and_seconds_since_1970_are_still_read(school):
    for path in "/v1/games", f"/v1/classes/{school.rooms[0]['id']}/report":
        for name, date in ("since", "20260901"), ("until", "2026"):
            assert ok(school.teacher.get(path, params={name: date}), 422)["values"] == {
                "parameter": name,
                "wanted": "time",
            }
    everything = listed(school.teacher)
    assert listed(school.teacher, since=0) == listed(school.teacher, since=10**9) == everything
    assert listed(school.teacher, until=10**9) == []


def test_pages_give_every_game_once_newest_first(school):
    for filters in {}, {"lesson_id": school.lessons[0].id}:
        games, cursor = [], ""
        while cursor is not None:
            asked = filters | {"limit": 1, "cursor": cursor}
            page = ok(school.teacher.get("/v1/games", params=asked))
            games, cursor = games + page["games"], page["next_cursor"]
        assert [game["id"] for game in games] == listed(school.teacher, **filters)
        times = [game["created_at"] for game in games]
        assert len(times) > 1
        assert times == sorted(times, reverse=True)
    refused(school.teacher.get("/v1/games", params={"cursor": "+"}), 422, "invalid_request")


def test_no_filter_shows_a_pupil_the_games_of_another(school):
    me, classmate = (pupil["id"] for pupil in school.rooms[0]["pupils"][:2])
    pupil = school.district.sign_in(me)
    assert listed(pupil) == listed(school.teacher, person_id=me)
    assert listed(pupil, class_id=school.rooms[1]["id"]) == []
    assert listed(pupil, lesson_id=school.lessons[1].id) == []
    refused(pupil.get("/v1/games", params={"person_id": classmate}), 404, "not_found")


def test_whoever_has_just_acted_sees_it_in_the_next_list(district):
    teacher, pupil = district.person("teacher"), district.person("pupil", "A")
    game = teacher.new_game("shapes", [{"open": True}, {}])
    assert listed(teacher, status="waiting") == [game.id]
    code = {"code": game.created["join_code"]}
    token, again = (ok(pupil.post("/v1/joins", json=code), 201)["token"] for _ in range(2))
    assert token == again
    resign = {"action": {"type": "resign"}}
    ok(pupil.post(f"{game.path}/actions", json=resign, headers=bearer(token)))
    assert listed(pupil, status="finished") == [game.id]
    assert listed(teacher, status="waiting") == []


def test_a_pupil_gets_their_seat_back_in_a_game_or_a_fork_that_they_started(district):
    def place(member, game_id):
        return ok(member.post(f"/v1/games/{game_id}/tokens"), 201)

    pupil, teacher = district.person("pupil"), district.person("teacher")
    game = pupil.new_game("shapes", [{}, {"name": "Bo"}])
    assert place(pupil, game.id)["token"] == game.tokens[0]
    game.act(0, "resign")
    fork = {"game_token": game.tokens[0], "turn": 1, "seats": [{"open": True}, {}]}
    assert place(pupil, ok(pupil.post("/v1/forks", json=fork), 201)["id"])["seat"] == 1
    hosted_game = teacher.new_game("shapes", [{}, {}])
    assert place(teacher, hosted_game.id)["token"] == hosted_game.tokens["host"]


def test_a_key_that_only_exports_lists_every_game_and_nobody_in_it(school):
    key, room = school.district.key("export"), school.rooms[1]
    assert listed(key) == listed(school.district.admin)
    assert set(listed(key, class_id=room["id"])) == games_of(school.lessons[1])
    seats = [seat for game in ok(key.get("/v1/games"))["games"] for seat in game["seats"]]
    assert {(seat["name"], seat["person_id"]) for seat in seats} == {(None, None)}
    refused(key.get("/v1/games", params={"person_id": room["pupils"][0]["id"]}), 403, "forbidden")
