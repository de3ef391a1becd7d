"""What follows a game: its pupils' records take it in, or a visitor's practice is deleted."""

from polyhall.infra.clock import now
from polyhall.infra.rpc.channel import SECONDS_FOR_LONG_WORK
from polyhall.play.context import Context
from polyhall.play.log.archive_file import DamagedGame, NewerGame
from polyhall.play.log.deleting import delete_game
from polyhall.play.log.game_ids import spec_of_game
from polyhall.play.log.game_scan import metadata_of
from polyhall.play.log.occupants import drop_learner
from polyhall.play.log.streams import ends_game
from polyhall_proto import pb


async def learn(context: Context, game_id: str, _: int) -> None:
    """A restore makes this due for every game, over or not."""
    log = context.games.log
    try:
        if not (spec_of_game(game_id).is_marked and ends_game(await log.last_entry(game_id))):
            return
    except (DamagedGame, NewerGame):
        return  # Once the file opens again, the next read of a pupil's progress counts it.
    occupants = (await log.metadata(game_id)).occupants.values()
    if any(who.HasField("learner") for who in occupants):
        await drop_learner(context.storage, game_id)
    if any(who.person_id for who in occupants):
        asked = pb.Lookup(id=game_id)
        await context.services.learning.CountGame(asked, timeout=SECONDS_FOR_LONG_WORK)


async def forget_visit(context: Context, game_id: str, _: int) -> int | None:
    forget_at = (await metadata_of(context.storage, game_id)).record.forget_at
    if forget_at > now():
        return forget_at
    if forget_at:
        await delete_game(context, game_id)
    return None
