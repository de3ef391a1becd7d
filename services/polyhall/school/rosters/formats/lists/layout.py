"""Where a list's pupils start and what its columns hold: as its header says, or its sender."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

from polyhall.school.rosters.choices import Choices
from polyhall.school.rosters.files.sheet import Sheet, SheetRow, tidy
from polyhall.school.rosters.findings import BadRoster, Warnings
from polyhall.school.rosters.formats import refusals
from polyhall.school.rosters.formats.lists.classes import with_class_columns
from polyhall.school.rosters.formats.lists.gradebooks import classroom_preamble, labelled_class
from polyhall.school.rosters.formats.lists.headerless import guess_layout
from polyhall.school.rosters.formats.lists.headers import columns_in, header_score, spelled_out
from polyhall.school.rosters.table import RosterTable


class ListLayout(NamedTuple):
    table: RosterTable
    title: str  # the class that the rows above the pupils name, if any
    # As the sender sees the sheet. The table may have joined or moved its cells.
    positions: dict[str, int]
    first_row: int


def known_layout(sheet: Sheet, warnings: Warnings) -> ListLayout:
    """Raises BadRoster if it cannot be told."""
    rows = tidy_rows(sheet)
    head = rows[: len(sheet.head)]
    if header := _header_in(head):
        return _under_header(sheet, rows, header, warnings)
    if preamble := classroom_preamble(head):
        positions = {"family": 0, "given": 1, "email": 2}
        return _placed(sheet, rows, positions, preamble.last_row + 1, warnings)
    guess = guess_layout(sheet, rows, warnings)
    fitted = replace(sheet, rows=guess.rows.__iter__)
    table = RosterTable(fitted, guess.header, columns_in(guess.header), warnings)
    return ListLayout(table, "", guess.positions, guess.first_row)


def picked_layout(sheet: Sheet, choices: Choices, warnings: Warnings) -> ListLayout:
    rows = tidy_rows(sheet)
    if max(choices.positions.values()) >= (width := width_of(rows)):
        raise BadRoster(refusals.PickedColumnMissing(count=width), sheet.file)
    header = _header_in(rows[: len(sheet.head)])
    first_row = choices.first_row or (header.number + 1 if header else 1)
    return _placed(sheet, rows, choices.positions, first_row, warnings)


def main_sheet(sheets: Sequence[Sheet]) -> Sheet:
    """The one over which columns are picked: the first with a header, or else the longest."""
    headed = (sheet for sheet in sheets if _header_in(sheet.head))
    return next(headed, None) or max(sheets, key=lambda sheet: len(sheet.head))


def tidy_rows(sheet: Sheet) -> list[SheetRow]:
    return [SheetRow(number, [tidy(cell) for cell in cells]) for number, cells in sheet.rows()]


def width_of(rows: Sequence[SheetRow]) -> int:
    return max(len(row.cells) for row in rows)


def _header_in(rows: Sequence[SheetRow]) -> SheetRow | None:
    best = max(map(spelled_out, rows), key=header_score, default=None)
    return best if best and header_score(best)[0] else None


def _under_header(
    sheet: Sheet, rows: list[SheetRow], header: SheetRow, warnings: Warnings
) -> ListLayout:
    above = [row for row in rows if row.number < header.number]
    below = [row for row in rows if row.number > header.number]
    seen = positions = with_class_columns(columns_in(header), header, below)
    if len(header.cells) == 1 and sheet.spaced_commas:
        rows = [SheetRow(number, [", ".join(filter(None, cells))]) for number, cells in rows]
        seen = {"family": 0, "given": 1}
    elif sheet.is_grid:
        # In a workbook no comma can shift a cell, so notes beside the list do no harm.
        header = _widened(header, width_of(rows))
    table = RosterTable(replace(sheet, rows=rows.__iter__), header, positions, warnings)
    table.refuse_twins()
    return ListLayout(table, labelled_class(above), seen, header.number + 1)


def _placed(
    sheet: Sheet,
    rows: list[SheetRow],
    positions: dict[str, int],
    first_row: int,
    warnings: Warnings,
) -> ListLayout:
    above = [row for row in rows[: len(sheet.head)] if row.number < first_row]
    width = max(width_of(rows), *(place + 1 for place in positions.values()))
    # Warnings quote the header, so a row that may be a pupil's cannot serve as one.
    header = _header_in(above) or SheetRow(0, [_letters(place) for place in range(width)])
    header = _widened(SheetRow(first_row - 1, header.cells), width)
    # A header in unknown words may be repeated further down.
    kept = [row for row in rows if not above or row.cells != above[-1].cells]
    table = RosterTable(replace(sheet, rows=kept.__iter__), header, positions, warnings)
    preamble = classroom_preamble(rows[: len(sheet.head)])
    title = preamble.class_name if preamble else labelled_class(above)
    return ListLayout(table, title, positions, first_row)


def _widened(header: SheetRow, width: int) -> SheetRow:
    return SheetRow(header.number, header.cells + [""] * (width - len(header.cells)))


def _letters(place: int) -> str:
    """A column's name in a spreadsheet."""
    return (_letters(place // 26 - 1) if place >= 26 else "") + ascii_uppercase[place % 26]
