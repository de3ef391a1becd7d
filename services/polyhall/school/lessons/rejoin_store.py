"""Children's requests for their seats. They hold typed names, and so are kept apart and briefly."""

from collections.abc import AsyncIterator, Callable, Set
from typing import TypeVar

from polyhall.infra.clock import now
from polyhall.infra.redis.client import RedisClient
from polyhall.infra.redis.documents import Document, Documents
from polyhall.infra.redis.records import retried
from polyhall.school.lessons.attendance_refusals import NoSuchRejoin
from polyhall.school.lessons.store import LESSON_PREFIX
from polyhall_proto import pb
from polyhall_proto.problems import NotFound

T = TypeVar("T")

REJOIN_PREFIX = "rj"
EVERY_REJOIN = "ph:{?}:doc:rj_*"
REJOIN_SECONDS = 10 * 60


async def lessons_with_rejoins(redis: RedisClient) -> AsyncIterator[str]:
    """Their ids, in every district. It searches all of Redis."""
    async for key in redis.scan(EVERY_REJOIN):
        yield LESSON_PREFIX + key.rpartition(":")[2].removeprefix(REJOIN_PREFIX)


class RejoinStore:
    """One lesson's. Its `changed_at` also tells the lesson's feeds that attendance has changed."""

    def __init__(self, redis: RedisClient, lesson_id: str) -> None:
        self._id = REJOIN_PREFIX + lesson_id[2:]
        self._documents = Documents(
            redis, pb.StoredRejoins, NoSuchRejoin, REJOIN_PREFIX, REJOIN_SECONDS
        )

    async def read(self) -> pb.StoredRejoins:
        return (await self._document()).body

    async def get(self, rejoin_id: str) -> pb.StoredRejoin:
        return find(await self.read(), rejoin_id)

    @retried
    async def change(self, edit: Callable[[pb.StoredRejoins], T]) -> T:
        document = await self._document()
        outcome = edit(document.body)
        document.body.changed_at = max(now(), document.body.changed_at + 1)
        await self._documents.save(document)
        return outcome

    async def note_change(self) -> None:
        """For a change to who is in the lesson that no game's log shows."""
        await self.change(lambda _: None)

    async def forget(self, people: Set[str]) -> None:
        """Any answered request may be theirs, as a guest can be matched to them afterwards."""

        def edit(stored: pb.StoredRejoins) -> None:
            for each in list(stored.rejoins):
                if each.HasField("answer"):
                    each.rejoin.name = ""
                if not people.isdisjoint([*each.likely_ids, each.answer.give_seat.attendee_id]):
                    stored.rejoins.remove(each)

        await self.change(edit)

    async def drop(self) -> None:
        await self._documents.drop(self._id)

    async def _document(self) -> Document[pb.StoredRejoins]:
        try:
            stored = await self._documents.get(self._id)
        except NotFound:
            return Document(self._id, 0, pb.StoredRejoins())
        live = [each for each in stored.body.rejoins if each.rejoin.expires_at > now()]
        body = pb.StoredRejoins(rejoins=live, changed_at=stored.body.changed_at)
        return Document(self._id, stored.revision, body)


def find(stored: pb.StoredRejoins, rejoin_id: str) -> pb.StoredRejoin:
    for each in stored.rejoins:
        if each.rejoin.id == rejoin_id:
            return each
    raise NoSuchRejoin


def waiting(stored: pb.StoredRejoins) -> list[pb.WaitingRejoin]:
    return [
        pb.WaitingRejoin(rejoin=each.rejoin, likely_ids=each.likely_ids)
        for each in stored.rejoins
        if each.rejoin.status == pb.REJOIN_STATUS_WAITING
    ]
