"""Rate limits that every replica shares. Each is a bucket that refills steadily."""

from dataclasses import dataclass

from polyhall.eventlog import keys
from polyhall.eventlog.store import Argument, Script, Store
from polyhall_proto.problems import RateLimited

_SPEND = Script.named("spend")
_SECONDS_TO_REMEMBER_A_GUESS = 3600


@dataclass(frozen=True, slots=True)
class Rate:
    per_second: int
    """At least 1, so that `Retry-After: 1` is true."""
    burst: int
    refusal: str


async def count_request(store: Store, district_id: str, rates: dict[str, Rate]) -> None:
    """Counts against the rate of each id, or of none: a refused key spends none of the quota."""
    buckets = {keys.rate(district_id, who): rate for who, rate in rates.items()}
    await _spend(store, buckets, 1)


class Guesses:
    """One guesser's tries at codes. The guesser and each guess are hashes."""

    def __init__(self, store: Store, guesser: str, rate: Rate) -> None:
        self._store, self._guesser = store, guesser
        self._bucket = {keys.guesses(guesser): rate}

    async def charge(self, guess: str) -> bool:
        """False, and free, for a guess that has been made before: it teaches nothing new."""
        key = keys.guess(self._guesser, guess)
        if await self._store.command("EXISTS", key):
            return False
        await _spend(self._store, self._bucket, 1)
        await self._store.command("SET", key, "", "EX", _SECONDS_TO_REMEMBER_A_GUESS)
        return True

    async def refund(self) -> None:
        await _spend(self._store, self._bucket, -1)


async def _spend(store: Store, buckets: dict[str, Rate], cost: int) -> None:
    rates = list(buckets.values())
    arguments: list[Argument] = [cost]
    for rate in rates:
        arguments += [rate.per_second, rate.burst]
    if empty := await store.run(_SPEND, list(buckets), arguments):
        raise RateLimited(rates[empty - 1].refusal)
