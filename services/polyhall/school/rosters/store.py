"""Imports, and their files. A file may hold passwords, so it waits on disk and not in Redis."""

import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from polyhall.infra.redis.records import ALL, WAITING, RecordType
from polyhall.infra.settings import Settings
from polyhall.school.rosters.imports.refusals import NoImportPreview, NoSuchImport
from polyhall_proto import pb

_ORPHAN_SECONDS = 24 * 60 * 60


def _import_terms(job: pb.RosterImport) -> list[str]:
    waits = job.status in (pb.IMPORT_STATUS_QUEUED, pb.IMPORT_STATUS_RUNNING)
    return [ALL, WAITING] if waits else [ALL]


IMPORTS = RecordType("imports", pb.RosterImport, NoSuchImport, _import_terms)
PREVIEWS = RecordType("import_previews", pb.ImportPreview, NoImportPreview, lambda _: [ALL])
"""Under the import's id. Only here does an import keep names."""


class Upload:
    def __init__(self, settings: Settings, district_id: str, import_id: str) -> None:
        self._path = _folder(settings) / f"{district_id}.{import_id}"

    def open(self) -> BinaryIO:
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._path.touch(0o600)
        return self._path.open("wb")

    def read(self) -> bytes:
        return self._path.read_bytes()

    def drop(self) -> None:
        self._path.unlink(missing_ok=True)


def drop_orphans(settings: Settings) -> None:
    """A gateway that dies while it takes a file leaves it with no job."""
    for path in _folder(settings).glob("*"):
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < time.time() - _ORPHAN_SECONDS:
                path.unlink()


def drop_district_uploads(settings: Settings, district_id: str) -> None:
    for path in _folder(settings).glob(f"{district_id}.*"):
        path.unlink(missing_ok=True)


def _folder(settings: Settings) -> Path:
    return settings.data_dir / "uploads"
