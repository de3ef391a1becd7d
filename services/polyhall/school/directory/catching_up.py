"""Work that each district's earlier records need when the service starts."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from polyhall.play.log.storage import Storage
from polyhall.school.districts.store import district_ids
from polyhall_proto.problems import StaleVersion, Unavailable

_SECONDS_BETWEEN_TRIES = 2


async def in_every_district(
    storage: Storage, work: Callable[[Storage, str], Awaitable[None]]
) -> None:
    """Starts over until one pass gets through, so the work must be safe to repeat."""
    while True:
        with suppress(Unavailable, StaleVersion):
            for district_id in await district_ids(storage):
                await work(storage, district_id)
            return
        await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
