"""The course of a turn: what each action is allowed to do, and all that follows from it."""

from functools import reduce

from google.protobuf.message import Message

from polyhall_proto import pb
from polyhall_rules.cards import check_turn
from polyhall_rules.core.refusals import ActionOfOtherGame
from polyhall_rules.core.rules import Chance
from polyhall_rules.games.capture.position import Position, evolve
from polyhall_rules.games.capture.refusals import (
    ACTIONS,
    GAME,
    ActionOutOfPhase,
    AlreadyAnswered,
    PolygonAlreadyYours,
    PolygonNeedsSteal,
    PolygonNotInGame,
    SittingOut,
)
from polyhall_rules.games.capture.ruling import bid_for, rule

_Answer = pb.Accept | pb.Challenge | pb.Claim
_TAGS: dict[type[Message], str] = {
    pb.Flip: "flip",
    pb.Capture: "capture",
    pb.NoMatch: "no_match",
    pb.Accept: "accept",
    pb.Challenge: "challenge",
    pb.Claim: "claim",
}


def actions_now(position: Position) -> tuple[str, ...]:
    """The types of action that an awaited seat may send."""
    if position.phase == pb.PHASE_FLIP:
        return ("flip",)
    if position.phase == pb.PHASE_CHOOSE:
        return ("capture", "no_match")
    return ("accept", "challenge" if position.capture else "claim")


def decide(position: Position, seat: int | None, action: Message, chance: Chance) -> list[Message]:
    if seat is None:
        return _by_default(position, chance)
    if isinstance(action, pb.Timeout):
        is_answering = position.phase == pb.PHASE_RESPOND
        return _respond(position, seat, action) if is_answering else _by_default(position, chance)
    if isinstance(action, pb.Resign):
        return _resign(position, seat)
    _check_allowed(position, seat, action)
    if isinstance(action, _Answer):
        return _respond(position, seat, action)
    if isinstance(action, pb.Capture):
        return _choose(position, pb.PolygonCaptured(bid=_bid(position, seat, action)))
    return _by_default(position, chance)


def _check_allowed(position: Position, seat: int, action: Message) -> None:
    if type(action) not in _TAGS:
        raise ActionOfOtherGame(game=GAME)
    if isinstance(action, _Answer):
        check_turn(action, position.turn)
    if seat in position.sitting_out:
        raise SittingOut
    if seat in position.responses:
        raise AlreadyAnswered
    position.order.check_awaited(position.wait, seat)
    sent, allowed = _TAGS[type(action)], actions_now(position)
    if sent not in allowed:
        raise ActionOutOfPhase(sent=ACTIONS[sent], allowed=[ACTIONS[each] for each in allowed])


def _bid(position: Position, seat: int, action: pb.Capture | pb.Claim) -> pb.Bid:
    polygon, hand = action.polygon, position.hand
    if polygon not in position.owners:
        raise PolygonNotInGame(polygon=polygon)
    owner = position.owners[polygon]
    if owner == seat:
        raise PolygonAlreadyYours(polygon=polygon)
    if owner is not None and not hand.steals:
        raise PolygonNeedsSteal(polygon=polygon, owner=owner)
    return bid_for(position, seat, polygon, hand.demand(action.picks))


def _by_default(position: Position, chance: Chance) -> list[Message]:
    """What happens when time runs out, and also what `flip` and `no_match` ask for."""
    if position.phase == pb.PHASE_FLIP:
        return [position.piles.flip(position.player, position.turn, chance)]
    if position.phase == pb.PHASE_CHOOSE:
        return _choose(position, pb.NoMatchCalled(seat=position.player))
    return _end_turn(position)


def _choose(position: Position, choice: pb.PolygonCaptured | pb.NoMatchCalled) -> list[Message]:
    if position.is_practice and isinstance(choice, pb.PolygonCaptured):
        return [choice, *_end_turn(evolve(position, choice))]
    others = position.order.after(position.player)
    invitation = pb.ResponsesInvited(
        seats=[seat for seat in others if seat not in position.penalised],
        sitting_out=[seat for seat in others if seat in position.penalised],
    )
    return _then_rule_if_answered(position, choice, invitation)


def _respond(position: Position, seat: int, answer: _Answer | pb.Timeout) -> list[Message]:
    if isinstance(answer, pb.Claim):
        claim = _bid(position, seat, answer)
        response = pb.Response(seat=seat, kind=pb.RESPONSE_KIND_CLAIM, claim=claim)
    elif isinstance(answer, pb.Challenge):
        response = pb.Response(seat=seat, kind=pb.RESPONSE_KIND_CHALLENGE)
    elif isinstance(answer, pb.Timeout):
        response = pb.Response(seat=seat, kind=pb.RESPONSE_KIND_SILENCE)
    else:
        response = pb.Response(seat=seat, kind=pb.RESPONSE_KIND_ACCEPT)
    events: list[Message] = [pb.ResponseGiven(response=response), pb.SeatResponded(seat=seat)]
    return events if len(position.awaited) > 1 else _then_rule_if_answered(position, *events)


def _then_rule_if_answered(position: Position, *events: Message) -> list[Message]:
    position = reduce(evolve, events, position)
    return [*events] if position.awaited else [*events, *_end_turn(position)]


def _resign(position: Position, seat: int) -> list[Message]:
    resigned = position.order.resign(seat)
    after = evolve(position, resigned)
    if after.order.is_deserted:
        return [resigned, after.order.finish(after.scores, pb.FINISH_REASON_RESIGNATION)]
    if position.phase == pb.PHASE_RESPOND:
        return _then_rule_if_answered(position, resigned)
    if seat != position.player:
        return [resigned]
    if position.phase == pb.PHASE_CHOOSE:
        return [resigned, *_choose(after, pb.NoMatchCalled(seat=seat))]
    return [resigned, pb.TurnStarted(turn=after.turn, player=after.order.next_player(seat))]


def _end_turn(position: Position) -> list[Message]:
    ruling = rule(position)
    after = evolve(position, ruling)
    if not after.held_by(None):
        return [ruling, after.order.finish(after.scores, pb.FINISH_REASON_CENTRE_EMPTY)]
    if after.flips_left == 0:
        return [ruling, after.order.finish(after.scores, pb.FINISH_REASON_CARDS_USED_UP)]
    return [
        ruling,
        pb.TurnStarted(turn=after.turn + 1, player=after.order.next_player(after.player)),
    ]
