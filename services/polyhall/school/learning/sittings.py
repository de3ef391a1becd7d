"""The record of someone who has no account. It knows their games only as each begins."""

from copy import deepcopy

from polyhall.infra.clock import now
from polyhall.infra.redis.documents import Document
from polyhall.infra.redis.records import retried
from polyhall.play.log.storage import Storage
from polyhall.school.learning.counting import Update
from polyhall.school.learning.reading import apply_updates
from polyhall.school.learning.record import note_practice
from polyhall.school.learning.refusals import NoSuchSitting
from polyhall.school.learning.store import SITTING_SECONDS, sittings_in
from polyhall_proto import pb

_NOBODY = frozenset({""})
"""The `person_id` of their seat."""


class SittingRecord:
    def __init__(self, storage: Storage, sitting_id: str) -> None:
        self._storage, self._sittings, self._id = storage, sittings_in(storage), sitting_id

    async def stored(self) -> pb.LearnerRecord:
        return (await self._document()).body

    @retried
    async def current(self) -> pb.LearnerRecord:
        document = await self._document()
        record, before = document.body, deepcopy(document.body)
        await apply_updates(self._storage, [Update(record, _NOBODY, list(record.open))])
        if self._storage.settings.hosted:
            _drop_deleted(record)
        if record != before:
            await self._sittings.save(document)
        return record

    @retried
    async def note_practice(self, game_id: str, began_at: int) -> None:
        document = await self._document()
        note_practice(document.body, game_id, began_at)
        await self._sittings.save(document)

    async def _document(self) -> Document[pb.LearnerRecord]:
        try:
            return await self._sittings.get(self._id)
        except NoSuchSitting:
            return Document(self._id, 0, pb.LearnerRecord())


def _drop_deleted(record: pb.LearnerRecord) -> None:
    """A sitting can outlast a practice that was left, which must then not be offered."""
    for game_id, game in list(record.open.items()):
        if game.practice_at + SITTING_SECONDS * 1000 <= now():
            del record.open[game_id]
