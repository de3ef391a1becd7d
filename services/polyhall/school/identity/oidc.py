"""OpenID Connect's code flow, with PKCE and a nonce. Authlib words its messages."""

import re
import secrets
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import quote_plus

from authlib.oauth2.auth import ClientAuth
from authlib.oauth2.rfc6749.parameters import prepare_grant_uri, prepare_token_request
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from cachetools import TTLCache
from joserfc import jwt

from polyhall.school.identity import provider_faults as faults
from polyhall.school.identity import refusals
from polyhall.school.identity.accounts import Identity, identity_of, lacks_address, prompt_for
from polyhall.school.identity.id_tokens import INVALID, checked_claims, signed_token
from polyhall.school.identity.provider_faults import ProviderFault
from polyhall.school.identity.provider_http import ProviderHttp
from polyhall_proto import pb

_ENDPOINTS = ("authorization_endpoint", "token_endpoint", "jwks_uri")
_BASIC, _POST = "client_secret_basic", "client_secret_post"
_BEARER_TOKEN = re.compile("[!-~]+")
# RFC 6749's errors that no pupil can mend. Other text from a provider is never repeated.
_FAULTS = (
    *("invalid_request", "invalid_scope", "unauthorized_client", "unsupported_grant_type"),
    *("unsupported_response_type", "server_error", "temporarily_unavailable"),
)


class RelyingParty:
    def __init__(self, private_hosts: Collection[str]) -> None:
        self._http = ProviderHttp(private_hosts)
        self._documents: TTLCache[str, dict[str, Any]] = TTLCache(maxsize=200, ttl=600)

    async def discover(self, issuer: str, *, fresh: bool = False) -> dict[str, Any]:
        address = f"{issuer.rstrip('/')}/.well-known/openid-configuration"
        metadata = await self._document(address, fresh)
        named = metadata.get("issuer")
        if not isinstance(named, str) or named.rstrip("/") != issuer.rstrip("/"):
            raise ProviderFault(fault=faults.OTHER_ISSUER)
        for endpoint in _ENDPOINTS:
            self._http.check(metadata.get(endpoint))
        if not _methods(metadata):
            raise ProviderFault(fault=faults.TAKES_NO_SECRET)
        return metadata

    async def authorization_url(
        self, provider: pb.SignInProvider, attempt: pb.SealedAttempt
    ) -> str:
        metadata = await self.discover(provider.issuer)
        url: str = prepare_grant_uri(
            metadata["authorization_endpoint"],
            provider.client_id,
            "code",
            provider.redirect_uri,
            "openid email profile",
            attempt.state,
            nonce=attempt.nonce,
            code_challenge=create_s256_code_challenge(attempt.code_verifier),
            code_challenge_method="S256",
            prompt=prompt_for(metadata),
        )
        return url

    async def identify(
        self,
        provider: pb.SignInProvider,
        client_secret: str,
        attempt: pb.SealedAttempt,
        answer: Mapping[str, str],
    ) -> Identity:
        metadata = await self.discover(provider.issuer)
        form = prepare_token_request(
            "authorization_code",
            redirect_uri=provider.redirect_uri,
            code=_code_in(answer, metadata),
            code_verifier=attempt.code_verifier,
        )
        tokens = await self._redeem(metadata, provider.client_id, client_secret, form)
        try:
            token = await self._verify(tokens["id_token"], metadata["jwks_uri"])
            claims = checked_claims(token, metadata["issuer"], provider.client_id, attempt.nonce)
        except INVALID:
            raise refusals.IdTokenNotValid from None
        if lacks_address(claims):
            claims |= await self._user_info(metadata, tokens, claims["sub"])
        return identity_of(claims)

    async def check_keys(self, issuer: str) -> None:
        keys = await self._document((await self.discover(issuer))["jwks_uri"], fresh=True)
        if not keys.get("keys"):
            raise ProviderFault(fault=faults.NO_KEYS)

    async def check_client(self, provider: pb.SignInProvider, client_secret: str) -> None:
        """A provider that knows the client refuses only the code, which is made up."""
        form = prepare_token_request(
            "authorization_code",
            redirect_uri=provider.redirect_uri,
            code=secrets.token_urlsafe(18),
            code_verifier=secrets.token_urlsafe(48),
        )
        metadata = await self.discover(provider.issuer)
        with suppress(refusals.SignInUsed):
            await self._redeem(metadata, provider.client_id, client_secret, form)

    async def _redeem(
        self, metadata: dict[str, Any], client_id: str, client_secret: str, form: str
    ) -> dict[str, Any]:
        for proof in _proofs(metadata, client_id, client_secret):
            headers = {"Content-Type": "application/x-www-form-urlencoded"}
            address, headers, body = ClientAuth(*proof).prepare(
                "POST", metadata["token_endpoint"], headers, form
            )
            status, tokens = await self._http.fetch(address, body, headers)
            if tokens.get("error") == "invalid_grant":
                raise refusals.SignInUsed
            if status == 401 or tokens.get("error") == "invalid_client":
                continue
            _check_for_fault(tokens)
            if not isinstance(tokens.get("id_token"), str):
                raise ProviderFault(fault=faults.answered(status, faults.NO_ID_TOKEN))
            return tokens
        raise ProviderFault(fault=faults.CLIENT_REFUSED)

    async def _verify(self, id_token: str, jwks_uri: str) -> jwt.Token:
        try:
            return signed_token(id_token, await self._document(jwks_uri, fresh=False))
        except INVALID:  # a new key may have a new id, the old one's, or none
            return signed_token(id_token, await self._document(jwks_uri, fresh=True))

    async def _user_info(
        self, metadata: dict[str, Any], tokens: dict[str, Any], subject: str
    ) -> dict[str, Any]:
        """In the code flow, a provider need not put the address in the ID token."""
        address, bearer = metadata.get("userinfo_endpoint"), str(tokens.get("access_token", ""))
        if not address or not _BEARER_TOKEN.fullmatch(bearer):
            return {}
        status, info = await self._http.fetch(address, None, {"Authorization": f"Bearer {bearer}"})
        if status != 200:
            raise ProviderFault(fault=faults.answered(status, faults.NO_USER_INFO))
        if info.get("sub") != subject:
            raise refusals.IdTokenOfOtherAccount
        wanted = ("email", "email_verified", "preferred_username")
        return {claim: info[claim] for claim in wanted if claim in info}

    async def _document(self, address: str, fresh: bool) -> dict[str, Any]:
        document = None if fresh else self._documents.get(address)
        if document is None:
            status, document = await self._http.fetch(address)
            if status != 200:
                raise ProviderFault(fault=faults.answered(status))
            self._documents[address] = document
        return document


def _code_in(answer: Mapping[str, str], metadata: dict[str, Any]) -> str:
    # RFC 9207: a code must not be sent to any provider but the one that issued it.
    promised = metadata.get("authorization_response_iss_parameter_supported") is True
    if answer.get("iss", None if promised else metadata["issuer"]) != metadata["issuer"]:
        raise refusals.AnswerFromOtherProvider
    _check_for_fault(answer)
    if "error" in answer or "code" not in answer:
        raise refusals.ProviderDeclined
    return answer["code"]


def _check_for_fault(answer: Mapping[str, Any]) -> None:
    if answer.get("error") in _FAULTS:
        raise ProviderFault(fault=faults.reported(answer["error"]))


def _methods(metadata: dict[str, Any]) -> list[str]:
    offered = str(metadata.get("token_endpoint_auth_methods_supported") or _BASIC)
    return [method for method in (_POST, _BASIC) if method in offered]


def _proofs(metadata: dict[str, Any], client_id: str, secret: str) -> list[tuple[str, str, str]]:
    """The ways to send the secret, in turn: a provider may offer several and hold a client to one.

    RFC 6749 has Basic credentials form-encoded. Some providers need that, and others refuse it.
    """
    proofs = [
        (client_id, secret, _POST),
        (quote_plus(client_id), quote_plus(secret), _BASIC),
        (client_id, secret, _BASIC),
    ]
    return [proof for proof in dict.fromkeys(proofs) if proof[2] in _methods(metadata)]
