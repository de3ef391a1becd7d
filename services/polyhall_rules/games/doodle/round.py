"""The course of a round: what each action is allowed to do, and all that follows from it."""

from functools import reduce

from google.protobuf.message import Message

from polyhall_proto import pb
from polyhall_rules.cards import check_turn
from polyhall_rules.cards.rounds import after_resignation
from polyhall_rules.core.refusals import ActionOfOtherGame
from polyhall_rules.core.rules import Chance
from polyhall_rules.games.doodle.drawing import measure_drawing
from polyhall_rules.games.doodle.outcomes import choose_grid, settle_none_can, show_example
from polyhall_rules.games.doodle.position import Position, evolve
from polyhall_rules.games.doodle.refusals import (
    GAME,
    CardsAlreadyFlipped,
    CardsNotFlipped,
    NoAnswersLeft,
)
from polyhall_rules.geometry import outline_of

_Answer = pb.Draw | pb.NoneCan | pb.Pass


def decide(position: Position, seat: int | None, action: Message, chance: Chance) -> list[Message]:
    if seat is None or isinstance(action, pb.Timeout):
        return _time_out(position, seat, chance)
    if isinstance(action, pb.Resign):
        return _resign(position, seat, chance)
    _check_allowed(position, seat, action)
    if isinstance(action, _Answer):
        return _answer(position, seat, action, chance)
    return _flip(position, chance)


def _check_allowed(position: Position, seat: int, action: Message) -> None:
    if isinstance(action, _Answer):
        check_turn(action, position.turn)
    elif not isinstance(action, pb.Flip):
        raise ActionOfOtherGame(game=GAME)
    if seat in position.responded:
        raise NoAnswersLeft
    position.order.check_awaited(position.wait, seat)
    if position.phase == pb.PHASE_FLIP and not isinstance(action, pb.Flip):
        raise CardsNotFlipped
    if position.phase == pb.PHASE_DRAW and isinstance(action, pb.Flip):
        raise CardsAlreadyFlipped


def _time_out(position: Position, seat: int | None, chance: Chance) -> list[Message]:
    if position.phase == pb.PHASE_FLIP:
        return _flip(position, chance)
    if seat is None:
        return _end_round(position, chance)
    return _then_end_if_answered(position, [pb.SeatResponded(seat=seat)], chance)


def _flip(position: Position, chance: Chance) -> list[Message]:
    flipped = position.piles.flip(position.player, position.turn, chance)
    return [flipped, choose_grid(evolve(position, flipped), chance)]


def _answer(position: Position, seat: int, answer: _Answer, chance: Chance) -> list[Message]:
    events: list[Message] = []
    if isinstance(answer, pb.Draw):
        judged = _judged_drawing(position, seat, answer)
    elif isinstance(answer, pb.NoneCan):
        events.append(settled := settle_none_can(position, chance))
        judged = pb.DoodleTry(seat=seat, kind=pb.TRY_KIND_NONE_CAN, result=settled.result)
    else:
        judged = pb.DoodleTry(seat=seat, kind=pb.TRY_KIND_PASS)
    is_done = judged.result == pb.TRY_RESULT_RIGHT or judged.kind == pb.TRY_KIND_PASS
    is_last = is_done or position.tries_left(seat) == 1
    events += (
        pb.TryJudged(judged=judged),
        (pb.SeatResponded if is_last else pb.SeatTried)(seat=seat),
    )
    return _then_end_if_answered(position, events, chance)


def _judged_drawing(position: Position, seat: int, drawing: pb.Draw) -> pb.DoodleTry:
    demand = position.hand.demand(drawing.picks)
    figure = measure_drawing(drawing.vertices, position.grid, position.options.tolerance)
    return pb.DoodleTry(
        seat=seat,
        kind=pb.TRY_KIND_DRAW,
        result=pb.TRY_RESULT_RIGHT if demand.is_met_by(figure) else pb.TRY_RESULT_WRONG,
        outline=outline_of(figure),
        picks=demand.picks,
        verdicts=demand.verdicts(figure),
    )


def _then_end_if_answered(
    position: Position, events: list[Message], chance: Chance
) -> list[Message]:
    if len(position.awaited) > 1:
        return events
    position = reduce(evolve, events, position)
    return events if position.awaited else [*events, *_end_round(position, chance)]


def _resign(position: Position, seat: int, chance: Chance) -> list[Message]:
    resigned = position.order.resign(seat)
    following = after_resignation(position.order, seat, position.wait, position.scores)
    if following is not None:
        return [resigned, following]
    return _then_end_if_answered(position, [resigned], chance)


def _end_round(position: Position, chance: Chance) -> list[Message]:
    answers = [position.tries[seat][-1] for seat in sorted(position.tries)]
    ruling = pb.RoundRuled(
        turn=position.turn,
        cards=position.cards,
        grid=position.grid,
        answers=answers,
        scorers=[answer.seat for answer in answers if answer.result == pb.TRY_RESULT_RIGHT],
    )
    events, order = [ruling, show_example(position, chance)], position.order
    if position.turn == position.options.rounds:
        scores = evolve(position, ruling).scores
        return [*events, order.finish(scores, pb.FINISH_REASON_ROUNDS_PLAYED)]
    following = pb.TurnStarted(turn=position.turn + 1, player=order.next_player(position.player))
    return [*events, following]
