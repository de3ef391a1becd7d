"""Practice with no account."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace
from uuid import uuid4

import pytest

from polyhall.infra.clock import now
from polyhall.infra.tasks import Task
from polyhall.play.log import keys
from polyhall.play.log.game_scan import metadata_of
from polyhall.school.learning import sittings, tasks
from polyhall.school.learning.store import SITTING_SECONDS
from polyhall_gateway.auth import quotas
from polyhall_gateway.auth.signing import Signer
from polyhall_gateway.auth.sitting import NoVisitors, TooManyVisitors, charge_visitor
from polyhall_proto import pb
from tests.support.api import ok, refused
from tests.support.hosted import Member
from tests.support.practice_api import Practice, answers_in
from tests.support.pupils import Pupil
from tests.support.system import eventually, inside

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
    beside = keys.metadata(started["id"])
    eventually(lambda: not pb.Occupant.FromString(system.redis.hget(beside, 0)).HasField("learner"))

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


async def test_a_sitting_does_not_offer_a_practice_that_is_due_to_be_deleted(hosted, monkeypatch):
    token = ok(hosted.api.post("/v1/sittings"), 201)["sitting_token"]
    left = Practice.start(Member(hosted.url, token))
    async with inside(hosted) as context:
        sitting = sittings.SittingRecord(context.storage, token.partition(".")[0])
        assert list((await sitting.current()).open) == [left.id]
        monkeypatch.setattr(sittings, "now", lambda: now() + SITTING_SECONDS * 1000)
        assert not (await sitting.current()).open


@pytest.fixture
def call_from(store):
    def call_from(host, an_hour=4):
        settings = SimpleNamespace(hosted=True, visitor_practices_an_hour=an_hour)
        backend = SimpleNamespace(settings=settings, storage=store, signer=Signer("secret"))
        return SimpleNamespace(
            backend=backend, request=SimpleNamespace(client=SimpleNamespace(host=host))
        )

    return call_from


async def test_what_is_made_of_visitors_games_comes_from_one_quota(call_from):
    links = replace(quotas.SHARES, at_once=2, every_seconds=3600)
    for host in "ab":
        await links.charge(call_from(host), pb.Owner())
    with pytest.raises(quotas.QuotaSpent):
        await links.charge(call_from("c"), pb.Owner())


async def test_visitors_are_bounded_by_address_and_in_all(call_from):
    for host in "aabb":
        await charge_visitor(call_from(host), pb.Idempotency())
    for host in "ac":
        with pytest.raises(TooManyVisitors):
            await charge_visitor(call_from(host), pb.Idempotency())
    with pytest.raises(NoVisitors):
        await charge_visitor(call_from("d", an_hour=0), pb.Idempotency())
