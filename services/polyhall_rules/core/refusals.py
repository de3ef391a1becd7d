"""What the referee says in any game."""

from polyhall_proto.problems import GameOver, GamePaused, IllegalAction, InvalidRequest


class GameEnded(GameOver):
    en = "The game is over."
    es = "La partida ya terminó."


class PausedByHost(GamePaused):
    en = "The host has paused the game."
    es = "La partida está en pausa."


class SeatCount(InvalidRequest):
    fewest: int
    most: int
    count: int
    pointer: str = "/seats"
    en = "This game is for {fewest} to {most} seats, not {count}."
    es = "Este juego es para entre {fewest} y {most} jugadores, no {count}."


class OptionsOfOtherGame(InvalidRequest):
    pointer: str = "/options"
    en = "The options are not those of this game."
    es = "Las opciones no son las de este juego."


class NoSuchSeat(IllegalAction):
    seat: int
    last: int
    en = "This game has seats 0 to {last}."
    es = "Esta partida tiene los asientos del 0 al {last}."
