"""The methods of `BadgeService`, and whose a badge is."""

import asyncio
import secrets

import segno

from polyhall.infra.redis.records import RecordRow, Records, retried
from polyhall.play.access.endings import end_tokens
from polyhall.play.context import Context
from polyhall.play.log.storage import Storage
from polyhall.school.directory.store import PEOPLE
from polyhall.school.directory.visibility import Directory
from polyhall.school.districts.store import audit_entry, district_ids
from polyhall.school.identity.access import may_sign_in
from polyhall.school.identity.keyrings import working_badges
from polyhall.school.identity.refusals import BadgeNotValid, PersonCannotSignIn, TooManyBadges
from polyhall.school.identity.short_codes import first_character, in_groups, read_short_code
from polyhall.school.identity.store import KEYRINGS, badges_on
from polyhall.school.identity.tokens import ServerSecret, Token, TokenKind
from polyhall_proto import pb

_MOST_AT_ONCE = 500


class BadgeServicer:
    def __init__(self, context: Context) -> None:
        self._storage, self._secret = context.storage, ServerSecret(context.settings)
        self._public_url = context.settings.public_url.rstrip("/")

    @retried
    async def issue_badges(self, request: pb.Lookup) -> pb.Badges:
        directory = Directory(self._storage, request.principal)
        records = directory.records
        pupils = list(filter(may_sign_in, (await directory.class_detail(request.id)).pupils))
        if len(pupils) > _MOST_AT_ONCE:
            raise TooManyBadges(most=_MOST_AT_ONCE)
        keyrings = await asyncio.gather(*(records.get_or_new(KEYRINGS, each.id) for each in pupils))
        tokens = [self._badge_on(records, *each) for each in zip(pupils, keyrings, strict=True)]
        issued = [keyring for keyring in keyrings if keyring.changed]
        await records.save(
            issued, audit=audit_entry(request.principal, "badges.printed", request.id)
        )
        badges = await asyncio.to_thread(list, map(self._printed, pupils, tokens))
        return pb.Badges(badges=badges)

    @retried
    async def reissue_badge(self, request: pb.Lookup) -> pb.Badge:
        records, person, keyring = await self._keyring_of(request)
        if not may_sign_in(person):
            raise PersonCannotSignIn
        ended = await end_tokens(records, person) if badges_on(keyring.body) else []
        keyring.body.ClearField("badge")
        keyring.body.ClearField("merged_badges")
        keyring.body.ClearField("sessions")
        self._badge_on(records, person, keyring)
        nonce = await records.save(
            [keyring, *ended],
            audit=audit_entry(request.principal, "badge.issued", person.id),
            idempotency=request.idempotency,
            answer=keyring.body.badge.nonce,
        )
        return self._printed(
            person, self._secret.token(TokenKind.BADGE, records.district_id, person.id, nonce)
        )

    @retried
    async def revoke_credentials(self, request: pb.Lookup) -> pb.CredentialsRevoked:
        records, person, keyring = await self._keyring_of(request)
        keyring.body.Clear()
        await records.save(
            [keyring, *await end_tokens(records, person)],
            audit=audit_entry(request.principal, "credentials.revoked", person.id),
        )
        return pb.CredentialsRevoked()

    async def _keyring_of(
        self, request: pb.Lookup
    ) -> tuple[Records, pb.Person, RecordRow[pb.Keyring]]:
        directory = Directory(self._storage, request.principal)
        person = await directory.person(request.id)
        directory.check_is_in_charge_of(person)
        return directory.records, person, await directory.records.get_or_new(KEYRINGS, person.id)

    def _badge_on(
        self, records: Records, person: pb.Person, keyring: RecordRow[pb.Keyring]
    ) -> Token:
        """The badge that they have or, if it cannot be printed again, a new one."""
        kept, holder = keyring.body.badge, (TokenKind.BADGE, records.district_id, keyring.id)
        printable = self._secret.token(*holder, kept.nonce).matches(kept.digest)
        if not printable or kept.role != person.role:
            kept.nonce, kept.role = secrets.token_hex(12), person.role
            kept.digest = self._secret.token(*holder, kept.nonce).digest
        token = self._secret.token(*holder, kept.nonce)
        code = self._short_code(person, token)
        kept.short_code_digest = self._secret.short_code_digest(code) if code else ""
        return token

    def _short_code(self, person: pb.Person, token: Token) -> str | None:
        """Staff have none: a badge that opens a class must not be readable over a shoulder."""
        return self._secret.short_code(token) if person.role == pb.PERSON_ROLE_PUPIL else None

    def _printed(self, person: pb.Person, token: Token) -> pb.Badge:
        url = f"{self._public_url}/#badge={token.text}"
        qr = segno.make_qr(url, error="m").svg_data_uri(scale=4, light="#fff")
        badge = pb.Badge(person_id=person.id, name=person.name, code=token.text, url=url, qr=qr)
        if code := self._short_code(person, token):
            badge.short_code = in_groups(code)
        return badge


async def read_badge(storage: Storage, secret: ServerSecret, code: str) -> Token:
    """It takes the short code, and the whole address too, which is what a scanner types."""
    if short_code := read_short_code(code):
        return await _badge_with(storage, secret, short_code)
    token = Token.read(code.strip().rpartition("#badge=")[2])
    if token is None or token.kind is not TokenKind.BADGE:
        raise BadgeNotValid
    return token


async def _badge_with(storage: Storage, secret: ServerSecret, short_code: str) -> Token:
    digest = secret.short_code_digest(short_code)
    likely = [id_ for id_ in await district_ids(storage) if first_character(id_) == short_code[0]]
    found = await asyncio.gather(*(Records(storage, id_).find(KEYRINGS, digest) for id_ in likely))
    badges = [
        secret.token(TokenKind.BADGE, district_id, kept.issued_to or keyring.id, kept.nonce)
        for district_id, keyrings in zip(likely, found, strict=True)
        for keyring in keyrings
        for kept in badges_on(keyring.body)
        if kept.short_code_digest == digest
    ]
    # Should two badges ever draw one code, it signs neither in.
    if len(badges) != 1:
        raise BadgeNotValid
    return badges[0]


async def badge_holder(records: Records, badge: Token, keyring: RecordRow[pb.Keyring]) -> pb.Person:
    person = (await records.get_or_new(PEOPLE, keyring.id)).body
    if not any(badge.matches(kept.digest) for kept in working_badges(person, keyring.body)):
        raise BadgeNotValid
    return person
