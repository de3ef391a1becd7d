"""Moves a game that has ended out of Redis's memory, once it has been there long enough."""

from polyhall.eventlog.archiving import archive_when_due
from polyhall.eventlog.due import Lease
from polyhall.workers.context import Context


async def run(context: Context, lease: Lease) -> int | None:
    return await archive_when_due(context.store, lease.task.subject)
