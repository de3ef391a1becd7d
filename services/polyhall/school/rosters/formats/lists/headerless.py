"""Lists that have no header. Where a guess could be wrong in silence, their sender is asked."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from polyhall.school.rosters.files.sheet import Sheet, SheetRow, keyword
from polyhall.school.rosters.findings import BadRoster, Warnings
from polyhall.school.rosters.formats import refusals
from polyhall.school.rosters.formats.lists.gradebooks import has_classroom_link
from polyhall.school.rosters.formats.lists.headers import class_heading, columns_in
from polyhall.school.rosters.formats.lists.names import unnumbered
from polyhall.school.rosters.table import locate
from polyhall_proto.wording import Words

# A row with one of these is a header, even if none of its columns holds names.
_OTHER_HEADERS = {
    "any": "Password|Contraseña|DOB|Birthday|Birthdate|Date of birth|Gender|Grade|Score|Date|Notes"
    "|Email|ID|Student ID|Username"
}
_TITLE = re.compile(
    r"\b(class|roster|list|lista|grade|grado|school|escuela|students|pupils|alumnos|total|report"
    r"|export(ed)?|generated|printed|(19|20)\d\d)\b|^(mrs?|ms|miss|sra?)\b|^#|:",
    re.IGNORECASE,
)
_NAME = re.compile(r"[^\W\d_][^@=<>{}\[\]/\\;!?_]{0,79}")
_GUESSED_IN_SPANISH = {
    "Name": "Nombre completo",
    "First name": "Nombre",
    "Last name": "Apellidos",
    "Email": "Correo",
}


class Guess(NamedTuple):
    header: SheetRow
    rows: list[SheetRow]  # made to fit the header
    positions: dict[str, int]  # of the columns, before that
    first_row: int


def guess_layout(sheet: Sheet, rows: list[SheetRow], warnings: Warnings) -> Guess:
    if headed := next((row for row in sheet.head if locate(_OTHER_HEADERS, row)), None):
        raise BadRoster(refusals.NoColumnOfNames(), sheet.file, headed.number)
    if any(map(has_classroom_link, sheet.head)):  # whose columns have been moved
        raise BadRoster(refusals.OrderOfNamesUnclear(), sheet.file, rows[0].number)
    for index, row in enumerate(rows[: len(sheet.head)]):
        headings = [cell for cell in row.cells if cell]
        if len(headings) > 1 and all(map(class_heading, headings)):
            pupils = list(_column_by_column(row, rows[index + 1 :]))
            return Guess(SheetRow(0, ["Name", "Class"]), pupils, {}, row.number + 1)
    if len(rows) == 1 and _are_pupils(names := list(filter(None, rows[0].cells)), sheet):
        pupils = [SheetRow(rows[0].number, [name]) for name in names]
        return Guess(SheetRow(0, ["Name"]), pupils, {}, rows[0].number)
    kept = list(_without_titles(sheet, rows, warnings))
    pupils = [row for row in kept if not class_heading(row.cells[0])]
    header = _guess_header([row.cells for row in pupils])
    if header is None:
        raise BadRoster(refusals.NoColumnOfNames(), sheet.file, (kept or rows)[0].number)
    if len(header) == 3 and _emails_say_last_name_first(pupils):
        raise BadRoster(refusals.OrderOfNamesUnclear(), sheet.file, pupils[0].number)
    spanish = ", ".join(_GUESSED_IN_SPANISH[column] for column in header)
    columns = Words(header, en=", ".join(header), es=spanish)
    warnings.add(refusals.HeaderGuessed(columns=columns), sheet.file)
    numbers = {row.number for row in pupils}
    fullest = max((_word_places(row.cells) for row in rows if row.number in numbers), key=len)
    seen = ["Last name", "First name"] if sheet.spaced_commas and len(fullest) > 1 else header
    positions = dict(zip((_column(each) for each in seen), fullest, strict=False))
    return Guess(SheetRow(0, header), kept, positions, kept[0].number)


def _column(header: str) -> str:
    return next(iter(columns_in(SheetRow(0, [header]))))


def _word_places(cells: list[str]) -> list[int]:
    return [n for n, cell in enumerate(cells) if keyword(cell) and not cell.rstrip(".)").isdigit()]


def _without_titles(sheet: Sheet, rows: list[SheetRow], warnings: Warnings) -> Iterator[SheetRow]:
    """And without numbers, which may count the rows or be anything else."""
    for number, cells in rows:
        words = [cells[place] for place in _word_places(cells)]
        if words and not class_heading(words[0]):
            words[0] = unnumbered(words[0])
        if words and not class_heading(words[0]) and _TITLE.search(" ".join(words)):
            warnings.add(refusals.TitleAmongNames(), sheet.file, number)
        elif words:
            yield SheetRow(number, [", ".join(words)] if sheet.spaced_commas else words)


def _are_pupils(cells: list[str], sheet: Sheet) -> bool:
    """As when a class is pasted on one line. Two could be the halves of one long name."""
    is_typed = sheet.spaced_commas and all(cell.istitle() and "." not in cell for cell in cells)
    is_series = is_typed or all(" " in cell for cell in cells)
    return len(cells) > 2 and is_series and all(map(_is_name, cells))


def _emails_say_last_name_first(rows: list[SheetRow]) -> bool:
    votes = 0
    for one, other, email in (row.cells for row in rows if len(row.cells) == 3):
        account = keyword(email.partition("@")[0]).rstrip("0123456789")
        votes += (account in _accounts(other, one)) - (account in _accounts(one, other))
    return votes > 0


def _accounts(first: str, last: str) -> tuple[str, ...]:
    first, last = keyword(first), keyword(last)
    return first, first + last, first[:1] + last


def _column_by_column(headings: SheetRow, rows: list[SheetRow]) -> Iterator[SheetRow]:
    for number, cells in rows:
        for heading, name in zip(headings.cells, cells, strict=False):
            if heading and name:
                yield SheetRow(number, [name, heading])


def _guess_header(rows: list[list[str]]) -> list[str] | None:
    """Only patterns that can hardly be anything else: an unnamed column may be of passwords."""
    with_email = any("@" in cells[-1] for cells in rows)
    names = [[cell for cell in cells if "@" not in cell] for cells in rows]
    if not rows or not all(cells and all(map(_is_name, cells)) for cells in names):
        return None
    if any(_may_be_password(", ".join(cells)) for cells in names):
        return None
    widths = {len(cells) for cells in names}
    if widths == {1}:
        return ["Name", "Email"] if with_email else ["Name"]
    whole_names = sum(" " in cells[0] for cells in names) > len(names) / 2
    if widths == {2} and not whole_names:
        return ["First name", "Last name", "Email"] if with_email else ["First name", "Last name"]
    return None


def _is_name(text: str) -> bool:
    words = text.split()
    is_sentence = len(words) > 3 and sum(word[0].isupper() for word in words) < 2
    return (
        bool(_NAME.fullmatch(text)) and len(words) <= 8 and not is_sentence and text.count(",") < 3
    )


def _may_be_password(name: str) -> bool:
    """Whether the word after a comma is unlike the name before it."""
    first, comma, last = name.rpartition(", ")
    unlike = (first.istitle() and last.islower()) or any(map(str.isdigit, last))
    return bool(comma) and unlike
