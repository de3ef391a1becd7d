"""The operator's one-time links. A first link needs an empty Redis, and the rest a server."""

import asyncio
import json
from dataclasses import replace
from types import SimpleNamespace
from uuid import uuid4

import pytest

from polyhall.backup.copying import clear, copy_in, copy_out
from polyhall.infra.clock import now
from polyhall.infra.redis.records import Records
from polyhall.school.districts.servicer import DistrictServicer
from polyhall.school.districts.store import district_ids, unregister_district
from polyhall.school.setup import refusals
from polyhall.school.setup.links import Purpose, SetupLink
from polyhall.school.setup.servicer import SetupServicer
from polyhall.school.setup.store import register_if_allowed
from polyhall_cli.commands import district as district_command
from polyhall_proto import pb
from tests.support.api import ok, refused
from tests.support.hosted import District, Member, operate

NAMES = {"district_name": "Hexagon Hill", "name": "Ada Angle"}


def use(context, link, **more):
    request = pb.SetupRequest(link=link.address(context.settings), **NAMES | more)
    return SetupServicer(context).set_up(request)


def printed_link(system, *arguments):
    made = operate(system, "link", *arguments, "--json")
    assert made.exit_code == 0, made.output
    return json.loads(made.stdout)["url"]


def signed_in(system, badge):
    session = ok(system.api.post("/v1/sessions", json={"badge": badge["code"]}), 201)
    return Member(system.url, session["token"], badge["person_id"])


async def test_of_many_tabs_and_many_first_links_one_makes_the_district(context):
    links = [SetupLink.new(Purpose.FIRST) for _ in range(3)] * 5
    tries = (use(context, link, email="ada@example.org") for link in links)
    results = await asyncio.gather(*tries, return_exceptions=True)

    (won,) = (each for each in results if isinstance(each, pb.SetupResult))
    lost = {type(each) for each in results if each is not won}
    assert lost == {refusals.SetupLinkUsed, refusals.AlreadySetUp}
    assert await district_ids(context.storage) == [won.district.id]


async def test_a_first_link_ends_when_a_district_is_made_in_any_other_way(context):
    first = SetupLink.new(Purpose.FIRST)
    await DistrictServicer(context).create("Elsewhere")
    with pytest.raises(refusals.AlreadySetUp):
        await use(context, first)
    await use(context, SetupLink.new(Purpose.NEW))
    assert len(await district_ids(context.storage)) == 2


async def test_a_link_carries_on_after_a_crash_between_its_two_writes(context):
    link = SetupLink.new(Purpose.FIRST)
    await register_if_allowed(context.storage, link)
    assert (await use(context, link)).district.name == "Hexagon Hill"


@pytest.mark.parametrize("blank", NAMES)
async def test_a_refusal_does_not_use_a_link_up(context, blank):
    link = SetupLink.new(Purpose.FIRST)
    with pytest.raises((refusals.DistrictNameNeeded, refusals.AdminNameNeeded)):
        await use(context, link, **{blank: ""})
    assert await district_ids(context.storage) == []
    assert (await use(context, link)).badge.name == "Ada Angle"


async def test_a_link_does_not_bring_back_a_district_that_was_deleted(context):
    link = SetupLink.new(Purpose.FIRST)
    await use(context, link)
    await Records(context.storage, link.district_id).delete_all()
    await unregister_district(context.storage, link.district_id)
    with pytest.raises(refusals.SetupLinkUsed):
        await use(context, link)


@pytest.mark.parametrize("purpose", [Purpose.ADMIN, Purpose.NEW])
async def test_an_older_backup_does_not_bring_back_a_used_link(context, purpose):
    district = await DistrictServicer(context).create("Hexagon Hill")
    link = SetupLink.new(purpose, district.id if purpose is Purpose.ADMIN else "")
    backup = [record async for record in copy_out(context.storage)]
    await use(context, link)
    await clear(context.storage)
    await copy_in(context.storage, backup)

    with pytest.raises(refusals.SetupLinkPredatesRestore):
        await use(context, link)
    await use(context, replace(link, expires_at=SetupLink.new(purpose).expires_at + 1))


async def test_a_link_expires(context):
    with pytest.raises(refusals.SetupLinkExpired):
        await use(context, replace(SetupLink.new(Purpose.FIRST), expires_at=now() - 1))


def test_an_empty_server_prints_a_first_link(hosted, district):
    assert hosted.first_link.strip().startswith(f"{hosted.url}/#setup=")
    answer = hosted.api.post("/v1/setup/preview", json={"link": hosted.first_link})
    assert answer.json()["reason"] == "already_set_up"


async def test_the_command_makes_a_first_link_and_then_a_way_back(context, monkeypatch):
    monkeypatch.setattr(district_command, "settings_for", lambda _: context.settings)
    system = SimpleNamespace(data=context.settings.data_dir)
    servicer, first = SetupServicer(context), printed_link(system)
    made = await servicer.set_up(pb.SetupRequest(link=first, **NAMES))
    preview = await servicer.preview_setup(pb.SetupLink(link=printed_link(system)))
    assert [each.id for each in preview.admins] == [made.badge.person_id]


def test_a_lost_answer_can_be_asked_for_again_but_only_by_its_sender(hosted):
    link = printed_link(hosted, "--new")
    body, key = {"link": link, **NAMES}, {"Idempotency-Key": str(uuid4())}
    assert ok(hosted.api.post("/v1/setup/preview", json={"link": link}))["district"] is None
    first = ok(hosted.api.post("/v1/setup", json=body, headers=key), 201)

    assert ok(hosted.api.post("/v1/setup", json=body, headers=key), 201) == first
    other_body = hosted.api.post("/v1/setup", json=body | {"name": "Eve"}, headers=key)
    refused(other_body, 422, "idempotency_conflict")
    for headers in ({}, {"Idempotency-Key": str(uuid4())}):
        again = hosted.api.post("/v1/setup", json=body, headers=headers)
        assert (again.status_code, again.json()["reason"]) == (401, "setup_link_used")
    ada = signed_in(hosted, first["badge"])
    assert [each["role"] for each in ok(ada.get("/v1/people"))["people"]] == ["admin"]
    assert ok(ada.get("/v1/keys"))["keys"] == []

    secret = link.rpartition(".")[2].encode()
    files = [hosted.errors, *(path for path in hosted.data.rglob("*") if path.is_file())]
    assert [path for path in files if path.exists() and secret in path.read_bytes()] == []


def test_only_a_whole_link_works_and_only_as_a_link(hosted, district):
    token = printed_link(hosted, district.id).rpartition("#setup=")[2]
    teacher = district.add("Tess Tangent", "teacher")
    badge = ok(district.admin.post(f"/v1/people/{teacher}/badge"), 201)["code"]
    for wrong in (
        "",
        "ñ",
        token[:-1],
        token.replace(".admin-", ".new-"),
        badge,
        district.admin.token,
    ):
        answer = hosted.api.post("/v1/setup/preview", json={"link": wrong})
        assert (answer.status_code, answer.json()["reason"]) == (401, "setup_link_not_valid")
    refused(Member(hosted.url, token).get("/v1/me"), 401, "unauthenticated")
    refused(hosted.api.post("/v1/sessions", json={"badge": token}), 401, "unauthenticated")


def test_an_admin_who_is_shut_out_gets_their_own_record_back(hosted, district):
    ada, tess = district.person("admin", "Ada Angle"), district.add("Tess Tangent", "teacher")
    ok(district.admin.patch(f"/v1/people/{ada.id}", json={"can_sign_in": False}))
    stranger = District(hosted).add("Eve Elsewhere", "admin")
    link = {"link": printed_link(hosted, district.id)}

    preview = ok(hosted.api.post("/v1/setup/preview", json=link))
    assert preview["district"]["id"] == district.id
    assert [each["id"] for each in preview["admins"]] == [ada.id]
    for other in (tess, stranger):
        answer = hosted.api.post("/v1/setup", json=link | {"admin_id": other})
        assert (answer.status_code, answer.json()["reason"]) == (422, "not_an_admin")
    badge = ok(hosted.api.post("/v1/setup", json=link | {"admin_id": ada.id}), 201)["badge"]

    refused(ada.get("/v1/me"), 401, "unauthenticated")
    trail = ok(signed_in(hosted, badge).get("/v1/audit"))["entries"]
    assert (trail[1]["action"], trail[1]["subjects"]) == ("admin.let_in", [ada.id])
    refused(hosted.api.post("/v1/setup", json=link | {"name": "Eve"}), 401, "unauthenticated")


def test_the_command_does_not_guess_between_districts(hosted, district):
    District(hosted)
    for arguments, advice in (
        ([], "several"),
        (["di_none"], "no such"),
        ([district.id, "--new"], "both"),
    ):
        result = operate(hosted, "link", *arguments)
        assert result.exit_code == 1 and advice in result.output and "#setup" not in result.output


def test_an_open_server_takes_no_link(api):
    assert api.post("/v1/setup", json={"link": "any"}).json()["reason"] == "no_accounts"
