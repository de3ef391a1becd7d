"""A link lasts no longer than its game, its upload, its maker or its district."""

import asyncio
from functools import partial

import pytest

from polyhall.backup.copying import copy_in, copy_out
from polyhall.infra.clock import now
from polyhall.infra.ids import new_id
from polyhall.infra.redis.receipts import NO_KEY
from polyhall.play.log.deleting import delete_game
from polyhall.play.replays.store import REPLAY_SECONDS, ReplayStore
from polyhall.play.shares.refusals import TooManyShares
from polyhall.play.shares.store import EVERY_DOCUMENT, MOST_SHARES, Link, ShareStore
from polyhall.school.districts.servicer import DistrictServicer
from polyhall_proto import pb


@pytest.fixture
def shares(store):
    return ShareStore(store)


async def link_to(shares, history_id, key=NO_KEY, district_id="", expires_at=None, person_id=""):
    moment = await shares.draft(history_id, 1)
    moment.expires_at = expires_at or moment.expires_at
    maker = pb.ShareMaker(person_id=person_id)
    return await shares.add(Link(history_id, district_id, moment, maker), key)


async def test_links_that_are_made_and_revoked_at_once_do_not_undo_each_other(shares):
    doomed = await link_to(shares, game_id := new_id("sh"))
    making = [link_to(shares, game_id) for _ in range(5)]
    _, *made = await asyncio.gather(shares.remove(game_id, {doomed.moment.id}), *making)
    kept = await shares.of_history(game_id)
    assert {link.moment.id for link in kept} == {link.moment.id for link in made}


async def test_the_last_link_allowed_can_be_asked_for_again_but_no_further_one(shares):
    game_id, key = new_id("sh"), pb.Idempotency(key="ab", fingerprint="cd")
    for _ in range(MOST_SHARES - 1):
        await link_to(shares, game_id)
    assert await link_to(shares, game_id, key) == await link_to(shares, game_id, key)
    with pytest.raises(TooManyShares):
        await link_to(shares, game_id)


async def test_an_expired_link_is_not_found_and_goes_when_the_next_is_made(shares):
    old = await link_to(shares, game_id := new_id("sh"), expires_at=now() - 1)
    assert await shares.find(old.moment.id) is None
    new = await link_to(shares, game_id)
    assert [link async for link in shares.everywhere()] == [new]


async def test_a_link_to_an_upload_expires_with_it(store, shares):
    upload = await ReplayStore(store).queue(new_id("rp"), pb.Owner(), NO_KEY)
    link = await link_to(shares, upload.id)
    [key] = [key async for key in store.scan(EVERY_DOCUMENT)]
    assert REPLAY_SECONDS - 60 < (link.moment.expires_at - now()) / 1000 <= REPLAY_SECONDS
    assert 0 < await store.command("TTL", key) <= REPLAY_SECONDS


async def test_links_go_with_their_game_and_with_their_district(context, shares):
    districts = DistrictServicer(context)
    district = await districts.create("Hexagon Hill")
    await link_to(shares, new_id("rp"), district_id=district.id)
    deleted, other = [await link_to(shares, new_id("sh")) for _ in range(2)]
    await delete_game(context, deleted.history_id)
    await districts.delete(district.id)
    assert [link async for link in shares.everywhere()] == [other]


async def test_erasing_a_maker_takes_even_their_expired_links_and_leaves_a_classmates(shares):
    in_class = partial(link_to, shares, new_id("sh"), district_id=(district_id := new_id("di")))
    bos = await in_class(person_id="bo")
    adas = await in_class(person_id="ada", expires_at=now() - 1)
    assert await shares.made_by(district_id, "ada") == [adas]
    await shares.erase_maker(district_id, "ada")
    assert [link async for link in shares.everywhere()] == [bos]


async def test_a_backup_holds_the_links_that_worked_when_it_was_made(store, shares):
    maker = {"district_id": new_id("di"), "person_id": "ada"}
    kept, revoked = [await link_to(shares, "sh_" + "7" * 20, **maker) for _ in range(2)]
    await shares.remove(revoked.history_id, {revoked.moment.id})
    backup = [record async for record in copy_out(store)]
    await store.command("FLUSHALL")
    await copy_in(store, backup)
    assert await shares.of_history(kept.history_id) == await shares.made_by(**maker) == [kept]
