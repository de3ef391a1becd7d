"""Why past games cannot be listed or counted just now."""

from polyhall_proto.problems import Unavailable


class HistoryStarting(Unavailable):
    en = "The database of past games is starting. Try again shortly."
    es = "La base de datos de partidas pasadas está arrancando. Inténtalo de nuevo en un momento."


class HistoryBeingBuilt(Unavailable):
    found: int
    en = "The history of games is being built: {found:,} have been found so far. Try again shortly."
    es = (
        "Se está preparando el historial de partidas: van {found:,}. Inténtalo de nuevo en un "
        "momento."
    )


class HistoryCatchingUp(Unavailable):
    done: int
    left: int
    en = (
        "The history of games is being brought up to date: {done:,} are in, and {left:,} are to "
        "come. Try again shortly."
    )
    es = (
        "Se está actualizando el historial de partidas: van {done:,} y faltan {left:,}. Inténtalo "
        "de nuevo en un momento."
    )


class HistoryUnreadable(Unavailable):
    en = "The history of games cannot be read. The server's log says why."
    es = "No se puede leer el historial de partidas. El registro del servidor dice por qué."
