"""Heavy requests take turns: by district, then by person, then by credential.

A request queues for its credential's one place, then for one of its person's, and so on. So
however many a caller sends, only one of them is ever ahead of anybody else's.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from time import monotonic
from typing import NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache

from polyhall_proto.problems import RateLimited, Unavailable

_FREE_SECONDS = 0.01
"""Of each request, so that ordinary ones never use up the allowance."""
_ALLOWANCE_SECONDS = 5
_EARNED_A_SECOND = 0.2
_SECONDS_BEHIND_ONESELF = 1
_SECONDS_BEHIND_OTHERS = 5
_MOST_WAITING = (256, 192, 128, 64)
"""In all, and of one district, person and credential, so that none can fill the group around it.
The first is half of a gateway's capacity, which leaves the rest for moves."""


class PicturesTooFast(RateLimited):
    en = "You are asking for pictures or geometry faster than your share. Wait a moment."
    es = "Estás pidiendo dibujos o geometría demasiado rápido. Espera un momento."


class PicturesBusy(Unavailable):
    en = "Many pictures are being drawn. Try again in a moment."
    es = "Se están haciendo muchos dibujos. Inténtalo de nuevo en un momento."


class Asker(NamedTuple):
    district_id: str
    person_id: str
    credential: str


class FairQueue:
    def __init__(self) -> None:
        self._places: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()
        self._waiting: list[Asker] = []
        self._paid_off_at: LRUCache[Asker, float] = LRUCache(10_000)

    @asynccontextmanager
    async def turn(self, asker: Asker) -> AsyncIterator[None]:
        self._refuse_if_full(asker)
        async with AsyncExitStack() as held:
            self._waiting.append(asker)
            held.callback(self._waiting.remove, asker)
            in_time = await self._take(held, {asker: 1}, _SECONDS_BEHIND_ONESELF)
            if not in_time or self._debt(asker) > _ALLOWANCE_SECONDS:
                raise PicturesTooFast
            shared: dict[object, int] = {asker[:2]: 2, asker.district_id: 2, None: 3}
            if not await self._take(held, shared, _SECONDS_BEHIND_OTHERS):
                raise PicturesBusy
            held.callback(self._charge, asker, monotonic())
            yield

    def _refuse_if_full(self, asker: Asker) -> None:
        for parts, most in enumerate(_MOST_WAITING):
            if sum(each[:parts] == asker[:parts] for each in self._waiting) >= most:
                raise PicturesTooFast() if parts else PicturesBusy()

    async def _take(self, held: AsyncExitStack, places: dict[object, int], seconds: float) -> bool:
        """One place in each group, in order. `places` says how many each group has."""
        try:
            async with asyncio.timeout(seconds):
                for group, size in places.items():
                    group_places = self._places.setdefault(group, asyncio.Semaphore(size))
                    await held.enter_async_context(group_places)
        except TimeoutError:
            return False
        return True

    def _debt(self, asker: Asker) -> float:
        return max(0, self._paid_off_at.get(asker, 0) - monotonic()) * _EARNED_A_SECOND

    def _charge(self, asker: Asker, began: float) -> None:
        debt = self._debt(asker) + max(0, monotonic() - began - _FREE_SECONDS)
        self._paid_off_at[asker] = monotonic() + debt / _EARNED_A_SECOND
