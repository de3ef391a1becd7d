"""A game as one caller sees it."""

from collections.abc import Sequence

from polyhall.eventlog.visibility import seat_of
from polyhall.hall.games import Game
from polyhall.rules.clock import Span
from polyhall_proto.unions import choose
from polyhall_proto.v1.play_pb2 import Seat, View
from polyhall_proto.v1.request_pb2 import GAME_ROLE_HOST, Caller


def view_of(game: Game, caller: Caller, outages: Sequence[Span]) -> View:
    table, seat = game.table, seat_of(caller)
    invites = caller.role == GAME_ROLE_HOST and table.open_seats and not table.is_over
    view = View(
        id=game.id,
        game=table.setup.game,
        version=table.version,
        status=table.status,
        to_act=table.to_act,
        winners=table.winners,
        reason=table.result.reason if table.result else None,
        seat=seat,
        seats=[_seat(game, number) for number in range(len(table.seats))],
        deadline=table.deadline(outages),
        options=table.setup.options,
        join_code=game.beside.record.join_code if invites else None,
    )
    choose(view.state, table.rules.view(table.position, seat))
    return view


def _seat(game: Game, number: int) -> Seat:
    kind, occupant = game.table.seats[number], game.beside.occupants.get(number)
    # At an earlier version, a seat that was still open had no name yet.
    name = occupant.name if occupant and not kind.open else None
    return Seat(name=name or None, ai=kind.ai or None, open=kind.open)
