from polyhall.eventlog.answers import HintQuestion, hints_in
from polyhall.eventlog.due import Lease, Queue, Task
from polyhall.eventlog.store import now
from polyhall.settings import Settings
from polyhall.workers.broker import Backlog
from polyhall.workers.tasks import hint
from polyhall_cli.local.ports import LOOPBACK, Ports
from polyhall_proto.v1.play_pb2 import ViewRequest
from polyhall_proto.v1.request_pb2 import GAME_ROLE_SEAT, Caller


async def asked_in(game, context):
    seat = Caller(game_id=game.id, role=GAME_ROLE_SEAT, seat=0)
    view = await context.services.for_game(game.id).GetView(ViewRequest(caller=seat))
    question = str(HintQuestion.about(game.id, 0, view.state))
    return Lease(Task("hint", question, Queue.TURNS), now(), 0)


async def test_a_shapes_hint_waits_for_the_engine_without_taking_up_the_worker(api, context):
    lease = await asked_in(api.new_game("shapes", [{}, {}], hints=True), context)
    context.is_warming = lambda: True
    assert await hint.run(context, lease) > lease.due_at
    assert await hints_in(context.store).find(lease.task.subject) is None


async def test_a_card_hint_needs_neither_the_engine_nor_the_broker(api, context):
    lease = await asked_in(api.new_game("polygon_capture", [{}, {}], hints=True), context)
    context.is_warming = lambda: True
    with Ports() as ports:
        context.backlog = Backlog(Settings(broker_url=f"redis://{LOOPBACK}:{ports.keep()}"))
        assert await hint.run(context, lease) is None
    assert (await hints_in(context.store).find(lease.task.subject)).action.HasField("flip")
