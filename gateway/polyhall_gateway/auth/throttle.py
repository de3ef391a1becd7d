"""Slows down guessing, without slowing a school that shares one address.

Only a wrong guess that is new counts. A code that has worked from an address goes on working
from it, and someone who has signed in is counted apart from their address.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from ipaddress import IPv6Address, IPv6Network

from polyhall.infra.redis.rate_limits import Guesses, Rate
from polyhall_gateway.http.call import Call
from polyhall_proto.problems import NotFound, Problem, RateLimited, Unauthenticated, Unavailable


class TooManyWrongCodes(RateLimited):
    en = "Too many wrong codes have been tried from here. Wait a moment."
    es = "Se han probado demasiados códigos incorrectos desde aquí. Espera un momento."


class TooManyWrongCredentials(RateLimited):
    en = "Too many wrong credentials have come from here. Wait a moment."
    es = "Hubo demasiados intentos fallidos de entrar desde aquí. Espera un momento."


class TooManyWrongBadges(RateLimited):
    en = "Too many wrong badge codes have been tried. Wait a moment, or scan your badge."
    es = "Se han probado demasiados códigos incorrectos. Espera un momento o escanea tu credencial."


_CODES = Rate(1, 300, TooManyWrongCodes)
_CREDENTIALS = Rate(1, 300, TooManyWrongCredentials)
_BADGE_CODES = Rate(1, 300, TooManyWrongBadges)
_BADGE_CODES_FROM_EVERYONE = Rate(5, 18_000, TooManyWrongBadges)
"""For each first character, however many addresses a guesser has. Scanning needs none of it."""


@asynccontextmanager
async def guessing(call: Call, code: str) -> AsyncIterator[None]:
    """Around the look-up of a short code, which raises `NotFound` if the code is wrong."""
    if not call.backend.settings.hosted:
        yield
        return
    async with _paying(call, call.identity or address_of(call), _CODES, code, NotFound):
        yield


@asynccontextmanager
async def guessing_badge(call: Call, short_code: str) -> AsyncIterator[None]:
    """Around signing in with a badge's short code. Join codes are counted apart."""
    here, everyone = f"badges from {address_of(call)}", f"badges starting {short_code[0]}"
    async with (
        _paying(call, here, _BADGE_CODES, short_code, Unauthenticated),
        _paying(call, everyone, _BADGE_CODES_FROM_EVERYONE, short_code, Unauthenticated),
    ):
        yield


@asynccontextmanager
async def _paying(
    call: Call, guesser: str, rate: Rate, guess: str, wrong: type[Problem]
) -> AsyncIterator[None]:
    """In advance, or a burst of guesses would all be in before the first had failed."""
    guesses = Guesses(call.backend.storage, _hidden(call, guesser), rate)
    charged = await guesses.charge(_hidden(call, guess))
    try:
        yield
    except wrong:
        charged = False
        raise
    finally:
        if charged:
            with suppress(Unavailable):
                await guesses.refund()


@asynccontextmanager
async def checking(call: Call, credential: str) -> AsyncIterator[None]:
    """Around the check of a long credential. Nobody can guess one, so a right one always works."""
    try:
        yield
    except Unauthenticated:
        guesser = _hidden(call, f"credentials from {address_of(call)}")
        await Guesses(call.backend.storage, guesser, _CREDENTIALS).charge(_hidden(call, credential))
        raise


async def spend(call: Call, who: str, rate: Rate, attempt: str) -> None:
    """For what anyone may ask, and no district pays for. A repeat of an attempt is free."""
    await Guesses(call.backend.storage, _hidden(call, who), rate).charge(_hidden(call, attempt))


def address_of(call: Call) -> str:
    host = call.request.client.host if call.request.client else ""
    with suppress(ValueError):
        address = IPv6Address(host)
        # One machine can use any address of its /64.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


def _hidden(call: Call, text: str) -> str:
    return call.backend.signer.sign("guess", text).rpartition(".")[2]
