"""What `polyhall up --hosted` says while the server has no district."""

import asyncio
import json
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

from polyhall.infra.settings import Settings
from polyhall.school.setup.links import DAYS_TO_USE, Purpose, SetupLink


async def offer_first_link(host: str, port: int, settings: Settings) -> None:
    """The gateway is asked whether the link would work, so that this process needs no Redis."""
    address = SetupLink.new(Purpose.FIRST).address(settings)
    works = await asyncio.to_thread(_would_work, host, port, address)
    while works is None:
        await asyncio.sleep(1)
        works = await asyncio.to_thread(_would_work, host, port, address)
    if works:
        with suppress(OSError):  # Whoever waited for "ready" may have stopped reading.
            print(
                "\nTo make the first district and its admin, open this link. "
                f"It works once, within {DAYS_TO_USE} days:\n  {address}",
                flush=True,
            )


def _would_work(host: str, port: int, address: str) -> bool | None:
    """None if the server cannot say just now."""
    connection = HTTPConnection(host, port, timeout=5)
    with closing(connection), suppress(OSError, HTTPException):
        connection.request("POST", "/v1/setup/preview", json.dumps({"link": address}))
        if (status := connection.getresponse().status) < 500:
            return status == 200
    return None
