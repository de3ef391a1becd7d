"""Redis as the rest of the log sees it: the same for one server, Sentinel and Cluster.

Any call may raise `Unavailable`, and a write that did so may still have happened. The keys of one
command or script share a hash tag. For keys that do not, gather a command for each: they travel
together.
"""

import asyncio
import hashlib
import time
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, Self

from redis.exceptions import MovedError, NoScriptError

from polyhall.eventlog.address import Address, Host, Mode
from polyhall.eventlog.archive import Archive
from polyhall.eventlog.server import Argument, Command, tag_of
from polyhall.eventlog.topology import Layout, Topology
from polyhall.settings import Settings
from polyhall_proto.problems import Unavailable

__all__ = ["Argument", "Command", "Script", "Store", "now"]

# Redis refuses a script that does not promise `no-writes` whenever it would refuse a write.
_MIGHT_WRITE = """#!lua
if redis.acl_check_cmd('SPUBLISH', 'ph:channel', '') then return 1 end
return redis.error_reply('NOPERM This Redis user may not publish: allow it the channels &ph:*')"""


def now() -> int:
    """Milliseconds since 1970."""
    return time.time_ns() // 1_000_000


@dataclass(frozen=True, slots=True)
class Script:
    source: str
    sha: str

    @classmethod
    def of(cls, source: str) -> Self:
        return cls(source, hashlib.sha1(source.encode()).hexdigest())

    @classmethod
    def named(cls, name: str) -> Self:
        return cls.of((files("polyhall.eventlog") / "lua" / f"{name}.lua").read_text())


class Store:
    def __init__(self, url: str | Address, archive: Archive | None = None) -> None:
        self._archive = archive
        self.address = Address.parse(url) if isinstance(url, str) else url
        self._topology = Topology(self.address)
        single = self.address.mode == Mode.SINGLE
        self._only = self._topology.server(self.address.hosts[0]) if single else None

    @classmethod
    def of(cls, settings: Settings) -> Self:
        archive = Archive(settings.data_dir / "archive", settings.archive_after_seconds)
        return cls(settings.redis_url, archive)

    @property
    def archive(self) -> Archive:
        assert self._archive, "Only a store made by `Store.of` can hold games."
        return self._archive

    async def run(self, script: Script, keys: Sequence[str], arguments: Command = ()) -> Any:
        try:
            return await self.command("EVALSHA", script.sha, len(keys), *keys, *arguments)
        except NoScriptError:
            return await self.command("EVAL", script.source, len(keys), *keys, *arguments)

    def command(self, *command: Argument) -> asyncio.Future[Any]:
        if self._only:
            return self._only.command(*command)
        return asyncio.create_task(self._route(command))

    async def on_every_primary(self, *command: Argument) -> list[Any]:
        """For a command with no key, such as BGREWRITEAOF. Gives each primary's answer."""
        primaries = (await self.layout()).primaries
        return await asyncio.gather(*(server.command(*command) for server in primaries))

    async def scan(self, pattern: str) -> AsyncIterator[str]:
        """Every key that matches, from every primary. As with SCAN, one may come twice."""
        for server in (await self.layout()).primaries:
            cursor = None
            while cursor != 0:
                options = ("MATCH", pattern, "COUNT", 1000)
                cursor, found = await server.command("SCAN", cursor or 0, *options)
                for key in found:
                    yield key.decode()

    async def check_writable(self) -> None:
        """Raises `Unavailable` unless every primary would take a write."""
        await self.on_every_primary("EVAL", _MIGHT_WRITE, 0)

    async def layout(self) -> Layout:
        return await self._topology.layout()

    async def close(self) -> None:
        await self._topology.close()

    async def _route(self, command: Command) -> Any:
        server = (await self.layout()).owner((tag_of(command) or "").encode())
        for _ in range(3):
            try:
                return await server.command(*command)
            except MovedError as moved:
                server = self._topology.server(Host(moved.host or server.host.name, moved.port))
        raise Unavailable("The game store is being rearranged. Try again shortly.")
