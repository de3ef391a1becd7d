"""What a lesson asks of the game services. Every step may be taken twice."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress

from google.protobuf.message import Message

from polyhall.play.commands.games import Game
from polyhall.play.commands.opening import first_entry
from polyhall.play.context import Context
from polyhall.play.decks.refusals import ChosenDeckMissing
from polyhall.play.log.archive_file import DamagedGame
from polyhall_proto import pb
from polyhall_proto.problems import (
    GameOver,
    GamePaused,
    IllegalAction,
    Internal,
    NotFound,
    StaleVersion,
)
from polyhall_proto.unions import unwrap, wrap


def _own_key(*parts: str) -> pb.Idempotency:
    """The key of a step that happens once. No client's key hashes to it."""
    digest = hashlib.blake2b(repr(parts).encode(), digest_size=16, person=b"lesson").hexdigest()
    return pb.Idempotency(key=digest, fingerprint=digest)


class LessonGames:
    def __init__(self, context: Context) -> None:
        self._games, self._services = context.games, context.services

    async def check(self, lesson: pb.StoredLesson) -> None:
        """Refuses a lesson whose games could not be played, before anything is stored."""
        deck = None
        if deck_id := getattr(unwrap(lesson.summary.options), "deck", ""):
            try:
                asked = pb.GetDeckRequest(id=deck_id, owner=lesson.owner)
                deck = await self._services.deck.GetDeck(asked)
            except NotFound:
                raise ChosenDeckMissing from None
        first_entry(_new_game(lesson, "", [pb.SeatRequest()]), deck, lesson.seed)

    async def open_table(
        self, lesson: pb.StoredLesson, label: str, seats: Sequence[pb.SeatRequest]
    ) -> str:
        """Starts a game, or finds the one with this label. AIs take the seats left over."""
        service = self._services.for_kind(lesson.summary.game)
        return (await service.CreateGame(_new_game(lesson, label, seats))).id

    async def view(self, game_id: str, at: int | None = None) -> pb.View | None:
        """`None` for a game that is damaged or gone. The lesson's other tables still open."""
        request = pb.ViewRequest(caller=_host(game_id), at=at)
        with suppress(NotFound, Internal):
            return await self._services.for_game(game_id).GetView(request)
        return None

    async def under_way(self, game_id: str) -> Game | None:
        """`None` for a game that is over, as one that is damaged or gone must be."""
        with suppress(NotFound, DamagedGame):
            game = await self._games.load(game_id)
            return None if game.state.is_over else game
        return None

    async def catch_up(self, lesson: pb.StoredLesson, game_id: str, *, resuming: bool) -> None:
        """Brings one table to where the lesson stands."""
        while game := await self.under_way(game_id):
            action = _next_step(lesson, game, resuming)
            if action is None:
                return
            request = pb.ActRequest(caller=_host(game_id), action=wrap(pb.Action, action))
            if isinstance(action, pb.AssignSeat):
                # A pupil may be taking that seat at this moment.
                request.expected_version = game.state.version
            try:
                with suppress(StaleVersion, GameOver, GamePaused):
                    await self._services.act(request)
            except IllegalAction:
                # Somebody else resumed it, or it has had all the pauses that a game allows.
                return


def _next_step(lesson: pb.StoredLesson, game: Game, resuming: bool) -> Message | None:
    state, status = game.state, lesson.summary.status
    if status == pb.LESSON_STATUS_ENDED:
        return pb.Abort()
    if state.open_seats:
        # A table with nobody at it waits for a latecomer, instead of AIs playing each other.
        fills = lesson.started and len(state.open_seats) < len(state.seats)
        return pb.AssignSeat(seat=state.open_seats[-1], ai=lesson.summary.ai) if fills else None
    if status == pb.LESSON_STATUS_PAUSED:
        return pb.Pause() if state.status == pb.GAME_STATUS_PLAYING else None
    return pb.Resume() if resuming and state.status == pb.GAME_STATUS_PAUSED else None


def _new_game(
    lesson: pb.StoredLesson, label: str, seats: Sequence[pb.SeatRequest]
) -> pb.CreateGameRequest:
    summary = lesson.summary
    return pb.CreateGameRequest(
        game=summary.game,
        seats=[*seats, *[pb.SeatRequest(ai=summary.ai)] * (summary.table_size - len(seats))],
        options=summary.options,
        seed=lesson.seed if summary.same_cards else None,
        owner=lesson.owner,
        lesson_id=summary.id,
        idempotency=_own_key(summary.id, label),
    )


def _host(game_id: str) -> pb.Caller:
    return pb.Caller(game_id=game_id, role=pb.GAME_ROLE_HOST)
