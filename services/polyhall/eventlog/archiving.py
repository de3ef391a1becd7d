"""When a game leaves Redis for the archive."""

from polyhall.eventlog.games import GameLog, ends_game
from polyhall.eventlog.store import Store, now


async def archive_when_due(store: Store, game_id: str) -> int | None:
    """Gives when to try again, if ever. It works on a Redis that is full."""
    log = GameLog(store)
    last = await log.last_entry(game_id)
    if not ends_game(last):
        return None
    due_at = store.archive.due_at(last.at)
    return None if due_at <= now() and await log.move_to_archive(game_id) else due_at
