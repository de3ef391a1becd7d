"""Changing files so that a crash leaves the old one or the new one, and never a part of either."""

import asyncio
import fcntl
import glob
import os
import secrets
import shutil
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from polyhall_proto.problems import Unavailable

PRIVATE = 0o600

_LOCK_TRIES, _SECONDS_BETWEEN_TRIES = 3000, 0.01


class FileLocked(Unavailable):
    file: str
    en = "Another process holds {file}. Try again shortly."
    es = "Otro proceso está usando {file}. Inténtalo de nuevo en un momento."


@contextmanager
def whole_file(path: Path, mode: int = 0o666) -> Iterator[BinaryIO]:
    """The file and its name are on disk when the block ends."""
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}.draft")
    try:
        draft.touch(mode)
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        if error.filename not in (None, str(draft)):
            raise
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)
    remove_drafts(path)
    sync_folder(path.parent)


def remove_file(path: Path) -> None:
    """For good, with its drafts, and whatever stands in its place."""
    remove_drafts(path)
    with suppress(FileNotFoundError, NotADirectoryError):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
        sync_folder(path.parent)


def remove_drafts(path: Path) -> None:
    """A writer that was killed left its draft, which may hold a name that has since been erased."""
    for stale in path.parent.glob(f"{glob.escape(path.name)}.*.draft"):
        stale.unlink(missing_ok=True)


def sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


@asynccontextmanager
async def locked(path: Path) -> AsyncIterator[None]:
    """NFS shares a lock between machines only if it is on a plain file that is open for writing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        for _ in range(_LOCK_TRIES):
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
        else:
            raise FileLocked(file=path.name)
        yield
