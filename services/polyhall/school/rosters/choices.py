"""What a sender may say of how their file is read, where the reader would otherwise guess."""

from dataclasses import dataclass
from typing import Self

from polyhall.school.rosters import refusals
from polyhall.school.rosters.files.encodings import encoding_named
from polyhall.school.rosters.limits import MAX_WORKBOOK_COLUMNS
from polyhall_proto import pb
from polyhall_proto.jsonform.layout import enum_names

COLUMNS = {
    pb.LIST_COLUMN_NAME: "name",
    pb.LIST_COLUMN_FIRST_NAME: "given",
    pb.LIST_COLUMN_LAST_NAME: "family",
    pb.LIST_COLUMN_SECOND_LAST_NAME: "second_family",
    pb.LIST_COLUMN_PREFERRED_NAME: "preferred_given",
    pb.LIST_COLUMN_PREFERRED_LAST_NAME: "preferred_family",
    pb.LIST_COLUMN_STUDENT_ID: "id",
    pb.LIST_COLUMN_EMAIL: "email",
    pb.LIST_COLUMN_USERNAME: "username",
    pb.LIST_COLUMN_CLASS: "class",
    pb.LIST_COLUMN_SECTION: "section",
    pb.LIST_COLUMN_PERIOD: "period",
    pb.LIST_COLUMN_STATUS: "status",
    pb.LIST_COLUMN_END_DATE: "ends",
    pb.LIST_COLUMN_ROLE: "role",
}
"""The reader's name for each."""
NAMING = frozenset({"name", "given", "family", "preferred_given"})

_BY_WORD = {
    word: pb.ListColumn.ValueType(number)
    for number, word in enum_names(pb.ListColumn.DESCRIPTOR).items()
}


@dataclass(frozen=True)
class Choices:
    encoding: str | None = None
    columns: tuple[pb.ListColumn.ValueType, ...] = ()
    first_row: int | None = None

    @classmethod
    def parse(cls, encoding: str = "", columns: str = "", first_row: int | None = None) -> Self:
        """As a query or a command line has them. A blank between commas is a column to skip."""
        words = [word.strip().lower() or "skip" for word in columns.split(",")] if columns else []
        if not set(words) <= _BY_WORD.keys() or len(words) > MAX_WORKBOOK_COLUMNS:
            raise refusals.UnknownListColumn(choices=list(_BY_WORD), most=MAX_WORKBOOK_COLUMNS)
        picked = tuple(_BY_WORD[word] for word in words)
        choices = cls(encoding_named(encoding) if encoding else None, picked, first_row)
        if len(choices.positions) + words.count("skip") < len(words):
            raise refusals.ListColumnPickedTwice
        if (words or first_row) and not choices.positions.keys() & NAMING:
            raise refusals.NoNamesPicked
        return choices

    @classmethod
    def of(cls, sent: pb.ImportOptions | pb.SampleRequest) -> Self:
        return cls(sent.encoding or None, tuple(sent.columns), sent.first_row or None)

    def write_to(self, request: pb.ImportOptions | pb.SampleRequest) -> None:
        request.columns.extend(self.columns)
        if self.encoding:
            request.encoding = self.encoding
        if self.first_row:
            request.first_row = self.first_row

    @property
    def positions(self) -> dict[str, int]:
        return {COLUMNS[each]: place for place, each in enumerate(self.columns) if each in COLUMNS}


NO_CHOICES = Choices()
