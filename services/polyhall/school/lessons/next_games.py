"""Another game for a table that has finished.

The lesson notes which game it is to follow, and settling the lesson opens it. So it opens once,
however many ask and whoever crashes.
"""

from contextlib import suppress

from polyhall.infra.pacing import paced
from polyhall.infra.redis.records import retried
from polyhall.play.context import Context
from polyhall.play.log.archive_file import DamagedGame
from polyhall.play.log.game_scan import metadata_of
from polyhall.school.lessons import refusals
from polyhall.school.lessons.laying import Laying
from polyhall.school.lessons.store import LessonStore
from polyhall.school.lessons.tables import MAX_GAMES, awaiting_next_game
from polyhall_proto import pb
from polyhall_proto.problems import GameOver, IllegalAction, NotFound
from polyhall_proto.unions import tag
from polyhall_rules.logs.playback import Playback


class NextGames:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._lessons, self._games = LessonStore(context.storage), context.games

    @retried
    async def decide(self, lesson_id: str, after: str) -> None:
        """Settle the lesson next."""
        lesson = await self._lessons.get(lesson_id)
        body = lesson.body
        if after in body.next_games:
            return
        if after not in body.game_ids:
            raise refusals.GameNotInLesson
        if body.summary.status == pb.LESSON_STATUS_ENDED:
            raise refusals.LessonEnded
        game = await self._games.load(after)
        if not game.state.is_over:
            raise refusals.TableStillPlaying
        if all(seat.ai for seat in await Laying(self._context, body).seats_after(game)):
            raise refusals.NobodyAtTable
        if len(body.game_ids) + len(awaiting_next_game(body)) >= MAX_GAMES:
            raise refusals.TooManyGamesInLesson(most=MAX_GAMES)
        body.next_games[after].after_version = game.state.version
        await self._lessons.save(lesson)

    async def decide_unasked(self, lesson_id: str, after: str) -> None:
        """Not where the clock and the AIs played alone, or an empty room would play for ever."""
        with suppress(NotFound, DamagedGame, GameOver, IllegalAction):
            state = (await self._games.load(after)).state
            if state.status == pb.GAME_STATUS_FINISHED and await self._anyone_played(after):
                await self.decide(lesson_id, after)

    async def _anyone_played(self, game_id: str) -> bool:
        steps = Playback(game_id, (await self._games.log.read(game_id)).entries).steps()
        async for entry, state in paced(game_id, steps):
            is_move = entry.HasField("seat") and tag(entry.action) not in ("join", "ready")
            if is_move and not state.seats[entry.seat].ai:
                return True
        return False


async def run(context: Context, game_id: str, _: int) -> None:
    """The task that follows each finished game of a lesson."""
    with suppress(NotFound, DamagedGame):
        lesson_id = (await metadata_of(context.storage, game_id)).record.lesson_id
        if (await LessonStore(context.storage).get(lesson_id)).body.summary.auto_next_game:
            await NextGames(context).decide_unasked(lesson_id, game_id)
            await context.services.lessons.SettleLesson(pb.Lookup(id=lesson_id), timeout=20)
