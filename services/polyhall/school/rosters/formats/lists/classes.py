"""Which classes a list's rows are in."""

import re
from collections.abc import Sequence

from polyhall.school.rosters.files.sheet import SheetRow, keyword
from polyhall.school.rosters.formats import refusals
from polyhall.school.rosters.formats.lists.headers import class_heading, is_period
from polyhall.school.rosters.roster import SchoolClass
from polyhall.school.rosters.table import RosterRow
from polyhall_proto.names import clean_name

_CLASS_HEADERS = ("class", "classname", "clase")
_BARE = re.compile(r"[\d.-]+|\w|[Pp]\d\d?")
_SEPARATOR = re.compile(r"\s*[;,|]\s*")
# Canvas joins a pupil's sections as a sentence would: "A, B, and C".
_CONJUNCTION = re.compile(r",? (?:and|y) ")


def class_named(name: str) -> SchoolClass:
    return SchoolClass(f"class:{name.casefold()}", clean_name(name) or "?")


def with_class_columns(
    found: dict[str, int], header: SheetRow, rows: Sequence[SheetRow]
) -> dict[str, int]:
    """Keeps a course and its section both where one alone does not say which class it is."""
    kept = {key: place for key, place in found.items() if key not in ("course", "section", "grade")}
    chosen, section = found.get("class"), found.get("section")
    if chosen is None or section is None:
        return kept
    is_course = chosen == found.get("course") or keyword(header.cells[chosen]) in _CLASS_HEADERS
    course = chosen if is_course else found.get("course") if chosen == section else None
    if course is None:
        # "4" and then "A". Elsewhere a grade may be a mark, or one of two in a mixed class.
        letters = all(len(each) == 1 and each.isalpha() for _, each in _pairs(rows, 0, section))
        after_grade = chosen == section and found.get("grade") == section - 1
        return (
            kept | {"class": section - 1, "section": section} if after_grade and letters else kept
        )
    pairs = _pairs(rows, course, section)
    alone = {pair[chosen == section] for pair in pairs}
    is_bare = any(_BARE.fullmatch(each) or class_heading(each) for _, each in pairs)
    if is_bare or len(alone) < len(pairs):
        return kept | {"class": course, "section": section}
    return kept


def _pairs(rows: Sequence[SheetRow], one: int, other: int) -> set[tuple[str, str]]:
    return {
        (cells[one].casefold(), cells[other].casefold())
        for _, cells in rows
        if len(cells) > max(one, other) and cells[other]
    }


class ClassCells:
    """Reads one sheet's. Whether a cell names several classes depends on what the others name."""

    def __init__(self, records: Sequence[RosterRow], *, is_canvas: bool) -> None:
        self._known = {record["class"].casefold() for record in records}
        self._is_canvas = is_canvas

    def classes_of(self, record: RosterRow) -> list[SchoolClass]:
        cell, rest = record["class"], [record["section"], _period(record)]
        parts = self._sections(cell) if self._is_canvas else self._listed(cell)
        if len(parts) > 1 and not all(map(self._is_known, parts)):
            record.warn(refusals.ReadAsSeveralClasses(count=len(parts)), "class")
        names = [" - ".join(filter(None, [part, *rest])) for part in parts]
        classes = [class_named(name) for name in names if clean_name(name)]
        if not classes and "class" in record.table:
            record.warn(refusals.BlankClass(), "class")
        return classes

    def _is_known(self, name: str) -> bool:
        return bool(name) and name.casefold() in self._known

    def _listed(self, cell: str) -> list[str]:
        parts = _SEPARATOR.split(cell)
        return parts if all(map(self._is_known, parts)) else [cell]

    def _sections(self, cell: str) -> list[str]:
        """A name such as "Arts and Crafts" stays whole, unless a half is a section by itself."""
        for joint in _CONJUNCTION.finditer(cell):
            before, after = cell[: joint.start()], cell[joint.end() :]
            earlier = [before] if joint[0] == " and " else self._series(before)
            if any(map(self._is_known, [*earlier, after])) or _are_alike(earlier[-1], after):
                return [*earlier, after]
        return [cell]

    def _series(self, text: str) -> list[str]:
        """Split at its commas, but for those in a section that other rows name."""
        pieces, sections = text.split(", "), []
        while pieces:
            lengths = range(len(pieces), 1, -1)
            length = next((n for n in lengths if self._is_known(", ".join(pieces[:n]))), 1)
            sections.append(", ".join(pieces[:length]))
            del pieces[:length]
        return sections


def _are_alike(one: str, other: str) -> bool:
    """As "Math 4A" and "Math 4B" are, or "Math 4A" and "Art 2"."""
    ones, others = one.casefold().split(), other.casefold().split()
    if not (ones and others):
        return False
    numbered = all(re.search(r"\d", text) and re.search(r"[^\W\d]", text) for text in (one, other))
    return (ones[0] == others[0] and len(ones) > 1) or numbered


def _period(record: RosterRow) -> str:
    period, header = record["period"], record.table.spelling("period") or ""
    if not period.isdigit():
        return period
    return f"{header.capitalize() if is_period(header) else 'Period'} {period.lstrip('0') or 0}"
