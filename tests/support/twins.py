"""One child with two records, each with a class and a past of its own."""

from polyhall.play.log.streams import GameLog
from tests.support.api import FOUR_POLYGONS, ok
from tests.support.lessons import Lesson, fixed_cards, take_every_seat
from tests.support.system import inside


def card_lesson(district, teacher, room, pupil_ids):
    """Its one game is over. Seat 0 took a wrong polygon, and seat 1 saw it."""
    api = district.system.api
    options = fixed_cards(api, ["A5"], ["S14"], teacher.headers)
    plan = {"class_id": room["id"], "groups": [pupil_ids], "table_size": 2, "options": options}
    lesson = Lesson(api, teacher.token, **plan)
    take_every_seat(district.system, game := lesson.game(1))
    game.act(0, "flip"), game.act(0, "capture", polygon="rhombus"), game.act(1, "challenge")
    if game.view()["status"] != "finished":
        game.act(0, "resign")
    return lesson, game


async def archive(system, game):
    async with inside(system) as context:
        assert await GameLog(context.storage).move_to_archive(game.id)


def make_deck(member, name):
    polygons = [{"id": each, "vertices": points} for each, points in FOUR_POLYGONS.items()]
    return ok(member.post("/v1/decks", json={"name": name, "polygons": polygons}), 201)["id"]


def ids_by_name(room):
    return {pupil["name"]: pupil["id"] for pupil in room["pupils"]}


def merge(admin, person_id, duplicate_id):
    """The merge, once it is done."""
    pair = {"person_id": person_id, "duplicate_id": duplicate_id}
    begun = ok(admin.post("/v1/merges", json=pair), 202)
    return admin.ended(f"/v1/merges/{begun['id']}")
