"""Tells the operator when a server and its data do not fit each other."""

import asyncio
from contextlib import suppress

import structlog

from polyhall.play.context import Context
from polyhall.school.districts.store import district_ids
from polyhall_proto.problems import Unavailable

_log = structlog.get_logger()


async def look_for_districts(context: Context) -> None:
    """Release 0.1 marked no hosted folder, so only Redis shows that an open start is a slip."""
    has_districts = await _has_districts(context)
    if has_districts and not context.settings.hosted:
        _log.warning(
            "This data has districts, but the server is open and asks nobody to sign in. "
            "Start it with --hosted (POLYHALL_HOSTED=true)."
        )
    elif context.settings.hosted and not has_districts:
        # Logs are kept and passed around, so the link itself is never in one.
        _log.info("There is no district yet. `polyhall district link` prints a link to make one.")


async def _has_districts(context: Context) -> bool:
    while True:
        with suppress(Unavailable):
            return bool(await district_ids(context.storage))
        await asyncio.sleep(0.1)
