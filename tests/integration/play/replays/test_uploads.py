"""An uploaded log is a file, from its arrival to its expiry."""

import os
import tracemalloc
import zlib
from random import Random

import pytest

from polyhall.backup.copying import copy_in, copy_out
from polyhall.infra.ids import new_id
from polyhall.infra.redis import keys
from polyhall.infra.redis.receipts import NO_KEY
from polyhall.play.replays.cleaning import drop_unneeded_files
from polyhall.play.replays.store import ReplayStore
from polyhall.play.replays.tasks import verify_upload
from polyhall.school.districts.servicer import DistrictServicer
from polyhall_proto import pb
from polyhall_proto.problems import NotFound
from polyhall_rules.text import Language, add_words
from tests.support.logs import saved

MB = 2**20
FIRST_LINES = b"".join(saved("shapes").splitlines(keepends=True)[:3])


@pytest.fixture
def replays(store):
    return ReplayStore(store)


async def upload(replays, log, district_id=""):
    with replays.files.create(replay_id := new_id("rp")) as file:
        file.write(log)
    return (await replays.queue(replay_id, pb.Owner(district_id=district_id), NO_KEY)).id


async def verified(context, replay_id):
    await verify_upload(context, replay_id, 0)
    return (await ReplayStore(context.storage).get(replay_id)).body.verification


def files_of(replays):
    return {path for _, path in replays.files.each()}


@pytest.mark.parametrize(
    ("start", "filling", "bad_version", "cause"),
    [
        (b"", Random(0).randbytes(MB), 0, "not a Polyhall log"),
        (b"", b"\0" * MB, 0, "Line 1 is longer than 1 MB"),
        (b"", b"\r\n" * (MB // 2), 0, "empty"),
        (FIRST_LINES, Random(0).randbytes(MB), 3, "Line 4"),
        (FIRST_LINES, b"[" * MB, 3, "Line 4 is longer than 1 MB"),
        (FIRST_LINES.decode().encode("utf-16"), b"x\0\n\0" * (MB // 4), 3, "Line 4"),
    ],
    ids=["noise", "zeros", "blank lines", "a log, then noise", "one long line", "UTF-16"],
)
async def test_a_large_file_is_rejected_at_its_first_bad_line_without_being_held(
    context, replays, start, filling, bad_version, cause
):
    replay_id = await upload(replays, start + filling * 24)
    tracemalloc.start()
    outcome = await verified(context, replay_id)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (outcome.status, outcome.bad_version) == (pb.REPLAY_STATUS_REJECTED, bad_version)
    assert cause in outcome.detail
    assert peak < 10 * MB
    assert not files_of(replays)


async def test_a_log_that_the_first_release_queued_in_redis_is_verified_and_leaves_it(
    context, replays, store
):
    replay_id = (await replays.queue(new_id("rp"), pb.Owner(), NO_KEY)).id
    key = keys.document(replay_id)
    await store.command("HSET", key, "attachment", zlib.compress(saved("shapes")))
    assert (await verified(context, replay_id)).finished
    assert len(await replays.entries(replay_id)) == 15
    assert not await store.command("HEXISTS", key, "attachment")


async def test_a_rejection_that_the_first_release_stored_reads_in_both_languages(replays):
    replay_id = await upload(replays, b"")
    old = pb.Verification(status=pb.REPLAY_STATUS_REJECTED, detail="The log is empty.")
    await replays.settle(await replays.get(replay_id), old, [])
    for language, words in ((Language.ENGLISH, old.detail), (Language.SPANISH, "Súbelo otra vez")):
        add_words(replay := (await replays.get(replay_id)).body, language)
        assert words in replay.verification.detail


async def test_a_file_that_is_lost_or_damaged_is_asked_for_again(context, replays):
    lost, damaged = [await upload(replays, saved("shapes")) for _ in range(2)]
    replays.files.sent(lost).unlink()
    assert "Upload it again" in (await verified(context, lost)).detail
    await verified(context, damaged)
    for size in (100, 0):
        os.truncate(replays.files.verified(damaged), size)
        with pytest.raises(NotFound, match="Upload it again"):
            await replays.entries(damaged)


async def test_a_sweep_keeps_only_the_files_that_are_needed_or_still_arriving(
    context, replays, store
):
    files = replays.files
    waiting, kept, expired = [await upload(replays, saved("shapes")) for _ in range(3)]
    await verified(context, kept), await verified(context, expired)
    await store.command("DEL", keys.document(expired))
    for left_by_a_crash in (kept, new_id("rp")):
        files.create(left_by_a_crash).close()
    for path in files_of(replays):
        os.utime(path, (0, 0))
    files.create(arriving := new_id("rp")).close()
    await drop_unneeded_files(context)
    assert files_of(replays) == {files.sent(waiting), files.verified(kept), files.sent(arriving)}


async def test_a_districts_uploads_go_with_it(context, replays):
    districts = DistrictServicer(context)
    district = await districts.create("Hexagon Hill")
    await verified(context, await upload(replays, saved("shapes"), district.id))
    other = await upload(replays, saved("shapes"), new_id("di"))
    await districts.delete(district.id)
    assert files_of(replays) == {replays.files.sent(other)}


async def test_a_backup_holds_uploads_that_are_waiting_or_verified(context, replays, store):
    waiting, done = [await upload(replays, saved("shapes")) for _ in range(2)]
    await verified(context, done)
    records = [record async for record in copy_out(store)]
    await store.command("FLUSHALL")
    for path in files_of(replays):
        path.unlink()
    await copy_in(store, records)
    assert (await verified(context, waiting)).finished
    assert len(await replays.entries(done)) == 15
