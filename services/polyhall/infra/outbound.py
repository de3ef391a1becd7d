"""Requests to addresses that a user chose, which must not reach the server's own network."""

import asyncio
import socket
import ssl
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache
from ipaddress import IPv6Address, ip_address, ip_network

import httpx

from polyhall.infra.proxies import proxy_for, through
from polyhall_proto.wording import Words

# Global unicast. Outside it lie forms that wrap an IPv4 address, which may be a private one.
_GLOBAL_IPV6 = ip_network("2000::/3")
# A kept connection is known only by its IP address, so another name on that address would borrow
# its certificate check.
_LIMITS = httpx.Limits(max_connections=500, max_keepalive_connections=0)
# Behind a proxy, a question about an outside name may never be answered.
_SECONDS_TO_FIND_AN_INSIDE_NAME = 2

_UNREADABLE = Words("unreadable", "cannot be read", "no se puede leer")
_MALFORMED = Words(
    "malformed",
    "needs a host, a valid port if any, and no password",
    "necesita un servidor, un puerto válido si lo lleva y ninguna contraseña",
)
_NOT_HTTPS = Words("not_https", "must start with https://", "debe empezar con https://")
_PRIVATE = Words("private", "is on a private network", "está en una red privada")
_UNKNOWN_NAME = Words(
    "unknown_name", "has a name that cannot be found", "tiene un nombre que no se encuentra"
)
_NO_AUTHORITIES = Words(
    "no_authorities",
    "cannot be checked, as this server's SSL_CERT_FILE is unreadable",
    "no se puede comprobar, porque no se puede leer el SSL_CERT_FILE de este servidor",
)


class BadAddress(httpx.TransportError):
    """Nothing was sent. `fault` completes the sentence "This address ..."."""

    def __init__(self, fault: Words) -> None:
        super().__init__(fault.en)
        self.fault = fault


class PrivateAddress(BadAddress):
    def __init__(self) -> None:
        super().__init__(_PRIVATE)


# A library's `why` is in English only, so the Spanish does without it.
class NotProxied(BadAddress):
    def __init__(self, why: str) -> None:
        en = f"cannot be reached through this server's proxy: {why}"
        super().__init__(Words("not_proxied", en, "no es accesible por el proxy de este servidor"))


class BadCertificate(BadAddress):
    def __init__(self, why: str) -> None:
        en = f"has a certificate that this server does not accept ({why})"
        es = "tiene un certificado que este servidor no acepta"
        super().__init__(Words("bad_certificate", en, es))


def is_public(text: str) -> bool:
    address = ip_address(text)
    if isinstance(address, IPv6Address) and (address not in _GLOBAL_IPV6 or address.sixtofour):
        return False
    return address.is_global and not address.is_multicast


def checked_url(text: str | httpx.URL, trusts: Callable[[str], bool]) -> httpx.URL:
    """Refuses what is plainly wrong. It looks no name up: `PublicOnly` does, for each request."""
    try:
        url = httpx.URL(text)
        host = url.host
    except (httpx.InvalidURL, UnicodeError):
        raise BadAddress(_UNREADABLE) from None
    if not host or url.userinfo or not (url.port is None or 0 < url.port < 2**16):
        raise BadAddress(_MALFORMED)
    if url.scheme != "https" and not (url.scheme == "http" and trusts(host)):
        raise BadAddress(_NOT_HTTPS)
    with suppress(ValueError):
        if not trusts(host) and not is_public(host):
            raise PrivateAddress
    return url


async def _look_up(host: str) -> list[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [str(address[0]) for *_, address in found]


@cache
def _certificates() -> ssl.SSLContext:
    """The authorities in `SSL_CERT_FILE` or `SSL_CERT_DIR`, or else Mozilla's, and the system's."""
    try:
        tls = httpx.create_ssl_context()
    except OSError:
        raise BadAddress(_NO_AUTHORITIES) from None
    tls.load_default_certs()
    # Python 3.13 is stricter than browsers, and refuses the authorities of many school filters.
    tls.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return tls


def _transport(proxy: str | None, scheme: str) -> httpx.AsyncHTTPTransport:
    if proxy:
        return through(proxy, scheme, _certificates(), _LIMITS)
    return httpx.AsyncHTTPTransport(verify=_certificates(), limits=_LIMITS)


class PublicOnly(httpx.AsyncBaseTransport):
    """Sends only over https to public addresses, but for the hosts that the operator `trusts`.

    Every request is checked, and so every redirect. It goes to the very address that was checked,
    through a proxy too, so DNS cannot give another answer in between.
    """

    def __init__(
        self,
        trusts: Callable[[str], bool],
        look_up: Callable[[str], Awaitable[list[str]]] = _look_up,
    ) -> None:
        self._trusts, self._look_up, self._transport = trusts, look_up, cache(_transport)

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        url = checked_url(request.url, self._trusts)
        proxy = proxy_for(url)
        if proxy and self._trusts(url.host):
            if not await self._is_inside(url):
                # There is nothing to check, so the proxy may find the address for itself.
                return await self._send(request, proxy)
            proxy = None
        *first, last = await self._checked_addresses(url, proxy)
        for address in first:
            with suppress(httpx.ConnectError, NotProxied):
                return await self._send(_pinned(request, address), proxy)
        return await self._send(_pinned(request, last), proxy)

    async def _is_inside(self, url: httpx.URL) -> bool:
        with suppress(OSError, UnicodeError):
            async with asyncio.timeout(_SECONDS_TO_FIND_AN_INSIDE_NAME):
                return not all(map(is_public, await self._look_up(url.raw_host.decode())))
        return False

    async def _checked_addresses(self, url: httpx.URL, proxy: str | None) -> list[str]:
        try:
            addresses = await self._look_up(url.raw_host.decode())
        except (OSError, UnicodeError):
            if proxy:
                raise NotProxied("the name must be checked first, and cannot be found") from None
            raise BadAddress(_UNKNOWN_NAME) from None
        if not self._trusts(url.host) and not all(map(is_public, addresses)):
            raise PrivateAddress
        return addresses

    async def _send(self, request: httpx.Request, proxy: str | None) -> httpx.Response:
        try:
            return await self._transport(proxy, request.url.scheme).handle_async_request(request)
        except httpx.ProxyError as why:
            raise NotProxied(str(why)) from None
        except httpx.ConnectError as error:
            if rejection := _rejected_certificate(error):
                raise BadCertificate(rejection.verify_message.rstrip(".")) from None
            if proxy:
                raise NotProxied("the connection failed") from None
            raise


def _rejected_certificate(error: httpx.TransportError) -> ssl.SSLCertVerificationError | None:
    match error.__cause__:
        case Exception(args=(ssl.SSLCertVerificationError() as rejection,)):
            return rejection
    return None


def _pinned(request: httpx.Request, address: str) -> httpx.Request:
    """The Host header, and the name that the certificate must bear, stay as they were."""
    return httpx.Request(
        request.method,
        request.url.copy_with(host=address),
        headers=request.headers,
        stream=request.stream,
        extensions={**request.extensions, "sni_hostname": request.url.raw_host.decode()},
    )
