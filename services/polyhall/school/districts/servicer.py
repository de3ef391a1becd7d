"""The methods of `DistrictService`, and what the operator's commands do."""

from polyhall.infra.clock import now
from polyhall.infra.ids import DISTRICT_PREFIX, new_id
from polyhall.infra.redis.records import ALL, RecordRow, Records, retried
from polyhall.infra.redis.refusals import NoSuchDistrict
from polyhall.infra.redis.rewriting import rewrite_files
from polyhall.play.access.store import renewed_stamps
from polyhall.play.context import Context
from polyhall.school.directory.reindexing import INDEX_VERSION
from polyhall.school.directory.store import PEOPLE, is_from_roster
from polyhall.school.districts.addresses import with_addresses
from polyhall.school.districts.refusals import TooManyKeys
from polyhall.school.districts.store import (
    DISTRICT,
    KEYS,
    audit_entry,
    district_ids,
    read_audit,
    register_district,
    unregister_district,
)
from polyhall.school.history.awaiting import until_reviewed
from polyhall.school.history.store import Reviews
from polyhall.school.identity.access import authenticate
from polyhall.school.identity.tokens import ServerSecret, TokenKind
from polyhall.school.paging import newest_first
from polyhall.school.privacy.erased_list import Erased, erased_list, note_erased
from polyhall.school.privacy.retention import delete_district
from polyhall_proto import pb

DEFAULT_QUOTA = 1000
_MOST_KEYS = 100
_SECONDS_TO_FORGET = 90


class DistrictServicer:
    def __init__(self, context: Context) -> None:
        self._context, self._storage = context, context.storage
        self._secret = ServerSecret(context.settings)

    async def create(self, name: str) -> pb.District:
        """No route leads here, or to the next three: they are the operator's."""
        district = new_district(new_id(DISTRICT_PREFIX), name)
        await register_district(self._storage, district.id)
        await Records(self._storage, district.id).save(
            [district], audit=audit_entry(pb.Principal(), "district.created", district.id)
        )
        return district.body

    async def all(self) -> list[pb.District]:
        ids = await district_ids(self._storage)
        rows = [await Records(self._storage, each).get_or_new(DISTRICT, each) for each in ids]
        return sorted((row.body for row in rows if row.stored), key=lambda each: each.created_at)

    @retried
    async def set_quota(self, district_id: str, quota: int) -> pb.District:
        records = Records(self._storage, district_id)
        district = await records.get(DISTRICT, district_id)
        district.body.requests_per_second = quota
        await records.save([district], audit=audit_entry(pb.Principal(), "quota.set", district_id))
        return district.body

    async def delete(self, district_id: str) -> bool:
        """False if Redis would not rewrite its file."""
        if district_id not in await district_ids(self._storage):
            raise NoSuchDistrict
        note_erased(erased_list(self._context.settings), [Erased(district_id)])
        await delete_district(self._context, Records(self._storage, district_id))
        reviews = Reviews(self._storage)
        await until_reviewed(self._storage, await reviews.ask(district_id), _SECONDS_TO_FORGET)
        await reviews.forget(district_id)
        is_rewritten = await rewrite_files(self._storage)
        await unregister_district(self._storage, district_id)
        return is_rewritten

    async def authenticate(self, credential: pb.Credential) -> pb.Principal:
        return await authenticate(self._storage, credential.token)

    async def get_me(self, request: pb.Lookup) -> pb.Me:
        return await describe(self._context, request.principal)

    @retried
    async def update_district(self, request: pb.UpdateDistrictRequest) -> pb.District:
        records = Records(self._storage, request.principal.district_id)
        district = await records.get(DISTRICT, records.district_id)
        district.body.name = request.name or district.body.name
        if district.changed:
            await records.save([district], audit=audit_entry(request.principal, "district.renamed"))
        return with_addresses(district.body, self._context.settings)

    async def create_key(self, request: pb.ApiKeyRequest) -> pb.NewApiKey:
        records = Records(self._storage, request.principal.district_id)
        key_id = await records.earlier_answer(request.idempotency)
        key = await records.get(KEYS, key_id or await self._add_key(records, request))
        token = self._secret.token(TokenKind.KEY, records.district_id, key.id)
        return pb.NewApiKey(key=key.body, token=token.text)

    async def list_keys(self, page: pb.PageRequest) -> pb.ApiKeyList:
        rows = await Records(self._storage, page.principal.district_id).find(KEYS, ALL)
        keys, cursor = newest_first((row.body for row in rows), page)
        return pb.ApiKeyList(keys=keys, next_cursor=cursor)

    @retried
    async def revoke_key(self, request: pb.Lookup) -> pb.ApiKey:
        records = Records(self._storage, request.principal.district_id)
        key = await records.get(KEYS, request.id)
        if not key.body.revoked_at:
            key.body.revoked_at = now()
            await records.save(
                [key, *await renewed_stamps(records, [key.id])],
                audit=audit_entry(request.principal, "key.revoked", key.id),
            )
        return key.body

    async def list_audit(self, page: pb.PageRequest) -> pb.AuditList:
        return await read_audit(self._storage, page)

    async def _add_key(self, records: Records, request: pb.ApiKeyRequest) -> str:
        await records.get(DISTRICT, records.district_id)
        if sum(not row.body.revoked_at for row in await records.find(KEYS, ALL)) >= _MOST_KEYS:
            raise TooManyKeys(most=_MOST_KEYS)
        key = pb.ApiKey(
            id=new_id("ky"), name=request.name, scopes=sorted(set(request.scopes)), created_at=now()
        )
        key.digest = self._secret.token(TokenKind.KEY, records.district_id, key.id).digest
        return await records.save(
            [KEYS.new(key.id, key)],
            audit=audit_entry(request.principal, "key.created", key.id),
            idempotency=request.idempotency,
            answer=key.id,
        )


def new_district(district_id: str, name: str) -> RecordRow[pb.District]:
    district = pb.District(id=district_id, name=name, created_at=now())
    district.requests_per_second, district.index_version = DEFAULT_QUOTA, INDEX_VERSION
    return DISTRICT.new(district_id, district)


async def describe(context: Context, principal: pb.Principal) -> pb.Me:
    records = Records(context.storage, principal.district_id)
    district = await records.get(DISTRICT, principal.district_id)
    person = await records.get(PEOPLE, principal.person_id) if principal.person_id else None
    if person:
        person.body.label, person.body.from_roster = person.body.name, is_from_roster(person.body)
    return pb.Me(
        district=with_addresses(district.body, context.settings),
        role=principal.role,
        scopes=principal.scopes,
        person=person.body if person else None,
        key_id=principal.key_id or None,
    )
