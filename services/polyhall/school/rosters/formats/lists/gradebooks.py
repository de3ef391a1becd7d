"""What gradebooks put around their pupils: titles, rows of points, and pupils who are nobody."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from polyhall.school.rosters.files.sheet import SheetRow, keyword
from polyhall.school.rosters.formats.lists.headers import class_heading
from polyhall.school.rosters.table import RosterRow, RosterTable

_CLASS_LABEL = re.compile(
    r"((?:class|course|section)(?: name| title)?|clase|curso|secci[oó]n|grupo|per[ií]odo?)"
    r" ?: ?(.*)",
    re.IGNORECASE,
)
_LINK = frozenset({"openclassroom", "abrirclassroom"})
_AVERAGE = frozenset({"classaverage", "promediodelaclase", "mediadelaclase"})
_TEST_STUDENT = re.compile(
    r"test student|student test|(estudiante|alumn[oa]) de prueba|de prueba (estudiante|alumn[oa])",
    re.IGNORECASE,
)
_SIS_HEADERS = frozenset({"sisloginid", "sisuserid"})
_MOST_HEADINGS = 2
_MADE_UP_LOGIN = re.compile(r"[0-9a-f]{40}")


class ClassroomPreamble(NamedTuple):
    class_name: str
    last_row: int


def classroom_preamble(rows: Sequence[SheetRow]) -> ClassroomPreamble | None:
    """Google Classroom's sheet of grades has no header: last name, first name and email follow."""
    pupils = (row.number for row in rows if "@" in "".join(row.cells[2:3]))
    first_pupil = next(pupils, None)
    above = [row for row in rows if first_pupil is None or row.number < first_pupil]
    marks = [row for row in above if keyword(row.cells[0]) in _LINK | _AVERAGE]
    has_link = any(keyword(row.cells[0]) in _LINK for row in marks)
    if not (has_link or (marks and first_pupil)):
        return None
    last = max(row.number for row in above if row in marks or not row.cells[0])
    titles = [row.cells[0] for row in above if row.number < marks[0].number and row.cells[0]]
    return ClassroomPreamble(titles[-1] if titles else "", last)


def has_classroom_link(row: SheetRow) -> bool:
    return any(keyword(cell) in _LINK for cell in row.cells)


def is_label(cells: Sequence[str]) -> bool:
    """Whether the row is like "Due Date:", with its value beside it."""
    filled = [cell for cell in cells if cell]
    return len(filled) == 2 and filled[0].endswith(":")


def labelled_class(rows: Sequence[SheetRow]) -> str:
    """The class that rows such as PowerSchool's "Class:, Math 4A" name, or a plain "Period 2"."""
    parts: dict[str, str] = {}
    for row in rows:
        filled = _label_first([cell for cell in row.cells if cell])
        for cell, beside in zip(filled, [*filled[1:], ""], strict=True):
            label = _CLASS_LABEL.fullmatch(cell)
            if label and (value := label[2] or beside) and not value.endswith(":"):
                is_period = label[1].lower().startswith("per") and value.isdigit()
                parts[keyword(label[1])] = (
                    f"{label[1].capitalize()} {value}" if is_period else value
                )
    lone = (cell for row in reversed(rows) for cell in row.cells if cell == "".join(row.cells))
    heading = next(filter(class_heading, lone), "").rstrip(":")
    return heading if heading and len(parts) < 2 else " - ".join(parts.values())


def _label_first(cells: list[str]) -> list[str]:
    """A label and its value alone in a row need neither their colon nor their order."""
    if len(cells) == 2:
        for label, value in (cells, cells[::-1]):
            if (found := _CLASS_LABEL.fullmatch(f"{label.rstrip(':')}:")) and not found[2]:
                return [found[0], value]
    return cells


def is_preview_user(record: RosterRow) -> bool:
    """Blackboard makes one for a teacher who looks at a course as a pupil would."""
    return record["username"].endswith("_previewuser")


class Canvas:
    """Canvas's gradebook, which has rows of points and a test student among its pupils."""

    def __init__(self, keys: list[str]) -> None:
        self._keys = keys

    @classmethod
    def of(cls, table: RosterTable) -> "Canvas | None":
        keys = [keyword(cell) for cell in table.header.cells]
        is_canvas = {"student", "id", "section"} <= set(keys) or _SIS_HEADERS & set(keys)
        return cls(keys) if is_canvas else None

    def is_heading(self, record: RosterRow) -> bool:
        """Such as "Points Possible" or "Manual Posting", in any language: it is nobody's row."""
        own = ("id", "sisuserid", "sisloginid", "section")
        is_near_top = record.number <= record.table.header.number + _MOST_HEADINGS
        has_own = any(self._cell(record, key) for key in own)
        return is_near_top and not has_own and {"id", "sisloginid"} <= set(self._keys)

    def is_test_student(self, record: RosterRow, name: str) -> bool:
        """A real child has an id from the school, whatever their name."""
        made_up = _MADE_UP_LOGIN.fullmatch(self._cell(record, "sisloginid"))
        return not self._cell(record, "sisuserid") and bool(
            made_up or _TEST_STUDENT.fullmatch(name)
        )

    def _cell(self, record: RosterRow, key: str) -> str:
        return record.cells[self._keys.index(key)] if key in self._keys else ""
