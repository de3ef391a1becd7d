"""What can be wrong with a roster of one format: a teacher's list, or one kind of export."""

from polyhall_proto.problems import InvalidRequest, Problem, TooLarge
from polyhall_proto.wording import Words


class NoRowsToRead(InvalidRequest):
    en = "There is nothing to read: no CSV or xlsx file has a row in it."
    es = "No hay nada que leer: ningún archivo CSV o xlsx tiene filas."


class NoColumnOfNames(InvalidRequest):
    en = "No column of names was found. Add a header row, such as: First name, Last name, Class."
    es = (
        "No se encontró una columna de nombres. Agrega una fila de encabezado, por ejemplo: "
        "Nombre, Apellidos, Clase."
    )


class OrderOfNamesUnclear(NoColumnOfNames, same_reason=True):
    en = "It is not clear which name comes first. Add a header row, such as: Last name, First name."
    es = (
        "No está claro si va primero el nombre o el apellido. Agrega una fila de encabezado, por "
        "ejemplo: Apellidos, Nombre."
    )


class PickedColumnMissing(InvalidRequest):
    count: int
    en = "More columns were picked than the {count} that this list has."
    es = "Se eligieron más columnas que las que tiene esta lista: {count}."


class EveryoneHasLeft(InvalidRequest):
    en = "Everyone in this list is withdrawn, or past their end date. Is it last year's?"
    es = "Todos en esta lista están de baja, o ya pasó su fecha de salida. ¿Es del año pasado?"


class GradebookTestStudent(InvalidRequest):
    en = "This is the gradebook's test student, so it is left out."
    es = "Es el estudiante de prueba del libro de calificaciones, así que se omite."


class ReadAsSeveralClasses(InvalidRequest):
    count: int
    en = "This is read as {count} classes, and the pupil joins each."
    es = "Se lee como {count} clases, y el estudiante entra en cada una."


class ListHasNoNames(InvalidRequest):
    en = "The list has a header, but no row with a name."
    es = "La lista tiene encabezado, pero ninguna fila con un nombre."


class TooManyListRows(TooLarge):
    most: int
    en = "A class list may have up to {most:,} rows."
    es = "La lista de una clase puede tener hasta {most:,} filas."


class TooManyListCells(TooLarge):
    most: int
    en = "A class list may have up to {most:,} cells."
    es = "La lista de una clase puede tener hasta {most:,} celdas."


class SheetLeftOut(InvalidRequest):
    cause: Problem
    en = "This sheet is left out. {cause}"
    es = "Se omite esta hoja. {cause}"


class HeaderGuessed(InvalidRequest):
    columns: Words
    en = "There is no header, so every row is read as: {columns}."
    es = "No hay encabezado, así que cada fila se lee como: {columns}."


class TitleAmongNames(InvalidRequest):
    en = "This looks like a title, not a name, and is left out."
    es = "Parece un título y no un nombre, así que se omite."


class RowHasNoName(InvalidRequest):
    en = "The row has no name, so it is left out."
    es = "La fila no tiene nombre, así que se omite."


class FirstNameMissing(InvalidRequest):
    en = "The first name is missing."
    es = "Falta el nombre de pila."


class BlankClass(InvalidRequest):
    en = "The class is blank, so the sheet's own class is used."
    es = "La clase está en blanco, así que se usa la de la hoja."


class IdentifierShared(InvalidRequest):
    en = "Someone with another name has the same, so it is not kept."
    es = "Alguien con otro nombre tiene el mismo dato, así que no se guarda."


class NameRepeated(InvalidRequest):
    en = "An earlier row has the same name. They are read as two people."
    es = "Una fila anterior tiene el mismo nombre. Se leen como dos personas."


class UnknownRosterRole(InvalidRequest):
    en = "This role is not known, so it is read as neither student nor teacher."
    es = "No se conoce este rol, así que no cuenta como estudiante ni como docente."


class RowNotActive(InvalidRequest):
    en = "The row is not active, so it is left out."
    es = "La fila no está activa, así que se omite."


class UnknownRowStatus(InvalidRequest):
    en = "This is neither active nor tobedeleted. It is read as active."
    es = "El valor no es «active» ni «tobedeleted». La fila se lee como activa."


class MayHaveLeft(UnknownRowStatus, same_reason=True):
    en = "This may mean that the pupil has left. They are kept: if they have left, delete the row."
    es = "Esto puede indicar una baja. El estudiante se conserva: si ya no está, borra la fila."


class NoEnrollmentsFile(InvalidRequest):
    en = "There is no enrollments.csv, so nobody joins or leaves a class."
    es = "Falta enrollments.csv, así que nadie entra en una clase ni sale de ella."


class NoEnrollmentsFileForRole(InvalidRequest):
    file: str
    role: Words
    en = "There is no {file}, so no {role} joins or leaves a class."
    es = "Falta {file}, así que ningún {role} entra en una clase ni sale de ella."


class NoMainRosterFile(InvalidRequest):
    en = "There is no users.csv, classes.csv or enrollments.csv."
    es = "Faltan users.csv, classes.csv y enrollments.csv."


class NobodyHasRole(InvalidRequest):
    en = "Nobody has a role: it needs a role column, or roles.csv beside it."
    es = "Nadie tiene rol: hace falta una columna «role», o un roles.csv junto a este archivo."


class RoleEnds(InvalidRequest):
    en = "A role ends. The person stays until users.csv deletes them."
    es = "Termina un rol. La persona se queda hasta que users.csv la elimine."


class BlankRole(InvalidRequest):
    en = "The role is blank, so the row is left out."
    es = "El rol está en blanco, así que se omite la fila."


class BlankRoleOfPerson(BlankRole, same_reason=True):
    en = "The role is blank, so the person is left out."
    es = "El rol está en blanco, así que se omite a la persona."


class BlankRoleInEnrollment(BlankRole, same_reason=True):
    en = "The role is blank, so the enrollment is left out."
    es = "El rol está en blanco, así que se omite la inscripción."


class UnknownManifestMode(InvalidRequest):
    en = "This must be bulk, delta or absent."
    es = "El valor debe ser «bulk», «delta» o «absent»."


class ManifestFileMissing(InvalidRequest):
    file: str
    en = "The manifest lists {file}, which is missing."
    es = "El manifiesto incluye {file}, que falta."


class ManifestSaysAbsent(InvalidRequest):
    file: str
    en = "The manifest says that {file} is absent, so it is not read."
    es = "El manifiesto da {file} por ausente, así que no se lee."


class ReadAsDelta(InvalidRequest):
    en = "No manifest says that this is bulk, so it is read as a delta: a list of changes."
    es = (
        "Ningún manifiesto dice que este archivo esté completo, así que se lee como una lista de "
        "cambios."
    )
