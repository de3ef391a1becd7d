"""What a lesson asks of the game services. Every step may be taken twice."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress

from google.protobuf.message import Message

from polyhall.play.commands.games import Game
from polyhall.play.commands.opening import first_entry
from polyhall.play.context import Context
from polyhall.play.log.archive_file import DamagedGame
from polyhall.school.lessons.decks import cards_for
from polyhall.school.lessons.tables import tables_of
from polyhall_proto import pb
from polyhall_proto.problems import (
    GameOver,
    GamePaused,
    IllegalAction,
    Internal,
    NotFound,
    StaleVersion,
)
from polyhall_proto.unions import wrap


def _own_key(*parts: str) -> pb.Idempotency:
    """The key of a step that happens once. No client's key hashes to it."""
    digest = hashlib.blake2b(repr(parts).encode(), digest_size=16, person=b"lesson").hexdigest()
    return pb.Idempotency(key=digest, fingerprint=digest)


def check_playable(lesson: pb.StoredLesson) -> None:
    """Refuses a lesson whose games could not be played, before anything is stored."""
    a_table_of_each_deck = {deck_id: number for number, deck_id in lesson.table_decks.items()}
    for number in (0, *a_table_of_each_deck.values()):
        options, deck = cards_for(lesson, number)
        first_entry(_new_game(lesson, "", [pb.SeatRequest()], options, deck), deck, lesson.seed)


class LessonGames:
    def __init__(self, context: Context) -> None:
        self._games, self._services = context.games, context.services

    async def open_table(
        self, lesson: pb.StoredLesson, label: str, seats: Sequence[pb.SeatRequest], number: int
    ) -> str:
        """Starts a game, or finds the one with this label. AIs take the seats left over."""
        request = _new_game(lesson, label, seats, *cards_for(lesson, number))
        return (await self._services.for_kind(request.game).CreateGame(request)).id

    async def open_empty_table(self, lesson: pb.StoredLesson) -> str:
        """One more than the lesson has. Whoever does so at the same time finds the same game."""
        count, seats = len(tables_of(lesson)), [pb.SeatRequest(open=True)]
        seats *= lesson.summary.table_size
        return await self.open_table(lesson, f"table {count}", seats, count + 1)

    async def open_next(
        self, lesson: pb.StoredLesson, before: Game, seats: Sequence[pb.SeatRequest]
    ) -> str:
        """With the deck and options of the game before. Every table's second has the same seed."""
        setup = before.state.setup
        deck = setup.deck if setup.HasField("deck") else None
        request = _new_game(lesson, f"after {before.id}", seats, setup.options, deck)
        if request.seed:
            request.seed = f"{before.metadata.record.seed}+"
        return (await self._services.for_kind(request.game).CreateGame(request)).id

    async def table(
        self, lesson: pb.StoredLesson, number: int, game_ids: Sequence[str], at: int | None = None
    ) -> pb.LessonTable | None:
        """With a view of the last of these games, or `None` if that does not open."""
        *earlier, latest = game_ids
        if (view := await self.view(latest, at)) is None:
            return None
        if at == 1:  # A latecomer may have taken over since, and a repeat must get the same answer.
            for seat in (seat for seat in view.seats if seat.ai):
                seat.ClearField("name")
        games = [
            pb.EarlierGame(id=id_, version=lesson.next_games[id_].after_version) for id_ in earlier
        ]
        return pb.LessonTable(number=number, view=view, earlier_games=games)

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
    lesson: pb.StoredLesson,
    label: str,
    seats: Sequence[pb.SeatRequest],
    options: pb.Options,
    deck: pb.Deck | None,
) -> pb.CreateGameRequest:
    summary = lesson.summary
    return pb.CreateGameRequest(
        game=summary.game,
        seats=[*seats, *[pb.SeatRequest(ai=summary.ai)] * (summary.table_size - len(seats))],
        options=options,
        deck=deck,
        seed=lesson.seed if summary.same_cards else None,
        owner=lesson.owner,
        lesson_id=summary.id,
        idempotency=_own_key(summary.id, label),
    )


def _host(game_id: str) -> pb.Caller:
    return pb.Caller(game_id=game_id, role=pb.GAME_ROLE_HOST)
