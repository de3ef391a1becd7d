"""Things that are stored whole, each in the partition of its own id."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from google.protobuf.message import Message

from polyhall.infra.clock import now
from polyhall.infra.ids import is_id, new_id, partition_for, partition_of
from polyhall.infra.redis import keys
from polyhall.infra.redis.client import RedisClient, Script
from polyhall.infra.redis.receipts import (
    NO_KEY,
    RECEIPT_SECONDS,
    drop_receipts,
    read_receipt,
    write_receipt,
)
from polyhall.infra.redis.refusals import ChangedMeanwhile
from polyhall.infra.redis.server import Argument
from polyhall.infra.tasks import Queue, Task
from polyhall_proto import pb
from polyhall_proto.problems import NotFound

Body = TypeVar("Body", bound=Message)

_SAVE = Script.beside(__file__, "documents")


@dataclass(frozen=True, slots=True)
class Document(Generic[Body]):
    id: str
    revision: int
    body: Body


@dataclass(frozen=True)
class Documents(Generic[Body]):
    redis: RedisClient
    kind: type[Body]
    missing: type[NotFound]
    """The refusal for an id that has no document."""
    prefix: str
    """Two letters that start every id."""
    seconds: int = 0
    """How long one is kept after its last change, or 0 for ever."""
    queue: Queue = Queue.JOBS
    """Where a `task` on one of them waits."""

    def new_id(self, idempotency: pb.Idempotency) -> str:
        """To create a document, save it under this at revision 0."""
        return new_id(self.prefix, idempotency)

    async def get(self, document_id: str) -> Document[Body]:
        revision, body = await self._fields(document_id, "revision", "body")
        return Document(document_id, int(revision), self.kind.FromString(body))

    async def attachment(self, document_id: str) -> bytes:
        """Only release 0.1 wrote these."""
        _, attachment = await self._fields(document_id, "revision", "attachment")
        return attachment or b""

    async def save(
        self,
        document: Document[Body],
        idempotency: pb.Idempotency = NO_KEY,
        task: str = "",
        deleting: bool = False,
        detaching: bool = False,
    ) -> Document[Body]:
        """Writes the body over the revision that it was read at. A repeat gets the first answer."""
        partition, body = partition_of(document.id), document.body.SerializeToString()
        touched = [
            keys.document(document.id),
            keys.receipt(partition, idempotency.key),
            keys.due(partition, self.queue),
        ]
        answer = f"{document.id} {document.revision + 1} ".encode() + body
        arguments: list[Argument] = [document.revision, body, int(detaching), self.seconds]
        arguments += [write_receipt(idempotency, answer), RECEIPT_SECONDS]
        arguments += [task and Task(task, document.id).member, now(), int(deleting)]
        match await self.redis.run(_SAVE, touched, arguments):
            case [b"ok"]:
                return Document(document.id, document.revision + 1, document.body)
            case [b"repeat", earlier]:
                return self._first_answer(idempotency, earlier)
        raise ChangedMeanwhile

    async def receipt(
        self, idempotency: pb.Idempotency, document_id: str = ""
    ) -> Document[Body] | None:
        """What this request saved before, if it did. Give no id for a request that creates."""
        if not idempotency.key:
            return None
        partition = partition_of(document_id) if document_id else partition_for(idempotency.key)
        kept = await self.redis.command("GET", keys.receipt(partition, idempotency.key))
        return self._first_answer(idempotency, kept) if kept else None

    async def delete(self, document: Document[Body]) -> None:
        await self.save(document, deleting=True)

    async def drop(self, document_id: str) -> None:
        """Deletes it at whatever revision it is."""
        await self.redis.command("DEL", keys.document(document_id))

    async def drop_receipts(self, is_doomed: Callable[[Body], bool]) -> None:
        """A receipt keeps a document as it was saved, even one that has since been deleted."""
        ours = f"{self.prefix}_".encode()
        await drop_receipts(
            self.redis, lambda kept: kept.startswith(ours) and is_doomed(self._in(kept).body)
        )

    async def _fields(self, document_id: str, *names: str) -> list[bytes]:
        if is_id(document_id, self.prefix):
            found = await self.redis.command("HMGET", keys.document(document_id), *names)
            if found[0] is not None:
                return list(found)
        raise self.missing

    def _first_answer(self, idempotency: pb.Idempotency, receipt: bytes) -> Document[Body]:
        return self._in(read_receipt(idempotency, receipt))

    def _in(self, answer: bytes) -> Document[Body]:
        first_id, revision, body = answer.split(b" ", 2)
        return Document(first_id.decode(), int(revision), self.kind.FromString(body))
