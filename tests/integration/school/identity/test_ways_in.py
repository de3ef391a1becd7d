"""An admin's own way in, and staff's badges, which can be seen again."""

import pytest

from tests.support.api import ok, refused
from tests.support.hosted import District


@pytest.fixture
def ada(district):
    """The only admin of a district that has no key."""
    ada = district.person("admin", "Ada Angle")
    assert ada.delete(f"/v1/keys/{district.admin.id}").status_code == 204
    district.admin = ada
    return ada


def badge_of(admin, person_id):
    (badge,) = ok(admin.post("/v1/badges", json={"person_ids": [person_id]}))["badges"]
    return badge["code"]


def signs_in(district, code):
    return district.system.api.post("/v1/sessions", json={"badge": code}).is_success


@pytest.mark.parametrize(
    ("method", "part", "body"),
    [
        ("DELETE", "", None),
        ("DELETE", "/credentials", None),
        ("PATCH", "", {"role": "teacher"}),
        ("PATCH", "", {"can_sign_in": False}),
        ("POST", "/erasure", None),
    ],
)
def test_a_program_may_take_away_the_last_admin(ada, method, part, body):
    assert ada.request(method, f"/v1/people/{ada.id}{part}", json=body).is_success
    assert ada.get("/v1/keys").status_code in (401, 403)


def test_replacing_ones_own_badge_can_spare_the_session_that_asks(district, ada):
    old = badge_of(ada, ada.id)
    elsewhere = ok(district.system.api.post("/v1/sessions", json={"badge": old}), 201)["token"]
    path, asking = f"/v1/people/{ada.id}/badge?keep_session=true", {"Idempotency-Key": "lost"}
    new = ok(ada.post(path, headers=asking), 201)["code"]

    assert ok(ada.post(path, headers=asking), 201)["code"] == new == badge_of(ada, ada.id)
    assert (signs_in(district, old), signs_in(district, new)) == (False, True)
    ended = ada.get("/v1/me", headers={"Authorization": f"Bearer {elsewhere}"})
    refused(ended, 401, "unauthenticated")


def test_showing_badges_ends_none_and_is_noted(hosted, district):
    tess, ben = district.person("teacher"), district.add("Ben Bisect", "teacher")
    asked = {"person_ids": [ben, tess.id, ben]}
    shown = ok(district.admin.post("/v1/badges", json=asked))

    assert [badge["person_id"] for badge in shown["badges"]] == [ben, tess.id]
    assert ok(district.admin.post("/v1/badges", json=asked)) == shown
    noted = ok(district.admin.get("/v1/audit"))["entries"][0]
    assert (noted["action"], noted["subjects"]) == ("badges.shown", [ben, tess.id])
    assert ok(tess.get("/v1/me")) and signs_in(district, shown["badges"][0]["code"])
    refused(District(hosted).admin.post("/v1/badges", json=asked), 404, "not_found")
    assert district.admin.delete(f"/v1/people/{ben}").status_code == 204
    refused(district.admin.post("/v1/badges", json=asked), 422, "invalid_request")
