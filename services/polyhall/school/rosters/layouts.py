"""Tells which export some sheets are, and which of its files each one is.

Headers say the format. Names say the file, because several files of a format can have the same
header; a file with no helpful name is known by a column that only it has.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from polyhall.school.rosters import refusals
from polyhall.school.rosters.draft import Draft
from polyhall.school.rosters.files.sheet import Sheet, SheetRow, keyword
from polyhall.school.rosters.findings import BadRoster, Warnings, file_words
from polyhall.school.rosters.roster import Roster
from polyhall.school.rosters.table import Columns, RosterRow, RosterTable, locate
from polyhall_proto.wording import Words

# Words in the names of the exports' other files. These are parsed only as an `extra`.
_UNUSED = (
    *("academicsession", "admins", "categories", "contacts", "courses", "demographic", "guardian"),
    *("lineitem", "relationship", "resource", "results", "scorescale", "staff", "userflag"),
    *("learningobjective", "userprofile"),
)


@dataclass(frozen=True, eq=False)
class FileLayout:
    """One file of an export."""

    file: str
    columns: Columns
    required: tuple[str, ...]
    telltales: str = ""  # headers, any of which tells this file from the others

    @property
    def stem(self) -> str:
        return keyword(self.file.removesuffix(".csv")).removesuffix("s")


@dataclass(frozen=True, eq=False)
class ExportFamily:
    name: Words
    marks: str  # headers, any of which shows that a file is of this family
    layouts: tuple[FileLayout, ...]
    read: Callable[["RosterExport", Draft], Roster]


@dataclass(frozen=True)
class RosterExport:
    family: ExportFamily
    tables: dict[FileLayout, RosterTable]
    unused: Sequence[Sheet]
    extras_read: list[Sheet] = field(default_factory=list)

    def sheets_read(self) -> list[Sheet]:
        return [*(table.sheet for table in self.tables.values()), *self.extras_read]

    def extra(self, layout: FileLayout, warnings: Warnings) -> list[RosterRow] | None:
        """The rows of a file that the roster can do without, or None if it must."""
        for sheet in self.unused:
            if keyword(sheet.label).removesuffix("s").endswith(layout.stem):
                try:
                    table = RosterTable.by_header(
                        sheet, _header(sheet, layout), layout.columns, warnings
                    )
                    self.extras_read.append(sheet)
                    return [record.checked() for record in table]
                except BadRoster as refusal:
                    cause, file, row, column = refusal.finding
                    warnings.add(refusals.ExtraFileLeftOut(cause=cause), file, row, column)
        return None

    def require(self, layout: FileLayout, *, because: FileLayout) -> None:
        if because in self.tables and layout not in self.tables:
            missing = refusals.RosterFileMissing(file=layout.file)
            raise BadRoster(missing, self.tables[because].sheet.file)


class _Evidence(IntEnum):
    TELLTALE = 1
    PART_OF_NAME = 2
    NAME = 3


class _Match(NamedTuple):
    evidence: _Evidence
    family: ExportFamily
    layout: FileLayout
    sheet: Sheet
    header: SheetRow


def recognize(
    sheets: Sequence[Sheet], families: Sequence[ExportFamily], warnings: Warnings
) -> RosterExport | None:
    """The export that these sheets are, or None if they are of no known family."""
    used = [s for s in sheets if len(sheets) == 1 or not _has_unused_name(s)]
    best = [max(_matches(s, families), key=lambda m: m.evidence, default=None) for s in used]
    matches = sorted(filter(None, best), key=lambda match: -match.evidence)
    if not matches:
        _refuse_strays(used, families)
        return None
    export = RosterExport(matches[0].family, {}, [s for s in sheets if _has_unused_name(s)])
    chosen: dict[FileLayout, _Match] = {}
    for match in matches:
        first = chosen.setdefault(match.layout, match)
        if match.family is not export.family:
            other = file_words(matches[0].sheet.file)
            raise BadRoster(
                refusals.MixedExports(family=match.family.name, other=other), match.sheet.file
            )
        if first is match:
            table = RosterTable.by_header(match.sheet, match.header, match.layout.columns, warnings)
            export.tables[match.layout] = table
        elif first.evidence == match.evidence:
            twice = refusals.RosterFileTwice(
                file=match.layout.file, other=file_words(first.sheet.file)
            )
            raise BadRoster(twice, match.sheet.file)
    for sheet in used:
        if any(match.sheet is sheet for match in chosen.values()):
            continue
        # Now that the family is known, a name is evidence enough.
        layout = _named_layout(sheet, export.family)
        if layout and layout not in export.tables:
            export.tables[layout] = RosterTable.by_header(
                sheet, _header(sheet, layout), layout.columns, warnings
            )
        else:
            warnings.add(refusals.FileNotOfTheExport(), sheet.file)
    return export


def _has_unused_name(sheet: Sheet) -> bool:
    name = keyword(sheet.label)
    last = keyword(sheet.label.replace("-", "_").rpartition("_")[2])
    # The last word decides in "staff_users", so the name must not end like a file that we read.
    wanted = last in ("users", "roles", "classes", "enrollments", "teachers", "sections")
    return any(word in name for word in _UNUSED) and not wanted


def _is_named(sheet: Sheet, layout: FileLayout) -> bool:
    return keyword(sheet.label).removesuffix("s") == layout.stem


def _has_any(headers: str, row: SheetRow) -> bool:
    return bool(headers and locate({"any": headers}, row))


def _matches(sheet: Sheet, families: Sequence[ExportFamily]) -> Iterator[_Match]:
    for family in families:
        for row in sheet.head:
            if not _has_any(family.marks, row):
                continue
            for layout in family.layouts:
                if not locate(layout.columns, row).keys() >= set(layout.required):
                    continue
                if _is_named(sheet, layout):
                    yield _Match(_Evidence.NAME, family, layout, sheet, row)
                elif layout.stem in keyword(sheet.label):
                    yield _Match(_Evidence.PART_OF_NAME, family, layout, sheet, row)
                elif _has_any(layout.telltales, row):
                    yield _Match(_Evidence.TELLTALE, family, layout, sheet, row)


def _named_layout(sheet: Sheet, family: ExportFamily) -> FileLayout | None:
    return next((layout for layout in family.layouts if _is_named(sheet, layout)), None)


def _header(sheet: Sheet, layout: FileLayout) -> SheetRow:
    """The header, or a refusal that says what the file lacks to be what its name promises."""
    if not sheet.head:
        raise BadRoster(refusals.EmptyRosterFile(), sheet.file)
    header = max(sheet.head, key=lambda row: len(locate(layout.columns, row)))
    found = locate(layout.columns, header)
    for column in layout.required:
        if column not in found:
            name = layout.columns[column].partition("|")[0]
            raise BadRoster(refusals.ColumnMissing(column=name), sheet.file, header.number, name)
    return header


def _refuse_strays(sheets: Sequence[Sheet], families: Sequence[ExportFamily]) -> None:
    """An export's odd file must not pass for a teacher's list of pupils."""
    for sheet in sheets:
        for family in families:
            if any(_has_any(family.marks, row) for row in sheet.head) and _is_export(sheet):
                if layout := _named_layout(sheet, family):
                    _header(sheet, layout)
                files = ", ".join(layout.file for layout in family.layouts)
                raise BadRoster(
                    refusals.OnlyPartOfExport(family=family.name, files=files), sheet.file
                )


def _is_export(sheet: Sheet) -> bool:
    """A teacher's list can have a School ID too, but none of these."""
    headers = "sourcedId|userSourcedId|School SIS ID|Section SIS ID|School DfE Number|Staff_id"
    return any(_has_any(headers, row) for row in sheet.head)
