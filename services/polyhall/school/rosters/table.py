"""A sheet whose header is known, read by column name."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Self

from polyhall.school.rosters import refusals
from polyhall.school.rosters.files.sheet import Sheet, SheetRow, keyword, tidy
from polyhall.school.rosters.findings import BadRoster, Warnings
from polyhall.school.rosters.limits import MAX_VALUE_LENGTH
from polyhall_proto.problems import Problem

# Matched by case, since Null and Nan are names.
_NULLS = frozenset({"NULL", "\\N", "#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "NaN"})
_ROUNDED = re.compile(r"\d([.,]\d+[Ee]\+?|[Ee]\+)\d{1,3}")
_PLAIN = re.compile(f"[0-9A-Za-z_-]{{0,{MAX_VALUE_LENGTH}}}")  # most of an export's million cells
_SOURCES = {
    "source_id": {"id"},
    "name": {"name", "given", "family", "preferred_given"},
    "email": {"email"},
    "username": {"username"},
    "can_sign_in": {"enabled"},
    "school_ids": {"school"},
}

Columns = Mapping[str, str]
"""Our name for each column, and the headers it goes by: best first, with | between them."""


def locate(columns: Columns, header: SheetRow) -> dict[str, int]:
    """Where in this row each of the columns is, if it is there."""
    keys = [keyword(cell) for cell in header.cells]
    found = {}
    for column, spellings in columns.items():
        for key in _keywords(spellings):
            if key in keys:
                found[column] = keys.index(key)
                break
    return found


@cache
def _keywords(spellings: str) -> tuple[str, ...]:
    return tuple(map(keyword, spellings.split("|")))


@lru_cache(maxsize=256)
def _ids_in(cell: str) -> tuple[str, ...]:
    return tuple(each for each in map(tidy, cell.split(",")) if each and each not in _NULLS)


class RosterTable:
    """Only the columns asked for are ever read, which keeps passwords and birthdays out."""

    def __init__(
        self, sheet: Sheet, header: SheetRow, positions: Mapping[str, int], warnings: Warnings
    ) -> None:
        self.sheet = sheet
        self.header = header
        self.positions = positions
        self.warnings = warnings
        self._twins: list[tuple[str, int, int]] = []

    @classmethod
    def by_header(
        cls, sheet: Sheet, header: SheetRow, columns: Columns, warnings: Warnings
    ) -> Self:
        table = cls(sheet, header, locate(columns, header), warnings)
        table.refuse_twins()
        return table

    def refuse_twins(self) -> None:
        """From now on, two columns with one header must agree in every row."""
        keys = [keyword(cell) for cell in self.header.cells]
        self._twins = [
            (column, first, other)
            for column, first in self.positions.items()
            for other in range(first + 1, len(keys))
            if keys[other] == keys[first]
        ]

    def __contains__(self, column: str) -> bool:
        return column in self.positions

    def __iter__(self) -> Iterator["RosterRow"]:
        width = len(self.header.cells)
        for number, cells in self.sheet.rows():
            if number <= self.header.number or cells == self.header.cells:
                continue
            record = RosterRow(self, number, cells + [""] * (width - len(cells)))
            if any(map(str.strip, cells[width:])):
                record.warn(refusals.RowWiderThanHeader())
                continue
            for column, first, other in self._twins:
                if record.cells[first] != record.cells[other]:
                    raise record.refusal(refusals.ColumnTwice(), column)
            yield record

    @cached_property
    def absent(self) -> frozenset[str]:
        """The fields of a `Person` for which there is no column."""
        present = self.positions.keys()
        return frozenset(field for field, columns in _SOURCES.items() if not present & columns)

    def spelling(self, column: str) -> str | None:
        return tidy(self.header.cells[self.positions[column]])[:80] if column in self else None


@dataclass(slots=True, eq=False, repr=False)
class RosterRow:
    table: RosterTable
    number: int
    cells: list[str]

    def __getitem__(self, column: str) -> str:
        """The cell, or "" if the file has no such column."""
        position = self.table.positions.get(column)
        if position is None:
            return ""
        value = self.cells[position]
        if _PLAIN.fullmatch(value):
            return "" if value in _NULLS else value
        value = tidy(value)
        if len(value) > MAX_VALUE_LENGTH:
            raise self.refusal(refusals.CellTooLong(most=MAX_VALUE_LENGTH), column)
        if value.endswith(".0") and value[:-2].isdigit():
            return value[:-2]  # data frames write whole numbers so in a column with gaps
        return "" if value in _NULLS else value

    def checked(self) -> "RosterRow":
        """Refuses now whatever reading a cell would refuse later."""
        for column in self.table.positions:
            self[column]
        self.check_id("id")
        return self

    def id(self, column: str) -> str:
        """An id that the row cannot do without, or "" and a warning."""
        value = self[column]
        if not value:
            self.warn(refusals.BlankId(), column)
        elif _ROUNDED.fullmatch(value):
            raise self.refusal(refusals.RoundedId(), column)
        return value

    def ids(self, column: str) -> tuple[str, ...]:
        """A list of ids, with commas between them. Many terms make a long one."""
        return _ids_in(self.cells[self.table.positions[column]]) if column in self.table else ()

    def check_id(self, column: str) -> None:
        if _ROUNDED.fullmatch(self[column]):
            raise self.refusal(refusals.RoundedId(), column)

    def warn(self, cause: Problem, column: str = "") -> None:
        table = self.table
        table.warnings.add(cause, table.sheet.file, self.number, table.spelling(column))

    def refusal(self, cause: Problem, column: str) -> BadRoster:
        return BadRoster(cause, self.table.sheet.file, self.number, self.table.spelling(column))
