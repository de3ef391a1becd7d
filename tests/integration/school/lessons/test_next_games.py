from concurrent.futures import ThreadPoolExecutor

import pytest

from polyhall.play.log.game_scan import district_games
from polyhall.school.lessons import next_games
from polyhall.school.lessons.games import LessonGames
from polyhall.school.lessons.tables_servicer import LessonTablesServicer
from polyhall_proto import pb
from polyhall_proto.jsonform.layout import enum_names
from polyhall_rules.games.registry import GAMES
from tests.support.api import bearer, ok, refused
from tests.support.hosted import District
from tests.support.lessons import Asking, Lesson, fixed_cards
from tests.support.schools import own_class
from tests.support.system import eventually, inside


def one_turn_lesson(api, *names, **plan):
    lesson = Lesson(api, table_size=2, options=fixed_cards(api, ["A5"], ["S14"]), **plan)
    for name in names:
        lesson.join(name)
    return lesson


def finish(game):
    game.act(0, "flip"), game.act(0, "capture", polygon="square"), game.act(1, "accept")
    if game.view()["status"] != "finished":
        game.act(1, "resign")
    return game


def go_on(lesson, game):
    return lesson.post("/games", {"after": game.id})


def follow(lesson, game):
    """Both seats trade their tokens. Gives the table's next game."""
    for seat in (0, 1):
        assert lesson.keep(ok(game.get("/next", seat, wait=25))["next"])["seat"] == seat
    return lesson.game(1)


def test_however_many_ask_a_table_gets_one_next_game_and_its_guests_one_row_each(api):
    lesson = one_turn_lesson(api, *"ABCD")
    first = lesson.game(1)
    assert ok(go_on(lesson, first), 422)["reason"] == "table_still_playing"
    finish(first)
    assert ok(first.get("/next", 0)) == {"next": None, "ended": False}
    refused(first.get("/next", "spectator"), 403, "forbidden")
    lesson.game(2).act("host", "pause")
    before = ok(lesson.get())["cursor"]

    with ThreadPoolExecutor() as taps:
        answers = [ok(each, 201) for each in taps.map(lambda _: go_on(lesson, first), range(4))]
    assert all(answer == answers[0] for answer in answers)
    assert lesson.seating() == [["A", "B"], ["C", "D"]]
    assert lesson.statuses() == ["playing", "paused"]
    second = finish(follow(lesson, first))
    assert ok(go_on(lesson, first), 201) == answers[0]

    now = ok(lesson.get())
    [earlier] = now["tables"][0]["earlier_games"]
    assert ok(api.get(first.path, headers=bearer(earlier["host_token"])))["status"] == "finished"
    news = ok(lesson.get("/events", after=before))
    assert {(each["table"], each["game_id"]) for each in news["updates"]} == {(1, second.id)}
    assert news["cursor"] == now["cursor"]
    rows = ok(lesson.get("/report"))["pupils"]
    assert [(row["name"], row["right"]) for row in rows] == [("A", 2), ("B", 2), ("C", 0), ("D", 0)]

    lesson.join("E")
    assert [table["number"] for table in ok(lesson.get())["tables"]] == [1, 2, 3]
    lesson.order("end")
    assert ok(second.get("/next", 0, wait=25)) == {"next": None, "ended": True}
    refused(go_on(lesson, second), 409, "game_over")
    assert ok(go_on(lesson, api.new_game("shapes")), 422)["reason"] == "game_not_in_lesson"


@pytest.mark.parametrize("spec", GAMES, ids=lambda spec: spec.prefix)
def test_a_table_of_any_game_goes_on_with_the_same_options(api, spec):
    lesson = Lesson(api, game=enum_names(pb.GameKind.DESCRIPTOR)[spec.kind], table_size=2)
    lesson.join("A"), lesson.join("B")
    first = lesson.game(1)
    first.act("host", "abort")
    view = ok(go_on(lesson, first), 201)["view"]
    assert (view["status"], view["options"]) == ("playing", first.created["options"])
    assert ok(first.get("/next", 1))["next"]["id"] == view["id"]


def test_a_next_game_keeps_the_pause_and_the_robot_that_stands_in(api):
    lesson = one_turn_lesson(api, *"AB")
    first = lesson.game(1)
    first.act("host", "assign_seat", seat=1, ai="easy")
    first.act(0, "resign")
    lesson.order("pause")
    ok(go_on(lesson, first), 201)
    assert (lesson.statuses(), lesson.seating()) == (["paused"], [["A", "easy"]])
    assert lesson.join("C")["id"] != lesson.game(1).id
    lesson.game(1).act("host", "assign_seat", seat=1, ai=None)
    assert lesson.seating()[0] == ["A", "B"]


def test_an_old_token_is_no_way_past_a_reissue_in_the_next_game(api):
    lesson = one_turn_lesson(api, *"AB")
    first = finish(lesson.game(1))
    table = ok(go_on(lesson, first), 201)
    path, host = f"/v1/games/{table['view']['id']}/reissues", bearer(table["host_token"])
    ok(api.post(path, json={"seat": 0}, headers=host), 201)
    refused(first.get("/next", 0), 401, "unauthenticated")
    assert ok(first.get("/next", 1))["next"]["seat"] == 1


def test_every_tables_second_game_has_the_same_cards_and_not_the_firsts(api):
    lesson = Lesson(api, game="polygon_capture", table_size=2, same_cards=True)
    flips = []
    for name in "ABCD":
        lesson.join(name)
    for _ in range(3):
        games = [lesson.game(1), lesson.game(2)]
        flipped = [game.act(0, "flip")["events"][0] for game in games]
        assert flipped[0] == flipped[1]
        flips.append(str(flipped[0]))
        for game in games:
            game.act(0, "resign")
            ok(go_on(lesson, game), 201)
            lesson.keep(ok(game.get("/next", 0))["next"])
    assert len(set(flips)) > 1


async def test_next_games_come_unasked_but_not_in_an_empty_room(system, api):
    lesson = one_turn_lesson(api, *"AB", auto_next_game=True)
    second = follow(lesson, finish(lesson.game(1)))
    assert second.view()["status"] == "playing"

    def switch(is_on):
        body, teacher = {"auto_next_game": is_on}, bearer(lesson.token)
        assert ok(api.patch(lesson.path, json=body, headers=teacher))["auto_next_game"] is is_on

    switch(False)
    finish(second)
    async with inside(system) as context:
        await next_games.run(context, second.id, 0)
    assert lesson.statuses() == ["finished"]
    switch(True)
    third = follow(lesson, second)
    for seat in (0, 1):
        third.act("host", "assign_seat", seat=seat, ai="easy")
    third.until_finished()
    switch(True)
    assert lesson.game(1).id == third.id


async def test_a_worker_finishes_a_next_game_whose_maker_died(hosted, district, monkeypatch):
    teacher = district.person("teacher")
    room = district.school_class(teacher, *"ABC")
    a, b, c = room["pupil_ids"]
    plan = {"class_id": room["id"], "groups": [[a, b, c]], "table_size": 3}
    lesson = Lesson(teacher, teacher.token, **plan)
    first, open_next = lesson.game(1), LessonGames.open_next
    first.act("host", "abort")
    assert district.admin.delete(f"/v1/people/{c}").is_success
    for stranger in district.person("teacher"), District(hosted).admin:
        refused(stranger.post(f"{lesson.path}/games", json={"after": first.id}), 404, "not_found")

    async def open_and_die(*arguments):
        await open_next(*arguments)
        raise InterruptedError

    monkeypatch.setattr(LessonGames, "open_next", open_and_die)
    admin = pb.Principal(
        district_id=district.id, role=pb.PERSON_ROLE_ADMIN, scopes=[pb.SCOPE_TEACH]
    )
    request = pb.OpenNextGameRequest(
        after=first.id, lesson=pb.Lookup(id=lesson.id, principal=admin)
    )
    async with inside(hosted) as context:
        with pytest.raises(InterruptedError):
            await LessonTablesServicer(context).open_next_game(request)
        eventually(lambda: lesson.statuses() == ["playing"])
        games = {each async for each in district_games(context.storage, district.id)}
    assert games == {first.id, lesson.game(1).id}
    assert [seat["ai"] for seat in lesson.views()[0]["seats"]] == [None, None, "easy"]
    assert ok(lesson.get("/plan"))["tables"] == [{"seats": [[a], [b]], "deck": None}]


@pytest.mark.parametrize("in_team", [False, True])
def test_a_pupil_who_has_moved_to_another_table_is_left_out_and_cannot_follow(district, in_team):
    teacher = district.person("teacher")
    room = district.school_class(teacher, *"AB")
    a, b = (pupil["id"] for pupil in room["pupils"])
    tables = [{"seats": [[a, b]] if in_team else [[a], [b]]}]
    lesson = Lesson(teacher, teacher.token, class_id=room["id"], tables=tables, table_size=2)
    first = lesson.game(1)
    first.tokens["B"] = ok(district.sign_in(b).post(f"{first.path}/tokens"), 201)["token"]
    first.act("host", "abort")
    ok(lesson.post("/seats", {"person_id": b}), 201)
    lesson.game(2).act("host", "abort")
    ok(go_on(lesson, first), 201)
    assert lesson.seating() == [["A", "easy"], ["B", "easy"]]
    refused(first.get("/next", "B"), 401, "unauthenticated")


def test_a_next_game_has_corrected_names_and_a_removed_pupil_is_no_latecomer(district):
    teacher = district.person("teacher")
    room = own_class(teacher, "Ada", "Ben", "Kit", "Kit", "Zoe")
    ada, ben, kit, other_kit, zoe = room["pupils"]
    tables = [{"seats": [[ada["id"]], [ben["id"], kit["id"]]]}]
    lesson = Lesson(teacher, teacher.token, class_id=room["id"], tables=tables, table_size=2)
    for pupil, name in (ada, "Adah"), (ben, "Benn"):
        ok(teacher.patch(f"/v1/people/{pupil['id']}", json={"name": name}))
    (first := lesson.game(1)).act("host", "abort")
    ok(go_on(lesson, first), 201)
    assert kit["label"] != other_kit["label"]
    assert lesson.seating() == [["Adah", f"Benn & {kit['label']}"]]
    assert teacher.delete(f"/v1/people/{zoe['id']}").status_code == 204
    refused(lesson.post("/seats", {"person_id": zoe["id"]}), 404, "not_found")


def test_a_table_that_everyone_has_left_gets_no_game_of_robots(district):
    teacher = district.person("teacher")
    room = district.school_class(teacher, "A")
    lesson = Lesson(teacher, teacher.token, class_id=room["id"], table_size=2)
    lesson.keep(ok(lesson.post("/seats", {"name": "Pest"}), 201))
    (first := lesson.game(1)).act("host", "abort")
    assert lesson.remove(lesson.id_of("Pest")).status_code == 204
    ok(lesson.post("/seats", {"person_id": room["pupil_ids"][0]}), 201)
    assert ok(go_on(lesson, first), 422)["reason"] == "nobody_at_table"


def test_pupils_who_come_back_after_robots_finished_their_game_get_seats(district):
    teacher = district.person("teacher")
    room = district.school_class(teacher, *"AB")
    plan = {"class_id": room["id"], "table_size": 2, "auto_next_game": True}
    lesson, (a, b) = Lesson(district.system.api, teacher.token, **plan), room["pupil_ids"]
    lesson.order("pause")
    first = lesson.game(1)
    for seat in (0, 1):
        first.act("host", "assign_seat", seat=seat, ai="easy")
    first.act("host", "abort")
    late, asking = ok(lesson.post("/seats", {"person_id": a}), 201), Asking(lesson, "B")
    assert asking.give(b)["id"] == late["id"] != first.id
    assert sorted(lesson.seating()[1]) == ["A", "B"]
