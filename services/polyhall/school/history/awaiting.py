"""Waiting until every copy has forgotten what was erased."""

import structlog

from polyhall.infra.clock import now
from polyhall.infra.redis.client import RedisClient
from polyhall.infra.tasks import poll_times
from polyhall.school.history.store import Copies, Reviews
from polyhall_proto import pb
from polyhall_proto.problems import Unavailable

SILENT_MILLISECONDS = 60_000
"""After this, a private copy's machine is taken to be gone. Its next start reviews everything."""

_log = structlog.get_logger()


class HistoryLags(Unavailable):
    """A copy is down or behind, and a job must wait for it. It costs little to ask again."""

    en = "The database of past games has not yet caught up. Try again shortly."
    es = "La base de datos de partidas pasadas aún no está al día. Inténtalo en un momento."


def is_heard(copy: pb.HistoryCopy) -> bool:
    return abs(now() - copy.seen_at) < SILENT_MILLISECONDS


async def until_reviewed(redis: RedisClient, number: int, seconds: float) -> None:
    async for _ in poll_times(seconds):
        # A restore brings back erasures, but not the reviews that they were waiting for.
        if await _is_reviewed(Copies(redis), min(number, await Reviews(redis).last())):
            return
    raise HistoryLags


async def _is_reviewed(copies: Copies, number: int) -> bool:
    known = await copies.all()
    heard = {copy_id: copy for copy_id, copy in known.items() if is_heard(copy)}
    if not heard:
        return not known
    if not all(copy.is_open and copy.reviewed >= number for copy in heard.values()):
        return False
    for copy_id in known.keys() - heard.keys():
        _log.warning("A copy of history is silent, and erasures no longer wait", copy=copy_id)
        await copies.strike_off(copy_id)
    return True
