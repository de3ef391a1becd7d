"""A worker for one queue, with every feature's tasks."""

import fcntl
import os
import sys
import threading
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from pathlib import Path

from polyhall.features import FEATURES
from polyhall.infra.startup import start_part
from polyhall.infra.tasks import Handler, Queue
from polyhall.infra.tasks.worker import Work, run_worker
from polyhall.play.commands.feature import COMMANDS
from polyhall.play.context import Context
from polyhall.play.feature import Feature
from polyhall_rules.games.registry import GAMES

_NICENESS = 5


def set_up(queue: Queue) -> Work:
    if queue == Queue.TURNS:
        # Before the fork, so that the pool shares one copy and no move waits for an import.
        # Numba loads half of itself only on first use.
        import_module("numba").njit(lambda: None)()
        COMMANDS.load(COMMANDS.tasks["turn"].handler)
        for spec in GAMES:
            spec.load("rules")
            spec.load("ai")
    settings = start_part(queue)
    # Made on first use, and so after the fork: a gRPC channel does not survive one.
    context = cache(partial(Context, settings, FEATURES, cached_games=500))

    def handler(feature: Feature, name: str) -> Handler:
        return lambda subject, due_at: feature.load(name)(context(), subject, due_at)

    def prepare() -> None:
        # Where they share a machine, a move gets the processor before a worker does.
        os.nice(_NICENESS)
        if queue == Queue.TURNS:
            context().is_loading_engines = True
            threading.Thread(target=_load_engines, args=[context()], daemon=True).start()

    handlers = {
        name: handler(each, kind.handler) for each in FEATURES for name, kind in each.tasks.items()
    }
    return Work(settings, handlers, prepare)


def _load_engines(context: Context) -> None:
    """On a first run, one process compiles an engine and the others load what it has cached."""
    try:
        with Path(__file__).open() as turn:
            with suppress(OSError):
                fcntl.flock(turn, fcntl.LOCK_EX)
            for spec in GAMES:
                spec.load_engine()
    finally:
        context.is_loading_engines = False


if __name__ == "__main__":
    run_worker(Queue(sys.argv[1]), set_up)
