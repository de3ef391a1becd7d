"""The methods of `ProviderService`, and which person one of a provider's accounts is."""

import hashlib
import hmac
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import parse_qsl

from polyhall.district.access import may_sign_in
from polyhall.district.sign_in.oidc import Identity, RelyingParty
from polyhall.district.sign_in.provider_http import ProviderFault
from polyhall.district.tables import DISTRICT, KEYRINGS, PEOPLE, PROVIDER, retried, term
from polyhall.district.vault import Vault
from polyhall.eventlog.audit import deed
from polyhall.eventlog.records import Records
from polyhall.eventlog.store import Store
from polyhall.settings import Settings
from polyhall_proto.problems import Forbidden, InvalidRequest, Problem, Unauthenticated, Unavailable
from polyhall_proto.v1 import provider_pb2 as pb
from polyhall_proto.v1.district_storage_pb2 import SealedAttempt
from polyhall_proto.v1.people_pb2 import Person
from polyhall_proto.v1.request_pb2 import Lookup

_ATTEMPT_SECONDS = 600


class Providers:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        self._vault = Vault(settings)
        self._public_url = settings.public_url.rstrip("/")
        self._party = RelyingParty(settings.private_issuer_hosts)

    @retried
    async def set_provider(self, request: pb.ProviderRequest) -> pb.SignInProvider:
        with _faults_as(InvalidRequest):
            await self._party.discover(request.issuer, fresh=True)
        provider = pb.SignInProvider(
            issuer=request.issuer,
            client_id=request.client_id,
            sealed_secret=self._vault.seal("client secret", request.client_secret.encode()),
        )
        records = Records(self._store, request.principal.district_id)
        row = await records.get_or_new(PROVIDER, records.district_id)
        district = await records.get(DISTRICT, records.district_id)
        row.body.CopyFrom(provider)
        district.body.sign_in_url = f"{self._public_url}/#district={district.id}"
        await records.save([row, district], audit=deed(request.principal, "provider.set"))
        return await self._provider(records)

    async def get_provider(self, request: Lookup) -> pb.SignInProvider:
        return await self._provider(Records(self._store, request.principal.district_id))

    @retried
    async def remove_provider(self, request: Lookup) -> pb.SignInProvider:
        records = Records(self._store, request.principal.district_id)
        row = await records.get(PROVIDER, records.district_id)
        district = await records.get(DISTRICT, records.district_id)
        row.body.Clear()
        district.body.ClearField("sign_in_url")
        await records.save([row, district], audit=deed(request.principal, "provider.removed"))
        return row.body

    async def start_sign_in(self, request: pb.SignInRequest) -> pb.SignInAttempt:
        provider = await self._provider(Records(self._store, request.district_id))
        attempt = SealedAttempt(
            district_id=request.district_id,
            state=secrets.token_urlsafe(18),
            nonce=secrets.token_urlsafe(18),
            code_verifier=secrets.token_urlsafe(48),
        )
        with _faults_as(Unavailable):
            url = await self._party.authorization_url(provider, attempt)
        sealed = self._vault.seal("attempt", attempt.SerializeToString())
        return pb.SignInAttempt(authorization_url=url, attempt=sealed)

    def open_attempt(self, sealed: str) -> SealedAttempt:
        opened = self._vault.unseal("attempt", sealed, _ATTEMPT_SECONDS)
        if opened is None:
            raise Unauthenticated("This sign-in has expired, or was not started here. Start again.")
        return SealedAttempt.FromString(opened)

    async def person_answering(self, attempt: SealedAttempt, answer: str) -> Person:
        fields = dict(parse_qsl(answer))
        if not hmac.compare_digest(fields.get("state", "").encode(), attempt.state.encode()):
            raise Unauthenticated("This answer belongs to another sign-in. Start again.")
        if "code" not in fields:
            raise Unauthenticated("The provider did not sign you in. Start again.")
        records = Records(self._store, attempt.district_id)
        provider = await self._provider(records)
        with _faults_as(Unavailable):
            secret = self._vault.unseal("client secret", provider.sealed_secret)
            if secret is None:
                raise ProviderFault("an admin must give its client secret again")
            identity = await self._party.identify(
                provider, secret.decode(), attempt, fields["code"]
            )
        person = await _person_with(records, identity.email)
        await _tie(records, person, provider, identity)
        return person

    async def _provider(self, records: Records) -> pb.SignInProvider:
        provider = (await records.get(PROVIDER, records.district_id)).body
        provider.redirect_uri = f"{self._public_url}/v1/sign-ins/callback"
        return provider


@contextmanager
def _faults_as(kind: type[Problem]) -> Iterator[None]:
    try:
        yield
    except ProviderFault as fault:
        raise kind(f"The sign-in provider cannot be used: {fault}.") from None


async def _person_with(records: Records, email: str) -> Person:
    rows = await records.find(PEOPLE, term("login", email))
    # A teacher's list must not be able to take over an address, or to let a barred person in.
    vouched = [row.body for row in rows if not row.body.origin.teacher_id]
    people = [each for each in vouched or [row.body for row in rows] if may_sign_in(each)]
    if not people:
        raise Forbidden("Nobody in this district may sign in with this account. Ask your admin.")
    if len(people) > 1:
        raise Forbidden("Several people have this email address. Use a badge, and tell your admin.")
    return people[0]


@retried
async def _tie(
    records: Records, person: Person, provider: pb.SignInProvider, identity: Identity
) -> None:
    """An address can pass to another account, but an account's subject never changes."""
    # Entra gives each client its own subjects.
    login = _hash(f"{provider.issuer} {provider.client_id} {identity.email}")
    keyring = await records.get_or_new(KEYRINGS, person.id)
    if keyring.body.login != login:
        keyring.body.login, keyring.body.subject = login, _hash(identity.subject)
        await records.save([keyring])
    elif keyring.body.subject != _hash(identity.subject):
        raise Forbidden("Another account has signed in with this address. Ask your admin.")


def _hash(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()
