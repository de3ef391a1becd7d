from concurrent.futures import ThreadPoolExecutor

import pytest

from polyhall.infra.redis import keys
from polyhall.school.identity.short_codes import ALPHABET
from polyhall_proto import pb
from tests.support.api import ok, refused
from tests.support.hosted import District


def badges_of(district, *names):
    room = district.school_class(district.person("teacher"), *names)
    return lambda: ok(district.admin.post(f"/v1/classes/{room['id']}/badges"))["badges"]


def typed(hosted, code, school="a school"):
    return hosted.api.post(
        "/v1/sessions", json={"badge": code}, headers={"X-Forwarded-For": school}
    )


def test_a_short_code_alone_signs_in_a_pupil_of_any_district(hosted, district):
    for home in district, District(hosted):
        [badge] = badges_of(home, "Pip")()
        session = ok(typed(hosted, badge["short_code"].lower().replace("-", " ")), 201)
        assert (session["district"]["id"], session["person"]["id"]) == (home.id, badge["person_id"])


@pytest.mark.parametrize(
    ("method", "suffix", "body"),
    [
        ("POST", "/badge", None),
        ("POST", "/erasure", None),
        ("DELETE", "", None),
        ("DELETE", "/credentials", None),
        ("PATCH", "", {"name": "Pip", "can_sign_in": False}),
        ("PATCH", "", {"name": "Pip", "role": "teacher"}),
    ],
)
def test_a_short_code_ends_with_its_badge(hosted, district, method, suffix, body):
    [badge] = badges_of(district, "Pip")()
    path = f"/v1/people/{badge['person_id']}{suffix}"
    assert district.admin.request(method, path, json=body).is_success
    refused(typed(hosted, badge["short_code"]), 401, "unauthenticated")


def test_a_new_badge_has_a_new_code_and_staff_get_none(hosted, district):
    [old] = badges_of(district, "Pip")()
    new = ok(district.admin.post(f"/v1/people/{old['person_id']}/badge"), 201)
    ok(typed(hosted, new["short_code"]), 201)
    teacher = district.add("Tess", "teacher")
    assert ok(district.admin.post(f"/v1/people/{teacher}/badge"), 201)["short_code"] is None


def test_a_badge_from_before_short_codes_goes_on_and_gains_one_when_reprinted(hosted, district):
    sheet, table = badges_of(district, "Pip"), keys.district(district.id, "keyrings")
    [badge] = sheet()
    keyring = pb.Keyring.FromString(hosted.redis.hget(table, badge["person_id"]))
    keyring.badge.ClearField("short_code_digest")
    hosted.redis.hset(table, badge["person_id"], keyring.SerializeToString())
    hosted.redis.delete(table + keys.INDEX)
    ok(typed(hosted, badge["code"]), 201)
    refused(typed(hosted, badge["short_code"]), 401, "unauthenticated")
    assert sheet() == [badge]
    ok(typed(hosted, badge["short_code"]), 201)


def test_a_guesser_is_stopped_while_scanned_badges_and_other_schools_go_on(hosted, district):
    known, *unseen = badges_of(district, *"ABCDE")()
    ok(typed(hosted, known["short_code"], "guessed from"), 201)
    guesses = [f"{a}{b}2222222222" for a in ALPHABET for b in ALPHABET][:380]
    with ThreadPoolExecutor(20) as pool:
        answers = [
            each.status_code
            for each in pool.map(lambda guess: typed(hosted, guess, "guessed from"), guesses)
        ]
    assert set(answers) == {401, 429}
    assert answers.count(401) >= 300
    ok(typed(hosted, known["short_code"], "guessed from"), 201)
    ok(typed(hosted, unseen[0]["code"], "guessed from"), 201)
    ok(typed(hosted, unseen[1]["short_code"], "another school"), 201)
