"""The methods of `ProviderService`, and which person one of a provider's accounts is."""

import hashlib
import hmac
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import parse_qsl

from polyhall.district.access import may_sign_in
from polyhall.district.sign_in.accounts import Identity
from polyhall.district.sign_in.oidc import RelyingParty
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
        same_state = hmac.compare_digest(fields.get("state", "").encode(), attempt.state.encode())
        if not same_state or fields.get("district_id") != attempt.district_id:
            raise Unauthenticated("This answer belongs to another sign-in. Start again.")
        records = Records(self._store, attempt.district_id)
        provider = await self._provider(records)
        with _faults_as(Unavailable):
            secret = self._vault.unseal("client secret", provider.sealed_secret)
            if secret is None:
                raise ProviderFault("an admin must give its client secret again")
            identity = await self._party.identify(provider, secret.decode(), attempt, fields)
        person, address = await _person_with(records, identity)
        await _tie(records, person, provider, address, identity.subject)
        return person

    async def _provider(self, records: Records) -> pb.SignInProvider:
        provider = (await records.get(PROVIDER, records.district_id)).body
        # With one address for all, a district's provider could send a browser on to another's,
        # and then be handed that one's code (RFC 9700's mix-up).
        provider.redirect_uri = f"{self._public_url}/v1/sign-ins/callback/{records.district_id}"
        return provider


@contextmanager
def _faults_as(kind: type[Problem]) -> Iterator[None]:
    try:
        yield
    except ProviderFault as fault:
        raise kind(f"The sign-in provider cannot be used: {fault}.") from None


async def _person_with(records: Records, identity: Identity) -> tuple[Person, str]:
    """The person, and the address by which they were found."""
    found = [
        (row.body, address)
        for address in identity.addresses
        for row in await records.find(PEOPLE, term("login", address))
    ]
    # A teacher's list must not be able to take over an address, or to let a barred person in.
    found = [(each, address) for each, address in found if not each.origin.teacher_id] or found
    best = found[0][1] if found else ""
    people = [each for each, address in found if address == best and may_sign_in(each)]
    if not people:
        raise Forbidden("Nobody in this district may sign in with this account. Ask your admin.")
    if len(people) > 1:
        raise Forbidden("Several people have this email address. Use a badge, and tell your admin.")
    return people[0], best


@retried
async def _tie(
    records: Records, person: Person, provider: pb.SignInProvider, address: str, subject: str
) -> None:
    """An address can pass to another account, but an account's subject never changes."""
    # Entra gives each client its own subjects.
    logins = [
        _hash(f"{provider.issuer} {provider.client_id} {each}")
        for each in (address, person.email, person.username)
    ]
    keyring = await records.get_or_new(KEYRINGS, person.id)
    if keyring.body.login not in logins:
        keyring.body.login, keyring.body.subject = logins[0], _hash(subject)
        await records.save([keyring])
    elif keyring.body.subject != _hash(subject):
        raise Forbidden("Another account has signed in with this address. Ask your admin.")


def _hash(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()
