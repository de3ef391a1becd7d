"""Long work on an event loop that also answers moves: a little at a time, with rests between.

A thread would not do. It keeps the interpreter for 5 ms each time that a move needs it.
"""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextvars import ContextVar
from time import perf_counter
from typing import TypeVar
from weakref import WeakValueDictionary

from polyhall_proto.problems import Unavailable

Item = TypeVar("Item")

IN_A_BATCH = ContextVar("in_a_batch", default=False)
"""Whether other calls are waiting for this one's answer."""

_WORK_SECONDS = 0.001
_REST_SECONDS = 0.001
_queues: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()


class TakesLong(Unavailable):
    """A call in a batch has met long work before changing anything. It must come by itself."""

    en = "This takes a moment to load. Try again."
    es = "Esto tarda un momento en cargar. Inténtalo de nuevo."


def leave_batch() -> None:
    if IN_A_BATCH.get():
        raise TakesLong


async def rest(subject: str) -> None:
    """Waits until the next millisecond or two of work may be done.

    Subjects take turns, so a crowd that reads one game is in the way of others only once.
    """
    leave_batch()
    loop = asyncio.get_running_loop()
    async with _queue((loop, subject)), _queue(loop):
        await asyncio.sleep(_REST_SECONDS)


async def paced(subject: str, items: Iterable[Item]) -> AsyncIterator[Item]:
    """The items, with a rest whenever making and using them has taken a millisecond."""
    until = None
    for item in items:
        if until is None or perf_counter() > until:
            if until is not None:
                await rest(subject)
            until = perf_counter() + _WORK_SECONDS
        yield item


def _queue(key: object) -> asyncio.Lock:
    return _queues.setdefault(key, asyncio.Lock())
