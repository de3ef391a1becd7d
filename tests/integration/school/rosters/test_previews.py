"""What a preview names, and for how long."""

from polyhall.infra.clock import now
from polyhall.infra.redis.records import ALL
from polyhall.school.directory.store import PEOPLE
from polyhall.school.rosters.imports import forgetting, job
from polyhall.school.rosters.store import PREVIEWS
from polyhall_proto import pb
from tests.benchmarks.roster_files import district_zip
from tests.support.rosters import ONEROSTER_1_1


def names(changes):
    return [each.name for each in changes.entries]


def edited(**texts):
    changed = dict(ONEROSTER_1_1)
    for before, after in texts.items():
        changed = {file: text.replace(before, after) for file, text in changed.items()}
    return changed


def pairs(preview):
    return [(each.listed.name, each.other.name, each.shared) for each in preview.likely_pairs]


async def test_a_preview_names_who_is_added_changed_and_removed(office):
    first = await office.preview(await office.run(ONEROSTER_1_1, dry_run=True))
    assert names(first.added) == ["Pip Prism", "Zoé Zigzag", "Tess Tangent", "Ava Apex", "Shapes"]
    assert (first.added.entries[0].joins, first.added.entries[0].id) == (["Shapes"], "")
    await office.run(ONEROSTER_1_1)
    later = edited(Prism="Pyramid", Shapes="Solids", **{"008": "009", "Zoé": "Kit"})
    preview = await office.preview(await office.run(later, dry_run=True))
    assert (names(preview.added), names(preview.removed)) == (["Kit Zigzag"], ["Zoé Zigzag"])
    changes = [(one.before, one.after) for each in preview.changed.entries for one in each.details]
    assert changes == [("Pip Prism", "Pip Pyramid"), ("Shapes", "Solids")]


async def test_a_big_import_names_the_first_of_each_kind_and_counts_the_rest(office):
    added = (await office.preview(await office.run(district_zip(250), dry_run=True))).added
    assert (len(added.entries), added.more) == (200 + 10 + 60, 50)


async def test_an_export_points_out_a_teachers_pupils_and_a_pupil_with_a_new_id(office):
    tess = await office.add('{"name": "Tess", "role": "teacher", "email": "tess@example.org"}')
    rows = "Name,Email\nPhilippa,pip@example.org\nZigzag Zoe,\nRex Rhombus,\nPip P.,\n"
    await office.run(rows.encode(), teacher_id=tess.id)
    assert sorted(pairs(await office.preview(await office.run(ONEROSTER_1_1)))) == [
        ("Pip Prism", "Philippa", pb.ENTRY_DETAIL_EMAIL),
        ("Pip Prism", "Pip P.", pb.ENTRY_DETAIL_NAME),
        ("Zoé Zigzag", "Zigzag Zoe", pb.ENTRY_DETAIL_NAME),
    ]
    preview = await office.preview(await office.run(edited(**{"008": "009"})))
    assert ("Zoé Zigzag", "Zoé Zigzag", pb.ENTRY_DETAIL_NAME) in pairs(preview)


async def test_a_teacher_is_shown_only_pairs_among_her_own_pupils(office):
    await office.run(ONEROSTER_1_1)
    cy = await office.add('{"name": "Cy", "role": "teacher"}')
    for teacher_id, count in ((cy.id, 0), ((await office.ids())["Tess Tangent"], 1)):
        done = await office.run(b"Name\nPip Prism\n", teacher_id=teacher_id, dry_run=True)
        assert len((await office.preview(done)).likely_pairs) == count


async def test_previews_go_after_a_week(office, monkeypatch):
    await office.run(ONEROSTER_1_1, dry_run=True)
    for days, left in ((6, 1), (8, 0)):
        monkeypatch.setattr(forgetting, "now", lambda days=days: now() + days * 24 * 3600 * 1000)
        await forgetting.drop_old_previews(office.context)
        assert len(await office.records.find(PREVIEWS, ALL)) == left


async def test_an_import_writes_no_name_that_was_erased_while_it_ran(office, monkeypatch):
    await office.run(ONEROSTER_1_1)
    load, to_erase = job.load_stored_roster, [(await office.ids())["Zoé Zigzag"]]

    async def overtaken(*arguments):
        held = await load(*arguments)
        if to_erase:
            row = await office.records.get(PEOPLE, to_erase.pop())
            row.body.Clear()
            await office.records.save([row])
            await forgetting.erase_previews(office.context, office.records, {row.id})
        return held

    monkeypatch.setattr(job, "load_stored_roster", overtaken)
    await office.run(edited(**{"008": "009", "Zoé": "Kit"}), dry_run=True)
    (only,) = await office.records.find(PREVIEWS, ALL)
    assert "Zoé".encode() not in only.stored and b"Kit" in only.stored
