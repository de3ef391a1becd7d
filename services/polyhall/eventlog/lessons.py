"""Lessons and their join codes."""

from dataclasses import replace

from polyhall.eventlog import keys
from polyhall.eventlog.documents import Document, Documents
from polyhall.eventlog.games import JOIN_CODE_SECONDS, NO_KEY
from polyhall.eventlog.store import Store, now
from polyhall.ids import new_code, new_id
from polyhall_proto.v1.district_storage_pb2 import StoredLesson
from polyhall_proto.v1.request_pb2 import Idempotency

LESSON_PREFIX = "ls"
OPEN_LESSON_SECONDS = JOIN_CODE_SECONDS


class Lessons:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._documents = Documents(store, StoredLesson, noun="lesson", prefix=LESSON_PREFIX)

    async def create(
        self, lesson: StoredLesson, idempotency: Idempotency
    ) -> Document[StoredLesson]:
        """Gives the lesson its id and code. A repeat gets the lesson as it was first stored."""
        summary = lesson.summary
        summary.id, summary.created_at = new_id(LESSON_PREFIX, idempotency), now()
        summary.join_code = await self._reserve_code(summary.id)
        if not lesson.owner.district_id:
            summary.expires_at = summary.created_at + OPEN_LESSON_SECONDS * 1000
        created = await self.save(Document(summary.id, 0, lesson), idempotency)
        if created.id != summary.id:
            await self._store.command("DEL", keys.code(summary.join_code))
        return created

    async def get(self, lesson_id: str) -> Document[StoredLesson]:
        return await self._documents.get(lesson_id)

    async def save(
        self, lesson: Document[StoredLesson], idempotency: Idempotency = NO_KEY
    ) -> Document[StoredLesson]:
        """An unsettled lesson is saved with a task, which settles it if its writer does not."""
        lesson.body.changed_at = now()
        expires_at = lesson.body.summary.expires_at
        seconds = max(1, (expires_at - now()) // 1000) if expires_at else 0
        task = "lesson" if lesson.body.unsettled else ""
        return await replace(self._documents, seconds=seconds).save(lesson, idempotency, task=task)

    async def earlier(self, lesson_id: str, idempotency: Idempotency) -> StoredLesson | None:
        """The lesson as this request saved it before, if it did."""
        saved = await self._documents.receipt(idempotency, lesson_id)
        return saved.body if saved else None

    async def _reserve_code(self, lesson_id: str) -> str:
        """Games and lessons share one space of codes, so a pupil need not know which they have."""
        while True:
            code = new_code(lesson_id)
            key = keys.code(code)
            if await self._store.command("SET", key, lesson_id, "NX", "EX", JOIN_CODE_SECONDS):
                return code
