"""Why an assignment cannot be set, changed or started."""

from polyhall_proto.problems import Forbidden, GameOver, InvalidRequest, NotFound


class NoSuchAssignment(NotFound):
    en = "There is no such assignment."
    es = "Esa tarea no existe."


class PracticeOrGameNeeded(InvalidRequest):
    pointer: str = "/practice"
    en = "An assignment has either `practice`, or a `game` with its `options` and `opponents`."
    es = "Una tarea lleva `practice`, o bien un `game` con sus `options` y `opponents`."


class AssignmentWithClock(InvalidRequest):
    pointer: str = "/options/turn_seconds"
    en = "An assignment has no clock, so that a pupil can leave it and come back."
    es = "Una tarea no lleva reloj, para que se pueda dejar y retomar después."


class TooManyOpponents(InvalidRequest):
    most: int
    pointer: str = "/opponents"
    en = "That is too many opponents: this game has room for {most}."
    es = "Son demasiados rivales: en este juego hay lugar para {most}."


class DueDateNotADay(InvalidRequest):
    pointer: str = "/due_on"
    en = "The due date must be a day of the calendar, written like 2031-03-14."
    es = "La fecha de entrega debe ser un día del calendario, escrito como 2031-03-14."


class DueDatePassed(InvalidRequest):
    pointer: str = "/due_on"
    en = "That due date has passed. Choose today or a later day."
    es = "Esa fecha de entrega ya pasó. Elige hoy o un día posterior."


class DueDateTooFar(InvalidRequest):
    most_days: int
    pointer: str = "/due_on"
    en = "The due date must be within {most_days} days of today."
    es = "La fecha de entrega debe estar a no más de {most_days} días de hoy."


class DueInUnknownZone(InvalidRequest):
    pointer: str = "/time_zone"
    en = "That time zone is not known. Give a name such as America/Chicago."
    es = "No se conoce esa zona horaria. Indica un nombre como America/Chicago."


class NobodyAssigned(InvalidRequest):
    pointer: str = "/pupil_ids"
    en = "Choose at least one pupil."
    es = "Elige al menos a un estudiante."


class AssignedOutsideClass(InvalidRequest):
    pointer: str
    en = "One of those pupils is not in this class now."
    es = "Uno de esos estudiantes no está ahora en esta clase."


class WholeClassOrPupils(InvalidRequest):
    pointer: str = "/whole_class"
    en = "An assignment is for the whole class or for some pupils, and not both."
    es = "Una tarea es para toda la clase o para algunos estudiantes, no las dos cosas."


class TooManyAssignments(InvalidRequest):
    most: int
    en = "A class can have {most} assignments. Delete an old one first."
    es = "Una clase puede tener {most} tareas. Elimina antes una antigua."


class AssignmentInArchivedClass(InvalidRequest):
    en = "This class is archived, so its assignments cannot be added to or changed."
    es = "Esta clase está archivada, así que no se pueden agregar ni cambiar sus tareas."


class AssignmentsAreForPupils(Forbidden):
    en = "Only a pupil has assignments to do."
    es = "Solo los estudiantes tienen tareas que hacer."


class AssignmentClosed(GameOver):
    en = "Your teacher has closed this assignment."
    es = "Tu docente cerró esta tarea."


class AssignmentFinished(GameOver):
    en = "You have already finished this assignment."
    es = "Ya terminaste esta tarea."
