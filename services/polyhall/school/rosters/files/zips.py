"""Zips, opened so that a small one cannot take much time or memory."""

import io
import zipfile
import zlib
from collections.abc import Callable

from polyhall.school.rosters.files import refusals
from polyhall.school.rosters.findings import BadRoster
from polyhall.school.rosters.limits import MAX_FILES, MAX_PACKING_RATIO, RATIO_FREE_BYTES
from polyhall_proto.problems import Problem

_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENCRYPTED = 0x1
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)


class SizeBudget:
    """What is left of a limit that all the files of one roster share."""

    def __init__(self, limit: int, refusal: Problem) -> None:
        self._left = limit
        self._refusal = refusal

    def spend(self, size: int, file: str) -> None:
        self._left -= size
        if self._left < 0:
            raise BadRoster(self._refusal, file)


class ZipArchive:
    def __init__(self, file: str, data: bytes) -> None:
        self.file = file
        # Counted first, because zipfile builds an object for every entry as it opens.
        if data.count(_DIRECTORY_ENTRY) > MAX_FILES:
            raise BadRoster(refusals.TooManyFilesInZip(most=MAX_FILES), file)
        self._size = len(data)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise self._damaged() from None

    def has(self, name: str) -> bool:
        return name in self._zip.namelist()

    def unpack(self, wanted: Callable[[str], bool], budget: SizeBudget) -> list[tuple[str, bytes]]:
        entries = [entry for entry in self._zip.infolist() if wanted(entry.filename)]
        size = sum(entry.file_size for entry in entries)
        budget.spend(size, self.file)
        if size > max(RATIO_FREE_BYTES, MAX_PACKING_RATIO * self._size):
            raise BadRoster(refusals.ZipPackedTooTightly(most=MAX_PACKING_RATIO), self.file)
        return [(entry.filename, self._read(entry)) for entry in entries]

    def _read(self, entry: zipfile.ZipInfo) -> bytes:
        if entry.flag_bits & _ENCRYPTED:
            raise BadRoster(refusals.ZipHasPassword(), self.file)
        # zipfile cannot bound the output of the other methods.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadRoster(refusals.UnusualZipCompression(), self.file)
        try:
            with self._zip.open(entry) as stream:
                # With no size given, an entry that lies about its own is inflated in full.
                return stream.read(entry.file_size + 1)
        except _DAMAGE:
            raise self._damaged() from None

    def _damaged(self) -> BadRoster:
        return BadRoster(refusals.DamagedRosterFile(), self.file)
