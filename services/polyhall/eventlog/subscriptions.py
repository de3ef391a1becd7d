"""Subscriptions that outlive restarts and failovers.

Each channel is heard on the primary that publishes it. So a message can be lost only with its
connection, and the listener is told when that may have happened.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import NoReturn

import structlog
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError

from polyhall.eventlog.server import Server
from polyhall.eventlog.store import Store
from polyhall.eventlog.topology import Layout
from polyhall_proto.problems import Unavailable

Listener = Callable[[bytes, bytes | None], None]
"""Takes a channel and its message, or `None` when messages up to now may have been missed."""

_PING_SECONDS = 2.0
_RETRY_SECONDS = 0.25
_FAILURES_BETWEEN_READS = 12

_log = structlog.get_logger()


class Subscriptions:
    def __init__(self, store: Store, listener: Listener) -> None:
        self._store, self._listener = store, listener
        self._channels: set[bytes] = set()
        self._layout: Layout | None = None
        self._lines: dict[Server, _Line] = {}

    def add(self, channel: bytes) -> None:
        self._channels.add(channel)
        if self._layout:
            self._lines[self._layout.owner(channel)].want(channel, True)

    def remove(self, channel: bytes) -> None:
        self._channels.remove(channel)
        if self._layout:
            self._lines[self._layout.owner(channel)].want(channel, False)

    async def run(self) -> NoReturn:
        layout = await self._next_layout()
        while True:
            self._layout = layout
            self._lines = {server: _Line(server, self._listener) for server in layout.primaries}
            for channel in self._channels:
                self._lines[layout.owner(channel)].want(channel, True)
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(line.run()) for line in self._lines.values()]
                layout = await self._next_layout()
                for task in tasks:
                    task.cancel()

    async def _next_layout(self) -> Layout:
        while True:
            with suppress(Unavailable):
                if (layout := await self._store.layout()) != self._layout:
                    return layout
            await asyncio.sleep(2 * _RETRY_SECONDS)


class _Line:
    """The connection to one primary."""

    def __init__(self, server: Server, listener: Listener) -> None:
        self._server, self._listener = server, listener
        self._channels: set[bytes] = set()
        self._changed: set[bytes] = set()
        self._has_changes = asyncio.Event()

    def want(self, channel: bytes, wanted: bool) -> None:
        if wanted:
            self._channels.add(channel)
        else:
            self._channels.discard(channel)
        self._changed.add(channel)
        self._has_changes.set()

    async def run(self) -> None:
        for failures in count(1):
            self._changed.clear()
            try:
                await self._stay_connected(await self._server.dedicated_connection())
            except (RedisError, OSError) as error:
                if failures % _FAILURES_BETWEEN_READS == 0:
                    self._read_instead(error)
            await asyncio.sleep(_RETRY_SECONDS)

    def _read_instead(self, error: Exception) -> None:
        """A server that refuses subscriptions may still be taking moves."""
        _log.warning("Feeds cannot subscribe, so they will be late", cause=type(error).__name__)
        for channel in self._channels:
            self._listener(channel, None)

    async def _stay_connected(self, connection: AbstractConnection) -> None:
        self._changed = set(self._channels)
        halves = [asyncio.create_task(half(connection)) for half in (self._subscribe, self._listen)]
        try:
            await asyncio.gather(*halves)
        finally:
            for half in halves:
                half.cancel()
            await connection.disconnect(nowait=True)

    async def _subscribe(self, connection: AbstractConnection) -> None:
        # Sending on a closed connection would quietly open another, without its subscriptions.
        while connection.is_connected:
            changed, self._changed = self._changed, set()
            self._has_changes.clear()
            commands = [
                ("SSUBSCRIBE" if channel in self._channels else "SUNSUBSCRIBE", channel)
                for channel in changed
            ]
            await connection.send_packed_command(connection.pack_commands(commands or [("PING",)]))
            with suppress(TimeoutError):
                async with asyncio.timeout(_PING_SECONDS):
                    await self._has_changes.wait()

    async def _listen(self, connection: AbstractConnection) -> NoReturn:
        while True:
            async with asyncio.timeout(3 * _PING_SECONDS):
                push = await connection.read_response()
            match push:
                case [b"smessage", channel, message]:
                    self._listener(channel, message)
                case [b"ssubscribe", channel, _]:
                    self._listener(channel, None)
                case [b"sunsubscribe", channel, _] if channel in self._channels:
                    # A cluster node drops the channels of a slot that it gives up.
                    self.want(channel, True)
