"""The rules of an import, run in this process against a real Redis."""

import asyncio

import pytest

from polyhall.school.directory.classes import ClassServicer
from polyhall.school.directory.enrollment import learns
from polyhall.school.directory.store import CURRENT, PEOPLE, REMOVED
from polyhall.school.rosters.imports import job
from polyhall.school.rosters.store import IMPORTS
from polyhall_proto.v1 import request_pb2 as who
from polyhall_proto.v1 import roster_import_pb2 as pb
from polyhall_proto.v1.people_pb2 import ClassRequest
from tests.benchmarks.roster_files import district_zip
from tests.support.rosters import (
    MEMBERS,
    ONEROSTER_1_1,
    ONEROSTER_1_2,
    files,
    without,
)

USERS = "sourcedId,status,role,givenName,familyName,email,enabledUser\n"
ENROLLMENTS = "sourcedId,status,classSourcedId,userSourcedId,role\n"


def warnings(done):
    return " ".join(warning.detail for warning in done.summary.warnings)


async def test_a_file_that_is_not_sent_removes_nothing(office):
    await office.run(ONEROSTER_1_1)
    users_alone = without(ONEROSTER_1_1, "classes.csv", "enrollments.csv", "manifest.csv")
    assert (await office.run(users_alone)).status == pb.IMPORT_STATUS_DONE
    assert await office.classes() == MEMBERS


async def test_a_delta_changes_only_what_it_lists(office):
    await office.run(ONEROSTER_1_1)
    done = await office.delta(
        users=USERS + "007,tobedeleted,,,,,\n9,active,student,Ex,Axis,,false\n",
        enrollments=ENROLLMENTS + "e9,active,c1,9,student\n",
    )
    assert await office.classes() == {"Shapes": ["*Tess Tangent", "Ex Axis", "Zoé Zigzag"]}
    assert done.changes.pupils == done.changes.enrollments == pb.ChangeCount(added=1, removed=1)
    assert not (await office.people())["Ex Axis"].can_sign_in


@pytest.mark.parametrize(
    "row", ["e2,tobedeleted,,,", "e2,tobedeleted,c1,008,", ",tobedeleted,c1,008,"]
)
async def test_a_delta_ends_an_enrollment_by_its_id_or_by_its_class_and_person(office, row):
    await office.run(ONEROSTER_1_1)
    await office.delta(enrollments=ENROLLMENTS + row)
    assert await office.classes() == {"Shapes": ["*Tess Tangent", "Pip Prism"]}


async def test_ending_an_old_enrollment_leaves_the_one_that_took_its_place(office):
    await office.run(ONEROSTER_1_1)
    await office.delta(enrollments=ENROLLMENTS + "spring,active,c1,008,student")
    done = await office.delta(enrollments=ENROLLMENTS + "e2,tobedeleted,c1,008,student")
    assert (await office.classes(), "under another" in warnings(done)) == (MEMBERS, True)


async def test_a_delta_disables_a_teacher_whom_it_lists_in_another_role(office):
    await office.run(ONEROSTER_1_1)
    rows = "t1,active,administrator,Tess,Tangent,,false\ng1,active,guardian,Gus,Prism,,true\n"
    done = await office.delta(users=USERS + rows)
    people = await office.people()
    assert (people["Tess Tangent"].can_sign_in, "Gus Prism" in people) == (False, False)
    assert (await office.classes(), warnings(done)) == (MEMBERS, "")


async def test_a_secondary_role_in_a_delta_makes_no_teacher_of_a_pupil(office):
    await office.run(ONEROSTER_1_2)
    roles = "".join(f"r{user},active,{user},secondary,teacher\n" for user in ("007", "008", "9"))
    await office.delta(
        "1.2",
        users="sourcedId,status,givenName,familyName\n007,active,Pip,Prism\n9,active,Ex,Axis\n",
        roles="sourcedId,status,userSourcedId,roleType,role\n" + roles,
    )
    assert await office.classes() == MEMBERS
    assert (await office.people())["Ex Axis"].role == who.PERSON_ROLE_TEACHER


async def test_a_deltas_references_are_checked_against_what_is_stored(office):
    await office.run(ONEROSTER_1_1)
    rows = "a,active,c1,nobody,student\nb,active,c9,007,student\nc,active,c1,008,teacher\n"
    said = warnings(await office.delta(enrollments=ENROLLMENTS + rows))
    assert all(why in said for why in ("person is not known", "class is not known", "another role"))
    assert await office.classes() == MEMBERS


async def test_a_delta_may_give_a_name_with_no_role_and_a_role_with_no_name(office):
    await office.run(ONEROSTER_1_2)
    done = await office.delta(
        "1.2",
        users="sourcedId,status,givenName,familyName\n007,active,Pip,Pyramid\n9,active,Ex,Axis\n",
        roles="sourcedId,status,userSourcedId,roleType,role\nr,active,008,primary,teacher\n",
    )
    people = await office.people()
    assert (people["Zoé Zigzag"].role, "Ex Axis" in people) == (who.PERSON_ROLE_TEACHER, False)
    assert "no role" in warnings(done)
    assert await office.classes() == {"Shapes": ["*Tess Tangent", "Pip Pyramid"]}


async def test_what_was_made_by_hand_stays_but_loses_those_who_have_left(office):
    shapes = (await office.run(ONEROSTER_1_1)).changes.class_ids[0]
    await office.add(f'{{"name": "Lee Late", "class_ids": ["{shapes}"]}}')
    pupils = [each.id for each in (await office.people()).values() if learns(each)]
    club = ClassRequest(name="Club", pupil_ids={"ids": pupils}, principal=office.admin)
    await ClassServicer(office.context).create_class(club)
    await office.run(ONEROSTER_1_1 | {"users.csv": ONEROSTER_1_1["users.csv"].replace("008", "x")})
    assert await office.classes() == {
        "Shapes": ["*Tess Tangent", "Lee Late", "Pip Prism"],
        "Club": ["Lee Late", "Pip Prism"],
    }


async def test_an_admin_who_is_in_the_roster_stays_one_person_and_keeps_their_address(office):
    tess = await office.add('{"name": "Tess", "role": "admin", "email": "tess@example.org"}')
    await office.run(ONEROSTER_1_1)
    await office.delta(users=USERS + "t1,active,teacher,Tess,Tangent,other@example.org,true\n")
    assert "admin" in warnings(await office.delta(users=USERS + "t1,tobedeleted,,,,,\n"))
    now = (await office.people())["Tess Tangent"]
    assert (now.id, now.role, now.email) == (tess.id, tess.role, tess.email)
    assert await office.classes() == MEMBERS


async def test_an_empty_file_of_enrollments_stops_and_asks(office):
    rows = "".join(f"{n},,student,Pupil,{n},,\n" for n in range(4))
    taken = "".join(f"e{n},,c1,{n},student\n" for n in range(4))
    export = ONEROSTER_1_1 | files(users=USERS + rows, enrollments=ENROLLMENTS + taken)
    await office.run(export)
    done = await office.run(export | files(enrollments=ENROLLMENTS))
    assert (done.status, len(done.changes.removal_ids)) == (pb.IMPORT_STATUS_STOPPED, 4)


async def test_a_list_touches_only_its_own_classes_and_adds_no_teacher(office):
    tess = {"teacher_id": (await office.add('{"name": "Tess", "role": "teacher"}')).id}
    await office.run(b"Name,Student ID,Class\nPip,1,A\nZoe,2,A\nRex,3,A\nZoe,2,B\n", **tess)
    done = await office.run(b"Name,Student ID,Class,Role\nPip,1,A,\nCy,9,A,teacher\n", **tess)
    assert await office.classes() == {"A": ["*Tess", "Pip"], "B": ["*Tess", "Zoe"]}
    assert list(await office.people(REMOVED)) == ["Rex"]
    assert "only an admin" in warnings(done)


async def test_imports_run_in_the_order_that_they_came(office):
    for name in ("First", "Second", "Third"):
        await office.queue(f"Name,Student ID\n{name},1\n".encode())
        await asyncio.sleep(0.002)
    await office.work()
    assert list(await office.people()) == ["Third"]


@pytest.mark.parametrize("writes", [3, 6, 8, 10])
async def test_an_import_that_dies_halfway_is_finished_by_the_next_worker(
    office, monkeypatch, writes
):
    await office.run(district_zip(10))
    monkeypatch.setattr(job, "_ROWS_AT_ONCE", 8)
    monkeypatch.setattr(job, "_SILENT_MILLISECONDS", -1)
    import_id = await office.queue(district_zip(50))
    await office.die_after(writes, monkeypatch)
    await office.work()
    assert [len(each) for each in (await office.classes()).values()] == [26] * 12
    assert len(await office.records.find(PEOPLE, CURRENT)) == 52
    assert (await office.records.get(IMPORTS, import_id)).body.changes.pupils.added == 40


async def test_two_workers_on_one_import_add_everyone_once(office, monkeypatch):
    monkeypatch.setattr(job, "_ROWS_AT_ONCE", 4)
    await office.queue(district_zip(50))
    slow = asyncio.create_task(job.run_next_import(office.records, office.settings))
    while not await office.records.ids(PEOPLE, CURRENT, "", 1):
        pass
    monkeypatch.setattr(job, "_SILENT_MILLISECONDS", -1)
    await asyncio.gather(slow, office.work())
    assert len(await office.records.find(PEOPLE, CURRENT)) == 52
    assert len(await office.classes()) == 12


async def test_a_change_by_hand_during_an_import_is_not_lost(office, monkeypatch):
    shapes = (await office.run(ONEROSTER_1_1)).changes.class_ids[0]
    load, latecomers = (
        job.load_stored_roster,
        [f'{{"name": "Lee Late", "class_ids": ["{shapes}"]}}'],
    )

    async def overtaken(*arguments):
        holdings = await load(*arguments)
        if latecomers:
            await office.add(latecomers.pop())
        return holdings

    monkeypatch.setattr(job, "load_stored_roster", overtaken)
    await office.delta(enrollments=ENROLLMENTS + "e2,tobedeleted,,,\n")
    assert await office.classes() == {"Shapes": ["*Tess Tangent", "Lee Late", "Pip Prism"]}
