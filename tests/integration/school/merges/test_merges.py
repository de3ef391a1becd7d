import io
import zipfile
from types import SimpleNamespace

import pytest

from polyhall.infra.ids import new_id
from polyhall.infra.redis.records import Records
from polyhall.play.log import occupants
from polyhall.play.log.game_scan import metadata_of
from polyhall.school.directory.store import PEOPLE
from polyhall.school.districts.servicer import DistrictServicer
from polyhall.school.merges import merging
from polyhall.school.merges.store import TASK
from polyhall.school.privacy.erased_list import erased_list, read_erased
from polyhall.school.privacy.erasure import begin_erasure
from polyhall.school.privacy.restoring import erase_again
from polyhall_proto import pb
from tests.support.api import bearer, move, ok, refused
from tests.support.lessons import Lesson
from tests.support.rosters import ONEROSTER_1_1, zipped
from tests.support.system import eventually, inside
from tests.support.twins import archive, card_lesson, ids_by_name, make_deck, merge


@pytest.fixture
def kit(district):
    """Kit Lee and Kitt Lee are one child. Bo is in both of their classes."""
    teacher = district.person("teacher")
    room = district.school_class(teacher, "Kit Lee", "Bo")
    kept, bo = ids_by_name(room)["Kit Lee"], ids_by_name(room)["Bo"]
    club = {"name": "Club", "teacher_ids": [teacher.id], "pupil_ids": [bo]}
    club = ok(district.admin.post("/v1/classes", json=club), 201)
    duplicate = district.add("Kitt Lee", class_ids=[club["id"]], email="kitt@example.org")
    ids = {"kept": kept, "duplicate": duplicate, "bo": bo}
    return SimpleNamespace(teacher=teacher, room=room, club=club, **ids)


def preview(admin, kept, duplicate):
    return admin.get("/v1/merges/preview", params={"person_id": kept, "duplicate_id": duplicate})


def games_of(admin, person_id):
    return {game["id"] for game in ok(admin.get(f"/v1/games?person_id={person_id}"))["games"]}


def rows(teacher, room):
    report = ok(teacher.get(f"/v1/classes/{room['id']}/report"))
    return {row["name"]: (row["person_id"], row["right"], row["wrong"]) for row in report["pupils"]}


def badge_of(district, person_id):
    return ok(district.admin.post(f"/v1/people/{person_id}/badge"), 201)


def use(district, code):
    return district.system.api.post("/v1/sessions", json={"badge": code})


async def test_two_records_become_one_in_every_list_report_and_export(district, kit):
    admin, as_duplicate = district.admin, district.sign_in(kit.duplicate)
    _, own = card_lesson(district, kit.teacher, kit.room, [kit.kept, kit.bo])
    _, archived = card_lesson(district, kit.teacher, kit.club, [kit.duplicate, kit.bo])
    await archive(district.system, archived)
    practice = as_duplicate.new_game("shapes", [{"name": "Kitt"}, {}])
    deck_id = make_deck(as_duplicate, "Stars")
    before = rows(kit.teacher, kit.club)

    seen = ok(preview(admin, kit.kept, kit.duplicate))
    sides = [seen[side] for side in ("kept", "duplicate", "merged")]
    assert [side["person"]["name"] for side in sides] == ["Kit Lee", "Kitt Lee", "Kit Lee"]
    assert [(side["games"], side["badges"]) for side in sides] == [(1, 0), (2, 1), (3, 1)]
    assert seen["merged"]["class_names"] == ["Club", "Room 12"]
    assert seen["merged"]["addresses"] == ["kitt@example.org"]
    assert (seen["games_together"], seen["details_from_duplicate"]) == (0, False)
    assert merge(admin, kit.kept, kit.duplicate)["status"] == "done"

    assert ids_by_name(ok(admin.get(f"/v1/classes/{kit.club['id']}"))).keys() == {"Bo", "Kit Lee"}
    refused(admin.get(f"/v1/people/{kit.duplicate}"), 404, "not_found")
    after = {"Bo": before["Bo"], "Kit Lee": (kit.kept, *before["Kitt Lee"][1:])}
    assert rows(kit.teacher, kit.club) == after and after["Kit Lee"][2] == 1
    assert [seat["name"] for seat in archived.view()["seats"]] == ["Kit Lee", "Bo"]
    assert games_of(admin, kit.kept) == {own.id, archived.id, practice.id}
    assert admin.replay(archived.get("/log").content)["status"] == "verified"
    audited = [each for each in ok(admin.get("/v1/audit"))["entries"] if "merge" in each["action"]]
    assert [each["subjects"] for each in audited] == [[kit.kept, kit.duplicate]]

    export = ok(admin.get(f"/v1/people/{kit.kept}/export"))
    assert len(export["games"]) == 3 and [deck["id"] for deck in export["decks"]] == [deck_id]
    assert [record["email"] for record in export["merged_records"]] == ["kitt@example.org"]
    file = admin.get(f"/v1/exports/{admin.export()['id']}/file").content
    with zipfile.ZipFile(io.BytesIO(file)) as packed:
        everything = b"".join(map(packed.read, packed.namelist())).decode(errors="ignore")
    assert export["pseudonym"] in everything and export["earlier_pseudonyms"][0] not in everything

    assert export["person"]["email"] == "kitt@example.org"
    assert ok(admin.patch(f"/v1/people/{kit.kept}", json={"email": ""}))["email"] == ""
    assert ok(admin.get("/v1/people?email=kitt@example.org"))["people"] == []

    # The child at the duplicate's device notices nothing.
    assert ok(as_duplicate.get("/v1/me"))["person"]["id"] == kit.kept
    ok(practice.send(0, move("c3", "a1")))
    assert as_duplicate.delete(f"/v1/decks/{deck_id}").is_success

    admin.ended(f"/v1/rebuilds/{ok(admin.post('/v1/rebuilds'), 202)['id']}")
    assert rows(kit.teacher, kit.club) == after


def test_either_badge_signs_the_child_in_at_their_own_seat_until_a_new_one_is_made(district, kit):
    badges = [badge_of(district, each) for each in (kit.kept, kit.duplicate)]
    lesson = Lesson(district.system.api, kit.teacher.token, game="shapes", class_id=kit.club["id"])
    seat = lesson.seating()[0].index("Kitt Lee")
    merge(district.admin, kit.kept, kit.duplicate)
    codes = [badge[form] for badge in badges for form in ("code", "short_code")]
    for code in codes:
        session = ok(use(district, code), 201)
        assert session["person"]["id"] == kit.kept
        assert lesson.join(headers=bearer(session["token"]))["seat"] == seat
    assert [sorted(table) for table in lesson.seating()] == [["Bo", "Kit Lee"]]
    badge_of(district, kit.kept)
    assert [use(district, code).status_code for code in codes] == [401] * 4


def test_nothing_that_had_been_ended_works_again(district, kit):
    game = district.sign_in(kit.duplicate).new_game("shapes")
    badge = badge_of(district, kit.duplicate)
    ok(district.admin.patch(f"/v1/people/{kit.duplicate}", json={"can_sign_in": False}))
    merge(district.admin, kit.kept, kit.duplicate)
    refused(use(district, badge["code"]), 401, "unauthenticated")
    eventually(lambda: game.get(who=0).status_code == 401)


def test_both_seats_of_a_game_that_they_played_together_become_one_pupils(district, kit):
    admin = district.admin
    ok(admin.patch(f"/v1/people/{kit.duplicate}", json={"add_class_ids": [kit.room["id"]]}))
    lesson, _ = card_lesson(district, kit.teacher, kit.room, [kit.kept, kit.duplicate])
    board = {"game": "shapes", "class_id": kit.room["id"], "groups": [[kit.kept, kit.duplicate]]}
    live = Lesson(district.system.api, kit.teacher.token, **board).game(1)
    live.act("host", "assign_seat", seat=0, ai="easy")
    assert ok(preview(admin, kit.kept, kit.duplicate))["games_together"] == 2
    merge(admin, kit.kept, kit.duplicate)
    assert ok(district.sign_in(kit.kept).post(f"{live.path}/tokens"), 201)["seat"] == 1
    (row,) = ok(lesson.get("/report"))["pupils"]
    assert (row["person_id"], row["right"], row["wrong"]) == (kit.kept, 1, 1)
    report = ok(kit.teacher.get(f"/v1/classes/{kit.room['id']}/report?person_id={kit.kept}"))
    assert report["pupils"][0]["other_games"]["games"] == 1
    assert ok(admin.get(f"/v1/classes/{kit.room['id']}"))["pupil_ids"].count(kit.kept) == 1
    assert "2 games, the latest first" in admin.get(f"/v1/people/{kit.kept}/export.html").text


def test_what_cannot_be_merged_is_refused_and_a_repeat_merges_once(district, kit):
    admin, pair = district.admin, {"person_id": kit.kept, "duplicate_id": kit.duplicate}

    def reason(**changed):
        return admin.post("/v1/merges", json=pair | changed).json()["reason"]

    assert reason(duplicate_id=kit.kept) == "merge_with_self"
    assert reason(duplicate_id=kit.teacher.id) == "only_pupils_merge"
    assert reason(person_id=kit.teacher.id) == "only_pupils_merge"
    assert reason(duplicate_id=new_id("pe")) == "no_such_person"
    first, again = (
        admin.post("/v1/merges", json=pair, headers={"Idempotency-Key": "a"}) for _ in "12"
    )
    assert ok(first, 202) == ok(again, 202)
    assert reason() == reason(person_id=kit.duplicate, duplicate_id=kit.bo) == "already_merged"


async def test_a_merge_that_crashes_finishes_by_itself_and_takes_a_damaged_game_too(
    hosted, district, kit, monkeypatch
):
    games = [
        card_lesson(district, kit.teacher, kit.club, [kit.duplicate, kit.bo])[1] for _ in "123"
    ]
    for game in games:
        await archive(hosted, game)
    assert len(games_of(district.admin, kit.duplicate)) == 3
    asked = pb.MergeRequest(person_id=kit.kept, duplicate_id=kit.duplicate)

    async def crash(*_):
        raise SystemError

    async with inside(hosted) as context:
        records = Records(context.storage, district.id)
        whole = (file := context.storage.archive.path(games[0].id)).read_bytes()
        file.unlink()
        monkeypatch.setattr(merging, "TASK", "")  # So that no worker comes first.
        merge_id = await merging.begin_merge(context, records, asked)
        monkeypatch.setattr(occupants, "note_changed", crash)
        with pytest.raises(SystemError):
            await merging.run(context, district.id, 0)
        await records.save([], task=TASK)  # As when the lease of a worker that died runs out.
        assert district.admin.ended(f"/v1/merges/{merge_id}")["status"] == "done"
        assert games_of(district.admin, kit.kept) == {game.id for game in games}
        assert rows(kit.teacher, kit.club)["Kit Lee"][2] == 3

        # The file that comes back still names the duplicate, and an erasure must find it.
        file.write_bytes(whole)
        erasure = ok(district.admin.post(f"/v1/people/{kit.kept}/erasure"), 202)
        district.admin.ended(f"/v1/erasures/{erasure['id']}")
        for game in games:
            left = (await metadata_of(context.storage, game.id)).occupants.values()
            assert [occupant.name for occupant in left] == ["Bo"]


def pupils(admin):
    return {each["name"]: each for each in ok(admin.get("/v1/people?role=pupil"))["people"]}


def test_no_later_import_brings_the_duplicate_back_or_removes_the_pupil(district):
    admin, teacher = district.admin, district.person("teacher")
    twice = ONEROSTER_1_1 | {
        "users.csv": ONEROSTER_1_1["users.csv"] + "009,,true,student,pp,Pipp,Prism,,\n",
        "enrollments.csv": ONEROSTER_1_1["enrollments.csv"] + "e9,,c1,009,student\n",
    }
    admin.import_roster(zipped(twice))
    club = "Name,Class\nPip P.,Club\nBo Brick,Club\n"
    teacher.import_roster(club)
    known = pupils(admin)
    kept = known["Pip P."]["id"]
    assert ok(preview(admin, kept, known["Pip Prism"]["id"]))["details_from_duplicate"]
    merge(admin, kept, known["Pip Prism"]["id"])
    merge(admin, kept, known["Pipp Prism"]["id"])

    def after(sender, content):
        assert sender.import_roster(content)["status"] == "done"
        (pip,) = (each for name, each in pupils(admin).items() if name.startswith("Pip"))
        assert pip["id"] == kept
        return pip["name"], len(pip["class_ids"])

    assert after(admin, zipped(twice)) == ("Pip Prism", 2)
    assert after(teacher, club) == ("Pip Prism", 2)
    # The school's own system drops one record, and then the other instead.
    assert after(admin, zipped(ONEROSTER_1_1)) == ("Pip Prism", 2)
    only_second = {
        name: "".join(line for line in text.splitlines(True) if "007" not in line)
        for name, text in twice.items()
    }
    assert after(admin, zipped(only_second)) == ("Pipp Prism", 2)
    assert after(teacher, "Name,Class\nBo Brick,Club\n") == ("Pipp Prism", 1)


@pytest.mark.parametrize("backup_has_merge", [False, True])
async def test_a_restore_erases_both_records_whichever_side_of_the_merge_it_is_from(
    context, backup_has_merge
):
    district = await DistrictServicer(context).create("Hexagon Hill")
    records, ids = Records(context.storage, district.id), [new_id("pe") for _ in "12"]

    async def put_back(*, merged):
        people = (pb.Person(id=each, name="Kit", role=pb.PERSON_ROLE_PUPIL) for each in ids)
        await records.put(PEOPLE, {each.id: each.SerializeToString() for each in people})
        if merged:
            asked = pb.MergeRequest(person_id=ids[0], duplicate_id=ids[1])
            await merging.begin_merge(context, records, asked)

    await put_back(merged=not backup_has_merge)
    await begin_erasure(context, records, pb.Principal(), ids[backup_has_merge])
    await put_back(merged=backup_has_merge)
    await erase_again(context, read_erased(erased_list(context.settings)).erased)
    assert await records.many(PEOPLE, ids) == []
