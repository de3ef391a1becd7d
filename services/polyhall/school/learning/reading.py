"""Reads the logs that some records lack, and has them counted."""

import asyncio
from collections.abc import Sequence

import structlog
from google.protobuf.message import DecodeError

from polyhall.infra.offload import offload
from polyhall.play.log.archive_file import DamagedGame, NewerGame
from polyhall.play.log.storage import Storage
from polyhall.play.log.streams import GameLog
from polyhall.school.learning.counting import StoredGame, Update, count
from polyhall.school.lessons.index import LessonIndex
from polyhall_proto.problems import NotFound

_READS_AT_ONCE = 10
_log = structlog.get_logger()


async def apply_updates(storage: Storage, updates: Sequence[Update]) -> None:
    """Changes their records in place."""
    wanted = list({game_id for update in updates for game_id in update.game_ids})
    games: dict[str, StoredGame] = {}
    for start in range(0, len(wanted), _READS_AT_ONCE):
        some = wanted[start : start + _READS_AT_ONCE]
        read = await asyncio.gather(*(read_game(storage, game_id) for game_id in some))
        games |= {game_id: game for game_id, game in zip(some, read, strict=True) if game}
    updates = [news for each in updates if (news := _news_in(each, games)).game_ids]
    if not updates:
        return
    needed = {game_id: games[game_id] for update in updates for game_id in update.game_ids}
    counted = await offload(count, updates, needed)
    for update, record in zip(updates, counted.records, strict=True):
        update.record.CopyFrom(record)
    for game_id, cause in counted.faults.items():
        _log.warning("A game cannot be marked, and is passed by", game=game_id, cause=cause)


def _news_in(update: Update, games: dict[str, StoredGame]) -> Update:
    """Less the games that do not open, and those that have stood still."""
    read = {game_id: game.read for game_id, game in update.record.open.items()}
    ids = [
        id_ for id_ in update.game_ids if id_ in games and len(games[id_].entries) != read.get(id_)
    ]
    return update._replace(game_ids=ids)


async def read_game(storage: Storage, game_id: str) -> StoredGame | None:
    entries: list[bytes] = []
    try:
        async for page in GameLog(storage).pages(game_id):
            entries = [*([] if page.restarted else entries), *page.stored]
    except (NotFound, DamagedGame, NewerGame, DecodeError, LookupError):
        return None
    class_id = await LessonIndex(storage).class_of(page.metadata.record)
    return StoredGame(entries, page.metadata.occupants, class_id)
