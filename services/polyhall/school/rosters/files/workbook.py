"""The visible sheets of an xlsx workbook. openpyxl parses with defusedxml when it is installed."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from datetime import date, time, timedelta
from typing import Any

from polyhall.school.rosters.files import refusals
from polyhall.school.rosters.files.sheet import HEAD_ROWS, Sheet, SheetRow, tidy
from polyhall.school.rosters.files.zips import SizeBudget, ZipArchive
from polyhall.school.rosters.findings import BadRoster
from polyhall.school.rosters.limits import (
    MAX_SHEETS,
    MAX_VALUE_LENGTH,
    MAX_WORKBOOK_COLUMNS,
    MAX_WORKBOOK_ROWS,
    MAX_WORKBOOK_TEXT,
)

_UNNAMED = re.compile(r"(sheet|hoja|feuil|tabelle|planilha|table) ?\d*", re.IGNORECASE)
_OF_DATES = re.compile(
    r"[^:]{0,30}(date|fecha|term.?start|term.?end|exit|left|withdr|baja)[^:]{0,30}", re.IGNORECASE
)
_SHEET_TAG = re.compile(rb"<(?:\w+:)?sheet\s")
# Excel allows 255 characters. A format is scanned again for each style and cell that uses it.
_LONG_FORMAT = re.compile(rb"""formatCode\s*=\s*("[^"]{2000}|'[^']{2000})""")


def workbook_sheets(archive: ZipArchive, label: str, budget: SizeBudget) -> list[Sheet]:
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions it drops
            tabs = list(_tabs(_repacked(archive, budget), archive.file))
    except BadRoster:
        raise
    except Exception:  # openpyxl has no error of its own: it raises whatever it trips over
        raise BadRoster(refusals.UnreadableWorkbook(), archive.file) from None
    return [
        Sheet(
            f"{archive.file}[{title}]",
            label if len(tabs) == 1 and _UNNAMED.fullmatch(title) else title,
            rows.__iter__,
            is_grid=True,
        )
        for title, rows in tabs
    ]


def _repacked(archive: ZipArchive, budget: SizeBudget) -> io.BytesIO:
    """The XML parts alone, already inflated, so that openpyxl never meets a bomb."""
    buffer = io.BytesIO()
    parts = archive.unpack(lambda name: name.endswith((".xml", ".rels")), budget)
    with zipfile.ZipFile(buffer, "w") as plain:
        for name, data in parts:
            markup = data.replace(b"\0", b"")  # it may be UTF-16
            if _LONG_FORMAT.search(markup):
                raise BadRoster(refusals.NumberFormatTooLong(), archive.file)
            if len(_SHEET_TAG.findall(markup)) > MAX_SHEETS:
                raise BadRoster(refusals.TooManyWorkbookSheets(most=MAX_SHEETS), archive.file)
            plain.writestr(name, data)
    return _Metered(buffer.getvalue(), archive.file)


class _Metered(io.BytesIO):
    """A true workbook's parts are read twice at most, but many sheets can name one large part."""

    def __init__(self, data: bytes, file: str) -> None:
        super().__init__(data)
        self._file = file
        self._left = SizeBudget(3 * len(data), refusals.WorkbookRepeatsItself())

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self._left.spend(len(data), self._file)
        return data


def _tabs(workbook: io.BytesIO, file: str) -> Iterator[tuple[str, list[SheetRow]]]:
    import openpyxl  # slow to load, and most rosters are CSV

    for_rows = SizeBudget(MAX_WORKBOOK_ROWS, refusals.TooManyWorkbookRows(most=MAX_WORKBOOK_ROWS))
    for_text = SizeBudget(MAX_WORKBOOK_TEXT, refusals.TooMuchWorkbookText(most=MAX_WORKBOOK_TEXT))
    book: Any = openpyxl.load_workbook(workbook, read_only=True, data_only=True, keep_links=False)
    with closing(book):
        for tab in book.worksheets:
            if tab.sheet_state != "visible":
                continue
            tab.reset_dimensions()  # some programs state them wrongly
            rows: list[SheetRow] = []
            of_dates: set[int] = set()
            for number, cells in enumerate(tab.iter_rows(max_col=MAX_WORKBOOK_COLUMNS), 1):
                for_rows.spend(1, file)
                texts = [
                    "" if cell.value is None else _text(cell, place in of_dates)
                    for place, cell in enumerate(cells)
                ]
                if len(rows) < HEAD_ROWS:
                    of_dates |= {n for n, text in enumerate(texts) if _OF_DATES.fullmatch(text)}
                for_text.spend(sum(map(len, texts)), file)
                while texts and not texts[-1].strip():
                    texts.pop()
                if texts:
                    rows.append(SheetRow(number, texts))
            if rows:
                yield tidy(tab.title[:MAX_VALUE_LENGTH]) or "Sheet", rows


def _text(cell: Any, under_date: bool) -> str:
    value = cell.value
    if cell.data_type == "e":  # #N/A and its like
        return ""
    if isinstance(value, date | time | timedelta):
        if isinstance(value, date) and under_date:
            return f"{value:%Y-%m-%d}"
        # Excel turns a class "4-1" into a date. Without the year it is nobody's birthday.
        return f"{value.month}-{value.day}" if isinstance(value, date) else str(value)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is int and set(cell.number_format) == {"0"}:
        return str(value).zfill(len(cell.number_format))  # an id shown with leading zeros
    return str(value)
