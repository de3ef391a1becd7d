"""Finishes a change to a lesson, if the process that began it did not."""

from polyhall.eventlog.due import Lease
from polyhall.eventlog.lessons import Lessons
from polyhall.eventlog.store import now
from polyhall.workers.context import Context
from polyhall_proto.v1.request_pb2 import Lookup

_GRACE_MILLISECONDS = 3000


async def run(context: Context, lease: Lease) -> int | None:
    lesson = (await Lessons(context.store).get(lease.task.subject)).body
    if not lesson.unsettled:
        return None
    if now() < lesson.changed_at + _GRACE_MILLISECONDS:
        return lesson.changed_at + _GRACE_MILLISECONDS
    await context.services.lessons.SettleLesson(Lookup(id=lease.task.subject), timeout=20)
    return None
