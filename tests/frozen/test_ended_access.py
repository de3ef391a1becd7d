"""Tokens that release 0.1 gave out end like any other."""

import asyncio
import json
import shutil

import pytest

from polyhall.infra.redis.records import Records
from polyhall.play.access.store import all_stamps
from polyhall.play.log.deleting import forget_occupants
from polyhall.school.directory.store import PEOPLE
from polyhall.school.privacy.erasure import ERASURES
from polyhall_proto import pb
from tests.frozen.sample import ENVIRONMENT, SAMPLES
from tests.support.api import Game, ok
from tests.support.hosted import Member
from tests.support.system import System, inside
from tests.support.tokens import check_ended, own_token, reissue, works

SAMPLE = SAMPLES / "0.1"
KNOWN = json.loads((SAMPLE / "known.json").read_text())


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    system = System(tmp_path_factory.mktemp("frozen"), "--hosted", environment=ENVIRONMENT)
    shutil.copytree(SAMPLE / "data", system.data)
    with system:
        system.admin = Member(system.url, KNOWN["admin_key"])
        system.games = {name: Game(system.api, made) for name, made in KNOWN["games"].items()}
        system.ids = {name: badge.split(".")[2] for name, badge in KNOWN["badges"].items()}
        yield system


def test_a_seat_of_an_archived_game_is_reissued(school):
    game = school.games["archived shapes"]
    log, token = game.get("/log").content, ok(reissue(game, 0), 201)["token"]
    check_ended(school.api, game.tokens[0])
    assert works(school.api, token) and works(school.api, game.tokens[1])
    assert game.get("/log").content == log


def test_the_host_token_that_all_a_classs_teachers_shared_ends_with_any_of_them(school):
    game = school.games["running lesson"]
    room = ok(school.admin.get(f"/v1/lessons/{KNOWN['lesson_id']}"))["class_id"]
    colleague = {"name": "Cy", "role": "teacher", "class_ids": [room]}
    colleague = ok(school.admin.post("/v1/people", json=colleague), 201)
    school.admin.delete(f"/v1/people/{colleague['id']}").raise_for_status()
    check_ended(school.api, game.tokens["host"], game.tokens["spectator"])
    (table,) = ok(school.admin.get(f"/v1/lessons/{KNOWN['lesson_id']}"))["tables"]
    assert table["host_token"] == own_token(school.admin, game)
    assert works(school.api, table["host_token"]) and works(school.api, game.tokens[0])


async def test_those_who_left_before_the_upgrade_lose_their_seats_at_its_start(school):
    tables = [school.games[name] for name in ("running lesson", "finished lesson")]
    # What release 0.1 did to remove one pupil and erase the other.
    async with inside(school) as context:
        records = Records(context.storage, KNOWN["district_id"])
        # The search that this system began at its own start must not find them first.
        while KNOWN["erased_id"] not in await all_stamps(records):
            await asyncio.sleep(0.1)
        ids = [school.ids["Pip Prism"], school.ids["Zoé Zigzag"]]
        removed, erased = await records.many(PEOPLE, ids)
        removed.body.removed_at = 1
        erased.body.Clear()
        done = pb.Erasure(id="er_1", person_id=erased.id, status=pb.ERASURE_STATUS_DONE)
        await records.save([removed, erased, ERASURES.new(done.id, done)])
        for game in tables:
            await forget_occupants(context.storage, game.id, {erased.id})
    tokens = [game.tokens[seat] for game in tables for seat in (0, 1)]
    assert all(works(school.api, token) for token in tokens)

    school.kill("district")
    check_ended(school.api, *tokens)
    assert all(works(school.api, token) for token in school.games["running doodle"].tokens.values())
