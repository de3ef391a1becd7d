"""Heavy computing, in processes of low priority.

On a thread it would hold the interpreter's lock, and every move in the same service would wait.
"""

import asyncio
import multiprocessing
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from typing import ParamSpec, TypeVar

from polyhall_proto.problems import Unavailable

P = ParamSpec("P")
T = TypeVar("T")

_PROCESSES = 2
_NICENESS = 5
_preloaded: list[str] = []


class WorkInterrupted(Unavailable):
    en = "The work was interrupted. Try again."
    es = "El trabajo se interrumpió. Inténtalo de nuevo."


async def offload(work: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
    """`work` is imported anew there, so keep it in a module that loads quickly."""
    pool = _pool()
    try:
        return await asyncio.wrap_future(pool.submit(partial(work, *arguments, **named)))
    except BrokenProcessPool:
        if pool is _pool():
            _pool.cache_clear()
        raise WorkInterrupted from None


async def warm_up(modules: Sequence[str]) -> None:
    """Starts a process now, as on a busy machine that takes longer than a caller will wait."""
    _preloaded[:] = modules
    with suppress(Unavailable):
        await offload(os.getpid)


@cache
def _pool() -> ProcessPoolExecutor:
    """Each process starts when it is first needed. gRPC does not survive a fork."""
    spawning = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(_PROCESSES, spawning, partial(_prepare, _preloaded))


def _prepare(modules: Sequence[str]) -> None:
    end_with_parent()
    for module in modules:
        import_module(module)
    os.nice(_NICENESS)


def end_with_parent() -> None:
    """A pool's process would otherwise wait for ever after its parent was killed."""
    threading.Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
