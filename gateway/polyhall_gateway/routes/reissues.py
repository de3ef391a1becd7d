"""Giving a seat a new token, which ends its old one."""

from polyhall.play.access.store import new_seat_stamp
from polyhall_gateway.auth.game import GameCaller
from polyhall_gateway.auth.tokens import caller_of, claims_of
from polyhall_gateway.http.call import Call
from polyhall_gateway.http.routing import Routes
from polyhall_proto import pb
from polyhall_proto.problems import Forbidden, IllegalAction
from polyhall_rules.core.refusals import NoSuchSeat

routes = Routes("games")


class ReissueNeedsHost(Forbidden):
    en = "Only the host may reissue a seat."
    es = "Solo quien organiza la partida puede entregar un lugar de nuevo."


class ReissueOfOpenSeat(IllegalAction):
    seat: int
    en = "Nobody has taken that seat yet, so it has no token to end."
    es = "Nadie ha ocupado ese lugar todavía, así que no hay acceso que terminar."


@routes.post("/v1/games/{game_id}/reissues", status=201, problems=[Forbidden, IllegalAction])
async def reissue_seat(call: Call, caller: GameCaller, body: pb.ReissueRequest) -> pb.ReissuedSeat:
    """The host ends a seat's token, with its tickets, feeds and webhook, and gets a new one.

    The seat keeps its name and its score, and the game's log and version do not change.
    """
    access, idempotency = call.backend.access, call.idempotency(body)
    if caller.role != pb.GAME_ROLE_HOST:
        raise ReissueNeedsHost
    view = await call.services.for_game(caller.game_id).GetView(pb.ViewRequest(caller=caller))
    _check_taken(view, body.seat)
    terms = await access.terms_for_holder(caller)
    stamps = terms.for_seat(body.seat, terms.holder_of_host(caller))
    stamps.seat = new_seat_stamp(view.version)
    successor = pb.Caller(game_id=view.id, role=pb.GAME_ROLE_SEAT, seat=body.seat, stamps=stamps)
    done, is_new = await access.seats.reissue(successor, claims_of(successor), idempotency)
    access.forget(view.id)
    if is_new:
        await call.backend.webhooks.delete(successor)
    if not terms.host_may_hold(body.seat):
        return pb.ReissuedSeat(seat=body.seat)
    token = call.backend.tokens.token(caller_of(done.claims))
    return pb.ReissuedSeat(
        seat=body.seat, token=token, code=done.code, code_expires_at=done.code_expires_at
    )


def _check_taken(view: pb.View, seat: int) -> None:
    if seat >= len(view.seats):
        raise NoSuchSeat(seat=seat, last=len(view.seats) - 1)
    if view.seats[seat].open:
        raise ReissueOfOpenSeat(seat=seat)
