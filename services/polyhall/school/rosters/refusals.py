"""What can be wrong with a roster of any format: with its set of files, a header or a row."""

from polyhall.school.rosters.roster import Role
from polyhall_proto.problems import InvalidRequest, Problem
from polyhall_proto.wording import Words

CLASS = Words("class", en="class", es="clase")
ONE = {
    Role.STUDENT: Words("student", en="student", es="estudiante"),
    Role.TEACHER: Words("teacher", en="teacher", es="docente"),
}
MANY = {
    Role.STUDENT: Words("students", en="students", es="estudiantes"),
    Role.TEACHER: Words("teachers", en="teachers", es="docentes"),
}


class RosterFileMissing(InvalidRequest):
    file: str
    en = "It needs {file}, which is missing. Send the export's files together."
    es = "Necesita {file}, que falta. Sube juntos los archivos de la exportación."


class MixedExports(InvalidRequest):
    family: Words
    other: Words
    en = "It is {family}, but {other} is not. Send one export at a time."
    es = "Es de {family}, pero {other} no. Sube una sola exportación cada vez."


class RosterFileTwice(InvalidRequest):
    file: str
    other: Words
    en = "Both this and {other} look like {file}. Send one export at a time."
    es = "Tanto este como {other} parecen ser {file}. Sube una sola exportación cada vez."


class FileNotOfTheExport(InvalidRequest):
    en = "This is not one of the export's files, so it is not read."
    es = "No es uno de los archivos de la exportación, así que no se lee."


class OnlyPartOfExport(InvalidRequest):
    family: Words
    files: str
    en = "This looks like one file of {family}. Send a zip of: {files}."
    es = "Parece un archivo suelto de {family}. Sube un zip con: {files}."


class EmptyRosterFile(InvalidRequest):
    en = "The file is empty: it does not even have a header."
    es = "El archivo está vacío: no tiene ni encabezado."


class ColumnMissing(InvalidRequest):
    column: str
    en = "The header has no {column} column."
    es = "Al encabezado le falta la columna {column}."


class ColumnTwice(InvalidRequest):
    en = "Two columns have this header. Remove one."
    es = "Dos columnas tienen este encabezado. Quita una."


class RowWiderThanHeader(InvalidRequest):
    en = (
        "The row has more cells than the header, so it is left out. Put quotes around a value that "
        "has a comma in it."
    )
    es = (
        "La fila tiene más celdas que el encabezado, así que se omite. Pon entre comillas los "
        "valores que lleven una coma."
    )


class CellTooLong(InvalidRequest):
    most: int
    en = "A value may be up to {most} characters long."
    es = "Un valor puede tener hasta {most} caracteres."


class BlankId(InvalidRequest):
    en = "The id is blank, so the row is left out."
    es = "El id está en blanco, así que se omite la fila."


class RoundedId(InvalidRequest):
    en = "A spreadsheet has rounded this id. Export again, with the column as text."
    es = "Una hoja de cálculo redondeó este id. Exporta de nuevo, con la columna como texto."


class CellNotAnEmail(InvalidRequest):
    en = "This is not an email address, so it is not kept."
    es = "No es una dirección de correo, así que no se guarda."


class GarbledName(InvalidRequest):
    en = "The name looks garbled. Save the file as CSV UTF-8."
    es = "El nombre parece tener letras dañadas. Guarda el archivo como CSV UTF-8."


class EndDateUnclear(InvalidRequest):
    en = "It is not clear which day this is, so the enrollment is kept. Write it as YYYY-MM-DD."
    es = "No está claro qué día es, así que se conserva la inscripción. Escríbelo como AAAA-MM-DD."


class ExtraFileLeftOut(InvalidRequest):
    cause: Problem
    en = "This file is left out. {cause}"
    es = "Se omite este archivo. {cause}"


class UnknownListColumn(InvalidRequest):
    choices: list[str]
    most: int
    parameter: str = "columns"
    en = "Name up to {most} columns, with commas between them. Each is one of: {choices:,}."
    es = "Indica hasta {most} columnas, separadas por comas. Cada una es: {choices:or}."


class ListColumnPickedTwice(InvalidRequest):
    parameter: str = "columns"
    en = "Two columns are said to hold the same thing. Pick one of them."
    es = "Se indican dos columnas con el mismo dato. Elige una de ellas."


class NoNamesPicked(InvalidRequest):
    parameter: str = "columns"
    en = "Say which column holds the names."
    es = "Indica en qué columna están los nombres."


class PersonIdRepeated(InvalidRequest):
    en = "An earlier row gives this id to someone else, and is kept."
    es = "Una fila anterior da este id a otra persona, y se conserva esa."


class ClassIdRepeated(InvalidRequest):
    en = "An earlier row gives this id to another class, and is kept."
    es = "Una fila anterior da este id a otra clase, y se conserva esa."


class EmailRepeated(InvalidRequest):
    en = "Someone in an earlier row has the same email address."
    es = "Alguien de una fila anterior tiene la misma dirección de correo."


class EnrolledInOtherRole(InvalidRequest):
    role: Words
    enrolled_as: Words
    en = "A {role} cannot be enrolled as a {enrolled_as}, so this is left out."
    es = "Quien es {role} no puede inscribirse como {enrolled_as}, así que esto se omite."


class EnrollmentOfUnknownId(InvalidRequest):
    what: Words
    en = "No {what} has this id, so the enrollment is left out."
    es = "No hay {what} con este id, así que se omite la inscripción."


class LeadingZerosLost(InvalidRequest):
    cause: Problem
    en = "{cause} One differs only by leading zeros, which spreadsheets drop."
    es = (
        "{cause} Hay un id que solo difiere en los ceros iniciales, que las hojas de cálculo "
        "quitan."
    )


class NobodyInRole(InvalidRequest):
    people: Words
    en = "The roster has no {people}, so importing it would remove them all."
    es = "La lista no tiene {people}, así que al importarla se daría de baja a todo ese grupo."
