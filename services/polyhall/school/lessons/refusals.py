"""Why a lesson cannot be laid, joined or changed."""

from polyhall.school.paging import BadCursor
from polyhall_proto.problems import (
    Forbidden,
    GameOver,
    IllegalAction,
    InvalidRequest,
    NotFound,
    Unavailable,
)


class NoSuchLesson(NotFound):
    en = "There is no such lesson."
    es = "Esa lección no existe."


class LessonEnded(GameOver):
    en = "This lesson has ended."
    es = "Esta lección ya terminó."


class LessonFull(IllegalAction):
    tables: int
    en = "This lesson is full: it has {tables} tables."
    es = "Esta lección está llena: ya tiene {tables} mesas."


class TooManyJoining(Unavailable):
    en = "Too many pupils are joining at once. Try again."
    es = "Hay demasiados estudiantes uniéndose a la vez. Inténtalo de nuevo."


class EveryoneAbsent(InvalidRequest):
    pointer: str = "/absent"
    en = "Everyone is marked absent. Tick at least one pupil."
    es = "Toda la clase figura como ausente. Marca al menos a una persona."


class ClassHasNoPupils(InvalidRequest):
    pointer: str = "/class_id"
    en = "The class has no pupils to seat. Add some, or let them join with the code."
    es = "La clase no tiene estudiantes. Agrega algunos o deja que se unan con el código."


class ClassClosed(InvalidRequest):
    pointer: str = "/class_id"
    en = "This class has been closed."
    es = "Esta clase se cerró."


class TooManyTables(InvalidRequest):
    most: int
    tables: int
    pointer: str = "/table_size"
    en = "A lesson has at most {most} tables, not {tables}."
    es = "Una lección puede tener hasta {most} mesas, no {tables}."


class PupilNotInClass(InvalidRequest):
    person_id: str
    en = "One of those named is not a pupil of this class. They may have just left it."
    es = "Una de las personas indicadas no es de esta clase. Puede que acabe de dejarla."


class ServerHasNoClasses(InvalidRequest):
    pointer: str = "/class_id"
    en = "This server has no classes. Leave out `class_id`."
    es = "Este servidor no tiene clases. Omite `class_id`."


class GroupTooLarge(InvalidRequest):
    group: int
    pupils: int
    table_size: int
    pointer: str
    en = "`groups[{group}]` has {pupils} pupils, but a table seats {table_size}."
    es = "`groups[{group}]` tiene {pupils} estudiantes, pero en una mesa caben {table_size}."


class TableTooFull(InvalidRequest):
    table: int
    seats: int
    table_size: int
    pointer: str
    en = "Table {table} needs {seats} seats, but a table has {table_size}."
    es = "La mesa {table} necesita {seats} lugares, pero una mesa tiene {table_size}."


class TableEmpty(InvalidRequest):
    table: int
    pointer: str
    en = "Table {table} has nobody at it. Seat somebody there, or leave it out."
    es = "No hay nadie en la mesa {table}. Sienta a alguien allí, o quítala."


class TwoSeatingPlans(InvalidRequest):
    pointer: str = "/tables"
    en = "Give the seating plan as groups or as tables, not both."
    es = "Indica los lugares por grupos o por mesas, no de las dos formas."


class TableDeckWithoutCards(InvalidRequest):
    pointer: str
    en = "This game is played without a deck, so no table can have one."
    es = "Este juego no usa mazo, así que ninguna mesa puede tener uno."


class TooManyDecks(InvalidRequest):
    most: int
    pointer: str = "/tables"
    en = "A lesson can use up to {most} different decks."
    es = "Una lección puede usar hasta {most} mazos distintos."


class GameNotInLesson(InvalidRequest):
    pointer: str = "/after"
    en = "That game is not one of this lesson's."
    es = "Esa partida no es de esta lección."


class TableStillPlaying(IllegalAction):
    en = "This table has not finished its game."
    es = "Esta mesa no ha terminado su partida."


class NobodyAtTable(IllegalAction):
    en = "Only robots are left at this table, so it gets no other game."
    es = "En esta mesa solo quedan robots, así que no tendrá otra partida."


class TooManyGamesInLesson(IllegalAction):
    most: int
    en = "This lesson has had {most} games. Start a new one."
    es = "Esta lección ya tuvo {most} partidas. Empieza una nueva."


class OnlySeatsGoOn(Forbidden):
    en = "Only a player goes on to the table's next game."
    es = "Solo quien juega pasa a la siguiente partida de la mesa."


class SeatingNeedsClass(InvalidRequest):
    pointer: str = "/class_id"
    en = "`absent`, `groups` and a table's `seats` need a `class_id`."
    es = "`absent`, `groups` y los `seats` de una mesa necesitan un `class_id`."


class SeatingWithByCode(InvalidRequest):
    pointer: str = "/by_code"
    en = "`by_code` seats nobody in advance: leave out `absent`, `groups` and `seats`."
    es = "`by_code` no asigna lugares de antemano: omite `absent`, `groups` y `seats`."


class PupilNamedTwice(InvalidRequest):
    person_id: str
    en = "Pupil {person_id} is named twice in `absent` and the seating plan."
    es = "{person_id} aparece dos veces entre `absent` y el plano de lugares."


class PersonOrGuestNeeded(InvalidRequest):
    pointer: str = "/person_id"
    en = "Give a district's `person_id`, or else a guest's `name`."
    es = "Indica el `person_id` de alguien del distrito, o bien el `name` de un visitante."


class BadLessonCursor(BadCursor, same_reason=True):
    parameter: str = "after"
    en = "This is not a `cursor` that the lesson or its events gave."
    es = "Este `cursor` no lo dio la lección ni sus eventos."
