"""A table as CSV in UTF-8. Its header and any number of runs of lines are simply joined."""

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any

from polyhall_rules.tables.columns import Table
from polyhall_rules.text.spreadsheets import without_formulas

_NEEDS_QUOTES = re.compile(r'[",\r\n]')


def csv_header(table: Table) -> bytes:
    return _joined([[column.name for column in table.columns]])


def csv_lines(table: Table, rows: Iterable[Sequence[Any]]) -> bytes:
    columns = zip(table.columns, zip(*rows, strict=True), strict=False)
    cells = [map(_CELLS[column.type], values) for column, values in columns]
    return _joined(zip(*cells, strict=True))


def _joined(rows: Iterable[Iterable[str]]) -> bytes:
    return "".join([f"{','.join(cells)}\r\n" for cells in rows]).encode()


@lru_cache(maxsize=1024)
def _text(words: str | None) -> str:
    """Most texts recur, and `csv.writer` would take twice as long by looking through each again."""
    if words is None:
        return ""
    cell = without_formulas(words)
    return '"' + cell.replace('"', '""') + '"' if _NEEDS_QUOTES.search(cell) else cell


@lru_cache(maxsize=1024, typed=True)
def _number(value: float | None) -> str:
    return "" if value is None else str(value)


def _time(at: datetime | None) -> str:
    return at.isoformat(timespec="milliseconds").replace("+00:00", "Z") if at else ""


_CELLS: dict[type, Callable[[Any], str]] = {
    str: _text,
    int: _number,
    float: _number,
    bool: {True: "true", False: "false", None: ""}.__getitem__,
    datetime: _time,
}
