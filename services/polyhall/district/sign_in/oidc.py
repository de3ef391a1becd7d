"""OpenID Connect's code flow, with PKCE and a nonce. Authlib words and checks its messages."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from authlib.oauth2.auth import ClientAuth
from authlib.oauth2.rfc6749.parameters import prepare_grant_uri, prepare_token_request
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from authlib.oidc.core import CodeIDToken
from cachetools import TTLCache
from joserfc import jwt
from joserfc.errors import InvalidKeyIdError, JoseError
from joserfc.jwk import KeySet
from joserfc.jws import JWSRegistry

from polyhall.district.sign_in.provider_http import ProviderFault, ProviderHttp
from polyhall_proto.problems import Unauthenticated
from polyhall_proto.v1.district_storage_pb2 import SealedAttempt
from polyhall_proto.v1.provider_pb2 import SignInProvider

_ALGORITHMS = ["RS256", "PS256", "ES256"]
_CLOCK_SKEW_SECONDS = 120
_ENDPOINTS = ("authorization_endpoint", "token_endpoint", "jwks_uri")


@dataclass(frozen=True)
class Identity:
    subject: str
    email: str


class RelyingParty:
    def __init__(self, private_hosts: Collection[str]) -> None:
        self._http = ProviderHttp(private_hosts)
        self._documents: TTLCache[str, dict[str, Any]] = TTLCache(maxsize=200, ttl=600)

    async def discover(self, issuer: str, *, fresh: bool = False) -> dict[str, Any]:
        address = f"{issuer.rstrip('/')}/.well-known/openid-configuration"
        metadata = await self._document(address, fresh)
        named = metadata.get("issuer")
        if not isinstance(named, str) or named.rstrip("/") != issuer.rstrip("/"):
            raise ProviderFault(
                "it names another issuer. For Entra, give your own tenant's address, not `common`"
            )
        for endpoint in _ENDPOINTS:
            self._http.check(metadata.get(endpoint))
        return metadata

    async def authorization_url(self, provider: SignInProvider, attempt: SealedAttempt) -> str:
        url: str = prepare_grant_uri(
            (await self.discover(provider.issuer))["authorization_endpoint"],
            provider.client_id,
            "code",
            provider.redirect_uri,
            "openid email profile",
            attempt.state,
            nonce=attempt.nonce,
            code_challenge=create_s256_code_challenge(attempt.code_verifier),
            code_challenge_method="S256",
            # School machines are shared, and the last pupil may still be signed in there.
            prompt="select_account",
        )
        return url

    async def identify(
        self, provider: SignInProvider, client_secret: str, attempt: SealedAttempt, code: str
    ) -> Identity:
        metadata = await self.discover(provider.issuer)
        id_token = await self._redeem(metadata, provider, client_secret, attempt, code)
        expected = {
            "iss": {"essential": True, "value": metadata["issuer"]},
            "aud": {"essential": True, "value": provider.client_id},
        }
        asked = {"nonce": attempt.nonce, "client_id": provider.client_id}
        try:
            token = await self._decode(id_token, metadata["jwks_uri"])
            claims = CodeIDToken(token.claims, token.header, expected, asked)
            claims.validate(leeway=_CLOCK_SKEW_SECONDS)
        except (JoseError, ValueError, KeyError, TypeError):
            raise Unauthenticated("The provider's ID token is not valid.") from None
        return _identity(claims)

    async def _redeem(
        self,
        metadata: dict[str, Any],
        provider: SignInProvider,
        client_secret: str,
        attempt: SealedAttempt,
        code: str,
    ) -> str:
        form = prepare_token_request(
            "authorization_code",
            redirect_uri=provider.redirect_uri,
            code=code,
            code_verifier=attempt.code_verifier,
        )
        offered = str(metadata.get("token_endpoint_auth_methods_supported"))
        method = "client_secret_post" if "client_secret_post" in offered else "client_secret_basic"
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        address, headers, form = ClientAuth(provider.client_id, client_secret, method).prepare(
            "POST", metadata["token_endpoint"], headers, form
        )
        status, answer = await self._http.fetch(address, form, headers)
        if answer.get("error") == "invalid_grant":
            raise Unauthenticated("This sign-in has expired or has been used. Start again.")
        if answer.get("error") == "invalid_client":
            raise ProviderFault("it refuses the district's client id or secret")
        if not isinstance(id_token := answer.get("id_token"), str):
            raise ProviderFault(f"it answered with status {status} and no ID token")
        return id_token

    async def _decode(self, id_token: str, jwks_uri: str, *, fresh: bool = False) -> jwt.Token:
        published: Any = await self._document(jwks_uri, fresh)
        registry = JWSRegistry(algorithms=_ALGORITHMS, strict_check_header=False)
        try:
            return jwt.decode(id_token, KeySet.import_key_set(published), registry=registry)
        except InvalidKeyIdError:
            if fresh:
                raise
            return await self._decode(id_token, jwks_uri, fresh=True)

    async def _document(self, address: str, fresh: bool) -> dict[str, Any]:
        document = None if fresh else self._documents.get(address)
        if document is None:
            status, document = await self._http.fetch(address)
            if status != 200:
                raise ProviderFault(f"it answered with status {status}")
            self._documents[address] = document
        return document


def _identity(claims: dict[str, Any]) -> Identity:
    # Entra sends no `email_verified`, and a guest's address is whatever their own tenant says.
    is_guest = "tid" in claims and claims.get("idp", claims["iss"]) != claims["iss"]
    if is_guest or claims.get("email_verified") in (False, "false"):
        raise Unauthenticated("The provider does not vouch for this account's email address.")
    email = claims.get("email") or claims.get("preferred_username") or ""
    return Identity(str(claims["sub"]), str(email).lower())
