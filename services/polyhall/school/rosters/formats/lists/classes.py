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
    """Keeps two columns where one alone does not say which class a row is in."""
    kept = {key: place for key, place in found.items() if key not in ("course", "section", "grade")}
    chosen, course, section = found.get("class"), found.get("course"), found.get("section")
    if chosen is None:
        period = found.get("period")
        if course is not None and period is not None and _is_shared(_pairs(rows, course, period)):
            kept["class"] = course
        return kept
    is_class = keyword(header.cells[chosen]) in _CLASS_HEADERS
    if section is None:
        if is_class and course is not None:
            pairs = _pairs(rows, course, chosen)
            if _is_shared(pairs) and _is_bare(pairs):
                kept |= {"class": course, "section": chosen}
    elif chosen != section:
        pairs = _pairs(rows, chosen, section)
        has_several = len({name for name, _ in pairs}) < len(pairs)
        if (is_class or chosen == course) and (has_several or _is_bare(pairs)):
            kept["section"] = section
    elif course is not None:
        pairs = _pairs(rows, course, section)
        if _is_shared(pairs) or _is_bare(pairs):
            kept |= {"class": course, "section": section}
    elif found.get("grade") == section - 1:
        # "4" and then "A". Elsewhere a grade may be a mark, or one of two in a mixed class.
        sections = {each for _, each in _pairs(rows, section - 1, section)}
        if all(len(each) == 1 and each.isalpha() for each in sections):
            kept |= {"class": section - 1, "section": section}
    return kept


def _is_shared(pairs: set[tuple[str, str]]) -> bool:
    """Whether two courses have a section of one name."""
    return len({section for _, section in pairs}) < len(pairs)


def _is_bare(pairs: set[tuple[str, str]]) -> bool:
    """Whether a section is called something like "2", as one in the next file may be too."""
    return any(_BARE.fullmatch(section) or class_heading(section) for _, section in pairs)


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
        self._parts: set[str] = set()
        if is_canvas:  # "Red" shows that "Red and Blue" is two, and so is "Blue and Green"
            self._parts = {part for cell in self._known for part in self._sections(cell)}

    def classes_of(self, record: RosterRow) -> list[SchoolClass]:
        cell, rest = record["class"], [record["section"], _period(record)]
        parts = self._sections(cell) if self._is_canvas else self._listed(cell)
        if len(parts) > 1 and not all(map(self._is_known, parts)):
            record.warn(refusals.ReadAsSeveralClasses(count=len(parts)), "class")
        names = [" - ".join(filter(None, [part, *rest])) for part in parts]
        classes = [class_named(name) for name in names if clean_name(name)]
        if any(rest):
            section, period = rest
            alone = (" - ".join(filter(None, [each, period])) for each in (section, cell))
            former_ids = tuple(class_named(name).id for name in alone)
            classes = [each._replace(former_ids=former_ids) for each in classes]
        if not classes and "class" in record.table:
            record.warn(refusals.BlankClass(), "class")
        return classes

    def _is_known(self, name: str) -> bool:
        return bool(name) and name.casefold() in self._known

    def _listed(self, cell: str) -> list[str]:
        parts = _SEPARATOR.split(cell)
        known = next(filter(self._is_known, parts), "").split()[:1]
        fit = (self._is_known(part) or (known and part.split()[:1] == known) for part in parts)
        return parts if all(fit) else [cell]

    def _sections(self, cell: str) -> list[str]:
        """A name such as "Arts and Crafts" stays whole, unless a half is a section by itself."""
        for joint in _CONJUNCTION.finditer(cell):
            before, after = cell[: joint.start()], cell[joint.end() :]
            earlier = [before] if joint[0] == " and " else self._series(before)
            parts = [*earlier, after]
            is_seen = any(self._is_known(each) or each.casefold() in self._parts for each in parts)
            if is_seen or _are_alike(earlier[-1], after):
                return parts
        return [cell]

    def _series(self, text: str) -> list[str]:
        """Split at its commas, but for those in a section that other rows name."""
        pieces, sections = text.split(", "), []
        while pieces:
            length = next((n for n in (3, 2) if self._is_known(", ".join(pieces[:n]))), 1)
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
