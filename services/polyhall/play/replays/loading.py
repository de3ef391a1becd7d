"""Finds what to play back: a verified upload, or a game as far as it holds no secret."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from weakref import WeakValueDictionary

from cachetools import LRUCache

from polyhall.infra.pacing import paced
from polyhall.play.commands.games import Games
from polyhall.play.log.storage import Storage
from polyhall.play.log.streams import GameLog, ends_game
from polyhall.play.replays.files import REPLAY_PREFIX
from polyhall.play.replays.refusals import GameNotEnded
from polyhall.play.replays.store import ReplayStore, check_verified
from polyhall_proto import pb
from polyhall_rules.logs.logfile import MAX_ENTRIES
from polyhall_rules.logs.playback import Playback

_CACHED_ENTRIES = 2 * MAX_ENTRIES


async def load_entries(storage: Storage, playback_id: str, until: int | None) -> Sequence[pb.Entry]:
    """Up to a version, or all of them."""
    if playback_id.startswith(REPLAY_PREFIX):
        return (await ReplayStore(storage).entries(playback_id))[:until]
    return (await GameLog(storage).read(playback_id)).entries[:until]


class Playbacks:
    """The latest ones stay folded. Their names, and whether they still exist, are read afresh."""

    def __init__(self, storage: Storage, games: Games) -> None:
        self._storage, self._games, self._log = storage, games, games.log
        self._cache: LRUCache[str, Playback] = LRUCache(
            _CACHED_ENTRIES, getsizeof=lambda playback: min(len(playback.entries), MAX_ENTRIES)
        )
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def get(self, playback_id: str, *, so_far: bool = False) -> Playback:
        """A game that goes on is refused or, with `so_far`, cut before the turn under way."""
        if playback_id.startswith(REPLAY_PREFIX):
            check_verified((await ReplayStore(self._storage).get(playback_id)).body)
            return await self._folded(playback_id, None)
        if not ends_game(last := await self._log.last_entry(playback_id)):
            if not so_far:
                raise GameNotEnded
            settled = (await self._games.load(playback_id)).state.settled_version
            last = await anext(self._log.between(playback_id, settled - 1, settled))
        playback = await self._folded(playback_id, last)
        return replace(playback, occupants=(await self._log.metadata(playback_id)).occupants)

    async def _folded(self, playback_id: str, last: pb.Entry | None) -> Playback:
        async with self._locks.setdefault(playback_id, asyncio.Lock()):
            playback = self._cache.get(playback_id)
            # The game has gone on or, after a restore, been played to another end.
            if not playback or (last and playback.entries[-1] != last):
                until = last.version if last else None
                entries = await load_entries(self._storage, playback_id, until)
                playback = Playback(playback_id, entries)
                async for _ in paced(playback_id, playback.steps()):
                    pass
                self._cache[playback_id] = playback
            return playback
