"""A teacher sends her list again. Who is still the same child?"""

import pytest

from polyhall.school.directory.classes import ClassServicer
from polyhall.school.directory.store import CLASSES, CURRENT, PEOPLE, REMOVED
from polyhall.school.rosters.imports import job
from polyhall_proto import pb

OTHERS = ["Pip Prism", "Zoé Zigzag", "Rex Rhombus"]


class Teacher:
    def __init__(self, office, person):
        self.office, self.id = office, person.id

    async def send(self, *rows, header="Name", class_name="Room 1", **options):
        content = "\n".join([header, *rows]).encode()
        return await self.office.run(content, teacher_id=self.id, class_name=class_name, **options)

    async def guesses(self, *rows, **options):
        preview = await self.office.preview(await self.send(*rows, dry_run=True, **options))
        return [(each.known_name, each.name, each.same) for each in preview.guesses]


@pytest.fixture
async def tess(office):
    return Teacher(office, await office.add('{"name": "Tess", "role": "teacher"}'))


@pytest.mark.parametrize(
    ("before", "typed", "after"),
    [
        ("Jon Smith", "John Smith", "John Smith"),
        ("Jose Nunez", "José Núñez", "José Núñez"),
        ("MIA CHEN", "Mia Chen", "Mia Chen"),
        ("Chen Mia", '"Chen, Mia"', "Mia Chen"),
        ("Ana García", "Ana García López", "Ana García López"),
    ],
)
async def test_a_corrected_name_keeps_the_child(office, tess, before, typed, after):
    await tess.send(before, *OTHERS)
    ids = await office.ids()
    assert await tess.guesses(*OTHERS, typed) == [(before, after, True)]
    done = await tess.send(*OTHERS, typed)
    assert done.changes.pupils == pb.ChangeCount(changed=1)
    assert (await office.ids())[after] == ids[before]
    ((change,),) = (each.details for each in (await office.preview(done)).changed.entries)
    assert (change.detail, change.before, change.after) == (pb.ENTRY_DETAIL_NAME, before, after)
    assert await tess.guesses(*OTHERS, typed) == []


async def test_a_whole_class_can_gain_its_surnames(office, tess):
    names = ["Mia Chen", *OTHERS]
    first = await tess.send(*(name.split()[0] for name in names))
    done = await tess.send(*names)
    assert done.changes.pupils == pb.ChangeCount(changed=4)
    assert done.changes.class_ids == first.changes.class_ids


async def test_columns_may_come_and_go_and_one_that_is_absent_says_nothing(office, tess):
    await tess.send("Pip,A", "Zoe,A", header="Name,Class")
    ids = await office.ids()
    both = ("Pip,A,071,pip@example.org", "Zoe,A,072,zoe@example.org", "Zoe,B,072,zoe@example.org")
    await tess.send(*both, header="Name,Class,Student ID,Email")
    await office.change((await office.people())["Zoe"], can_sign_in=False)
    for header, rows in {
        "Name,Class,Email": ["Pip,A,pip@example.org", "Zoe,A,zoe@example.org"],
        "Name,Class": ["Zoe,B", "Pip,A", "Zoe,A"],
        "Name,Class,Student ID": ["Pip,A,071", "Zoe,A,072"],
    }.items():
        assert (await tess.send(*rows, header=header)).changes.pupils == pb.ChangeCount()
        zoe = (await office.people())["Zoe"]
        assert (zoe.source_id, zoe.email, zoe.can_sign_in) == ("072", "zoe@example.org", False)
        assert (await office.ids(), len(zoe.class_ids)) == (ids, 2)
    await tess.send("Pip,71,", "Zoe,72,", header="Name,Student ID,Email", class_name="A")
    assert (await office.ids(), (await office.people())["Zoe"].email) == (ids, "")


@pytest.mark.parametrize("listed", ["Robert Tan", "Bobby Tan"])
async def test_a_pupil_who_was_renamed_by_hand_is_known_by_either_name(office, tess, listed):
    await tess.send("Robert Tan", *OTHERS)
    bobby = await office.change((await office.people())["Robert Tan"], name="Bobby Tan")
    await tess.send(listed, *OTHERS)
    assert (await office.ids())["Bobby Tan"] == bobby.id


async def test_a_name_that_was_corrected_by_hand_stands_until_the_lists_own_changes(office, tess):
    async def send(name):
        return (await tess.send(f"{name},7", header="Name,Student ID")).changes

    (class_id,) = (await send("Jon Smith")).class_ids
    await office.change((await office.people())["Jon Smith"], name="John Smith")
    row = await office.records.get(CLASSES, class_id)
    row.body.name = "Owls"
    await office.records.save([row])
    await send("Jon Smith")
    assert await office.classes() == {"Owls": ["*Tess", "John Smith"]}
    await send("Jonny Smith")
    assert await office.classes() == {"Owls": ["*Tess", "Jonny Smith"]}


async def test_a_list_takes_over_the_class_and_the_pupils_that_its_teacher_typed(office, tess):
    her = pb.Principal(
        district_id=office.records.district_id, person_id=tess.id, role=pb.PERSON_ROLE_TEACHER
    )
    made = pb.ClassRequest(name="Room 1", principal=her)
    room = (await ClassServicer(office.context).create_class(made)).school_class
    for name in ("Jon Smith", "Lee Late"):
        await office.add(f'{{"name": "{name}", "class_ids": ["{room.id}"]}}', by=her)
    ids = await office.ids()
    await tess.send("John Smith", "Pip Prism")
    assert (await office.ids())["John Smith"] == ids["Jon Smith"]
    renaming = pb.UpdateClassRequest(id=room.id, name="Room 2", principal=her)
    await ClassServicer(office.context).update_class(renaming)
    done = await tess.send("John Smith", "Pip Prism", class_name="Room 2")
    assert (list(done.changes.class_ids), done.changes.pupils) == ([room.id], pb.ChangeCount())
    assert await office.classes() == {"Room 2": ["*Tess", "John Smith", "Lee Late", "Pip Prism"]}


@pytest.mark.parametrize("comes", ["Max Chen", "Mya Chen", "Mia Novak"])
async def test_another_child_gets_nothing_of_one_who_left_unless_the_teacher_says(
    office, tess, comes
):
    await tess.send("Mia Chen", *OTHERS)
    mia = (await office.ids())["Mia Chen"]
    trial = await tess.send(comes, *OTHERS, dry_run=True)
    assert trial.changes.pupils == pb.ChangeCount(added=1, removed=1)
    (guess,) = (await office.preview(trial)).guesses
    assert (guess.id, guess.same) == (mia, False)
    done = await tess.send(comes, *OTHERS, same=[f"{guess.entry}:{mia}"])
    assert ((await office.ids())[comes], list(done.options.same)) == (mia, [])


@pytest.mark.parametrize(("header", "more"), [("Name", ""), ("Name,Student ID", ",77")])
async def test_the_teacher_can_say_that_a_guess_is_not_the_same_child(office, tess, header, more):
    await tess.send(f"Mia Chen{more}", header=header)
    mia, newcomer = (await office.ids())["Mia Chen"], "Max Vega,77" if more else "Mia Chan"
    (guess,) = (
        await office.preview(await tess.send(newcomer, header=header, dry_run=True))
    ).guesses
    assert guess.same
    await tess.send(newcomer, header=header, different=[f"{guess.entry}:{mia}"])
    assert (await office.people(REMOVED))["Mia Chen"].id == mia
    ids = await office.ids()
    await tess.send(newcomer, header=header)
    assert await office.ids() == ids


async def test_any_two_can_be_paired_by_hand_but_only_among_her_own(office, tess):
    await tess.send("Li Wei", *OTHERS)
    stranger = await office.add('{"name": "Someone Else"}')
    preview = await office.preview(await tess.send("Sunny Lee", "Kit Kite", *OTHERS, dry_run=True))
    (kit, sunny), (wei,) = preview.added.entries, preview.unlisted
    for answers in (
        [f"{sunny.entry}:{stranger.id}"],
        [f"{sunny.entry}:{tess.id}"],
        [f"{'0' * 24}:{wei.id}"],
        [f"{sunny.entry}:{wei.id}", f"{kit.entry}:{wei.id}"],
    ):
        refused = await tess.send("Sunny Lee", "Kit Kite", *OTHERS, same=answers)
        assert refused.refusal.reason == "answer_fits_nothing"
    await tess.send("Sunny Lee", "Kit Kite", *OTHERS, same=[f"{sunny.entry}:{wei.id}"])
    assert (await office.ids())["Sunny Lee"] == wei.id


async def test_a_name_that_two_could_have_meant_is_only_asked_about(office, tess):
    await tess.send("Ana García López", "Ana García Ruiz", *OTHERS)
    assert [same for *_, same in await tess.guesses("Ana García", *OTHERS)] == [False, False]


async def test_namesakes_keep_their_order_and_are_asked_about_when_one_goes(office, tess):
    await tess.send("Sam Lee", "Sam Lee", *OTHERS)
    assert await tess.guesses(*OTHERS, "Sam Lee", "Sam Lee") == []
    preview = await office.preview(await tess.send("Sam Lee", *OTHERS, dry_run=True))
    (guess,), (other,) = preview.guesses, preview.unlisted
    assert guess.known_name != other.name and other.name.startswith("Sam Lee #")
    await tess.send("Sam Lee", *OTHERS, same=[f"{guess.entry}:{other.id}"])
    await tess.send("Sam Lee", *OTHERS)
    assert (await office.ids())["Sam Lee"] == other.id


async def test_a_namesake_with_another_student_id_is_another_child(office, tess):
    await tess.send("Sam Lee,501", "Pip Prism,502", header="Name,Student ID")
    found = await tess.guesses("Sam Lee,777", "Pip Prism,502", header="Name,Student ID")
    assert found == [("Sam Lee", "Sam Lee", False)]


async def test_ids_that_only_number_the_rows_hand_nobody_over(office, tess):
    def numbered(*names):
        return (f"{name},{number}" for number, name in enumerate(names, 1))

    await tess.send(*numbered("Mia Chen", *OTHERS), header="Name,Student ID")
    ids = await office.ids()
    await tess.send(*numbered("Max Chen", *OTHERS), header="Name,Student ID")
    await tess.send(*numbered("Abe Arc", *OTHERS[::-1], "Mia Chen"), header="Name,Student ID")
    assert (await office.ids()).items() > ids.items()


async def test_a_pupil_who_moves_between_her_classes_brings_their_record(office, tess):
    await tess.send("Mia Chen,A", "Pip Prism,A", "Rex Rhombus,B", header="Name,Class")
    ids = await office.ids()
    await tess.send("Mia Chen,B", "Pip Prism,A", "Rex Rhombus,B", header="Name,Class")
    assert await office.ids() == ids
    assert (await office.classes())["B"] == ["*Tess", "Mia Chen", "Rex Rhombus"]


async def test_next_years_list_is_a_new_class_whose_namesake_is_a_new_child(office, tess):
    old = await tess.send("Mia Chen", *OTHERS)
    ids, names = await office.ids(), ["Mia Chen", "Abe Arc", "Bo Box", "Cy Cone"]
    new = await tess.send(*names, allow_removals=4)
    assert (new.changes.removals, new.changes.classes) == (4, pb.ChangeCount(added=1, removed=1))
    assert (await office.ids())["Mia Chen"] != ids["Mia Chen"]
    assert (await office.stored_class(old.changes.class_ids[0])).last_teacher_ids == [tess.id]

    # It was only the wrong file.
    back = await tess.send("Mia Chen", *OTHERS, allow_removals=4)
    assert (back.changes.class_ids, await office.ids()) == (old.changes.class_ids, ids)


async def test_a_list_saved_under_another_name_can_still_be_its_class(office, tess):
    first = await tess.send("Jon Smith", *OTHERS)
    jon, copy = (await office.ids())["Jon Smith"], {"class_name": "Room 1 (2)"}
    (guess,) = (
        await office.preview(await tess.send("John Smith", *OTHERS, dry_run=True, **copy))
    ).guesses
    assert (guess.kind, guess.known_name, guess.same) == (pb.ENTRY_KIND_CLASS, "Room 1", False)
    await tess.send("John Smith", *OTHERS, same=[f"{guess.entry}:{guess.id}"], **copy)
    assert (list(await office.classes()), (await office.ids())["John Smith"]) == (["Room 1"], jon)
    again = await tess.send("John Smith", *OTHERS)
    assert (again.changes.class_ids, again.changes.pupils) == (
        first.changes.class_ids,
        pb.ChangeCount(),
    )


@pytest.mark.parametrize(
    ("header", "cells", "name"),
    [("Class:,Math 4A\nName", "", "Math 4A"), ("Name,Course,Section", ",Math,1", "Math - 1")],
)
async def test_a_class_that_the_release_read_under_another_name_stays_itself(
    office, tess, header, cells, name
):
    (class_id,) = (await tess.send(*OTHERS, class_name="1")).changes.class_ids
    row = await office.records.get(CLASSES, class_id)
    row.body.origin.ClearField("listed_name")
    await office.records.save([row])
    before = await office.classes(), await office.ids()
    for _ in "12":
        await tess.send(*(each + cells for each in OTHERS), header=header, class_name="1")
        assert (await office.classes(), await office.ids()) == before
    await tess.send(f"Abe Arc{cells}", header=header, class_name="1")
    assert await office.classes() == before[0] | {name: ["*Tess", "Abe Arc"]}


async def test_a_list_that_had_no_teacher_can_be_given_one(office, tess):
    first = await office.run("\n".join(["Name", *OTHERS]).encode(), class_name="Room 1")
    ids = await office.ids()
    done = await tess.send(*OTHERS[:2])
    assert done.changes.class_ids == first.changes.class_ids
    pip = (await office.people())["Pip Prism"]
    assert (pip.id, pip.origin.teacher_id) == (ids["Pip Prism"], tess.id)
    assert await office.classes() == {"Room 1": ["*Tess", *OTHERS[:2]]}


async def test_another_class_of_the_same_name_is_not_handed_over(office, tess):
    first = await office.run("\n".join(["Name", *OTHERS]).encode(), class_name="Room 1")
    assert (await tess.send("Abe Arc")).changes.class_ids != first.changes.class_ids


@pytest.mark.parametrize("writes", [4, 5, 7, 8])
async def test_a_list_that_dies_halfway_adds_nobody_twice(office, tess, monkeypatch, writes):
    monkeypatch.setattr(job, "_ROWS_AT_ONCE", 1)
    monkeypatch.setattr(job, "_SILENT_MILLISECONDS", -1)
    import_id = await office.queue("\n".join(["Name", *OTHERS]).encode(), teacher_id=tess.id)
    await office.die_after(writes - 1, monkeypatch)
    await office.work()
    assert await office.classes() == {"My class": ["*Tess", *sorted(OTHERS)]}
    ids = {row.id for row in await office.records.find(PEOPLE, CURRENT)} - {tess.id}
    assert (len(ids), await office.people(REMOVED)) == (3, {})
    added = (await office.preview(pb.RosterImport(id=import_id))).added.entries
    assert {each.id for each in added if each.kind == pb.ENTRY_KIND_PUPIL} == ids
