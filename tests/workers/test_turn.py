import asyncio
from unittest.mock import patch

from polyhall.eventlog.due import Lease, Queue, Task
from polyhall.eventlog.store import now
from polyhall.workers.tasks import turn
from tests.support.api import move, ok


async def test_an_expert_waits_for_its_engine_without_taking_up_the_worker(system, context):
    game = system.api.new_game("shapes", [{"ai": "expert"}, {}], ai_delay_seconds=60)
    context.is_warming = lambda: True
    with patch.object(turn, "now", lambda: now() + 60_000):
        assert await turn.run(context, Lease(Task("turn", game.id, Queue.TURNS), 0, 0))
    assert game.act("host", "abort")["version"] == 2


async def test_a_turn_that_runs_many_times_at_once_makes_one_move(system, context):
    game = system.api.new_game("shapes", [{}, {"ai": "beginner"}])
    lease = Lease(Task("turn", game.id, Queue.TURNS), 0, 0)
    ok(game.send(0, move("f6", "a1")))
    await asyncio.gather(*(turn.run(context, lease) for _ in range(5)))
    await turn.run(context, lease)
    assert [entry["seat"] for entry in game.entries()] == [None, 0, 1]
