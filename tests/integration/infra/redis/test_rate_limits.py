import pytest

from polyhall.infra.redis import keys, rate_limits
from polyhall.infra.redis.rate_limits import Guesses, Rate
from polyhall_gateway.auth.throttle import TooManyWrongCodes
from polyhall_proto.problems import RateLimited

START, HOUR = 1_800_000_000_000, 3_600_000


async def test_a_clock_that_is_put_back_neither_empties_a_bucket_nor_lifts_its_limit(
    store, monkeypatch
):
    guesses = Guesses(store, "school", Rate(0.01, 2, TooManyWrongCodes))
    for at in (START + HOUR, START):
        monkeypatch.setattr(rate_limits, "now", lambda at=at: at)
        assert await guesses.charge(f"{at} one") and await guesses.charge(f"{at} two")
        with pytest.raises(RateLimited):
            await guesses.charge(f"{at} three")


async def test_a_gateway_that_is_a_little_behind_does_not_refill_a_bucket(store, monkeypatch):
    guesses = Guesses(store, "school", Rate(1, 1, TooManyWrongCodes))
    monkeypatch.setattr(rate_limits, "now", lambda: START)
    assert await guesses.charge("one")
    await store.command("PERSIST", keys.guesses("school"))
    monkeypatch.setattr(rate_limits, "now", lambda: START - 5000)
    with pytest.raises(RateLimited):
        await guesses.charge("two")
