import asyncio

import pytest

from polyhall.infra.batching import Batcher
from polyhall_proto.problems import NotFound, Unavailable


async def test_calls_made_together_share_a_round_trip_and_fail_apart():
    trips = []

    async def send(numbers):
        trips.append(numbers)
        return [number * 2 if number else NotFound.for_operator("zero") for number in numbers]

    batcher = Batcher(send)
    first, zero, last = (batcher.submit(number) for number in (1, 0, 2))
    assert (await first, await last, trips) == (2, 4, [[1, 0, 2]])
    with pytest.raises(NotFound):
        await zero


async def test_a_failed_round_trip_fails_its_calls_and_no_later_one():
    async def send(words):
        if "down" in words:
            raise Unavailable.for_operator("down")
        return words

    batcher = Batcher(send)
    with pytest.raises(Unavailable):
        await batcher.submit("down")
    assert await batcher.submit("up") == "up"


async def test_a_cancelled_call_leaves_the_others_their_own_answers():
    sent = asyncio.Event()

    async def send(words):
        sent.set()
        await asyncio.sleep(0)
        return words

    batcher = Batcher(send)
    cancelled, kept = batcher.submit("cancelled"), batcher.submit("kept")
    await sent.wait()
    cancelled.cancel()
    assert await kept == "kept"
