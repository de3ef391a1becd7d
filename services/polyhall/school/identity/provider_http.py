"""Requests to a provider. A district's admin chose its address, so nothing about it is trusted."""

import asyncio
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import httpx
import orjson

from polyhall.infra.outbound import BadAddress, PublicOnly, checked_url
from polyhall.school.identity import provider_faults as faults
from polyhall.school.identity.provider_faults import ProviderFault

_SECONDS = 5
_MOST_BYTES = 256 * 1024


class ProviderHttp:
    def __init__(self, private_hosts: Collection[str]) -> None:
        self._trusts = frozenset(private_hosts).__contains__

    def check(self, address: object) -> httpx.URL:
        with _as_faults():
            return checked_url(address if isinstance(address, str) else "", self._trusts)

    async def fetch(
        self, address: str, form: str | None = None, headers: Mapping[str, str] | None = None
    ) -> tuple[int, dict[str, Any]]:
        """The status and the object. It posts `form` if there is one, and follows no redirect."""
        method, url, body = "GET" if form is None else "POST", self.check(address), b""
        sent = {"Accept": "application/json", "Accept-Encoding": "identity", **(headers or {})}
        with _as_faults():
            async with (
                asyncio.timeout(_SECONDS),
                httpx.AsyncClient(transport=PublicOnly(self._trusts), trust_env=False) as http,
                http.stream(method, url, content=form, headers=sent) as response,
            ):
                async for chunk in response.aiter_raw():
                    if len(body := body + chunk) > _MOST_BYTES:
                        raise ProviderFault(fault=faults.ANSWER_TOO_LONG)
        return response.status_code, _object_in(body, response.status_code)


def _object_in(body: bytes, status: int) -> dict[str, Any]:
    with suppress(orjson.JSONDecodeError):
        if isinstance(content := orjson.loads(body), dict):
            return content
    raise ProviderFault(fault=faults.answered(status, faults.NOT_JSON))


@contextmanager
def _as_faults() -> Iterator[None]:
    try:
        yield
    except BadAddress as bad:
        raise ProviderFault(fault=faults.bad_address(bad)) from None
    except (OSError, httpx.HTTPError):
        raise ProviderFault(fault=faults.UNREACHABLE) from None
