"""What history keeps in Redis: lost games, and all that the copies must agree on."""

import secrets
from dataclasses import dataclass

from polyhall.infra.clock import now
from polyhall.infra.redis import keys
from polyhall.infra.redis.client import RedisClient, Script
from polyhall.infra.redis.records import RecordType
from polyhall_proto import pb

LOST = RecordType("lost_games", pb.LostGame)
"""Under the game's id. By these, damage changes no list or report, even in a new copy."""
EARLIER_LIST = RecordType("games", pb.GameListing)
EARLIER_MARKS = RecordType("marks", pb.GameMarks)
"""Release 0.1's lists and marks, until `listing.py` has been through them."""

OF_THE_COPIES = "ph:{history}:"
"""The start of the keys that no backup holds."""
_EPOCH, _COPIES, _REVIEWS, _LAST_REVIEW = (
    OF_THE_COPIES + name for name in ("epoch", "copies", "reviews", "last_review")
)
_ASK_REVIEW = Script.beside(__file__, "ask_review")


async def drop_earlier_tables(redis: RedisClient, district_id: str) -> None:
    for name in (EARLIER_LIST.name, EARLIER_LIST.name + keys.INDEX, EARLIER_MARKS.name):
        await redis.command("UNLINK", keys.district(district_id, name))


async def read_epoch(redis: RedisClient) -> str:
    """A random word, made once every game is listed. A copy with another starts from nothing."""
    return str((await redis.command("GET", _EPOCH) or b"").decode())


async def begin_epoch(redis: RedisClient) -> None:
    await redis.command("SET", _EPOCH, secrets.token_hex(8), "NX")


@dataclass(frozen=True)
class Copies:
    """Every database that has been filled from this Redis. Each says how it stands."""

    redis: RedisClient

    async def all(self) -> dict[str, pb.HistoryCopy]:
        found = await self.redis.command("HGETALL", _COPIES)
        return {name.decode(): pb.HistoryCopy.FromString(each) for name, each in found.items()}

    async def tell(self, copy_id: str, standing: pb.HistoryCopy) -> None:
        await self.redis.command("HSET", _COPIES, copy_id, standing.SerializeToString())

    async def strike_off(self, copy_id: str) -> None:
        await self.redis.command("HDEL", _COPIES, copy_id)


@dataclass(frozen=True)
class Reviews:
    """Requests that every copy rid itself of what a district has deleted. They are numbered."""

    redis: RedisClient

    async def ask(self, district_id: str) -> int:
        return int(
            await self.redis.run(_ASK_REVIEW, [_LAST_REVIEW, _REVIEWS], [district_id, now()])
        )

    async def last(self) -> int:
        return int(await self.redis.command("GET", _LAST_REVIEW) or 0)

    async def after(self, number: int) -> list[str]:
        """The districts that have asked since."""
        found = await self.redis.command("ZRANGE", _REVIEWS, f"({number}", "+inf", "BYSCORE")
        return [each.decode() for each in found]

    async def forget(self, district_id: str) -> None:
        await self.redis.command("ZREM", _REVIEWS, district_id)
