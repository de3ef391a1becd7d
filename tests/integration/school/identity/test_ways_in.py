"""An admin cannot shut their district out, and staff's badges can be seen again."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from polyhall.infra.ids import new_id
from polyhall.infra.redis.records import Records
from polyhall.school.directory.people import PeopleServicer
from polyhall.school.directory.store import PEOPLE
from polyhall.school.districts.servicer import DistrictServicer
from polyhall.school.identity.access import principal_of
from polyhall.school.identity.badges import BadgeServicer
from polyhall.school.identity.providers import ProviderServicer
from polyhall.school.identity.refusals import LastWayIn
from polyhall.school.identity.store import PROVIDER
from polyhall_proto import pb
from tests.support.api import ok, refused
from tests.support.hosted import District

WAYS_OUT = [
    ("DELETE", "", None),
    ("DELETE", "/credentials", None),
    ("PATCH", "", {"role": "teacher"}),
    ("PATCH", "", {"can_sign_in": False}),
    ("POST", "/erasure", None),
]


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


def test_the_last_admin_who_can_sign_in_stays(district, ada):
    without_badge = district.add("Bo Bisect", "admin", email="bo@example.org")
    for method, part, body in WAYS_OUT:
        answer = ada.request(method, f"/v1/people/{ada.id}{part}", json=body)
        assert (answer.status_code, answer.json()["reason"]) == (422, "last_way_in"), (part, body)
    assert not any(ada.id in each.read_text() for each in district.system.data.glob("erased.txt"))
    ok(ada.patch(f"/v1/people/{ada.id}", json={"name": "Ada Arc"}))

    badge_of(ada, without_badge)
    assert ada.delete(f"/v1/people/{ada.id}").status_code == 204


async def test_a_provider_stays_while_it_is_the_only_way_in(context):
    district = await DistrictServicer(context).create("Hexagon Hill")
    ada = pb.Person(id=new_id("pe"), role=pb.PERSON_ROLE_ADMIN, email="ada@example.org")
    ada.can_sign_in = True
    provider = pb.SignInProvider(issuer="https://id.example.org")
    await Records(context.storage, district.id).save(
        [PEOPLE.new(ada.id, ada), PROVIDER.new(district.id, provider)]
    )
    as_ada, providers = principal_of(district.id, ada), ProviderServicer(context)

    with pytest.raises(LastWayIn):
        await providers.remove_provider(pb.Lookup(principal=as_ada))
    with pytest.raises(LastWayIn):
        without_email = pb.UpdatePersonRequest(principal=as_ada, id=ada.id, email="")
        await PeopleServicer(context).update_person(without_email)
    await BadgeServicer(context).show_badges(
        pb.BadgesRequest(principal=as_ada, person_ids=[ada.id])
    )
    assert not (await providers.remove_provider(pb.Lookup(principal=as_ada))).issuer


def test_an_admin_key_is_a_way_in(district):
    ada = district.person("admin")
    ok(ada.patch(f"/v1/people/{ada.id}", json={"role": "teacher"}))


def test_two_admins_cannot_both_leave_at_once(district, ada):
    admins = [ada, district.person("admin", "Bo Bisect")]
    with ThreadPoolExecutor() as threads:
        answers = threads.map(lambda each: each.delete(f"/v1/people/{each.id}"), admins)
        assert sorted(answer.status_code for answer in answers) == [204, 422]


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
