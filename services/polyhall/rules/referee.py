"""Decides a command at any table: the house rules of all games first, then the game's own."""

from collections.abc import Sequence
from dataclasses import dataclass

from google.protobuf.message import Message

from polyhall.rules.game import Chance
from polyhall.rules.table import Table
from polyhall_proto.problems import (
    Forbidden,
    GameOver,
    GamePaused,
    IllegalAction,
    InvalidRequest,
    NotYourTurn,
)
from polyhall_proto.unions import choose
from polyhall_proto.v1 import table_pb2 as pb
from polyhall_proto.v1.game_pb2 import Entry

MAX_HOST_ACTS = 1000
"""Pauses and changes of seat in one game. With the rules, this bounds the length of a log."""


@dataclass(frozen=True, slots=True)
class Command:
    seat: int | None
    """`None` for the host and the clock."""
    action: Message
    at: int
    chance: Chance


def decide(table: Table, command: Command) -> Entry:
    """The entry that a command adds to the log. Raises a `Problem` to refuse it."""
    events = events_for(table, command)
    entry = Entry(version=table.version + 1, at=max(command.at, table.at), seat=command.seat)
    choose(entry.action, command.action)
    for event in events:
        choose(entry.events.add(), event)
    return entry


def events_for(table: Table, command: Command) -> Sequence[Message]:
    check_not_over(table)
    if table.version == 0:
        return _create(table, command)
    if command.seat is None:
        return _seatless(table, command)
    if command.seat >= len(table.seats):
        raise IllegalAction(f"This game has no seat {command.seat}.")
    if isinstance(command.action, pb.Join):
        return _join(table, command.seat)
    if command.action.DESCRIPTOR.file is pb.DESCRIPTOR and not isinstance(
        command.action, pb.Resign
    ):
        raise Forbidden("A seat cannot send that action: it is for the host or the server.")
    _check_playing(table)
    return table.rules.decide(table.position, command.seat, command.action, command.chance)


def check_not_over(table: Table) -> None:
    if table.is_over:
        ending = "was aborted" if table.status == pb.GAME_STATUS_ABORTED else "has finished"
        raise GameOver(f"This game {ending}.")


def _check_playing(table: Table) -> None:
    if table.status == pb.GAME_STATUS_PAUSED:
        raise GamePaused("The host has paused this game. Try again when it is resumed.")
    if table.status == pb.GAME_STATUS_WAITING:
        raise NotYourTurn(f"The game has not started: seat {table.open_seats[0]} is still open.")


def _create(table: Table, command: Command) -> list[Message]:
    if command.seat is not None or not isinstance(command.action, pb.Create):
        raise IllegalAction("A game begins with its creation by the host.")
    opening = table.rules.open(table.position, command.chance)
    return [table.setup, *opening, *_start_if_full(table.seats)]


def _seatless(table: Table, command: Command) -> Sequence[Message]:
    match command.action:
        case pb.Pause():
            _check_host_acts(table)
            if table.status == pb.GAME_STATUS_WAITING:
                raise IllegalAction("The game has not started, so it cannot be paused.")
            _check_playing(table)
            return [pb.GamePaused()]
        case pb.Resume():
            if table.status != pb.GAME_STATUS_PAUSED:
                raise IllegalAction("The game is not paused.")
            return [pb.GameResumed()]
        case pb.Abort():
            return [pb.GameAborted()]
        case pb.AssignSeat() as assignment:
            return _assign(table, assignment)
        case pb.Timeout() as timeout:
            _check_time_is_up(table, timeout, command)
            late = pb.TimeRanOut(seats=table.wait.seats)
            return [late, *table.rules.decide(table.position, None, timeout, command.chance)]
        case pb.Fork() as fork:
            return _fork(table, fork)
    raise Forbidden("The host can send pause, resume, abort and assign_seat. To play, use a seat.")


def _join(table: Table, seat: int) -> list[Message]:
    if seat not in table.open_seats:
        raise IllegalAction(f"Seat {seat} is not open.")
    return [pb.SeatTaken(seat=seat), *_start_if_last(table, seat)]


def _assign(table: Table, assignment: pb.AssignSeat) -> list[Message]:
    _check_host_acts(table)
    if assignment.seat >= len(table.seats):
        raise IllegalAction(f"This game has no seat {assignment.seat}.")
    assigned = pb.SeatAssigned(seat=assignment.seat, ai=assignment.ai or None)
    return [assigned, *_start_if_last(table, assignment.seat)]


def _fork(table: Table, fork: pb.Fork) -> list[Message]:
    if table.settled_version != table.version:
        raise IllegalAction("A game is forked at the start of a turn.")
    if len(fork.seats) != len(table.seats):
        raise InvalidRequest(f"This game has {len(table.seats)} seats, not {len(fork.seats)}.")
    return [pb.GameForked(seats=fork.seats), *_start_if_full(fork.seats)]


def _start_if_full(seats: Sequence[pb.SeatKind]) -> list[Message]:
    if any(seat.open and seat.ai for seat in seats):
        raise InvalidRequest("A seat is open or played by an AI, not both.")
    return [] if any(seat.open for seat in seats) else [pb.GameStarted()]


def _start_if_last(table: Table, filled: int) -> list[Message]:
    return [pb.GameStarted()] if table.open_seats == [filled] else []


def _check_host_acts(table: Table) -> None:
    if table.host_acts >= MAX_HOST_ACTS:
        raise IllegalAction(f"A game allows {MAX_HOST_ACTS} pauses and changes of seat in all.")


def _check_time_is_up(table: Table, timeout: pb.Timeout, command: Command) -> None:
    # Downtime only moves a deadline back, so this holds without knowing of any.
    deadline = table.deadline()
    if deadline is None or (timeout.turn, timeout.phase) != (table.wait.turn, table.wait.phase):
        raise IllegalAction("No clock is running for that turn and phase.")
    if command.at < deadline:
        raise IllegalAction(f"There are {(deadline - command.at) / 1000} seconds left.")
