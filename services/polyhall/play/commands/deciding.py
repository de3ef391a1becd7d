"""Who may send what. The rules then say whether it is legal."""

from polyhall.play.commands.games import Game, NewEntry
from polyhall.play.log.visibility import seat_of
from polyhall_proto import pb
from polyhall_proto.jsonform.layout import fields
from polyhall_proto.problems import Forbidden, IllegalAction, StaleVersion
from polyhall_proto.unions import tag, unwrap
from polyhall_rules.core.chance import SeededChance
from polyhall_rules.core.referee import Command, check_not_over, decide

_SERVER_ONLY = {field.name for field in fields(pb.Action.DESCRIPTOR) if field.spec.server_only}


def decide_action(game: Game, request: pb.ActRequest) -> NewEntry:
    state, caller = game.state, request.caller
    _check_role(caller, tag(request.action))
    check_not_over(state)
    if request.HasField("expected_version") and request.expected_version != state.version:
        raise StaleVersion(
            f"The game is at version {state.version}, not {request.expected_version}. "
            "Look at it again before acting."
        )
    seat = seat_of(caller)
    if caller.role == pb.GAME_ROLE_SEAT and state.seats[caller.seat].ai:
        raise Forbidden("The host has handed this seat to an AI.")
    command = Command(
        seat, unwrap(request.action), game.time, SeededChance(game.metadata.record.seed)
    )
    entry = decide(state, command)
    if seat is not None and game.metadata.hints.get(seat) == (state.wait.turn, state.wait.phase):
        entry.hinted = state.may_have_hint(seat)
    return NewEntry(entry, by=caller)


def decide_join(game: Game, request: pb.JoinRequest) -> NewEntry:
    state, chance = game.state, SeededChance(game.metadata.record.seed)
    check_not_over(state)
    people = {occupant.person_id for occupant in game.metadata.occupants.values()}
    if request.person_id and request.person_id in people:
        raise IllegalAction("You already have a seat in this game.")
    if state.open_seats:
        seat = state.open_seats[0]
        command = Command(seat, pb.Join(), game.time, chance)
    elif request.may_replace_ai and game.spare_ai_seats:
        seat = game.spare_ai_seats[0]
        command = Command(None, pb.AssignSeat(seat=seat), game.time, chance)
    else:
        raise IllegalAction("Every seat in this game is taken.")
    occupant = pb.Occupant(name=request.name, person_id=request.person_id, since=state.version + 1)
    return NewEntry(decide(state, command), {seat: occupant})


def _check_role(caller: pb.Caller, action: str) -> None:
    if caller.role in (pb.GAME_ROLE_SPECTATOR, pb.GAME_ROLE_UNSPECIFIED):
        raise Forbidden("A spectator's token can only watch.")
    if action in _SERVER_ONLY and (caller.role, action) != (pb.GAME_ROLE_CLOCK, "timeout"):
        raise Forbidden(f"`{action}` appears in logs, but only the server sends it.")
