"""Exports and their folders. A row says which folder counts, and any other is left over."""

import asyncio
import os
import secrets
import shutil
from collections.abc import Iterable, Set
from contextlib import suppress
from pathlib import Path

from polyhall.infra.files import remove_file
from polyhall.infra.redis.records import ALL, Records, RecordType
from polyhall.infra.settings import Settings
from polyhall.school.exports.growing_zip import ZIP_NAME
from polyhall.school.exports.refusals import NoSuchExport
from polyhall_proto import pb

TASK = "export"
"""On a district. It takes its exports further, and deletes what has expired or is left over."""


def holder_of(principal: pb.Principal) -> str:
    return principal.person_id or principal.key_id


EXPORTS = RecordType(
    "exports", pb.Export, NoSuchExport, lambda job: [ALL, holder_of(job.principal)]
)


def is_waiting(job: pb.Export) -> bool:
    return job.status in (pb.EXPORT_STATUS_QUEUED, pb.EXPORT_STATUS_RUNNING)


def is_of_whole_district(job: pb.Export) -> bool:
    return job.principal.role == pb.PERSON_ROLE_ADMIN and not job.class_id


def start_afresh(job: pb.Export) -> None:
    job.status, job.percent, job.games, job.skipped_games = pb.EXPORT_STATUS_QUEUED, 0, 0, 0
    job.work.CopyFrom(pb.ExportWork(folder=f"{job.id}.{secrets.token_hex(4)}"))


class ExportFolder:
    def __init__(self, settings: Settings, job: pb.Export) -> None:
        self.path = _district_folder(settings, job.principal.district_id) / job.work.folder
        self.zip, self.lock = self.path / ZIP_NAME, self.path / "lock"
        self._people = self.path / "people"

    def make(self) -> None:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)

    def note_people(self, person_ids: Iterable[str]) -> None:
        """So that an erasure withdraws only the exports that hold the person."""
        with self._people.open("a") as file:
            # It starts afresh, in case a crash left the last line unfinished.
            file.write("\n" + "\n".join(person_ids))
            file.flush()
            os.fsync(file.fileno())

    def has_any_of(self, person_ids: Set[str]) -> bool:
        with suppress(FileNotFoundError), self._people.open() as file:
            return not person_ids.isdisjoint(map(str.strip, file))
        return False


async def drop_leftovers(settings: Settings, records: Records) -> None:
    """The folders are listed first, as each is named by its row before it is made."""
    district = _district_folder(settings, records.district_id)
    found = await asyncio.to_thread(list, district.glob("*"))
    needed = {row.body.work.folder for row in await records.find(EXPORTS, ALL)}
    for folder in found:
        if folder.name not in needed:
            await asyncio.to_thread(_remove, folder)
    if not needed:
        with suppress(OSError):  # It is gone already, or a new export has just begun in it.
            district.rmdir()


def _remove(folder: Path) -> None:
    # Another process may be deleting it too, or writing its last. Only a lasting fault is raised.
    shutil.rmtree(folder, ignore_errors=True)
    remove_file(folder)


def _district_folder(settings: Settings, district_id: str) -> Path:
    return settings.data_dir / "exports" / district_id
