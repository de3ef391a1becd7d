import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from polyhall.infra.ids import new_id
from polyhall.infra.redis.rate_limits import Guesses, Rate, count_request
from polyhall.school.identity.refusals import KeyTooFast, PersonTooFast
from polyhall_proto.problems import RateLimited
from tests.support.api import Api, bearer, ok, refused
from tests.support.hosted import District, operate

TABLE = {"game": "polygon_capture", "seats": [{"open": True}] * 4}


def school(hosted, name):
    """Everyone behind one address, as a proxy on this machine would report it."""
    api = Api(hosted.url)
    api.headers["X-Forwarded-For"] = name
    return api


def join(api, code, **more):
    return api.post("/v1/joins", json={"code": code}, **more)


def not_throttled(send, most):
    """How many of these requests got through. Some must not."""
    with ThreadPoolExecutor(20) as pool:
        refusals = [each for each in pool.map(send, range(most)) if each.status_code == 429]
    assert {each.headers["Retry-After"] for each in refusals} == {"1"}
    return most - len(refusals)


def new_code(district):
    return ok(district.admin.post("/v1/games", json=TABLE), 201)["join_code"]


def test_thirty_pupils_behind_one_address_all_get_in_despite_their_slips(hosted, district):
    api, codes = school(hosted, "school-1"), [new_code(district) for _ in range(8)]

    def pupil(number):
        slips = [join(api, f"A{number:02}{slip}").status_code for slip in range(4)]
        return [*slips, join(api, codes[number // 4]).status_code]

    with ThreadPoolExecutor(30) as pool:
        assert list(pool.map(pupil, range(30))) == [[404] * 4 + [201]] * 30


def test_a_guesser_is_stopped_and_their_classmates_are_not(hosted, district):
    api, pupil = school(hosted, "school-2"), district.person("pupil")
    on_the_board, unseen = new_code(district), [new_code(district) for _ in range(3)]
    ok(join(api, on_the_board), 201)
    assert not_throttled(lambda number: join(api, f"B{number:04}"), 360) >= 300
    # A right guess is refused too, or the refusals would only mark the wrong ones.
    assert 429 in [join(api, code).status_code for code in unseen]
    ok(join(api, on_the_board), 201)
    ok(join(api, unseen[0], headers=bearer(pupil.token)), 201)
    ok(join(school(hosted, "school-3"), unseen[1]), 201)


def test_wrong_credentials_are_throttled_and_right_ones_go_on_working(hosted, district):
    api = school(hosted, "school-4")
    assert not_throttled(lambda number: api.get("/v1/me", headers=bearer(number)), 360) >= 300
    ok(api.get("/v1/me", headers=bearer(district.admin.token)))


def test_a_quota_holds_one_district_and_never_a_move(hosted, district):
    game = district.admin.new_game("shapes")
    assert operate(hosted, "quota", district.id, "1").exit_code == 0
    assert not_throttled(lambda _: district.admin.get("/v1/me"), 60) >= 25
    assert game.act(game.view()["to_act"][0], "resign")["status"] == "finished"
    ok(District(hosted).admin.get("/v1/me"))


def test_an_open_server_throttles_no_guess(api):
    with ThreadPoolExecutor(20) as pool:
        for answer in pool.map(lambda number: join(api, f"C{number:04}"), range(350)):
            refused(answer, 404, "not_found")


async def test_a_refused_credential_spends_none_of_its_districts_quota(store):
    district_id, quota = new_id("di"), Rate(1, 5, KeyTooFast)

    async def served(who):
        rates = {who: Rate(1, 3, PersonTooFast), district_id: quota}
        tries = (count_request(store, district_id, rates) for _ in range(10))
        return [
            each and type(each) for each in await asyncio.gather(*tries, return_exceptions=True)
        ]

    assert await served("greedy") == [None] * 3 + [PersonTooFast] * 7
    assert await served("next") == [None] * 2 + [KeyTooFast] * 8


async def test_a_burst_of_guesses_is_held_to_the_limit_and_a_right_one_is_refunded(store):
    guesses = Guesses(store, "guesser", Rate(1, 3, PersonTooFast))
    burst = (guesses.charge(f"guess {number}") for number in range(10))
    assert (await asyncio.gather(*burst, return_exceptions=True)).count(True) == 3
    await guesses.refund()
    assert await guesses.charge("another")
    with pytest.raises(RateLimited):
        await guesses.charge("one too many")
