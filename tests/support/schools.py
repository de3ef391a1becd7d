"""A class that has played, and the ways to look at it."""

from datetime import UTC, datetime, timedelta

from tests.support.api import bearer, ok
from tests.support.lessons import Lesson, fixed_cards, take_every_seat


def new_school(district, name="Tangram Elementary"):
    return ok(district.admin.post("/v1/schools", json={"name": name}), 201)["id"]


def own_class(teacher, *names, name="Room 12"):
    """A class that the teacher has made, with pupils whom she has added."""
    room = ok(teacher.post("/v1/classes", json={"name": name}), 201)["id"]
    for each in names:
        ok(teacher.post("/v1/people", json={"name": each, "class_ids": [room]}), 201)
    return ok(teacher.get(f"/v1/classes/{room}"))


def played_lesson(district, teacher, room):
    """It is still live. At its first table, a wrong capture has been challenged."""
    cards = fixed_cards(teacher, ["A5"] * 4, ["S14"] * 4)
    lesson = Lesson(teacher, teacher.token, class_id=room["id"], table_size=2, options=cards)
    game = lesson.game(1)
    take_every_seat(district.system, game)
    game.act(0, "flip"), game.act(0, "capture", polygon="rhombus"), game.act(1, "challenge")
    return lesson


def game_ids(member, **filters):
    return {game["id"] for game in ok(member.get("/v1/games", params=filters))["games"]}


def class_ids(member, **filters):
    return {each["id"] for each in ok(member.get("/v1/classes", params=filters))["classes"]}


def replay_status(member, game_id):
    """How asking for its replay ends, as the browser asks."""
    place = member.post(f"/v1/games/{game_id}/tokens")
    if not place.is_success:
        return place.status_code
    token = bearer(place.json()["token"])
    return member.get(f"/v1/games/{game_id}/frames?so_far=true", headers=token).status_code


def from_now(**span):
    return (datetime.now(UTC) + timedelta(**span)).isoformat(timespec="milliseconds")
