"""The top of a list, for its sender to pick columns over. Nothing of it is stored."""

from collections.abc import Sequence

from polyhall.school.rosters.choices import COLUMNS, Choices
from polyhall.school.rosters.files.encodings import is_unicode
from polyhall.school.rosters.files.sheet import Sheet, SheetRow, tidy
from polyhall.school.rosters.files.sources import open_sheets
from polyhall.school.rosters.findings import BadRoster, Warnings
from polyhall.school.rosters.formats.lists.headers import columns_in
from polyhall.school.rosters.formats.lists.layout import (
    known_layout,
    main_sheet,
    picked_layout,
    width_of,
)
from polyhall.school.rosters.formats.lists.reader import filled_sheets
from polyhall.school.rosters.limits import MAX_LIST_BYTES, MAX_WORKBOOK_COLUMNS
from polyhall_proto import pb

_CELL_LENGTH = 80


def sample_of(request: pb.SampleRequest) -> pb.RosterSample:
    choices = Choices.of(request)
    try:
        sheet = main_sheet(
            filled_sheets(open_sheets(request.file, choices.encoding, MAX_LIST_BYTES))
        )
    except BadRoster as refusal:
        raise refusal.finding.cause from None
    positions, first_row = _layout(sheet, choices)
    columns = {positions[name]: column for column, name in COLUMNS.items() if name in positions}
    width = min(width_of(sheet.head), MAX_WORKBOOK_COLUMNS)
    return pb.RosterSample(
        file=sheet.file,
        encoding=choices.encoding or (None if is_unicode(sheet.encoding) else sheet.encoding),
        columns=[columns.get(place, pb.LIST_COLUMN_SKIP) for place in range(width)],
        first_row=next((row.number for row in sheet.head if row.number >= first_row), first_row),
        rows=[
            pb.SampleRow(number=number, cells=[tidy(cell)[:_CELL_LENGTH] for cell in cells[:width]])
            for number, cells in sheet.head
        ],
    )


def _layout(sheet: Sheet, choices: Choices) -> tuple[dict[str, int], int]:
    try:
        if choices.columns:
            layout = picked_layout(sheet, choices, Warnings())
        else:
            layout = known_layout(sheet, Warnings())
    except BadRoster:
        return _outline(sheet.head)
    return layout.positions, layout.first_row


def _outline(rows: Sequence[SheetRow]) -> tuple[dict[str, int], int]:
    """Where to start from, in a layout that is not known: any header's columns, under any title."""
    header = max(rows, key=lambda row: len(columns_in(row)))
    if known := columns_in(header):
        return known, header.number + 1
    fullest = max(rows, key=lambda row: sum(map(bool, row.cells)))
    return {}, fullest.number
