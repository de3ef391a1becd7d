"""What a lesson does to one child's seat. Every step may be taken twice."""

from collections.abc import Iterable
from contextlib import suppress

from polyhall.play.context import Context
from polyhall.play.webhooks.setup import WebhookSetup
from polyhall.school.lessons.attendance import Place
from polyhall_proto import pb
from polyhall_proto.problems import GameOver
from polyhall_proto.unions import wrap


class SeatControl:
    def __init__(self, context: Context) -> None:
        self._context, self._tokens = context, context.tokens

    async def end_tokens(self, places: Iterable[Place]) -> None:
        """With their feeds and webhooks."""
        for place in places:
            game = await self._context.games.load(place.game_id)
            await self._tokens.seats.renew(game.id, [place.seat], game.state.version)
            await WebhookSetup(self._context.storage).delete(_seat(game.id, place.seat))

    async def hand_over(self, place: Place, ai: pb.AiLevel.ValueType | None) -> None:
        """To a robot or, with `None`, back from one."""
        if place.is_live and place.has_robot != bool(ai):
            host = pb.Caller(game_id=place.game_id, role=pb.GAME_ROLE_HOST)
            action = wrap(pb.Action, pb.AssignSeat(seat=place.seat, ai=ai))
            with suppress(GameOver):
                await self._context.services.act(pb.ActRequest(caller=host, action=action))

    async def claims(self, game_id: str, seat: int, person_id: str) -> pb.Caller:
        """Of the token that this pupil, or else a guest, would be given now for their own seat."""
        terms, caller = await self._tokens.terms(game_id, latest=True), _seat(game_id, seat)
        caller.stamps.CopyFrom(terms.for_seat(seat, person_id))
        return caller


def _seat(game_id: str, seat: int) -> pb.Caller:
    return pb.Caller(game_id=game_id, role=pb.GAME_ROLE_SEAT, seat=seat)
