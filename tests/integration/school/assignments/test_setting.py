"""Teachers set, change, close and delete assignments."""

import asyncio

import pytest

from polyhall.school.assignments.teaching import TeachersAssignments
from polyhall_proto import pb
from polyhall_proto.jsonform import from_json
from polyhall_proto.problems import InvalidRequest
from tests.support.api import ok
from tests.support.assignments import Room, Try, ask_to_start, day_in, own_assignments
from tests.support.hosted import District
from tests.support.schools import from_now, new_school
from tests.support.system import inside
from tests.support.twins import make_deck


@pytest.fixture(scope="module")
def shared_room(hosted):
    return Room(District(hosted), "Ada")


def listed(member, **query):
    return [
        each["title"] for each in ok(member.get("/v1/assignments", params=query))["assignments"]
    ]


@pytest.mark.parametrize(
    ("details", "reason"),
    [
        ({"due_on": "2031-02-30"}, "due_date_not_a_day"),
        ({"due_on": day_in(3).replace("-", "")}, "due_date_not_a_day"),
        ({"due_on": day_in(-2)}, "due_date_passed"),
        ({"due_on": "9999-12-31"}, "due_date_too_far"),
        ({"time_zone": "Mars/Olympus"}, "due_in_unknown_zone"),
        ({"time_zone": "America"}, "due_in_unknown_zone"),
        ({"pupil_ids": []}, "nobody_assigned"),
        ({"pupil_ids": ["pe_stranger"]}, "assigned_outside_class"),
        ({"practice": None}, "practice_or_game_needed"),
        ({"game": "sort", "practice": {}}, "practice_or_game_needed"),
        ({"opponents": ["easy"]}, "practice_or_game_needed"),
        ({"game": "shapes", "opponents": ["easy", "easy"]}, "too_many_opponents"),
        ({"game": "sort", "options": {"turn_seconds": 30}}, "assignment_with_clock"),
        ({"game": "doodle", "options": {"deck": "dk_gone"}}, "chosen_deck_missing"),
    ],
)
def test_what_could_not_be_done_is_refused_when_it_is_set(shared_room, details, reason):
    answer = shared_room.teacher.post("/v1/assignments", json=shared_room.request(**details))
    assert answer.json()["reason"] == reason
    assert listed(shared_room.teacher) == []


def test_an_assignment_is_set_once_changed_closed_and_deleted(district):
    room = Room(district, "Ada", "Bo")
    teacher, (ada, bo) = room.teacher, room.pupils.values()
    request = {"json": room.request(title=" <b>Corners</b>\n"), "headers": {"Idempotency-Key": "k"}}
    made = ok(teacher.post("/v1/assignments", **request), 201)
    assert ok(teacher.post("/v1/assignments", **request), 201) == made
    assert (made["title"], made["pupil_ids"], made["assigned"]) == ("<b>Corners</b>", None, 2)
    path = f"/v1/assignments/{made['id']}"

    changes = {"title": "Sides", "due_on": day_in(9), "pupil_ids": [bo.id]}
    assert changes.items() <= ok(teacher.patch(path, json=changes)).items()
    assert (own_assignments(ada), ask_to_start(ada, path).status_code) == ([], 404)
    assert teacher.patch(path, json={"title": "\u200b"}).status_code == 422
    assert ok(teacher.patch(path, json={"whole_class": True}))["assigned"] == 2

    game = Try(ada, path)
    ok(teacher.patch(path, json={"closed": True}))
    assert ask_to_start(bo, path).json()["reason"] == "assignment_closed"
    assert (own_assignments(bo), listed(teacher, open=True), listed(teacher)) == ([], [], ["Sides"])
    game.finish()
    room.until(path, "Ada", "finished")
    assert [each["status"] for each in own_assignments(ada)] == ["finished"]
    ok(teacher.patch(path, json={"closed": False}))
    assert len(own_assignments(bo)) == len(listed(teacher, open=True)) == 1

    assert teacher.delete(path).status_code == 204
    assert (teacher.get(path).status_code, listed(teacher), own_assignments(ada)) == (404, [], [])
    assert ada.post(f"/v1/games/{game.id}/tokens").is_success
    trail = [each["action"] for each in ok(district.admin.get("/v1/audit"))["entries"]]
    acts = [each.removeprefix("assignment.") for each in trail if each.startswith("assignment.")]
    assert acts[::-1] == ["created", "changed", "changed", "closed", "reopened", "deleted"]


def test_one_finding_of_a_report_is_assigned_once_and_pupils_are_not_told_of_it(district):
    room = Room(district, "Ada", "Bo")
    ada, bo = room.pupils.values()
    finding = {"misconception": "arm_length", "pupil_ids": [ada.id, bo.id]}
    path = room.assign(**finding)
    assert room.assign(**finding | {"pupil_ids": [bo.id, ada.id]}) == path
    assert room.assign(**finding | {"pupil_ids": [bo.id]}) != path
    assert ok(room.teacher.get(path))["misconception"] == "arm_length"
    page = ada.get("/v1/me/assignments").text
    assert "Corners" in page
    assert not [each for each in ("arm_length", bo.id, "pupil_ids", "assigned") if each in page]


async def test_two_taps_at_once_on_one_finding_make_one_assignment(district):
    room = Room(district, "Ada")
    asked = from_json(pb.AssignmentRequest, room.request(misconception="arm_length"))
    admin = pb.Principal(district_id=district.id, role=pb.PERSON_ROLE_ADMIN)
    async with inside(district.system) as context:
        taps = [TeachersAssignments(context, admin).create(asked) for _ in range(3)]
        assert len(set(await asyncio.gather(*taps))) == 1
    assert listed(room.teacher) == ["Corners"]


def test_a_newcomer_gets_what_is_still_to_come_and_is_late_for_nothing(district):
    room = Room(district, "Ada")
    overdue, coming = room.assign(title="Overdue"), room.assign(title="Coming")
    ok(room.teacher.patch(overdue, json={"due_on": day_in(-2)}))
    newcomer = district.person("pupil", "Bo", class_ids=[room.id])
    assert [each["title"] for each in own_assignments(newcomer)] == ["Coming"]
    assert (list(room.work(overdue)), list(room.work(coming))) == (["Ada"], ["Ada", "Bo"])
    assert ask_to_start(newcomer, overdue).status_code == 404


def test_an_assignment_keeps_its_own_deck_and_has_no_clock(district):
    room = Room(district, "Ada")
    deck_id = make_deck(room.teacher, "Mine")
    path = room.assign(game="polygon_capture", options={"deck": deck_id}, opponents=["hard"])
    assert room.teacher.delete(f"/v1/decks/{deck_id}").is_success
    view = Try(room.pupils["Ada"], path).view
    assert (view["options"]["deck"], view["options"]["respond_seconds"]) == (deck_id, None)
    assert [(seat["name"], seat["ai"]) for seat in view["seats"]] == [("Ada", None), (None, "hard")]


def test_it_is_the_classs_whoever_teaches_it_and_stays_readable_once_archived(district):
    room, admin = Room(district, "Ada"), district.admin
    school_id, class_path = new_school(district), f"/v1/classes/{room.id}"
    partner, cover = district.person("teacher", "Pat"), district.person("teacher", "Sub")
    teachers = [room.teacher.id, partner.id]
    ok(admin.patch(class_path, json={"teacher_ids": teachers, "school_id": school_id}))
    principal = district.person("principal", "Head", school_ids=[school_id])
    path = room.assign()
    game = Try(room.pupils["Ada"], path).finish()

    assert cover.get(path).status_code == 404
    ok(partner.put(f"{class_path}/substitutes/{cover.id}", json={"until": from_now(days=2)}))
    for each in (partner, cover):
        assert ok(each.patch(path, json={"title": each.id}))["editable"]
    assert partner.delete(f"{class_path}/substitutes/{cover.id}").is_success
    assert (cover.get(path).status_code, listed(cover)) == (404, [])
    assert not ok(principal.get(path))["editable"]
    assert principal.delete(path).status_code == 403

    room.until(path, "Ada", "finished")
    assert admin.delete(class_path).is_success
    archived = ok(partner.get(path))
    assert (archived["finished"], archived["assigned"], archived["editable"]) == (1, 1, False)
    assert archived["closed_at"]
    for each in (partner, principal, admin):
        assert (len(listed(each)), listed(each, open=True)) == (1, [])
        assert each.post(f"/v1/games/{game.id}/tokens").is_success
    for answer in (
        partner.patch(path, json={"closed": False}),
        partner.post("/v1/assignments", json=room.request()),
    ):
        assert answer.json()["reason"] == "assignment_in_archived_class"


async def test_a_class_has_only_so_many_and_they_come_a_page_at_a_time(district, monkeypatch):
    room = Room(district, "Ada")
    for title in "ABC":
        room.assign(title=title)
    first = ok(room.teacher.get("/v1/assignments", params={"class_id": room.id, "limit": 2}))
    assert [each["title"] for each in first["assignments"]] == ["C", "B"]
    assert listed(room.teacher, cursor=first["next_cursor"]) == ["A"]

    monkeypatch.setattr("polyhall.school.assignments.teaching.MOST_IN_A_CLASS", 3)
    admin = pb.Principal(district_id=district.id, role=pb.PERSON_ROLE_ADMIN)
    async with inside(district.system) as context:
        with pytest.raises(InvalidRequest, match="can have 3 assignments"):
            await TeachersAssignments(context, admin).create(
                from_json(pb.AssignmentRequest, room.request())
            )
