"""Why a game cannot be found or read."""

from polyhall_proto.problems import Forbidden, NotFound, Unavailable


class NoSuchGame(NotFound):
    en = "There is no such game."
    es = "Esa partida no existe."


class NoSuchJoinCode(NotFound):
    en = "No game has that join code. Check it with the person who gave it."
    es = "Ninguna partida tiene ese código. Revísalo con quien te lo dio."


class LogForHostOnly(Forbidden):
    en = "Until the game ends, only its host gets the log."
    es = "Hasta que la partida termine, solo quien la organiza puede guardar el registro."


class StoreWentBack(Unavailable):
    en = "The game store has gone back in time. Read the game again."
    es = "El servidor volvió a un momento anterior. Abre la partida otra vez."


class ArchiveUnreadable(Unavailable):
    en = "The archive cannot be read now. Try again shortly."
    es = "Ahora no se pueden leer las partidas guardadas. Inténtalo en un momento."
