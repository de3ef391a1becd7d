"""Rate limits that every replica shares. Each is a bucket that refills steadily."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from polyhall.infra.clock import now
from polyhall.infra.redis import keys
from polyhall.infra.redis.client import RedisClient, Script
from polyhall.infra.redis.server import Argument
from polyhall_proto.problems import RateLimited

_SPEND = Script.beside(__file__, "rate_limits")
_SECONDS_TO_REMEMBER_A_GUESS = 3600


@dataclass(frozen=True, slots=True)
class Rate:
    per_second: float
    burst: int
    refusal: Callable[[], RateLimited]


async def count_request(redis: RedisClient, district_id: str, rates: dict[str, Rate]) -> None:
    """Counts against the rate of each id, or of none: a refused key spends none of the quota."""
    buckets = {keys.district(district_id, f"rate:{who}"): rate for who, rate in rates.items()}
    await _spend(redis, buckets, 1)


class Guesses:
    """One guesser's tries at codes. The guesser and each guess are hashes."""

    def __init__(self, redis: RedisClient, guesser: str, rate: Rate) -> None:
        self._redis, self._key = redis, keys.guesses(guesser)
        self._bucket = {self._key: rate}

    async def charge(self, guess: str) -> bool:
        """False, and free, for a guess that has been made before: it teaches nothing new."""
        key = f"{self._key}:{guess}"
        if await self._redis.command("EXISTS", key):
            return False
        await _spend(self._redis, self._bucket, 1)
        await self._redis.command("SET", key, "", "EX", _SECONDS_TO_REMEMBER_A_GUESS)
        return True

    async def refund(self) -> None:
        await _spend(self._redis, self._bucket, -1)


async def _spend(redis: RedisClient, buckets: dict[str, Rate], cost: int) -> None:
    rates = list(buckets.values())
    arguments: list[Argument] = [now(), cost]
    for rate in rates:
        arguments += [rate.per_second, rate.burst]
    if empty := await redis.run(_SPEND, list(buckets), arguments):
        rate = rates[empty - 1]
        refusal = rate.refusal()
        refusal.seconds_to_wait = math.ceil(1 / rate.per_second)
        raise refusal
