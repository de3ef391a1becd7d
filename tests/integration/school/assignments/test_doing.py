"""Pupils do assignments, and their teachers see how far they have come."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from polyhall.infra.redis.records import Records
from polyhall.school.assignments.store import WORK
from polyhall_rules.games.registry import GAMES
from tests.support.api import bearer, ok
from tests.support.assignments import Room, Try, ask_to_start, day_in, own_assignments
from tests.support.hosted import District
from tests.support.schools import game_ids, replay_status
from tests.support.system import eventually, inside


@pytest.fixture(scope="module")
def shared_room(hosted):
    return Room(District(hosted), "Ada")


@pytest.mark.parametrize("game", [spec.name for spec in GAMES])
def test_any_game_can_be_set_and_giving_it_up_is_not_finishing(shared_room, game):
    ada, path = shared_room.pupils["Ada"], shared_room.assign(game=game)
    first = Try(ada, path)
    assert (first.view["game"], first.view["seat"], first.view["deadline"]) == (game, 0, None)
    assert path.endswith(first.view["assignment_id"])
    first.act({"type": "resign"})
    assert Try(ada, path).id != first.id
    work = shared_room.work(path)["Ada"]
    assert (work["status"], work["tries"], work["finished_at"]) == ("started", 2, None)


def test_many_tabs_get_one_game_which_goes_on_elsewhere_and_then_counts(district):
    room = Room(district, "Ada", "Bo")
    ada = room.pupils["Ada"]
    path = room.assign(practice={"rounds": 5, "skills": ["right_angles"]})
    with ThreadPoolExecutor(4) as tabs:
        (game_id,) = {each.id for each in tabs.map(lambda _: Try(ada, path), range(4))}
    question = Try(ada, path).act({"type": "flip"})["state"]["question"]
    elsewhere = Try(ada := district.sign_in(ada.id), path)
    assert (elsewhere.id, elsewhere.view["state"]["question"]) == (game_id, question)
    assert elsewhere.view["options"]["skills"] == ["right_angles"]
    assert ok(ada.get(f"/v1/people/{ada.id}/progress"))["unfinished_practice_id"] is None

    elsewhere.finish()
    work = room.until(path, "Ada", "finished")
    assert (work["tries"], work["late"], work["game_id"], work["score"]) == (1, False, game_id, 1)
    assert room.work(path)["Bo"]["status"] == "not_started"
    assert ask_to_start(ada, path).json()["reason"] == "assignment_finished"
    assert replay_status(room.teacher, game_id) == 200
    assert replay_status(room.pupils["Bo"], game_id) == 404
    assert game_ids(room.teacher, class_id=room.id) == {game_id}

    skills = ok(room.teacher.get(f"/v1/people/{ada.id}/progress"))["skills"]
    counts = [each["answers"] for each in skills]  # A question may be about two skills.
    assert 5 < max(counts) <= work["answers"] <= sum(counts)
    report = ok(room.teacher.get(f"/v1/classes/{room.id}/report"))
    (hers,) = (each for each in report["pupils"] if each["name"] == "Ada")
    assert (hers["other_games"]["games"], hers["other_games"]["right"]) == (1, work["right"])


def test_a_pupil_sees_their_finish_at_once_and_lateness_follows_the_due_date(district):
    room = Room(district, "Ada", "Bo")
    ada, path = room.pupils["Ada"], room.assign()
    sooner = room.assign(due_on=day_in(2))
    assert [each["due_on"] for each in own_assignments(ada)] == [day_in(2), day_in(7)]
    ok(room.teacher.patch(sooner, json={"due_on": day_in(-1)}))
    assert [each["late"] for each in own_assignments(ada)] == [True, False]
    Try(ada, sooner).finish()
    shown = [(each["status"], each["late"]) for each in own_assignments(ada)]
    assert shown == [("not_started", False), ("finished", True)]
    ok(room.teacher.patch(sooner, json={"due_on": day_in(1)}))
    assert not any(
        each["late"] for each in (*room.work(sooner).values(), *room.work(path).values())
    )


def test_a_seat_that_is_handed_to_a_robot_finishes_nothing(district):
    room = Room(district, "Ada")
    ada, path = room.pupils["Ada"], room.assign(game="sort", options={"rounds": 1})
    game = Try(ada, path)
    assert ada.post(f"/v1/games/{game.id}/tokens?host=true").status_code == 404
    host = ok(room.teacher.post(f"/v1/games/{game.id}/tokens"), 201)["token"]
    game.act({"type": "assign_seat", "seat": 0, "ai": "hard"}, host)
    room.until(path, "Ada", "stopped")
    view = f"/v1/games/{game.id}"
    eventually(lambda: ok(ada.get(view, headers=bearer(host)))["status"] == "finished", 90)
    assert [each["status"] for each in own_assignments(ada)] == ["stopped"]
    again = Try(ada, path).finish()
    assert room.until(path, "Ada", "finished")["game_id"] == again.id != game.id


async def test_a_game_counts_although_a_crash_kept_its_start_from_being_noted(district):
    room = Room(district, "Ada")
    ada, path = room.pupils["Ada"], room.assign()

    async def forget_the_start():
        async with inside(district.system) as context:
            records = Records(context.storage, district.id)
            (row,) = await records.find(WORK, path.rpartition("/")[2])
            row.body.Clear()
            await records.save([row])

    game = Try(ada, path)
    await forget_the_start()
    assert Try(ada, path).id == game.id
    await forget_the_start()
    game.finish()
    assert room.until(path, "Ada", "finished")["tries"] == 1


def test_a_newcomer_gets_it_and_a_leavers_work_stays_with_the_class(district):
    room = Room(district, "Kit Lee", "Bo", "Cy")
    kit, bo = room.pupils["Kit Lee"], room.pupils["Bo"]
    everyones, chosen = room.assign(), room.assign(pupil_ids=[kit.id, bo.id])
    game = Try(bo, everyones).finish()
    room.until(everyones, "Bo", "finished")
    namesake = district.person("pupil", "Kit Lee")
    ok(district.admin.patch(f"/v1/classes/{room.id}", json={"pupil_ids": [kit.id, namesake.id]}))

    assert (len(own_assignments(namesake)), own_assignments(bo)) == (1, [])
    assert ask_to_start(bo, chosen).status_code == 404
    seen = ok(room.teacher.get(everyones))
    assert (seen["assigned"], seen["finished"]) == (2, 0)
    assert [(each["label"][:9], each["assigned"]) for each in seen["pupils"]] == [
        ("Bo", False),
        ("Kit Lee #", True),
        ("Kit Lee #", True),
    ]
    assert replay_status(room.teacher, game.id) == 200
    (label,) = room.work(chosen)
    assert label.startswith("Kit Lee #")
    ok(room.teacher.patch(chosen, json={"pupil_ids": [kit.id, bo.id, namesake.id]}))
