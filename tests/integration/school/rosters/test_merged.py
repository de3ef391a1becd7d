"""A record that was merged away does not come back."""

import pytest

from polyhall.school.directory.enrollment import enroll, forget
from polyhall.school.directory.merged import merged_person
from polyhall.school.directory.store import CLASSES, PEOPLE
from polyhall_proto import pb
from tests.support.rosters import ONEROSTER_1_1


async def merge(office, kept_name, duplicate_name):
    ids = await office.ids()
    kept, gone = await office.records.many(PEOPLE, [ids[kept_name], ids[duplicate_name]])
    kept.body.CopyFrom(merged_person(kept.body, gone.body))
    classes = await office.records.many(CLASSES, kept.body.class_ids)
    for row in classes:
        forget(row.body, gone.id)
        enroll(row.body, kept.body)
    gone.body.Clear()
    await office.records.save([kept, gone, *classes])
    return kept.body


@pytest.mark.parametrize("rows", ["Name\nPippa\n", "Name,Student ID\nPippa,55\n"])
async def test_a_teachers_row_enrolls_the_districts_pupil_and_never_removes_them(office, rows):
    await office.run(ONEROSTER_1_1)
    hers = {"teacher_id": (await office.ids())["Tess Tangent"], "class_name": "Club"}
    await office.run(rows.encode(), **hers)
    pip = await merge(office, "Pippa", "Pip Prism")
    for done in (await office.run(rows.encode(), **hers), await office.run(ONEROSTER_1_1)):
        assert done.changes.pupils == done.changes.enrollments == pb.ChangeCount()
        assert not (await office.preview(done)).likely_pairs
    await office.run(b"Name\nRex Rhombus\n", **hers)
    assert (await office.classes())["Club"] == ["*Tess Tangent", "Rex Rhombus"]
    assert (await office.ids())["Pip Prism"] == pip.id


async def test_two_rows_of_one_list_stay_one_pupil_while_either_is_there(office):
    await office.run(b"Name\nRobert Tan\nBobby Tan\nPip Prism\n")
    robert = await merge(office, "Robert Tan", "Bobby Tan")
    for names in ("Robert Tan\nBobby Tan", "Bobby Tan", "Robert Tan"):
        await office.run(f"Name\n{names}\nPip Prism\n".encode())
        ids = await office.ids()
        assert (len(ids), robert.id in ids.values()) == (2, True)


async def test_of_two_rows_of_an_export_the_one_that_stays_gives_the_details(office):
    await office.run(ONEROSTER_1_1)
    pip = await merge(office, "Pip Prism", "Zoé Zigzag")
    assert (await office.run(ONEROSTER_1_1)).changes.pupils == pb.ChangeCount()
    users = "sourcedId,status,role,givenName,familyName\n"
    await office.delta(users=users + "007,tobedeleted,,,\n008,active,student,Zoé,Zigzag\n")
    assert (await office.ids())["Zoé Zigzag"] == pip.id
    await office.delta(users=users + "008,tobedeleted,,,\n")
    assert pip.id not in (await office.ids()).values()
