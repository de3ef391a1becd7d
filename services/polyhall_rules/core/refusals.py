"""What the referee says in any game."""

from polyhall_proto.problems import (
    Forbidden,
    GameOver,
    GamePaused,
    IllegalAction,
    InvalidRequest,
    NotYourTurn,
    StaleVersion,
)
from polyhall_proto.wording import Words


class GameEnded(GameOver):
    en = "This game has finished."
    es = "La partida ya terminó."


class PausedByHost(GamePaused):
    en = "The host has paused this game. Try again when it is resumed."
    es = "La partida está en pausa. Inténtalo de nuevo cuando siga."


class WrongSeatCount(InvalidRequest):
    game: Words
    fewest: int
    most: int
    count: int
    pointer: str = "/seats"
    en = "{game} takes {fewest} to {most} seats, not {count}."
    es = "{game} es para entre {fewest} y {most} jugadores, no {count}."


class OptionsOfOtherGame(InvalidRequest):
    game: Words
    pointer: str = "/options"
    en = "The options are not those of {game}."
    es = "Las opciones no son las de {game}."


class NoSuchSeat(IllegalAction):
    seat: int
    last: int
    en = "This game has no seat {seat}: it has seats 0 to {last}."
    es = "Esta partida no tiene un lugar {seat}: sus lugares van del 0 al {last}."


class ActionNotForSeats(Forbidden):
    en = "A seat cannot send that action: it is for the host or the server."
    es = "Un lugar no puede enviar esa acción: es de quien organiza la partida o del servidor."


class SeatHandedToAi(Forbidden):
    en = "The host has handed this seat to an AI."
    es = "Quien organiza la partida puso a un robot a jugar en tu lugar."


class SeatsStillOpen(NotYourTurn):
    seats: list[int]
    en = "The game has not started: someone has still to join."
    es = "La partida no ha empezado: todavía falta alguien por unirse."


class GameNotCreated(IllegalAction):
    en = "A game begins with its creation by the host."
    es = "Una partida empieza cuando la crea quien la organiza."


class PauseBeforeStart(IllegalAction):
    en = "The game has not started, so it cannot be paused."
    es = "La partida no ha empezado, así que no se puede pausar."


class NotPaused(IllegalAction):
    en = "The game is not paused."
    es = "La partida no está en pausa."


class ActionNotForHost(Forbidden):
    en = "The host can send pause, resume, abort and assign_seat. To play, use a seat."
    es = (
        "Quien organiza la partida puede pausarla, reanudarla, terminarla y asignar lugares. "
        "Para jugar hace falta un lugar."
    )


class SeatNotOpen(IllegalAction):
    seat: int
    en = "That seat is not open."
    es = "Ese lugar no está libre."


class SentForOtherTurn(StaleVersion):
    sent: int
    turn: int
    en = "That answer is for turn {sent}, but this is turn {turn}."
    es = "Esa respuesta es del turno {sent}, pero ya estamos en el turno {turn}."


class ReadyForOtherTurn(SentForOtherTurn, same_reason=True):
    en = "That is for turn {sent}, but this is turn {turn}."
    es = "Eso era para el turno {sent}, pero ya estamos en el turno {turn}."


class NoClockAwaitsSeat(IllegalAction):
    en = "No clock is waiting for you to be ready."
    es = "Ningún reloj está esperando a que empieces."


class ForkInsideTurn(IllegalAction):
    en = "A game is forked at the start of a turn."
    es = "Solo se puede seguir jugando desde el principio de un turno."


class ForkChangesSeatCount(InvalidRequest):
    seats: int
    count: int
    pointer: str = "/seats"
    en = "This game has {seats} seats, not {count}."
    es = "Esta partida tiene {seats} lugares, no {count}."


class SeatOpenAndAi(InvalidRequest):
    pointer: str = "/seats"
    en = "A seat is open or played by an AI, not both."
    es = "Un lugar está libre o lo juega un robot, pero no las dos cosas."


class TooManyHostActs(IllegalAction):
    most: int
    en = "A game allows {most} pauses and changes of seat in all."
    es = "Una partida admite {most} pausas y cambios de lugar en total."


class NoClockRunning(IllegalAction):
    en = "No clock is running for that turn and phase."
    es = "No corre ningún reloj para ese turno y esa fase."


class TimeNotUp(IllegalAction):
    seconds: float
    en = "There are {seconds} seconds left."
    es = "Quedan {seconds} segundos."


class GameAborted(GameOver):
    en = "This game was aborted."
    es = "Esta partida se canceló."


class OptionTooNew(InvalidRequest):
    version: int
    option: str
    en = "Version {version} of the rules has no option `{option}`."
    es = "La versión {version} de las reglas no tiene la opción `{option}`."


class EventOfOtherGame(InvalidRequest):
    game: Words
    event: str
    en = "{game} has no event {event}."
    es = "{game} no tiene el evento {event}."


class ActionOfOtherGame(IllegalAction):
    game: Words
    en = "That action belongs to another game, not to {game}."
    es = "Esa acción es de otro juego, no de {game}."
