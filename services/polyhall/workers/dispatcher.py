"""Leases due work and hands it to Celery. Any number may run: a lease goes to only one."""

import asyncio
import signal

import structlog
import uvloop
from kombu.exceptions import OperationalError
from redis.exceptions import RedisError

from polyhall.eventlog.archiving import archive_when_due
from polyhall.eventlog.due import DueWork, Lease, Queue
from polyhall.eventlog.store import Store
from polyhall.eventlog.uptime import Uptime
from polyhall.settings import Settings
from polyhall.startup import start_part
from polyhall.workers.broker import LEASE_MILLISECONDS, PACES, Backlog, celery_app, send
from polyhall_proto.problems import NotFound, Unavailable

_FAULTS = (Unavailable, RedisError, OperationalError, OSError)
_RETRY_SECONDS = 0.3

_log = structlog.get_logger()


class Dispatcher:
    def __init__(self, settings: Settings, store: Store) -> None:
        self._store, self._due = store, DueWork(store)
        self._backlog = Backlog(settings)
        self._app = celery_app(settings)

    async def run(self, queue: Queue, stopping: asyncio.Event) -> None:
        poll_seconds, failing = PACES[queue].poll_seconds, False
        while not stopping.is_set():
            try:
                pause = poll_seconds / 4 if await self._dispatch(queue) else poll_seconds
                failing = False
            except _FAULTS as error:
                if not failing:
                    cause = type(error.__cause__ or error).__name__
                    _log.warning("Work cannot be dispatched", queue=queue, cause=cause)
                pause, failing = _RETRY_SECONDS, True
            await asyncio.sleep(pause)

    async def _dispatch(self, queue: Queue) -> bool:
        room = PACES[queue].longest_backlog - await self._backlog.length(queue)
        leases = await self._due.lease(queue, room, LEASE_MILLISECONDS) if room > 0 else []
        if not leases:
            return False
        try:
            await asyncio.to_thread(send, self._app, leases)
        except _FAULTS:
            await asyncio.gather(*map(self._take_back, leases))
            raise
        return True

    async def _take_back(self, lease: Lease) -> None:
        """A full Redis takes no Celery task, and only the archive can free it.

        So archiving is done here, and other jobs wait out their lease so as not to be in its way.
        """
        if lease.task.queue == Queue.TURNS:
            await self._due.release(lease, lease.due_at)
        elif lease.task.kind == "archive":
            try:
                again_at = await archive_when_due(self._store, lease.task.subject)
            except NotFound:
                again_at = None
            await self._due.release(lease, again_at)


async def _run(settings: Settings) -> None:
    store, stopping = Store.of(settings), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    dispatcher = Dispatcher(settings, store)
    beating = asyncio.create_task(Uptime(store).keep_beating("dispatcher"))
    await asyncio.gather(*(dispatcher.run(queue, stopping) for queue in Queue))
    beating.cancel()


def main() -> None:
    uvloop.run(_run(start_part("dispatcher")))


if __name__ == "__main__":
    main()
