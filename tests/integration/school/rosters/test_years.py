"""A district's exports, from one year to the next, and the rights of its staff."""

import pytest

from polyhall.infra.clock import now
from polyhall.infra.redis.records import ALL
from polyhall.school.directory.enrollment import enroll
from polyhall.school.directory.people import PeopleServicer
from polyhall.school.directory.store import CLASSES, PEOPLE, REMOVED, SCHOOLS
from polyhall.school.rosters.imports import years
from polyhall_proto import pb
from tests.support.rosters import EXPORTS, files, without

PUPILS = ["Abe", "Bo", "Cy", "Di", "Ed", "Flo"]
ENROLLMENTS = "sourcedId,status,classSourcedId,userSourcedId,role\n"
TEACHER, STAFF = pb.PERSON_ROLE_TEACHER, pb.PERSON_ROLE_STAFF


def export(members, *, term="", year=None, staff="Tess:teacher Uma:teacher", school="o1"):
    """`members` of class c1, which is missing if they are None. A teacher has a star."""
    roles = dict.fromkeys(PUPILS, "student") | dict(each.split(":") for each in staff.split())
    users = (f"{n},{role},{n},,{n.lower()}@example.org,{school}\n" for n, role in roles.items())
    rows = (
        f"{term}{each},,c1,{each.lstrip('*')},{'teacher' if '*' in each else 'student'}\n"
        for each in (members or "").split()
    )
    texts = files(
        orgs="sourcedId,name,type\no1,Hexagon Hill,school\no2,Octagon Oaks,school\n",
        users="sourcedId,role,givenName,familyName,email,orgSourcedIds\n" + "".join(users),
        classes="sourcedId,title,schoolSourcedId,termSourcedIds\nc2,Other,o1,\n"
        + (f"c1,Shapes,{school},{term}\n" if members is not None else ""),
        enrollments=ENROLLMENTS + "".join(rows),
    )
    if year:
        texts |= files(academicSessions=f"sourcedId,title,type,schoolYear\n{term},T,term,{year}\n")
    return texts


async def shapes(office, *members, **details):
    """Imports each in turn, and gives the class's id after the last."""
    for each in members:
        done = await office.run(export(each, **details), allow_removals=99)
    return done.changes.class_ids[-1]


@pytest.mark.parametrize("between", [[], [None], [""], ["*Tess"]])
async def test_a_class_id_that_is_reused_does_not_mix_the_years(office, between):
    old = await shapes(office, "*Tess Abe Bo Cy")
    new = await shapes(office, *between, "*Uma Di Ed Flo")
    ids, archived = await office.ids(), await office.stored_class(old)
    assert archived.last_teacher_ids == [ids["Tess"]] and archived.has_lessons_to_end
    assert set(archived.pupils_left_at) == {ids["Abe"], ids["Bo"], ids["Cy"]}
    assert not (await office.stored_class(new)).pupils_left_at
    assert (await office.classes())["Shapes"] == ["*Uma", "Di", "Ed", "Flo"]
    assert await shapes(office, "*Uma Di Ed Flo") == new


@pytest.mark.parametrize("between", [[None], ["", ""]])
async def test_a_class_that_was_dropped_by_mistake_comes_back_as_itself(office, between):
    old = await shapes(office, "*Tess Abe Bo Cy")
    await office.change((await office.people())["Uma"], add_class_ids=[old])
    assert await shapes(office, *between, "*Tess Abe Bo Cy Di") == old
    assert (await office.classes())["Shapes"] == ["*Tess", "*Uma", "Abe", "Bo", "Cy", "Di"]
    assert len(await office.records.find(CLASSES, REMOVED)) == 0


async def test_a_tiny_class_is_a_new_one_only_if_its_teacher_changes_too(office):
    old = await shapes(office, "*Tess Abe")
    assert await shapes(office, "*Tess Bo", "*Uma Bo") == old
    assert await shapes(office, "*Tess Cy") != old


async def test_after_a_summer_the_same_pupils_are_a_new_class(office, monkeypatch):
    old = await shapes(office, "*Tess Abe Bo Cy")
    await shapes(office, None)
    monkeypatch.setattr(years, "now", lambda: now() + 45 * 24 * 60 * 60 * 1000)
    assert await shapes(office, "*Tess Abe Bo Cy") != old


async def test_the_school_year_decides_where_the_export_has_one(office):
    fall = await shapes(office, "*Tess Abe Bo Cy", term="fall", year=2031)
    assert await shapes(office, "*Tess Di Ed Flo", term="spring", year=2031) == fall
    following = await shapes(office, "*Tess Di Ed Flo", term="next", year=2032)
    found = [(await office.stored_class(each)).school_year for each in (fall, following)]
    assert found == [2031, 2032]


async def test_the_sender_can_overrule_a_guess_about_a_class(office):
    old = await shapes(office, "*Tess Abe Bo Cy")
    trial = await office.run(export("*Tess Di Ed Flo"), dry_run=True)
    (guess,) = (await office.preview(trial)).guesses
    assert (guess.kind, guess.id, guess.same) == (pb.ENTRY_KIND_CLASS, old, False)
    done = await office.run(export("*Tess Di Ed Flo"), same=[f"{guess.entry}:{old}"])
    assert done.changes.class_ids[-1] == old


@pytest.mark.parametrize("steps", [1, 2])
async def test_deltas_that_replace_a_class_begin_a_new_one(office, steps):
    old = await shapes(office, "*Tess Abe Bo")
    ending = "".join(f"{each},tobedeleted,,,\n" for each in ("*Tess", "Abe", "Bo"))
    beginning = "a,active,c1,Di,student\nb,active,c1,Ed,student\nc,active,c1,Uma,teacher\n"
    for rows in [ending + beginning] if steps == 1 else [ending, beginning]:
        await office.delta(enrollments=ENROLLMENTS + rows)
    assert (await office.classes())["Shapes"] == ["*Uma", "Di", "Ed"]
    assert (await office.stored_class(old)).last_teacher_ids == [(await office.ids())["Tess"]]


async def test_a_teacher_who_was_added_by_hand_stays_until_the_roster_takes_them_over(office):
    old = await shapes(office, "*Tess Abe Bo")
    await office.change((await office.people())["Uma"], add_class_ids=[old])
    await shapes(office, "*Tess Abe Bo", "*Tess Abe Bo")
    assert (await office.classes())["Shapes"] == ["*Tess", "*Uma", "Abe", "Bo"]
    await shapes(office, "*Tess *Uma Abe Bo", "*Tess Abe Bo")
    assert (await office.classes())["Shapes"] == ["*Tess", "Abe", "Bo"]


async def test_a_teacher_who_was_added_by_hand_under_the_release_stays_too(office):
    old = await shapes(office, "*Tess Abe Bo")
    await office.change((await office.people())["Uma"], add_class_ids=[old])
    row = await office.records.get(CLASSES, old)
    row.body.ClearField("hand_added_ids")
    await office.records.save([row])
    await shapes(office, "*Tess Abe Bo", "Abe Bo")
    assert (await office.classes())["Shapes"] == ["*Uma", "Abe", "Bo"]


async def test_schools_are_kept_and_their_classes_follow_a_new_name(office):
    await office.records.save([SCHOOLS.new("sc_1", pb.School(id="sc_1", name="hexagon hill"))])
    class_id = await shapes(office, "*Tess Abe")
    await office.delta(
        orgs="sourcedId,status,name,type\no1,active,Hexagon Heights,school\n",
        users="sourcedId,status,role,givenName,familyName\nAbe,active,student,Abe,\n",
    )
    found = await office.stored_class(class_id)
    assert (found.school_id, found.school) == ("sc_1", "Hexagon Heights")
    assert (await office.people())["Tess"].school_ids == ["sc_1"]
    assert len(await office.records.find(SCHOOLS, ALL)) == 2


@pytest.mark.parametrize("name", EXPORTS)
async def test_in_every_format_a_column_that_is_absent_says_nothing(office, name):
    await office.run(EXPORTS[name])
    for person in (await office.people()).values():
        await office.change(person, email=f"{person.id}@example.org", can_sign_in=False)
    before = await office.people()

    def shortened(text):
        rows = [line.split(",") for line in text.splitlines()]
        gone = ("email", "enabledUser", "username", "Username")
        kept = [place for place, column in enumerate(rows[0]) if column not in gone]
        return "\n".join(",".join(row[place] for place in kept) for row in rows)

    done = await office.run({file: shortened(text) for file, text in EXPORTS[name].items()})
    assert (done.status, await office.people()) == (pb.IMPORT_STATUS_DONE, before)


async def test_an_administrator_comes_with_no_rights_and_goes_with_the_roster(office):
    done = await office.run(export("", staff="Ava:administrator Tess:teacher"))
    assert done.changes.administrators == pb.ChangeCount(added=1)
    assert (await office.people())["Ava"].role == STAFF
    await office.run(export("", staff="Ava:teacher Tess:administrator"))
    assert [(await office.people())[name].role for name in ("Ava", "Tess")] == [TEACHER, STAFF]
    await office.run(export("", staff="Ava:teacher"))
    assert list(await office.people(REMOVED)) == ["Tess"]


@pytest.mark.parametrize("role", [TEACHER, pb.PERSON_ROLE_PRINCIPAL, pb.PERSON_ROLE_ADMIN])
async def test_no_import_takes_away_or_brings_back_what_an_admin_granted(office, role):
    await office.run(export("", staff="Ava:administrator"))
    ava = await office.change((await office.people())["Ava"], role=role)
    for staff in ("Ava:administrator", "Ava:teacher", "Ava:student", "", "Ava:administrator"):
        await office.run(export("", staff=staff, school="o2"))
        found = (await office.people())["Ava"]
        assert found.role == role
        assert (found.school_ids == ava.school_ids) == (role != TEACHER)
    await PeopleServicer(office.context).remove_person(pb.Lookup(principal=office.admin, id=ava.id))
    await office.run(export("", staff="Ava:administrator"))
    assert "Ava" not in await office.people()


async def test_no_import_gives_back_rights_that_an_admin_took_away(office):
    await shapes(office, "*Tess Abe")
    await office.change((await office.people())["Tess"], role=STAFF)
    await shapes(office, "*Tess Abe")
    assert ((await office.people())["Tess"].role, (await office.classes())["Shapes"]) == (
        STAFF,
        ["Abe"],
    )


async def test_users_alone_do_not_demote_an_administrator_who_teaches(office):
    texts = export("*Ava Abe", staff="Ava:administrator")
    await office.run(texts)
    await office.run(without(texts, "classes.csv", "enrollments.csv"))
    assert (await office.classes())["Shapes"] == ["*Ava", "Abe"]


async def test_a_substitute_keeps_their_place_and_their_end_date(office):
    row = await office.records.get(CLASSES, await shapes(office, "*Tess Abe Bo"))
    uma = await office.records.get(PEOPLE, (await office.ids())["Uma"])
    enroll(row.body, uma.body, by_hand=True)
    substitute = row.body.substitutes.add(person_id=uma.id, until=now() + 60_000)
    await office.records.save([row, uma])
    await shapes(office, "*Tess Abe Bo", "*Tess *Uma Abe Bo", "*Tess Abe Bo")
    found = await office.stored_class(row.id)
    assert (uma.id in found.teacher_ids, list(found.substitutes)) == (True, [substitute])
