"""Uploaded logs. Redis has how each stands, and a file its content.

Release 0.1 kept the content in Redis too, as the document's attachment.
"""

import zlib
from asyncio import to_thread
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from io import BytesIO
from typing import BinaryIO

from polyhall.infra.redis.documents import Document, Documents
from polyhall.infra.tasks import Answers, Queue
from polyhall.play.log.storage import Storage
from polyhall.play.replays.files import REPLAY_PREFIX, ReplayFiles
from polyhall.play.replays.refusals import (
    NoSuchReplay,
    RejectedEarlier,
    ReplayNotVerified,
    ReplayRejected,
)
from polyhall_proto import pb
from polyhall_proto.problems import IdempotencyConflict

REPLAY_SECONDS = 7 * 24 * 60 * 60

_ANALYSIS_EDITION = 2
"""Raise it when a log comes to get other advice, so that what was kept is no longer served."""


def is_settled(replay: pb.Replay) -> bool:
    return replay.verification.status in (pb.REPLAY_STATUS_VERIFIED, pb.REPLAY_STATUS_REJECTED)


def check_verified(replay: pb.Replay) -> None:
    if not is_settled(replay):
        raise ReplayNotVerified
    if replay.verification.status == pb.REPLAY_STATUS_REJECTED:
        raise ReplayRejected(version=replay.verification.bad_version)


class ReplayStore:
    def __init__(self, storage: Storage) -> None:
        self._documents = Documents(storage, pb.Replay, NoSuchReplay, REPLAY_PREFIX, REPLAY_SECONDS)
        self.files = ReplayFiles(storage.settings.data_dir)

    @asynccontextmanager
    async def arriving(self, idempotency: pb.Idempotency) -> AsyncIterator[str]:
        """Gives a new id, whose file goes if the block fails."""
        replay_id = self._documents.new_id(idempotency)
        try:
            yield replay_id
        except BaseException:
            await to_thread(self.files.drop_sent, replay_id)
            raise

    async def queue(
        self, replay_id: str, owner: pb.Owner, idempotency: pb.Idempotency
    ) -> pb.Replay:
        """For a log whose file is written. A repeat gets the first replay, with its own id."""
        queued = pb.Verification(status=pb.REPLAY_STATUS_QUEUED)
        new = Document(replay_id, 0, pb.Replay(id=replay_id, verification=queued, owner=owner))
        # After `Unavailable` the file stays, since the log may have been queued all the same.
        try:
            first = await self._documents.save(new, idempotency, task="replay")
        except IdempotencyConflict:
            await to_thread(self.files.drop_sent, replay_id)
            raise
        if first.id != replay_id:
            await to_thread(self.files.drop_sent, replay_id)
        return first.body

    async def get(self, replay_id: str) -> Document[pb.Replay]:
        replay = await self._documents.get(replay_id)
        verification = replay.body.verification
        if verification.detail and not verification.HasField("refusal"):
            verification.refusal.CopyFrom(RejectedEarlier().to_message())
            verification.refusal.detail = verification.detail
        return replay

    async def begin(self, replay: Document[pb.Replay]) -> Document[pb.Replay]:
        """Marks a replay as running."""
        if replay.body.verification.status == pb.REPLAY_STATUS_QUEUED:
            replay.body.verification.status = pb.REPLAY_STATUS_RUNNING
            replay = await self._documents.save(replay)
        return replay

    async def open_sent(self, replay_id: str) -> BinaryIO:
        if attached := await self._documents.attachment(replay_id):
            return BytesIO(zlib.decompress(attached))
        return self.files.open_sent(replay_id)

    async def settle(
        self,
        replay: Document[pb.Replay],
        verification: pb.Verification,
        entries: Sequence[pb.Entry],
    ) -> None:
        replay.body.verification.CopyFrom(verification)
        if entries:
            replay.body.deck.CopyFrom(entries[0].events[0].game_created.deck)
            await to_thread(self.files.write_entries, replay.id, entries)
        await self._documents.save(replay, detaching=True)
        await to_thread(self.files.drop_sent, replay.id)

    async def entries(self, replay_id: str) -> Sequence[pb.Entry]:
        check_verified((await self.get(replay_id)).body)
        if attached := await self._documents.attachment(replay_id):
            return pb.Entries.FromString(await to_thread(zlib.decompress, attached)).entries
        return await to_thread(self.files.read_entries, replay_id)


def analysis_question(history_id: str, version: int) -> str:
    return f"{history_id}.{version}.{_ANALYSIS_EDITION}"


def analyses_in(storage: Storage) -> Answers[pb.GameAnalysis]:
    return Answers(storage, pb.GameAnalysis, "analysis", Queue.JOBS, seconds=24 * 60 * 60)
