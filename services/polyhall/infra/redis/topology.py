"""Which server is the primary for which keys, as Sentinel or the cluster last said.

redis-py's own cluster client is not used. It cannot end each node's pipeline with a WAIT, and
it answers a pipeline only when its slowest node has, so one dead node would hold up every game.
"""

import asyncio
import time
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import Any

from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import Sentinel
from redis.backoff import NoBackoff
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import RedisError

from polyhall.infra.redis.address import Host, RedisAddress, RedisMode
from polyhall.infra.redis.refusals import StoreNotFound, StoreWithoutSlots
from polyhall.infra.redis.server import RedisServer
from polyhall_proto.problems import Unavailable

_SECONDS_FRESH = 0.5
_SECONDS_TRUSTED = 10


@dataclass(frozen=True, slots=True)
class SlotMap:
    """Ranges of hash slots, in order: the last slot of each, and its primary."""

    ends: tuple[int, ...]
    owners: tuple[RedisServer, ...]

    @property
    def primaries(self) -> list[RedisServer]:
        return list(dict.fromkeys(self.owners))

    @property
    def tags(self) -> dict[RedisServer, str]:
        """For each primary, a hash tag whose keys are its own."""
        return {server: _tag_of(end) for end, server in zip(self.ends, self.owners, strict=True)}

    def owner(self, key: bytes) -> RedisServer:
        # A slot that nobody serves goes to a neighbour, which says so.
        return self.owners[bisect_left(self.ends, key_slot(key)) % len(self.owners)]


@cache
def _tag_of(slot: int) -> str:
    return next(f"{{{number}}}" for number in count() if key_slot(b"%d" % number) == slot)


class Topology:
    def __init__(self, address: RedisAddress) -> None:
        self._address = address
        self._servers: dict[Host, RedisServer] = {}
        self._to_ask = list(address.hosts)
        self._sentinel: Any = None
        self._slot_map: SlotMap | None = None
        self._failure: BaseException | None = None
        self._asked_at = -float("inf")
        self._asking: asyncio.Task[None] | None = None

    def server(self, host: Host) -> RedisServer:
        if host not in self._servers:
            self._servers[host] = RedisServer(self._address, host)
        return self._servers[host]

    async def slot_map(self) -> SlotMap:
        """While in use it is kept fresh in the background, so a call seldom waits for it."""
        age = time.monotonic() - self._asked_at
        if not self._asking and (age > _SECONDS_FRESH or not self._slot_map):
            self._asking = asyncio.create_task(self._refresh())
        if self._asking and (age > _SECONDS_TRUSTED or not self._slot_map):
            await asyncio.wait([self._asking], timeout=2)
        if not self._slot_map:
            problem = StoreNotFound()
            raise problem from self._failure
        return self._slot_map

    async def close(self) -> None:
        if self._asking:
            self._asking.cancel()
        for server in self._servers.values():
            await server.close()
        for sentinel in self._sentinel.sentinels if self._sentinel else ():
            await sentinel.aclose()

    async def _refresh(self) -> None:
        try:
            self._slot_map = await self._ask()
        except (Unavailable, RedisError, OSError) as error:
            self._failure = error.__cause__ or error
        finally:
            self._asked_at, self._asking = time.monotonic(), None

    async def _ask(self) -> SlotMap:
        match self._address.mode:
            case RedisMode.CLUSTER:
                return await self._ask_cluster()
            case RedisMode.SENTINEL:
                primary = await self._ask_sentinels()
            case RedisMode.SINGLE:
                primary = self._address.hosts[0]
        return SlotMap((REDIS_CLUSTER_HASH_SLOTS - 1,), (self.server(primary),))

    async def _ask_sentinels(self) -> Host:
        if not self._sentinel:
            options = {**self._address.sentinel_options, "retry": Retry(NoBackoff(), 0)}
            self._sentinel = Sentinel(self._address.hosts, sentinel_kwargs=options)
        return Host(*await self._sentinel.discover_master(self._address.name))

    async def _ask_cluster(self) -> SlotMap:
        for _ in self._to_ask[1:]:
            try:
                return await self._ask_node(self._to_ask[0])
            except Unavailable:
                self._to_ask.append(self._to_ask.pop(0))
        return await self._ask_node(self._to_ask[0])

    async def _ask_node(self, asked: Host) -> SlotMap:
        ends, owners = [], []
        for _, end, *nodes in sorted(await self.server(asked).describe("CLUSTER", "SLOTS")):
            hosts = [Host(name.decode() if name else asked.name, port) for name, port, *_ in nodes]
            self._to_ask += [host for host in hosts if host not in self._to_ask]
            ends.append(end)
            owners.append(self.server(hosts[0]))
        if not owners:
            raise StoreWithoutSlots
        return SlotMap(tuple(ends), tuple(owners))
