"""What teachers and their gradebooks call a list's columns, in English and Spanish."""

import re

from polyhall.school.rosters.choices import NAMING
from polyhall.school.rosters.files.sheet import SheetRow, keyword
from polyhall.school.rosters.table import RosterRow, locate


def _of_a_pupil(spellings: str) -> str:
    """Each also as Skyward's "Stu Last Name", Infinite Campus's "student.lastName" and so on."""
    owners = ("", "Student", "Student's", "Stu", "Pupil", "Child", "Legal", "Student legal")
    return "|".join(f"{owner} {each}" for owner in owners for each in spellings.split("|"))


# Pupils and classes are known again by what is read here, so a new spelling goes last.
_COLUMNS = {
    "name": "Full name|Student name|Student full name|Pupil name|Child name|Child's name"
    "|Name of child|Name of pupil"
    "|Student's name|Student names|Name of student|Display name|Last, First|Last name, First name"
    "|Name (Last, First)|Student (Last, First)|Student name (Last, First)|First and last name"
    "|Nombre completo|Nombre y apellido|Nombre y apellidos|Apellidos y nombre|Apellido y nombre"
    "|Apellidos y nombres|Nombres y apellidos|Apellidos, Nombre|Nombre del alumno"
    "|Nombre del estudiante|Name|Names|Student|Students|Pupil|Pupils|Child|Children|Learner"
    "|Scholar|Kids|Alumno|Alumna|Alumno/a|Alumnos|Estudiante|Estudiantes|Sortable name"
    "|Last, First, Middle|Last, First MI|" + _of_a_pupil("Full name|Name"),
    "given": "First name|First|Given name|Forename|Student first name|Student first|FName"
    "|Legal first name|Primer nombre|Nombre|Nombres|Nombre(s)|First name (legal)|Given names|"
    + _of_a_pupil("First name|First|Given name|Forename"),
    "preferred_given": "Preferred name|Preferred first name|Nickname|Goes by|Goes by name|Known as"
    "|Preferred first|Preferred forename|Preferred given name|Chosen name|Chosen first name"
    "|Preferred|Usual name|Pref name|First name (preferred)|Nombre preferido|Apodo|"
    "Go by|Called|Likes to be called|AKA|Name used|Common name|Lived name|Pref first"
    "|Pref first name|Display first name|Preferred name/nickname|Preferred name (if any)|"
    + _of_a_pupil("Preferred name|Preferred first name|Nickname|Alias"),
    "family": "Last name|Last|Family name|Surname|Student last name|Student last|LName"
    "|Legal last name|Last initial|Apellido|Apellidos|Primer apellido|Apellido paterno|Apellido 1"
    "|Apellido(s)|Last name (legal)|" + _of_a_pupil("Last name|Last|Family name|Surname"),
    "second_family": "Segundo apellido|Apellido materno|Apellido 2",
    "preferred_family": "Preferred last name|Preferred last|Preferred surname|Chosen last name"
    "|Preferred family name|Last name (preferred)|Apellido preferido",
    "id": "Student ID|Pupil ID|Student number|Student ID number|Student no|SIS ID|SIS User ID"
    "|Local ID|ID number|ID|Matrícula|ID del estudiante|ID del alumno"
    "|Unique User ID|OrgDefinedId|Other ID|Perm ID|Permanent ID|Local student ID|Student local ID"
    "|District student ID|Student SIS ID|student.studentNumber|Admission number|Admission no"
    "|Número de ID|Número de estudiante|Número de matrícula|ID de estudiante|ID de alumno"
    "|Código del estudiante|Código del alumno|Pupil number|Student num|Student code|Stu ID|Stu num"
    "|Stu number|Student other ID|Learner ID|Unique ID|User ID|External ID|Student identifier"
    "|State ID|State student ID|Student state ID|SSID|SASID|UPN|LASID|SID|Std ID|SIS number"
    "|Local ID number|Student key|Pupil ref|Identifier|ID alumno|ID estudiante|NIA",
    "email": "Student email|Student email address|School email|Email|Email address"
    "|Correo|Correo electrónico|Dirección de correo|Dirección de correo electrónico"
    "|Correo institucional|Correo del estudiante|Correo del alumno|Correo escolar|Google email"
    "|Primary email|User email|Student school email|Stu school email|School email address|Mail|"
    "Emails|Correo-e|Email del alumno|Email del estudiante|"
    + _of_a_pupil("Email|Email address|Email addr|Email ID|Gmail|Google account"),
    "username": "Username|Login|Usuario|Nombre de usuario|SIS Login ID|Login ID|Login name"
    "|Student username|Student login",
    "class": "Class|Class name|Classroom|Homeroom|Section|Section name|Course|Course name"
    "|Clase|Grupo|Sección|Aula|Salón|Curso|Form|Room|Teacher|Teacher name|Maestro|Maestra"
    "|Class title|Course title|Course section|Homeroom teacher|Student homeroom|Reg group",
    "period": "Period|Class period|Per|Block|Hour|Periodo|Hora",
    "role": "Role|Rol",
}
# These only say more of a row, so they neither make a header nor are worth refusing a file for.
_DETAILS = {
    "course": "Course|Course name|Course title|Curso|Subject|Materia|Asignatura|Course code"
    "|Course number",
    "section": "Section|Section name|Grupo|Sección|Section number|Section no|Section code|Sec"
    "|Section ID|Expression",
    "grade": "Grade|Grade level|Year|Year group|Grado|Año",
    "status": "Enrollment status|Enrolment status|Enroll status|Student status|Status|Active"
    "|Is active|Enrolled|Inactive|Withdrawn|Dropped|Estado|Estatus|Situación|Activo|Baja"
    "|Student enrollment status|Current status|Roster status|Active status|Enrollment state"
    "|Currently enrolled|Exited|Left|Estado de matrícula",
    "ends": "Enrollment end date|Enrolment end date|Withdrawal date|Withdraw date|Withdrawn date"
    "|Date withdrawn|Exit date|Drop date|Date dropped|Leave date|Leaving date|Date left|End date"
    "|Fecha de baja|Fecha de retiro|Fecha de salida|Date of leaving|Left on|WD date"
    "|Unenroll date|Unenrollment date|Date of withdrawal|Withdrawal|Withdrawn on|Date exited",
}
# Failing those: a header made only of words that cannot mean a parent's address or a school's id.
_PUPIL = "(student|stu|pupil|learner|user|person)s?"
_KIND = "(unique|local|sis|district|state|school|system|perm|permanent|primary|google|login)"
_COMPOSED = {
    "id": re.compile(f"{_KIND}*{_PUPIL}{_KIND}*(u?id|identifier|number|num|no){{1,2}}{_KIND}*"),
    "email": re.compile(f"({_PUPIL}|{_KIND})*email(address|addr|account|1)?({_PUPIL}|{_KIND})*"),
}
_CLASS_HEADING = re.compile(
    r"(period|per[ií]odo|class|clase|block|room|homeroom|section|secci[oó]n|grupo|hour)"
    r"[ :#]+(\d\w{0,3}|\w)|\d\w{0,2} (period|hour|block)",
    re.IGNORECASE,
)
# Without its sign, "Student #" would pass for a column of names.
_NUMBER_SIGN = re.compile(r"^(student|pupil|stu)\W*#$", re.IGNORECASE)


def spelled_out(header: SheetRow) -> SheetRow:
    return SheetRow(header.number, [_NUMBER_SIGN.sub(r"\1 number", cell) for cell in header.cells])


def columns_in(header: SheetRow) -> dict[str, int]:
    keys = [keyword(cell) for cell in header.cells]
    details = locate(_DETAILS, header).items()
    sure = {column: place for column, place in details if keys.count(keys[place]) == 1}
    known = locate(_COLUMNS, header)
    spare = [place for place in range(len(keys)) if place not in known.values()]
    composed = {
        column: place
        for column, pattern in _COMPOSED.items()
        for place in reversed(spare)
        if pattern.fullmatch(keys[place]) and keys.count(keys[place]) == 1
    }
    return composed | known | sure


def header_score(row: SheetRow) -> tuple[bool, int]:
    """Whether it has a column of names, and how many of its columns are known."""
    found = locate(_COLUMNS, row)
    return bool(found.keys() & NAMING), len(set(found.values()))


def is_header(record: RosterRow) -> bool:
    """Whether the row is one more header, as when "Name" stands under the title "Students"."""
    filled = spelled_out(SheetRow(record.number, [cell for cell in record.cells if cell]))
    is_repeat = filled.cells == [cell for cell in record.table.header.cells if cell]
    return is_repeat or header_score(filled) == (True, len(filled.cells))


def names_classes(header: SheetRow) -> bool:
    return bool(locate(_COLUMNS, header).keys() & {"class", "period"})


def is_period(header: str) -> bool:
    return "period" in locate(_COLUMNS, SheetRow(0, [header]))


def class_heading(name: str) -> bool:
    """Whether this line among the names starts a class, like "Period 2"."""
    return bool(_CLASS_HEADING.fullmatch(name.rstrip(":")))
