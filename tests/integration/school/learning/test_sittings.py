"""Practice with no account."""

from random import Random
from types import SimpleNamespace
from uuid import uuid4

import pytest

from polyhall.infra.clock import now
from polyhall.infra.tasks import Task
from polyhall.play.log.game_scan import metadata_of
from polyhall.school.learning import tasks
from polyhall.school.learning.store import SITTING_SECONDS
from polyhall_gateway.auth.signing import Signer
from polyhall_gateway.auth.sitting import NoVisitors, TooManyVisitors, charge_visitor
from polyhall_proto import pb
from tests.support.api import ok, refused
from tests.support.hosted import Member
from tests.support.practice_api import Practice, answers_in
from tests.support.pupils import Pupil
from tests.support.system import inside

PROGRESS = "/v1/sittings/current/progress"


async def test_on_an_open_server_a_second_practice_follows_on_from_the_first(system, api):
    key = {"Idempotency-Key": str(uuid4())}
    asked = {"rounds": 3, "skills": ["relations"]}
    started, again = (ok(api.post("/v1/practice", json=asked, headers=key), 201) for _ in "12")
    assert started == again
    Practice(api, started).play(Pupil(Random(1)))
    child = Member(system.url, started["sitting_token"])
    first = ok(child.get(PROGRESS))
    second = Practice.start(child, **asked)
    async with inside(system) as context:
        metadata = await metadata_of(context.storage, second.id)
    assert metadata.occupants[0].learner.skills[pb.SKILL_RELATIONS].answers == 3
    assert not metadata.record.forget_at

    second.play(Pupil(Random(1)), rounds=1)
    progress = ok(child.get(PROGRESS))
    assert answers_in(progress) > answers_in(first) > 0
    assert progress["unfinished_practice_id"] == second.id
    assert api.replay(Practice(api, started).log())["status"] == "verified"
    stranger = Member(system.url, Practice.start(api).started["sitting_token"])
    assert answers_in(ok(stranger.get(PROGRESS))) == 0
    refused(Member(system.url, started["token"]).post("/v1/practice"), 401, "unauthenticated")


async def test_a_hosted_servers_visitor_is_nobodys_and_is_soon_forgotten(hosted, monkeypatch):
    refused(hosted.api.post("/v1/practice"), 401, "unauthenticated")
    token = ok(hosted.api.post("/v1/sittings"), 201)["sitting_token"]
    visitor = Member(hosted.url, token)
    practice = Practice.start(visitor, rounds=1)
    assert practice.play(Pupil(Random(1))) <= answers_in(ok(visitor.get(PROGRESS)))
    refused(visitor.get("/v1/me"), 401, "unauthenticated")

    sitting_id, task = token.partition(".")[0], Task("forget_visit", practice.id)
    assert 0 < hosted.redis.ttl(f"ph:{{{sitting_id[3]}}}:doc:{sitting_id}") <= SITTING_SECONDS
    due_at = hosted.redis.zscore(task.key, task.member)
    assert now() < due_at <= now() + SITTING_SECONDS * 1000
    async with inside(hosted) as context:
        assert await tasks.forget_visit(context, practice.id, 0) == due_at
        monkeypatch.setattr(tasks, "now", lambda: due_at)
        assert await tasks.forget_visit(context, practice.id, 0) is None
    refused(visitor.get(practice.path, headers=practice.headers), 404, "not_found")


async def test_visitors_are_bounded_by_address_and_in_all(store):
    def call_from(host, an_hour=4):
        settings = SimpleNamespace(hosted=True, visitor_practices_an_hour=an_hour)
        backend = SimpleNamespace(settings=settings, storage=store, signer=Signer("secret"))
        return SimpleNamespace(
            backend=backend, request=SimpleNamespace(client=SimpleNamespace(host=host))
        )

    for host in "aabb":
        await charge_visitor(call_from(host), pb.Idempotency())
    for host in "ac":
        with pytest.raises(TooManyVisitors):
            await charge_visitor(call_from(host), pb.Idempotency())
    with pytest.raises(NoVisitors):
        await charge_visitor(call_from("d", an_hour=0), pb.Idempotency())
