"""Why a log cannot be read, does not verify, or cannot be played on from."""

from polyhall_proto.problems import IllegalAction, InvalidRequest, Problem, TooLarge


class EmptyLog(InvalidRequest):
    en = "The log is empty."
    es = "El registro está vacío."


class LogWithoutHeader(InvalidRequest):
    en = (
        "This is not a Polyhall log: its first line should be a whole JSON object "
        "with format_version."
    )
    es = (
        "Esto no es un registro de Polyhall: su primera línea debe ser un objeto JSON completo "
        "con format_version."
    )


class ForeignLog(InvalidRequest):
    en = 'This is not a Polyhall log: its format is not "polyhall".'
    es = 'Esto no es un registro de Polyhall: su formato no es "polyhall".'


class NewerLogFormat(InvalidRequest):
    format: int
    newest: int
    en = (
        "This log has a newer format, {format}, and this Polyhall reads up to format {newest}. "
        "Read it with a newer Polyhall."
    )
    es = (
        "Este registro tiene un formato más nuevo, el {format}, y este Polyhall lee hasta el "
        "{newest}. Ábrelo con un Polyhall más nuevo."
    )


class NoSuchLogFormat(InvalidRequest):
    format: int
    en = "There is no log format {format}."
    es = "No existe el formato de registro {format}."


class LogTooLarge(TooLarge):
    most_megabytes: int
    en = "A log may have at most {most_megabytes} MB."
    es = "Un registro puede tener como máximo {most_megabytes} MB."


class TooManyEntries(TooLarge):
    most: int
    en = "A log may have at most {most:,} entries."
    es = "Un registro puede tener como máximo {most:,} entradas."


class LogLineTooLong(TooLarge):
    line: int
    en = "Line {line} is longer than 1 MB."
    es = "La línea {line} ocupa más de 1 MB."


class LogTooSlow(TooLarge):
    seconds: float
    en = (
        "The server gives a log {seconds} seconds, and this one needs more. "
        "The command polyhall replay has no such limit."
    )
    es = (
        "El servidor dedica {seconds} segundos a un registro, y este necesita más. "
        "El comando polyhall replay no tiene ese límite."
    )


class BadLogLine(InvalidRequest):
    line: int
    cause: Problem
    en = "Line {line}: {cause}"
    es = "Línea {line}: {cause}"


class SecondLog(InvalidRequest):
    en = "Another log begins here. Give each a file of its own."
    es = "Aquí empieza otro registro. Guarda cada uno en su propio archivo."


class LogWithoutEntries(InvalidRequest):
    en = "The log has no entries."
    es = "El registro no tiene entradas."


class TextAfterTheEnd(InvalidRequest):
    en = "Part of a line follows the end of the game."
    es = "Hay parte de una línea después del final de la partida."


class FirstEntryMissing(IllegalAction):
    en = "The first entry, which creates the game, is missing."
    es = "Falta la primera entrada, que crea la partida."


class DeckInBoardGame(IllegalAction):
    en = "This game is played without a deck."
    es = "Este juego se juega sin mazo."


class EntryRepeated(IllegalAction):
    version: int
    expected: int
    en = "Version {version} comes again where {expected} should be."
    es = "La versión {version} se repite donde debería estar la {expected}."


class EntryMissing(IllegalAction):
    version: int
    expected: int
    en = "Version {expected} is missing or misplaced: {version} is next."
    es = "La versión {expected} falta o está fuera de lugar: sigue la {version}."


class TimeRunsBackwards(IllegalAction):
    en = "The entry's time is earlier than that of the entry before it."
    es = "La hora de esta entrada es anterior a la de la entrada previa."


class InheritedTooLate(IllegalAction):
    en = "Inherited entries come before all of a game's own."
    es = "Las entradas heredadas van antes que todas las de la propia partida."


class ForkMisplaced(IllegalAction):
    en = "A fork entry follows the inherited entries, and only those."
    es = "La entrada fork va justo después de las entradas heredadas, y solo ahí."


class EndInherited(IllegalAction):
    en = "A fork cannot inherit the end of a game."
    es = "Una partida que sigue a otra no puede heredar su final."


class HintMisplaced(IllegalAction):
    en = "A hint is for a person who must act, in a game that allows hints."
    es = "Una pista es para la persona a quien le toca, en una partida que permite pistas."


class NoSuchTurn(InvalidRequest):
    turn: int
    last: int
    pointer: str = "/turn"
    en = "This game has turns 1 to {last}, so there is no turn {turn}."
    es = "Esta partida tiene los turnos del 1 al {last}, así que no hay turno {turn}."


class ForkTooLong(InvalidRequest):
    most: int
    pointer: str = "/turn"
    en = "A fork inherits at most {most:,} entries and 1 MB. Choose an earlier turn."
    es = "Una partida hereda como máximo {most:,} entradas y 1 MB. Elige un turno anterior."
