import asyncio

import pytest

from polyhall_gateway.http import fair_queue
from polyhall_gateway.http.fair_queue import Asker, FairQueue, PicturesBusy, PicturesTooFast
from polyhall_proto.problems import RateLimited

PIP, REX = Asker("north", "teacher", "pip"), Asker("north", "teacher", "rex")
FAR = Asker("south", "far", "far")


async def ask(queue, asker, served, seconds=0):
    async with queue.turn(asker):
        served.append(asker)
        await asyncio.sleep(seconds)


async def test_a_crowd_of_one_callers_requests_is_ahead_of_others_only_once():
    queue, served = FairQueue(), []
    await asyncio.gather(*(ask(queue, asker, served) for asker in [PIP] * 30 + [REX, FAR]))
    assert served[:3] == [PIP, REX, FAR] and len(served) == 32


async def test_a_district_with_many_credentials_leaves_a_place_for_another():
    queue, served = FairQueue(), []
    many = [Asker("north", f"pupil {number}", f"token {number}") for number in range(30)]
    await asyncio.gather(*(ask(queue, asker, served) for asker in [*many, FAR]))
    assert served.index(FAR) == 2


async def test_the_allowance_is_spent_in_seconds_of_work_and_earned_back(monkeypatch):
    queue, clock = FairQueue(), [0]
    monkeypatch.setattr(fair_queue, "monotonic", lambda: clock[0])

    async def work(asker, seconds):
        async with queue.turn(asker):
            clock[0] += seconds

    for _ in range(1000):
        await work(PIP, 0.009)
    await work(PIP, 6)
    with pytest.raises(RateLimited, match="your share"):
        await work(PIP, 0)
    await work(REX, 0)
    clock[0] += 6
    await work(PIP, 0)


@pytest.mark.parametrize(
    ("askers", "refusal"),
    [([PIP] * 70, PicturesTooFast), ([Asker(str(n), "", "") for n in range(262)], PicturesBusy)],
)
async def test_the_queue_is_bounded_and_empties_again(askers, refusal):
    queue, served = FairQueue(), []
    asked = (ask(queue, asker, served) for asker in askers)
    outcomes = await asyncio.gather(*asked, return_exceptions=True)
    assert [type(each) for each in outcomes if each] == [refusal] * 6
    await ask(queue, askers[-1], served)


@pytest.mark.parametrize(
    ("crowd", "other"),
    [
        ([Asker("north", "greedy", f"token {n}") for n in range(300)], PIP),
        ([Asker("north", f"pupil {n}", f"token {n}") for n in range(300)], FAR),
    ],
)
async def test_no_person_and_no_district_can_fill_the_queue(crowd, other):
    queue, served = FairQueue(), []
    asked = (ask(queue, asker, served) for asker in [*crowd, other])
    *_, last_of_crowd, _ = await asyncio.gather(*asked, return_exceptions=True)
    assert isinstance(last_of_crowd, RateLimited) and other in served
