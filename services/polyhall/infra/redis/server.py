"""One Redis server. Concurrent commands travel in one pipeline, and share one fsync."""

import asyncio
import re
from collections.abc import Sequence
from typing import Any

import structlog
from hiredis import pack_command
from redis.asyncio import Redis
from redis.asyncio.connection import AbstractConnection
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import (
    MasterDownError,
    MovedError,
    NoScriptError,
    ReadOnlyError,
    RedisError,
    ResponseError,
)

from polyhall.infra.batching import Batcher
from polyhall.infra.redis.address import Host, RedisAddress, RedisMode
from polyhall.infra.redis.refusals import StoreRefusing, StoreUnavailable
from polyhall.infra.redis.tls import accept_names

Argument = bytes | str | int | float
Command = Sequence[Argument]

_TAG = re.compile(r"\{[^{}]+\}")
_SECONDS_TO_ANSWER = 2.0
_MILLISECONDS_FOR_REPLICAS = 1000
_SECONDS_BETWEEN_COMPLAINTS = 10
# WAIT covers only the caller's own writes. After this one, that is everything before it too:
# so a repeat, which merely reads its receipt, waits for the write that another connection made.
_BARRIER = """#!lua flags=allow-oom
redis.set_repl(redis.REPL_REPLICA)
redis.call('SET', KEYS[1], '', 'EX', 60)"""
# Only a replica refuses this. A connection that merely reads would not otherwise find that out.
_ROLE_CHECK: Command = ("EVAL", "#!lua flags=allow-oom\nreturn 1", 1, "ph:role")
_SECONDS_BETWEEN_ROLE_CHECKS = 0.1

_log = structlog.get_logger()


def tag_of(command: Command) -> str | None:
    """The hash tag of a command's first key, which says what server the command is for."""
    place = 3 if str(command[0]).upper().startswith("EVAL") else 1
    # Looking one further finds the key of a command of two words, such as MEMORY USAGE.
    for argument in command[place : place + 2]:
        key = argument.decode(errors="replace") if isinstance(argument, bytes) else str(argument)
        if key.startswith("ph:"):
            # A key with no tag is hashed whole, just as if it were all tag.
            return tag[0] if (tag := _TAG.search(key)) else f"{{{key}}}"
    return None


class RedisServer:
    def __init__(self, address: RedisAddress, host: Host) -> None:
        self.host = host
        self._replicas = address.wait_for_replicas
        # A write whose reply was lost may have happened, so only its sender may retry it.
        self._redis = Redis(
            host=host.name,
            port=host.port,
            protocol=2,
            retry=Retry(NoBackoff(), 0),
            socket_timeout=None,
            **address.server_options,
        )
        self._in_cluster = address.mode == RedisMode.CLUSTER
        if self._in_cluster and address.tls:
            accept_names(self._redis.connection_pool, [each.name for each in address.hosts])
        self._primary_at: float | None = None
        """When the connection last led to a primary. `None` if it is yet to be opened."""
        self._batcher: Batcher[Command, Any] = Batcher(self._send)
        self._quiet_until = 0.0

    def command(self, *command: Argument) -> asyncio.Future[Any]:
        """Fails with `Unavailable`, whose `__cause__` is what Redis or the network said."""
        return self._batcher.submit(command)

    async def describe(self, *command: Argument) -> Any:
        """Asks about the server itself, which may be a replica. Waits for no other command."""
        try:
            async with asyncio.timeout(_SECONDS_TO_ANSWER):
                return await self._redis.execute_command(*command)  # type: ignore[no-untyped-call]
        except (RedisError, OSError) as error:
            raise StoreUnavailable from error

    async def dedicated_connection(self) -> AbstractConnection:
        """A connection outside the pool, for subscriptions. The caller closes it."""
        connection: AbstractConnection = self._redis.connection_pool.make_connection()  # type: ignore[no-untyped-call]
        async with asyncio.timeout(_SECONDS_TO_ANSWER):
            await connection.connect()  # type: ignore[no-untyped-call]
        return connection

    async def close(self) -> None:
        await self._redis.aclose()

    async def _send(self, commands: list[Command]) -> list[Any]:
        try:
            async with asyncio.timeout(_SECONDS_TO_ANSWER):
                replies = await self._on_the_primary([*commands, *self._waits(commands)])
        except (RedisError, OSError) as error:
            raise StoreUnavailable from error
        replies, waits = replies[: len(commands)], replies[len(commands) :]
        if waits and (failure := self._failure_of(waits)):
            replies = [reply if isinstance(reply, Exception) else failure for reply in replies]
        return [self._refusal(one) if isinstance(one, Exception) else one for one in replies]

    async def _on_the_primary(self, commands: list[Command]) -> list[Any]:
        """After a failover behind one address, an old connection still leads to the old server."""
        moment, last = asyncio.get_running_loop().time(), self._primary_at
        # A cluster's replica sends its callers on by itself.
        if self._in_cluster or (last and moment < last + _SECONDS_BETWEEN_ROLE_CHECKS):
            return await self._pipeline(commands)
        role, *replies = await self._pipeline([_ROLE_CHECK, *commands])
        if not isinstance(role, ReadOnlyError | MasterDownError):
            self._primary_at = moment
            return replies
        self._primary_at = None
        await self._redis.connection_pool.disconnect()
        # What it read may be stale. But where a new connection finds no better, views go on.
        return [role] * len(replies) if last else replies

    async def _pipeline(self, commands: list[Command]) -> list[Any]:
        """redis-py's own spends longer on encoding an append than the rules spend on its move."""
        pool: Any = self._redis.connection_pool
        connection, replies = await pool.get_connection(), []
        try:
            packed = b"".join(pack_command(tuple(command)) for command in commands)  # type: ignore[arg-type]
            await connection.send_packed_command(packed)
            for name, *_ in commands:
                try:
                    replies.append(await self._redis.parse_response(connection, str(name)))
                except ResponseError as refusal:
                    replies.append(refusal)
            return replies
        finally:
            if len(replies) < len(commands):
                await connection.disconnect(nowait=True)  # Or the next batch would get the rest.
            await pool.release(connection)

    def _waits(self, commands: list[Command]) -> list[Command]:
        if not self._replicas:
            return []
        tag = next(filter(None, map(tag_of, commands)), None)
        barrier: list[Command] = [("EVAL", _BARRIER, 1, f"ph:{tag}:barrier")] if tag else []
        return [*barrier, ("WAIT", self._replicas, _MILLISECONDS_FOR_REPLICAS)]

    def _failure_of(self, waits: list[Any]) -> Exception | None:
        # Wrapped, so that a barrier's MOVED never has a command that did run sent again.
        if errors := [reply for reply in waits if isinstance(reply, Exception)]:
            return RedisError(f"Waiting for replicas failed: {errors[0]}")
        if waits[-1] < self._replicas:
            return RedisError(f"Only {waits[-1]} of {self._replicas} replicas answered.")
        return None

    def _refusal(self, error: Exception) -> Exception:
        if isinstance(error, NoScriptError | MovedError):
            return error
        # A full or read-only server refuses thousands of commands a second, all for one cause.
        if (moment := asyncio.get_running_loop().time()) >= self._quiet_until:
            self._quiet_until = moment + _SECONDS_BETWEEN_COMPLAINTS
            _log.error("Redis refused a command", kind=type(error).__name__, cause=str(error)[:200])
        refusal = StoreRefusing()
        refusal.__cause__ = error
        return refusal
