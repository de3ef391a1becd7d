"""The methods of `SetupService`."""

from typing import Any

from google.protobuf.wrappers_pb2 import Int64Value

from polyhall.infra.clock import now
from polyhall.infra.ids import new_id
from polyhall.infra.redis.records import RecordRow, Records, retried
from polyhall.play.access.endings import end_tokens
from polyhall.play.context import Context
from polyhall.school.directory.labels import label
from polyhall.school.directory.people import check_email_is_free
from polyhall.school.directory.store import CURRENT, PEOPLE
from polyhall.school.districts.addresses import with_addresses
from polyhall.school.districts.servicer import new_district
from polyhall.school.districts.store import DISTRICT, audit_entry, district_ids
from polyhall.school.identity.badge_press import BadgePress
from polyhall.school.identity.refusals import DistrictGone
from polyhall.school.identity.store import KEYRINGS
from polyhall.school.identity.tokens import ServerSecret
from polyhall.school.setup import refusals
from polyhall.school.setup.links import Purpose, SetupLink
from polyhall.school.setup.store import (
    USED_LINKS,
    has_founded,
    predates_restore,
    register_if_allowed,
)
from polyhall_proto import pb


class SetupServicer:
    def __init__(self, context: Context) -> None:
        self._storage, self._settings = context.storage, context.settings
        self._secret, self._press = ServerSecret(context.settings), BadgePress(context.settings)

    async def preview_setup(self, request: pb.SetupLink) -> pb.SetupPreview:
        link = SetupLink.read(self._secret, request.link)
        records = Records(self._storage, link.district_id)
        await self._check_usable(records, link)
        if link.purpose is not Purpose.ADMIN:
            return pb.SetupPreview()
        admins = sorted((row.body for row in await _admins(records)), key=lambda each: each.name)
        label(admins)
        return pb.SetupPreview(district=await self._district(records), admins=admins)

    async def set_up(self, request: pb.SetupRequest) -> pb.SetupResult:
        link = SetupLink.read(self._secret, request.link)
        records = Records(self._storage, link.district_id)
        admin_id, nonce = (await self._use(records, link, request)).split()
        admin = (await records.get(PEOPLE, admin_id)).body
        badge = self._press.printed(records.district_id, admin, nonce)
        return pb.SetupResult(district=await self._district(records), badge=badge)

    @retried
    async def _use(self, records: Records, link: SetupLink, request: pb.SetupRequest) -> str:
        """The admin's id and their badge's nonce. One write makes all, and uses the link up."""
        try:
            await self._check_usable(records, link)
        except refusals.SetupLinkUsed:
            if earlier := await records.earlier_answer(request.idempotency):
                return earlier
            raise
        is_founding = link.purpose is not Purpose.ADMIN
        if is_founding and not request.district_name:
            raise refusals.DistrictNameNeeded
        admin = await _chosen_admin(records, request)
        rows: list[RecordRow[Any]] = [admin, USED_LINKS.new(link.id, Int64Value(value=now()))]
        if is_founding:
            # Listed first, as data that no list leads to would be in no backup.
            await register_if_allowed(self._storage, link)
            await self._check_may_found(link)
            rows.append(new_district(link.district_id, request.district_name))
        elif not admin.stored:
            await check_email_is_free(records, admin.body)
        keyring = await records.get_or_new(KEYRINGS, admin.id)
        if keyring.stored:
            keyring.body.Clear()
            rows += await end_tokens(records, admin.body)
        self._press.put_badge_on(keyring.body, records.district_id, admin.body)
        action = "district.set_up" if is_founding else "admin.let_in"
        return await records.save(
            [*rows, keyring],
            audit=audit_entry(pb.Principal(), action, admin.id),
            idempotency=request.idempotency,
            answer=f"{admin.id} {keyring.body.badge.nonce}",
        )

    async def _check_usable(self, records: Records, link: SetupLink) -> None:
        if await records.many(USED_LINKS, [link.id]):
            raise refusals.SetupLinkUsed
        if await predates_restore(self._storage, link):
            raise refusals.SetupLinkPredatesRestore
        if link.purpose is not Purpose.ADMIN:
            await self._check_may_found(link)
        elif not await records.many(DISTRICT, [link.district_id]):
            raise DistrictGone

    async def _check_may_found(self, link: SetupLink) -> None:
        """A link whose district is listed, but was never written, carries on from there."""
        # In this order, so that a district that is being listed is not taken for a deleted one.
        was_listed = await has_founded(self._storage, link)
        listed = await district_ids(self._storage)
        if link.district_id in listed:
            return
        if was_listed:
            raise refusals.SetupLinkUsed
        if listed and link.purpose is Purpose.FIRST:
            raise refusals.AlreadySetUp

    async def _district(self, records: Records) -> pb.District:
        district = await records.get(DISTRICT, records.district_id)
        return with_addresses(district.body, self._settings)


async def _admins(records: Records) -> list[RecordRow[pb.Person]]:
    return await records.find(PEOPLE, f"{CURRENT}:{pb.PERSON_ROLE_ADMIN}")


async def _chosen_admin(records: Records, request: pb.SetupRequest) -> RecordRow[pb.Person]:
    if request.admin_id:
        for row in await _admins(records):
            if row.id == request.admin_id:
                row.body.can_sign_in = True
                return row
        raise refusals.NotAnAdmin
    if not request.name:
        raise refusals.AdminNameNeeded
    admin = pb.Person(id=new_id("pe"), name=request.name, email=request.email.lower())
    admin.role, admin.can_sign_in = pb.PERSON_ROLE_ADMIN, True
    return PEOPLE.new(admin.id, admin)
