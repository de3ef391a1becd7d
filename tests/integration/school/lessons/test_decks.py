from uuid import uuid4

from polyhall.school.lessons.store import LessonStore
from polyhall_proto import pb
from tests.support.api import FOUR_POLYGONS, bearer, ok
from tests.support.lessons import Lesson
from tests.support.system import inside


def draft(*polygons):
    return {
        "name": "Ms Prism's",
        "polygons": [{"id": p, "vertices": FOUR_POLYGONS[p]} for p in polygons],
    }


def new_deck(api, *polygons):
    return ok(api.post("/v1/decks", json=draft(*polygons)), 201)


def polygons_at(lesson, number):
    return [each["id"] for each in ok(lesson.game(number).get("/deck"))["polygons"]]


async def stored(system, lesson):
    async with inside(system) as context:
        return (await LessonStore(context.storage).get(lesson.id)).body


async def test_later_tables_play_the_deck_as_it_was_and_an_ended_lesson_keeps_none(system, api):
    deck = new_deck(api, *FOUR_POLYGONS)
    plan = {"table_size": 2, "options": {"deck": deck["id"]}, "key": str(uuid4())}
    lesson, editor = Lesson(api, **plan), bearer(deck["edit_token"])
    assert b"Prism" not in (await stored(system, lesson)).SerializeToString()
    ok(
        api.put(
            f"/v1/decks/{deck['id']}", json=draft("square", "rhombus", "oblong"), headers=editor
        )
    )
    lesson.join("A"), lesson.join("B")
    assert api.delete(f"/v1/decks/{deck['id']}", headers=editor).is_success
    lesson.join("C")
    assert polygons_at(lesson, 1) == polygons_at(lesson, 2) == list(FOUR_POLYGONS)
    assert Lesson(api, **plan).created == lesson.created
    lesson.order("end")
    assert not (await stored(system, lesson)).decks


def test_tables_that_open_by_code_take_their_decks_in_order(api):
    deck = new_deck(api, *FOUR_POLYGONS)["id"]
    lesson = Lesson(api, table_size=2, tables=[{}, {"deck": deck}])
    for name in "ABCDE":
        lesson.join(name)
    assert [view["options"]["deck"] for view in lesson.views()] == ["standard", deck, "standard"]
    assert polygons_at(lesson, 2) == list(FOUR_POLYGONS)


def test_a_tables_deck_that_cannot_be_played_is_refused_where_it_stands(api):
    for game, deck, reason in [
        ("doodle", "dk_gone", "chosen_deck_missing"),
        ("shapes", "standard", "table_deck_without_cards"),
    ]:
        plan = {"game": game, "tables": [{}, {"deck": deck}]}
        problem = ok(api.post("/v1/lessons", json=plan), 422)
        assert (problem["reason"], problem["values"]["pointer"]) == (reason, "/tables/1/deck")


async def test_a_lesson_that_release_0_1_left_half_laid_still_runs(hosted, district):
    teacher = district.person("teacher")
    room = district.school_class(teacher, *"AB")
    options = {"deck": new_deck(teacher, *FOUR_POLYGONS)["id"]}
    plan = {"class_id": room["id"], "by_code": True, "table_size": 2, "options": options}
    lesson = Lesson(hosted.api, teacher.token, **plan)
    async with inside(hosted) as context:
        old = await LessonStore(context.storage).get(lesson.id)
        old.body.ClearField("decks")
        old.body.MergeFrom(
            pb.StoredLesson(groups=[pb.LessonGroup(pupils=room["pupil_ids"])], unsettled=True)
        )
        await LessonStore(context.storage).save(old)
    lesson.join("Guest")
    assert [sorted(filter(None, table)) for table in lesson.seating()] == [["A", "B"], ["Guest"]]
    assert polygons_at(lesson, 1) == polygons_at(lesson, 2) == list(FOUR_POLYGONS)
