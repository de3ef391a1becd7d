import asyncio
import threading

import pytest
from structlog.testing import capture_logs

from polyhall.infra.clock import now
from polyhall.infra.ids import new_id
from polyhall.infra.tasks import DueWork, Task
from polyhall.infra.tasks.lease_runner import LeaseRunner
from polyhall.play.log.refusals import NoSuchGame
from polyhall_proto.problems import NotFound, Unavailable

MINUTE = 60_000


@pytest.fixture
def due(store):
    return DueWork(store)


@pytest.fixture
async def lease(due):
    await due.schedule(task := Task("replay", new_id("rp")), 1)
    return (await due.lease([task], 600))[0]


async def next_time(store, lease):
    return await store.command("ZSCORE", lease.task.key, lease.task.member)


async def test_a_job_that_computes_for_long_keeps_its_lease_and_then_ends_it(store, due, lease):
    may_finish = threading.Event()

    async def work(subject, due_at):
        may_finish.wait(60)

    running = asyncio.create_task(LeaseRunner(due, 600).run(work, lease))
    async with asyncio.timeout(30):
        while await next_time(store, lease) < lease.until + 600:
            await asyncio.sleep(0.05)
    may_finish.set()
    await running
    assert await next_time(store, lease) is None


async def test_a_message_that_comes_twice_is_worked_on_once(due, lease):
    runs = []

    async def work(subject, due_at):
        runs.append(subject)

    runner = LeaseRunner(due, 600)
    await runner.run(work, lease)
    await runner.run(work, lease)
    assert runs == [lease.task.subject]


@pytest.mark.parametrize(
    ("failure", "comes_back"),
    [(Unavailable.for_operator("Down."), True), (KeyError(), True), (NoSuchGame(), False)],
)
async def test_a_failed_task_comes_back_unless_its_subject_is_gone(
    store, due, lease, failure, comes_back
):
    async def work(subject, due_at):
        raise failure

    began = now()
    await LeaseRunner(due, MINUTE).run(work, lease)
    again_at = await next_time(store, lease)
    assert began < again_at < began + MINUTE if comes_back else again_at is None


async def test_a_task_that_is_dropped_is_named_in_the_log_with_the_cause(due, lease):
    async def work(subject, due_at):
        raise NotFound.for_operator("There is no such replay.")

    with capture_logs() as lines:
        await LeaseRunner(due, MINUTE).run(work, lease)
    assert [(line["log_level"], line["task"], line["cause"]) for line in lines] == [
        ("warning", lease.task.member, "There is no such replay.")
    ]
