"""Keeps an admin from closing the last way into their district.

A key is never held back: one that has leaked must end at once, and one that acts is a way in.
"""

from collections.abc import Iterable
from typing import Any

from polyhall.infra.redis.records import ALL, Body, RecordRow, Records, RecordType
from polyhall.school.directory.store import CURRENT, PEOPLE
from polyhall.school.districts.store import KEYS
from polyhall.school.identity.access import may_sign_in
from polyhall.school.identity.refusals import LastWayIn
from polyhall.school.identity.store import KEYRINGS, PROVIDER
from polyhall_proto import pb


async def admins_of(records: Records) -> list[RecordRow[pb.Person]]:
    return await records.find(PEOPLE, f"{CURRENT}:{pb.PERSON_ROLE_ADMIN}")


async def with_a_way_in(
    records: Records, by: pb.Principal, changed: Iterable[RecordRow[Any]]
) -> list[RecordRow[Any]]:
    """These rows, and those that show that an admin can still get in once they are saved.

    Saving them together fails if one has changed, so two admins cannot shut each other out.
    """
    rows = {(row.table, row.id): row for row in changed}
    if not (by.person_id and pb.SCOPE_ADMIN in by.scopes):
        return list(rows.values())
    admins = await admins_of(records)
    at_stake = {records.district_id, *(admin.id for admin in admins)}
    if at_stake.isdisjoint(row_id for _, row_id in rows):
        return list(rows.values())

    async def as_saved(table: RecordType[Body], row_id: str) -> Body:
        if (table, row_id) not in rows:
            rows[table, row_id] = await records.get_or_new(table, row_id)
        body: Body = rows[table, row_id].body
        return body

    provider = await as_saved(PROVIDER, records.district_id)
    for row in admins:
        admin, keyring = await as_saved(PEOPLE, row.id), await as_saved(KEYRINGS, row.id)
        has_badge = keyring.badge.role == pb.PERSON_ROLE_ADMIN
        has_account = bool(provider.issuer) and "@" in admin.email + admin.username
        if admin.role == pb.PERSON_ROLE_ADMIN and may_sign_in(admin) and (has_badge or has_account):
            return list(rows.values())
    for key in await records.find(KEYS, ALL):
        if pb.SCOPE_ADMIN in key.body.scopes and not key.body.revoked_at:
            return [*rows.values(), key]
    raise LastWayIn
