"""What teachers call their columns, in English and Spanish, and lists that have no header."""

import re
from collections.abc import Iterator
from dataclasses import replace

from polyhall.school.rosters.files.sheet import Sheet, SheetRow, keyword, tidy
from polyhall.school.rosters.findings import BadRoster, Warnings
from polyhall.school.rosters.formats import refusals
from polyhall.school.rosters.table import RosterRow, RosterTable, locate
from polyhall_proto.wording import Words

_COLUMNS = {
    "name": "Full name|Student name|Student full name|Pupil name|Child name|Child's name"
    "|Name of child|Name of pupil"
    "|Student's name|Student names|Name of student|Display name|Last, First|Last name, First name"
    "|Name (Last, First)|Student (Last, First)|Student name (Last, First)|First and last name"
    "|Nombre completo|Nombre y apellido|Nombre y apellidos|Apellidos y nombre|Apellido y nombre"
    "|Apellidos y nombres|Nombres y apellidos|Apellidos, Nombre|Nombre del alumno"
    "|Nombre del estudiante|Name|Names|Student|Students|Pupil|Pupils|Child|Children|Learner"
    "|Scholar|Kids|Alumno|Alumna|Alumno/a|Alumnos|Estudiante|Estudiantes",
    "given": "First name|First|Given name|Forename|Student first name|Student first|FName"
    "|Legal first name|Primer nombre|Nombre|Nombres",
    "preferred_given": "Preferred name|Preferred first name|Nickname|Goes by",
    "family": "Last name|Last|Family name|Surname|Student last name|Student last|LName"
    "|Legal last name|Last initial|Apellido|Apellidos|Primer apellido|Apellido paterno|Apellido 1",
    "second_family": "Segundo apellido|Apellido materno|Apellido 2",
    "id": "Student ID|Pupil ID|Student number|Student ID number|Student no|SIS ID|SIS User ID"
    "|Local ID|ID number|ID|Matrícula|ID del estudiante|ID del alumno",
    "email": "Student email|Student email address|School email|Email|Email address"
    "|Correo|Correo electrónico",
    "username": "Username|Login|Usuario|Nombre de usuario",
    "class": "Class|Class name|Classroom|Homeroom|Section|Section name|Course|Course name"
    "|Clase|Grupo|Sección|Aula|Salón|Curso|Form|Room|Teacher|Teacher name|Maestro|Maestra",
    "period": "Period|Class period|Per|Block|Hour|Periodo|Hora",
    "role": "Role|Rol",
}
_NAMING = {"name", "given", "family", "preferred_given"}
# A row with one of these is a header, even if none of its columns holds names.
_OTHER_HEADERS = {
    "any": "Password|Contraseña|DOB|Birthday|Birthdate|Date of birth|Gender|Grade|Score|Date|Notes"
    "|Email|ID|Student ID|Username"
}
_CLASS_HEADING = re.compile(
    r"(period|per[ií]odo|class|clase|block|room|homeroom|section|secci[oó]n|grupo|hour)"
    r"[ :#]+(\d\w{0,3}|\w)|\d\w{0,2} (period|hour|block)",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"\b(class|roster|list|lista|grade|grado|school|escuela|students|pupils|alumnos|total|report"
    r"|export(ed)?|generated|printed|(19|20)\d\d)\b|^(mrs?|ms|miss|sra?)\b|^#|:",
    re.IGNORECASE,
)
_NUMBERING = re.compile(r"^(\d{1,3}[.)]? +|\d{1,3}[.)]|[-•*] +)(?=\D)")
_NAME = re.compile(r"[^\W\d_][^@=<>{}\[\]/\\;!?_]{0,79}")
_GUESSED_IN_SPANISH = {
    "Name": "Nombre completo",
    "First name": "Nombre",
    "Last name": "Apellidos",
    "Email": "Correo",
}


def list_table(sheet: Sheet, warnings: Warnings) -> RosterTable:
    """The sheet as a table of names, or BadRoster."""
    rows = [SheetRow(number, [tidy(cell) for cell in cells]) for number, cells in sheet.rows()]
    header = max(rows[: len(sheet.head)], key=_header_score)
    if not _header_score(header)[0]:
        header, rows = _without_header(sheet, rows, warnings)
    elif len(header.cells) == 1 and sheet.spaced_commas:
        rows = [SheetRow(number, [", ".join(filter(None, cells))]) for number, cells in rows]
    elif spare := max(len(row.cells) for row in rows) - len(header.cells):
        # In a workbook no comma can shift a cell, so notes beside the list do no harm.
        header = SheetRow(header.number, header.cells + [""] * (spare if sheet.is_grid else 0))
    return RosterTable(replace(sheet, rows=rows.__iter__), header, _COLUMNS, warnings)


def unnumbered(name: str) -> str:
    return _NUMBERING.sub("", name)


def is_header(record: RosterRow) -> bool:
    """Whether the row is one more header, as when "Name" stands under the title "Students"."""
    filled = SheetRow(record.number, [cell for cell in record.cells if cell])
    return _header_score(filled) == (True, len(filled.cells))


def names_classes(header: SheetRow) -> bool:
    return bool(locate(_COLUMNS, header).keys() & {"class", "period"})


def class_heading(name: str) -> bool:
    """Whether this line among the names starts a class, like "Period 2"."""
    return bool(_CLASS_HEADING.fullmatch(name.rstrip(":")))


def _header_score(row: SheetRow) -> tuple[bool, int]:
    found = locate(_COLUMNS, row).keys()
    return bool(found & _NAMING), len(found)


def _without_header(
    sheet: Sheet, rows: list[SheetRow], warnings: Warnings
) -> tuple[SheetRow, list[SheetRow]]:
    """A header that fits the rows, and the rows made to fit it."""
    if headed := next((row for row in sheet.head if locate(_OTHER_HEADERS, row)), None):
        raise BadRoster(refusals.NoColumnOfNames(), sheet.file, headed.number)
    for index, row in enumerate(rows[: len(sheet.head)]):
        headings = [cell for cell in row.cells if cell]
        if len(headings) > 1 and all(map(class_heading, headings)):
            return SheetRow(0, ["Name", "Class"]), list(_column_by_column(row, rows[index + 1 :]))
    kept = []
    for number, cells in rows:
        words = [cell for cell in cells if keyword(cell) and not cell.rstrip(".)").isdigit()]
        if words and not class_heading(words[0]):
            words[0] = unnumbered(words[0])
        if words and not class_heading(words[0]) and _TITLE.search(" ".join(words)):
            warnings.add(refusals.TitleAmongNames(), sheet.file, number)
        elif words:
            kept.append(SheetRow(number, [", ".join(words)] if sheet.spaced_commas else words))
    header = _guess_header([row.cells for row in kept if not class_heading(row.cells[0])])
    if header is None:
        raise BadRoster(refusals.NoColumnOfNames(), sheet.file, (kept or rows)[0].number)
    spanish = ", ".join(_GUESSED_IN_SPANISH[column] for column in header)
    columns = Words(header, en=", ".join(header), es=spanish)
    warnings.add(refusals.HeaderGuessed(columns=columns), sheet.file)
    return SheetRow(0, header), kept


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
