"""Whose a token is, what they may do, and how often."""

import asyncio
from functools import partial

from polyhall.infra.clock import now
from polyhall.infra.redis.rate_limits import Rate, count_request
from polyhall.infra.redis.records import Records
from polyhall.play.access.store import stamp_of
from polyhall.play.log.storage import Storage
from polyhall.school.directory.merged import present_id
from polyhall.school.directory.store import PEOPLE
from polyhall.school.districts.store import DISTRICT, KEYS
from polyhall.school.identity import refusals
from polyhall.school.identity.store import KEYRINGS
from polyhall.school.identity.tokens import Token, TokenKind
from polyhall_proto import pb

_SCOPES: dict[int, list[pb.Scope.ValueType]] = {
    pb.PERSON_ROLE_PUPIL: [pb.SCOPE_PLAY],
    pb.PERSON_ROLE_TEACHER: [pb.SCOPE_PLAY, pb.SCOPE_TEACH, pb.SCOPE_ROSTER],
    pb.PERSON_ROLE_ADMIN: [pb.SCOPE_PLAY, pb.SCOPE_TEACH, pb.SCOPE_ROSTER, pb.SCOPE_ADMIN],
    pb.PERSON_ROLE_PRINCIPAL: [pb.SCOPE_OVERSEE],
    pb.PERSON_ROLE_STAFF: [],
}
_PERSON_RATE = Rate(20, 600, refusals.PersonTooFast)
_KEY_RATE = Rate(200, 6000, partial(refusals.KeyTooFast, per_second=200))
_QUOTA_BURST_SECONDS = 30


async def authenticate(storage: Storage, text: str) -> pb.Principal:
    """Nothing is cached, so revoking a credential or changing a role takes effect at once."""
    token = Token.read(text)
    if token is None or token.kind not in (TokenKind.KEY, TokenKind.SESSION):
        raise refusals.NotACredential
    records = Records(storage, token.district_id)
    holder, rate = (_key, _KEY_RATE) if token.kind is TokenKind.KEY else (_person, _PERSON_RATE)
    principal = await holder(records, token)
    await count(records, token.holder_id, rate)
    return principal


async def count(records: Records, holder_id: str, rate: Rate = _PERSON_RATE) -> None:
    """Counts one request against its sender's limit and the district's quota."""
    district = await records.get_or_new(DISTRICT, records.district_id)
    if not district.stored:
        raise refusals.DistrictGone
    quota = district.body.requests_per_second
    refusal = partial(refusals.DistrictTooFast, per_second=quota)
    shared = Rate(quota, quota * _QUOTA_BURST_SECONDS, refusal)
    await count_request(records.redis, district.id, {holder_id: rate, district.id: shared})


def principal_of(district_id: str, person: pb.Person) -> pb.Principal:
    return pb.Principal(
        district_id=district_id, role=person.role, person_id=person.id, scopes=_SCOPES[person.role]
    )


def may_sign_in(person: pb.Person) -> bool:
    return person.can_sign_in and not person.removed_at


def _covers(given_to: int, role: int) -> bool:
    """Whether a session goes on in its holder's present role. It never gains a right."""
    return given_to == pb.PERSON_ROLE_ADMIN or set(_SCOPES[role]) <= set(_SCOPES[given_to])


async def _key(records: Records, token: Token) -> pb.Principal:
    key = (await records.get_or_new(KEYS, token.holder_id)).body
    if not token.matches(key.digest):
        raise refusals.ApiKeyNotValid
    if key.revoked_at:
        raise refusals.ApiKeyRevoked
    scopes = _SCOPES[pb.PERSON_ROLE_ADMIN] if pb.SCOPE_ADMIN in key.scopes else key.scopes
    return pb.Principal(
        district_id=records.district_id, role=pb.PERSON_ROLE_ADMIN, key_id=key.id, scopes=scopes
    )


async def _person(records: Records, token: Token) -> pb.Principal:
    try:
        return await _session_of(records, token.holder_id, token)
    except refusals.SessionEnded:
        # A session goes on when its record is merged into another.
        if (person_id := await present_id(records, token.holder_id)) == token.holder_id:
            raise
        return await _session_of(records, person_id, token)


async def _session_of(records: Records, person_id: str, token: Token) -> pb.Principal:
    # The stamp is asked for first, so that a session is never paired with the stamp that ended it.
    stamp, person, keyring = await asyncio.gather(
        stamp_of(records, person_id),
        records.get_or_new(PEOPLE, person_id),
        records.get_or_new(KEYRINGS, person_id),
    )
    role, sessions = person.body.role, keyring.body.sessions
    live = (each for each in sessions if each.expires_at > now() and _covers(each.role, role))
    if not may_sign_in(person.body) or not any(token.matches(each.digest) for each in live):
        raise refusals.SessionEnded
    principal = principal_of(records.district_id, person.body)
    principal.stamp = stamp
    return principal
