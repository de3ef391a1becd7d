"""Checking a data folder, whether or not its system runs."""

import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from polyhall.backup.checking import Check
from polyhall.backup.restore_marks import is_redis_marked
from polyhall.infra.folder_marks import HOSTED, RESTORING, unfinished_restore
from polyhall.infra.settings import Settings
from polyhall.play.log.archive import ArchiveFolder
from polyhall.play.log.storage import Storage
from polyhall.school.privacy.erased_list import ErasedList, erased_list
from polyhall_cli.local.data_folder import DataFolder, read_format, shared_folder
from polyhall_cli.local.stopped_system import RedisStopped, opened
from polyhall_cli.running import running_settings
from polyhall_proto.problems import InvalidRequest, Unavailable

_SIGNS = "format", "archive", "erased.txt", "mark-*", HOSTED, RESTORING
_MANIFEST = "appendonlydir/appendonly.aof.manifest"
_TRIES = 5


async def check_folder(check: Check, folder: Path, redis_url: str | None) -> bool:
    """False if it has no Redis to look at."""
    shared = shared_folder(folder)
    if not shared.is_dir():
        raise InvalidRequest.for_operator(
            f"{folder} keeps its archive in {shared}, which is not there."
        )
    if not (redis_url or _is_data_folder(folder)):
        raise InvalidRequest.for_operator(f"{folder} is not a Polyhall data folder.")
    if unfinished := unfinished_restore(folder) or unfinished_restore(shared):
        check.fault(unfinished)
        return True
    if (folder / "format").exists():
        read_format(folder)
    if (folder / "secret").exists() and not (folder / "secret").read_bytes().strip(b"\0\n "):
        check.fault(f"{folder / 'secret'} is empty.")
    check.archive(ArchiveFolder(shared))
    erased = check.erased_list(erased_list(Settings(data_dir=shared)))
    if url := redis_url or _given_redis(folder):
        await _check_given(check, Storage(Settings(redis_url=url, data_dir=shared)), erased)
    elif (folder / "redis-version").exists() and shared == folder:
        await _check_own(check, folder, erased)
    else:
        return False
    return True


def _is_data_folder(folder: Path) -> bool:
    return any(any(folder.glob(sign)) for sign in _SIGNS)


def _given_redis(folder: Path) -> str | None:
    settings, own = running_settings(folder), folder / "redis-password"
    if settings is None or (own.exists() and own.read_text().strip() in settings.redis_url):
        return None
    return settings.redis_url


async def _check_given(check: Check, storage: Storage, erased: ErasedList) -> None:
    try:
        if await is_redis_marked(storage, storage.settings.data_dir):
            check.fault("A restore into this Redis did not finish. Run `polyhall restore` again.")
        else:
            await check.redis(storage, erased)
    finally:
        await storage.close()


async def _check_own(check: Check, folder: Path, erased: ErasedList) -> None:
    """Loads a copy of Redis's files, as the next start would. Redis writes to what it opens."""
    if not (folder / "redis" / _MANIFEST).exists():
        check.fault(f"{folder / 'redis' / _MANIFEST} is gone, and Redis needs it.")
        return
    with TemporaryDirectory(prefix="polyhall-") as scratch:
        _copy_at_rest(folder / "redis", Path(scratch, "redis"))
        shutil.copy(folder / "redis-version", scratch)
        try:
            async with opened(DataFolder(Path(scratch)), None, shared=folder) as context:
                await check.redis(context.storage, erased)
        except RedisStopped as stopped:
            words = stopped.detail.partition(f" (see {scratch}")[0]
            check.fault(f"The files in {folder / 'redis'} do not load. {words}")


def _copy_at_rest(source: Path, copy: Path) -> None:
    """A running Redis only appends, until a rewrite changes its manifest."""
    for _ in range(_TRIES):
        manifest = (source / _MANIFEST).read_bytes()
        shutil.rmtree(copy, ignore_errors=True)
        with suppress(shutil.Error):
            shutil.copytree(source / "appendonlydir", copy / "appendonlydir")
            if manifest == (source / _MANIFEST).read_bytes():
                return
    raise Unavailable.for_operator(f"The files in {source} cannot be copied to {copy.parent}.")
