"""Finds the sheets in a folder, a zip or one file. A file's kind is told from its bytes."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from polyhall.school.rosters.files import refusals
from polyhall.school.rosters.files.delimited import text_sheet
from polyhall.school.rosters.files.encodings import detect_encoding
from polyhall.school.rosters.files.sheet import Sheet, tidy
from polyhall.school.rosters.files.workbook import workbook_sheets
from polyhall.school.rosters.files.zips import SizeBudget, ZipArchive
from polyhall.school.rosters.findings import NAMELESS_FILE, BadRoster
from polyhall.school.rosters.limits import MAX_BYTES, MAX_FILES, MAX_LINES, MAX_WORKBOOK_BYTES, MB

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".zip")
_CLUTTER = (".", "~$", "__macosx", "readme", "license", "licence")
_TOO_LARGE = refusals.RosterTooLarge(most_megabytes=MAX_BYTES // MB)


def open_sheets(
    source: Path | bytes, encoding: str | None = None, most_unpacked: int = MAX_BYTES
) -> list[Sheet]:
    opener = _Opener(encoding, most_unpacked)
    if isinstance(source, bytes):
        if len(source) > MAX_BYTES:
            raise BadRoster(_TOO_LARGE)
        return list(opener.sheets("", source))
    try:
        files = _read_path(source)
    except OSError as error:
        file = _printable(str(error.filename or source))
        raise BadRoster(refusals.RosterWillNotOpen(cause=str(error.strerror)), file) from None
    return [sheet for name, data in files for sheet in opener.sheets(name, data)]


def _read_path(path: Path) -> list[tuple[str, bytes]]:
    if not path.is_dir():
        with path.open("rb") as stream:  # it may be a pipe, which has no size
            data = stream.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise BadRoster(_TOO_LARGE, _printable(path.name))
        return [(path.name, data)]
    files = _files_in(path)
    if len(files) > MAX_FILES:
        raise BadRoster(refusals.TooManyFilesInFolder(most=MAX_FILES))
    if sum(file.stat().st_size for file in files) > MAX_BYTES:
        raise BadRoster(_TOO_LARGE)
    return [(file.relative_to(path).as_posix(), file.read_bytes()) for file in files]


def _files_in(folder: Path) -> list[Path]:
    """The nearest files, so that last term's export in a subfolder is not mixed in."""
    for pattern in ("*", "*/*", "*/*/*"):
        found = sorted(folder.glob(pattern))
        files = [f for f in found if _wanted(f.relative_to(folder).as_posix()) and f.is_file()]
        if files:
            # A zip beside loose CSV files is the one that they came out of.
            loose = any(file.suffix.lower() == ".csv" for file in files)
            return [file for file in files if not (loose and file.suffix.lower() == ".zip")]
    return []


def _wanted(name: str) -> bool:
    parts = PurePosixPath(name.lower().replace("\\", "/")).parts
    clutter = any(part.startswith(_CLUTTER) for part in parts)
    return name.lower().endswith(_SUFFIXES) and not clutter


def _printable(name: str) -> str:
    return tidy(name.replace("\\", "/").encode(errors="replace").decode())[-200:]


class _Opener:
    def __init__(self, encoding: str | None, most_unpacked: int) -> None:
        self._encoding = encoding
        self._for_zips = SizeBudget(
            most_unpacked, refusals.RosterUnpacksTooLarge(most_megabytes=most_unpacked // MB)
        )
        self._for_workbooks = SizeBudget(
            MAX_WORKBOOK_BYTES, refusals.WorkbookTooLarge(most_megabytes=MAX_WORKBOOK_BYTES // MB)
        )
        self._for_lines = SizeBudget(MAX_LINES, refusals.TooManyRosterLines(most=MAX_LINES))

    def sheets(self, name: str, data: bytes, *, zipped: bool = False) -> Iterator[Sheet]:
        label = PurePosixPath(_printable(name)).stem
        file = _printable(name) or NAMELESS_FILE
        if data.startswith(_OLD_OFFICE):
            raise BadRoster(refusals.OldOrLockedWorkbook(), file)
        if not data.startswith(_ZIP):
            self._for_lines.spend(max(data.count(b"\n"), data.count(b"\r")), file)
            yield text_sheet(file, label, data, self._encoding or detect_encoding(data))
            return
        archive = ZipArchive(file, data)
        if archive.has("[Content_Types].xml"):
            yield from workbook_sheets(archive, label, self._for_workbooks)
        elif zipped:
            raise BadRoster(refusals.ZipInsideZip(), file)
        else:
            for member, content in sorted(archive.unpack(_wanted, self._for_zips)):
                yield from self.sheets(member, content, zipped=True)
