"""Ridding Redis's files of what has been deleted."""

import asyncio
import re
from typing import Any

from redis.exceptions import ResponseError

from polyhall.infra.redis.client import RedisClient
from polyhall.infra.redis.refusals import RewriteFailed
from polyhall.infra.redis.server import RedisServer
from polyhall_proto.problems import Unavailable

REWRITE_REFUSED = (
    "Redis does not let Polyhall rewrite its append-only file. What was deleted has left its "
    "memory, but may stay in that file until Redis rewrites it by itself."
)

_ONE_IS_RUNNING = "already in progress"
# Each host words a ban in its own way, but a refusal that will pass is in Redis's own words.
_PASSING = re.compile(f"{_ONE_IS_RUNNING}|Can't execute an AOF|^BUSY|^MASTERDOWN|^TRYAGAIN")


async def rewrite_files(redis: RedisClient) -> bool:
    """Redis's append-only file holds all that was ever written, until it is rewritten.

    False if a primary forbids that, or does not show that it happened.
    """
    return all(await asyncio.gather(*map(_rewrite, (await redis.slot_map()).primaries)))


async def _rewrite(server: RedisServer) -> bool:
    if not await _begin(server):
        return False
    if (outcome := await _last_outcome(server)) not in ("ok", None):
        raise RewriteFailed
    return outcome == "ok"


async def _begin(server: RedisServer) -> bool:
    while True:
        try:
            return await _unless_forbidden(server, "BGREWRITEAOF") is not None
        except Unavailable as refusal:
            if _ONE_IS_RUNNING not in str(refusal.__cause__):
                raise
        # That one may have begun before the deletion, so ours follows it.
        await asyncio.sleep(0.1)


async def _last_outcome(server: RedisServer) -> str | None:
    """Waits until no rewrite is running."""
    while True:
        state = await _unless_forbidden(server, "INFO", "persistence") or {}
        if not (state.get("aof_rewrite_in_progress") or state.get("aof_rewrite_scheduled")):
            return state.get("aof_last_bgrewrite_status")
        await asyncio.sleep(0.1)


async def _unless_forbidden(server: RedisServer, *command: str) -> Any:
    try:
        return await server.describe(*command)
    except Unavailable as refusal:
        cause = refusal.__cause__
        if isinstance(cause, ResponseError) and not _PASSING.search(str(cause)):
            return None
        raise
