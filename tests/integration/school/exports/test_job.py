"""An export's turns, taken here one by one, and what may happen between or during them."""

import errno
import shutil

import pytest

from polyhall.infra.clock import now
from polyhall.infra.ids import new_id
from polyhall.infra.redis.records import Records
from polyhall.infra.tasks import Task
from polyhall.school.districts.servicer import DistrictServicer
from polyhall.school.exports import job, servicer
from polyhall.school.exports.growing_zip import GrowingZip
from polyhall.school.exports.packing import Packer
from polyhall.school.exports.store import EXPORTS, TASK, ExportFolder, start_afresh
from polyhall.school.history.refusals import HistoryStarting
from polyhall.school.identity.access import authenticate
from polyhall.school.privacy.retention import expire
from polyhall_proto import pb
from polyhall_proto.problems import InvalidRequest, RateLimited
from tests.support.api import ok, refused
from tests.support.exports import Exported, exported, file_path
from tests.support.lessons import Lesson
from tests.support.system import eventually, inside


class Desk:
    """A district in which a pupil has three games. No worker knows of the exports queued here."""

    def __init__(self, context, district):
        self.context, self.district, self.admin = context, district, district.admin
        self.records = Records(context.storage, district.id)
        self.folder = context.settings.data_dir / "exports" / district.id
        self.pupil = district.person("pupil")
        self.game_ids = [self.pupil.new_game("shapes").id for _ in range(3)]
        eventually(lambda: len(ok(self.admin.get("/v1/games"))["games"]) == 3, 90)

    async def queue(self, member=None, **fields):
        principal = await authenticate(self.context.storage, (member or self.admin).token)
        times = {"created_at": now(), "expires_at": now() + 600_000}
        export = pb.Export(id=new_id("ex"), principal=principal, **times | fields)
        start_afresh(export)
        await self.records.save([EXPORTS.new(export.id, export)])
        return f"/v1/exports/{export.id}"

    async def turns(self, count=1):
        return [await job.run(self.context, self.district.id, 0) for _ in range(count)][-1]

    def check_whole(self, path):
        found = Exported(self.admin.get(f"{path}/file").content)
        assert [row["game_id"] for row in found.games] == self.game_ids[::-1]
        assert (len(found.files), len(found.seats)) == (7, 6)
        return found

    def until_the_workers_rest(self):
        task, redis = Task(TASK, self.district.id), self.district.system.redis
        eventually(lambda: redis.zscore(task.key, task.member) > now() + 3_600_000)

    def erase(self, person_id):
        erasure = ok(self.admin.post(f"/v1/people/{person_id}/erasure"), 202)
        assert self.admin.ended(f"/v1/erasures/{erasure['id']}")["status"] == "done"


@pytest.fixture
async def desk(district, monkeypatch):
    """The first turn counts the games, and each of the next three packs one."""
    monkeypatch.setattr(job, "_TURN_SECONDS", -1)
    monkeypatch.setattr(job, "_PACKED_AT_ONCE", 2)
    async with inside(district.system) as context:
        yield Desk(context, district)


def raising(error):
    def fault(*_, **__):
        raise error

    return fault


async def test_a_districts_exports_take_turns_and_say_how_far_they_are(desk):
    first, second = await desk.queue(), await desk.queue()
    await desk.turns(4)
    for path in (first, second):
        export = ok(desk.admin.get(path))
        assert (export["status"], export["games"], export["percent"]) == ("running", 1, 33)
    assert "not made yet" in refused(desk.admin.get(f"{first}/file"), 422, "invalid_request")
    await desk.turns(4)
    assert desk.check_whole(first).files == desk.check_whole(second).files


async def test_a_turn_that_dies_is_taken_again_but_not_for_ever(desk, monkeypatch):
    async def die(times):
        with monkeypatch.context() as patch:
            patch.setattr(ExportFolder, "note_people", raising(SystemError()))
            for _ in range(times):
                with pytest.raises(SystemError):
                    await desk.turns()

    path = await desk.queue()
    await desk.turns()
    for _ in desk.game_ids:
        await die(3)
        await desk.turns()
    desk.check_whole(path)

    path = await desk.queue()
    await desk.turns()
    await die(8)
    await desk.turns()
    assert ok(desk.admin.get(path))["reason"] == "interrupted"


async def test_it_waits_out_an_outage_of_any_length(desk, monkeypatch):
    path = await desk.queue()
    await desk.turns(2)
    with monkeypatch.context() as patch:
        patch.setattr(desk.context.services.reports, "ListGames", raising(HistoryStarting()))
        assert await desk.turns(10) > now()
    await desk.turns(2)
    desk.check_whole(path)


async def test_without_its_files_as_after_a_restore_it_starts_again_or_says_so(desk):
    done = await desk.queue()
    await desk.turns(4)
    running = await desk.queue()
    await desk.turns(2)
    shutil.rmtree(desk.folder)
    await desk.turns(5)
    desk.check_whole(running)
    assert ok(desk.admin.get(done))["reason"] == "file_lost"
    assert "restore" in refused(desk.admin.get(f"{done}/file"), 422, "invalid_request")


@pytest.mark.parametrize(
    ("owner", "name", "value", "reason"),
    [
        (job, "MOST_GAMES", 2, "too_many_games"),
        (job, "DISTRICT_GIGABYTES", 1e-8, "no_room"),
        (job, "_SPARE_DISK_BYTES", 2**62, "no_room"),
        (GrowingZip, "finish", raising(OSError(errno.ENOSPC, "Full")), "no_room"),
    ],
    ids=["games", "share", "spare", "full"],
)
async def test_past_a_limit_it_fails_and_leaves_no_file(
    desk, monkeypatch, owner, name, value, reason
):
    monkeypatch.setattr(owner, name, value)
    path = await desk.queue()
    await desk.turns(5)
    export = ok(desk.admin.get(path))
    assert (export["status"], export["reason"]) == ("failed", reason) and export["detail"]
    assert not list(desk.folder.glob("*"))


async def test_a_teacher_keeps_an_export_while_they_teach_the_classes_that_it_came_to_hold(desk):
    teacher = desk.district.person("teacher")
    path = await desk.queue(teacher)
    held, idle = (desk.district.school_class(teacher, "Ada", "Bo") for _ in "12")
    game = Lesson(desk.district.system.api, teacher.token, game="shapes", class_id=held["id"]).game(
        1
    )
    await desk.turns(2)

    ok(desk.admin.patch(f"/v1/classes/{idle['id']}", json={"teacher_ids": []}))
    assert Exported(teacher.get(f"{path}/file").content).game_ids == {game.id}
    too_late = await desk.queue(teacher, class_id=held["id"])
    ok(desk.admin.patch(f"/v1/classes/{held['id']}", json={"teacher_ids": []}))
    refused(teacher.get(f"{path}/file"), 404, "not_found")
    await desk.turns()
    assert [each["reason"] for each in ok(teacher.get("/v1/exports"))["exports"]] == ["class_lost"]
    refused(teacher.get(f"{too_late}/file"), 422, "invalid_request")


async def test_a_class_that_is_lost_before_its_games_are_packed_does_not_take_the_export(desk):
    teacher = desk.district.person("teacher")
    room = desk.district.school_class(teacher, "Ada", "Bo")
    Lesson(desk.district.system.api, teacher.token, game="shapes", class_id=room["id"])
    own = teacher.new_game("shapes")
    path = await desk.queue(teacher)
    await desk.turns()
    ok(desk.admin.patch(f"/v1/classes/{room['id']}", json={"teacher_ids": []}))
    await desk.turns()
    assert Exported(teacher.get(f"{path}/file").content).game_ids == {own.id}


async def test_one_caller_may_have_only_so_many(desk, monkeypatch):
    for _ in range(10):
        await desk.queue()
    assert "10 exports waiting" in refused(desk.admin.post("/v1/exports"), 429, RateLimited.code)
    monkeypatch.setattr(servicer, "_MOST_KEPT", 10)
    principal = await authenticate(desk.context.storage, desk.admin.token)
    with pytest.raises(InvalidRequest, match="Delete one first"):
        asked = pb.CreateExportRequest(principal=principal)
        await servicer.ExportServicer(desk.context).create_export(asked)


async def test_it_expires_with_its_file(desk):
    path = await desk.queue()
    row = await desk.records.get(EXPORTS, path.rpartition("/")[2])
    assert await desk.turns(5) == row.body.expires_at
    row = await desk.records.get(EXPORTS, row.id)
    row.body.expires_at = now()
    await desk.records.save([row])
    refused(desk.admin.get(f"{path}/file"), 404, "not_found")
    assert await desk.turns() is None
    assert not desk.folder.exists() and not await desk.records.many(EXPORTS, [row.id])


async def test_an_erasure_reaches_each_export_that_holds_the_person_even_in_mid_turn(
    desk, monkeypatch
):
    teacher = desk.district.person("teacher")
    holding, unrelated = desk.admin.export(), teacher.export()
    pseudonym = Exported(desk.admin.get(file_path(holding)).content).seats[0]["person"].encode()
    desk.until_the_workers_rest()
    pack = Packer.pack

    async def pack_and_erase(packer, game):
        packed = await pack(packer, game)
        desk.erase(desk.pupil.id)
        return packed

    running = await desk.queue()
    await desk.turns()
    monkeypatch.setattr(Packer, "pack", pack_and_erase)
    await desk.turns()

    assert ok(desk.admin.get(f"/v1/exports/{holding['id']}"))["reason"] == "withdrawn"
    assert "erased" in refused(desk.admin.get(file_path(holding)), 422, "invalid_request")
    assert not list(desk.folder.glob(f"{holding['id']}*"))
    assert teacher.get(file_path(unrelated)).is_success
    desk.admin.ended(running)
    assert pseudonym not in b"".join(desk.check_whole(running).files.values())

    desk.erase(teacher.id)
    refused(desk.admin.get(file_path(unrelated)), 404, "not_found")


async def test_retention_withdraws_an_export_with_its_oldest_game_and_a_district_takes_all(desk):
    oldest, middle, _ = ok(desk.admin.get("/v1/games"))["games"][::-1]
    holding, later = desk.admin.export(), desk.admin.export(since=middle["created_at"])
    row = await desk.records.get(EXPORTS, later["id"])
    await expire(desk.context, desk.records, before=row.body.period.since)
    assert ok(desk.admin.get(f"/v1/exports/{holding['id']}"))["reason"] == "withdrawn"
    assert desk.admin.get(file_path(later)).is_success
    assert exported(desk.admin).game_ids == set(desk.game_ids) - {oldest["id"]}
    assert ok(desk.admin.get("/v1/exports"))["exports"][0]["skipped_games"] == 0

    await DistrictServicer(desk.context).delete(desk.district.id)
    assert not desk.folder.exists()
