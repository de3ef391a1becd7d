"""No two guests of a lesson have one name: the second Kit is "Kit 2"."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from itertools import count

from polyhall.infra.ids import partition_of
from polyhall.infra.redis.client import RedisClient
from polyhall_proto import pb
from polyhall_proto.names import name_key

EVERY_RESERVED_NAME = "ph:{?}:name:*"
_RESERVED_SECONDS = 60
"""Longer than any request, after which the games themselves show that the name is taken."""
_LONGEST_NAME = 80


def free_names(wanted: str, taken: Iterable[str]) -> Iterator[str]:
    """The name itself if it is free, and then with each free number, spelled as it first was."""
    spellings = {name_key(name): name for name in taken}
    if name_key(wanted) not in spellings:
        yield wanted
    stem = spellings.get(name_key(re.sub(r"\s[0-9]+$", "", wanted)))
    stem = stem or spellings.get(name_key(wanted), wanted)
    for suffix in (f" {number}" for number in count(2)):
        name = stem[: _LONGEST_NAME - len(suffix)] + suffix
        if name_key(name) not in spellings:
            yield name


class GuestNames:
    """Namesakes may be joining two tables through two replicas, so a name is first reserved."""

    def __init__(self, redis: RedisClient, lesson: pb.StoredLesson) -> None:
        self._redis, self._lesson = redis, lesson

    async def reserve(self, wanted: str, taken: Iterable[str], holder: str) -> str:
        """The same `holder` gets the same name again."""
        names = free_names(wanted, taken)
        while True:
            key = self._key(name := next(names))
            await self._redis.command("SET", key, holder, "NX", "EX", _RESERVED_SECONDS)
            if await self._redis.command("GET", key) == holder.encode():
                return name

    async def release(self, name: str) -> None:
        await self._redis.command("DEL", self._key(name))

    def _key(self, name: str) -> str:
        lesson_id, secret = self._lesson.summary.id, self._lesson.seed
        digest = hashlib.blake2b(f"{secret} {name_key(name)}".encode(), digest_size=12)
        return f"ph:{{{partition_of(lesson_id)}}}:name:{lesson_id}:{digest.hexdigest()}"
