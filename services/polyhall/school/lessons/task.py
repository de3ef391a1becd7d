"""Finishes a change to a lesson, if the process that began it did not."""

from polyhall.infra.clock import now
from polyhall.play.context import Context
from polyhall.school.lessons.store import LessonStore, is_unfinished
from polyhall_proto import pb

_GRACE_MILLISECONDS = 3000


async def run(context: Context, lesson_id: str, _: int) -> int | None:
    lesson = (await LessonStore(context.storage).get(lesson_id)).body
    if not is_unfinished(lesson):
        return None
    if abs(now() - lesson.changed_at) < _GRACE_MILLISECONDS:
        return lesson.changed_at + _GRACE_MILLISECONDS
    await context.services.lessons.SettleLesson(pb.Lookup(id=lesson_id), timeout=20)
    return None
