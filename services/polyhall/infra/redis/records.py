"""One district's tables. They share a hash slot, so rows of several change in one step."""

import asyncio
import hashlib
import random
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import wraps
from typing import Any, Generic, ParamSpec, TypeVar

from google.protobuf.message import Message

from polyhall.infra.clock import now
from polyhall.infra.ids import partition_of
from polyhall.infra.redis import keys
from polyhall.infra.redis.client import RedisClient, Script
from polyhall.infra.redis.receipts import NO_KEY, RECEIPT_SECONDS, read_receipt, write_receipt
from polyhall.infra.redis.refusals import ChangedMeanwhile, NoSuchRecord
from polyhall.infra.redis.server import Argument
from polyhall.infra.tasks import Queue, Task
from polyhall_proto import pb
from polyhall_proto.problems import NotFound, StaleVersion

Body = TypeVar("Body", bound=Message)
P = ParamSpec("P")
T = TypeVar("T")

ALL, WAITING = "all", "waiting"
"""Terms that several tables use."""
_TRIES = 20

_WRITE = Script.beside(__file__, "records")
_ROWS_AT_ONCE = 1000
"""Redis does one thing at a time, and a move may be waiting behind this read."""


@dataclass(frozen=True)
class RecordType(Generic[Body]):
    """One of a district's tables. A backup restores it by its name."""

    name: str
    kind: type[Body]
    missing: type[NotFound] = NoSuchRecord
    """The refusal for an id that has no row."""
    terms: Callable[[Body], Iterable[str]] = lambda _: ()
    """What a row can be found by. A term has no white space, and never a name."""

    def new(self, row_id: str, body: Body) -> "RecordRow[Body]":
        return RecordRow(self, row_id, body, b"")


@dataclass(slots=True, eq=False)
class RecordRow(Generic[Body]):
    """Change `body` in place and save the row. Clearing the body deletes it."""

    table: RecordType[Body]
    id: str
    body: Body
    stored: bytes

    @property
    def changed(self) -> bool:
        return self.serialized() != self.stored

    def serialized(self) -> bytes:
        return self.body.SerializeToString(deterministic=True)


class Records:
    def __init__(self, redis: RedisClient, district_id: str) -> None:
        self.redis = redis
        self.district_id = district_id
        self._prefix = keys.district(district_id, "")

    async def get(self, table: RecordType[Body], row_id: str) -> RecordRow[Body]:
        row = await self.get_or_new(table, row_id)
        if not row.stored:
            raise table.missing
        return row

    async def get_or_new(self, table: RecordType[Body], row_id: str) -> RecordRow[Body]:
        found = await self.many(table, [row_id])
        return found[0] if found else table.new(row_id, table.kind())

    async def many(self, table: RecordType[Body], row_ids: Sequence[str]) -> list[RecordRow[Body]]:
        """Those that exist, in the order asked for."""
        rows = []
        for start in range(0, len(row_ids), _ROWS_AT_ONCE):
            some = row_ids[start : start + _ROWS_AT_ONCE]
            values = await self.redis.command("HMGET", self._prefix + table.name, *some)
            rows += [
                RecordRow(table, row_id, table.kind.FromString(value), value)
                for row_id, value in zip(some, values, strict=True)
                if value
            ]
        return rows

    async def ids(self, table: RecordType[Any], term: str, after: str, most: int) -> list[str]:
        """The ids of rows that have this term, in order."""
        index, span = f"{self._prefix}{table.name}{keys.INDEX}", (f"({term} {after}", f"({term}!")
        entries = await self.redis.command("ZRANGE", index, *span, "BYLEX", "LIMIT", 0, most)
        return [entry.decode().partition(" ")[2] for entry in entries]

    async def all_ids(self, table: RecordType[Any], term: str) -> list[str]:
        found = await self.ids(table, term, "", _ROWS_AT_ONCE)
        while found and len(found) % _ROWS_AT_ONCE == 0:
            if not (more := await self.ids(table, term, found[-1], _ROWS_AT_ONCE)):
                break
            found += more
        return found

    async def find(self, table: RecordType[Body], term: str) -> list[RecordRow[Body]]:
        """Every row that has this term."""
        return await self.many(table, await self.all_ids(table, term))

    async def scan(self, table: RecordType[Any]) -> AsyncIterator[dict[str, bytes]]:
        """Pages of the whole table, as stored. As with HSCAN, a row may come twice."""
        key, cursor = self._prefix + table.name, None
        while cursor != 0:
            cursor, page = await self.redis.command(
                "HSCAN", key, cursor or 0, "COUNT", _ROWS_AT_ONCE
            )
            if page:
                yield {row_id.decode(): value for row_id, value in page.items()}

    async def put(self, table: RecordType[Any], stored: Mapping[str, bytes]) -> None:
        """Writes a page from `scan` over whatever is there."""
        known = {row.id: row for row in await self.many(table, list(stored))}
        rows = [known.get(row_id) or table.new(row_id, table.kind()) for row_id in stored]
        for row in rows:
            row.body.ParseFromString(stored[row.id])
        await self.save(rows)

    async def delete_all(self) -> None:
        """Every key of the district."""
        async for key in self.redis.scan(f"{self._prefix}*"):
            await self.redis.command("DEL", key)

    async def earlier_answer(self, idempotency: pb.Idempotency) -> str | None:
        """What `save` was given to answer with, if this request has been made before."""
        if idempotency.key and (kept := await self.redis.command("GET", self._key(idempotency))):
            return read_receipt(idempotency, kept).decode()
        return None

    async def save(
        self,
        rows: Iterable[RecordRow[Any]],
        *,
        audit: pb.AuditEntry | None = None,
        task: str = "",
        idempotency: pb.Idempotency = NO_KEY,
        answer: str = "",
        reindex: bool = False,
    ) -> str:
        """Writes all of it or, if a row has changed since it was read, none of it.

        `task` is a kind of job to start on the district. Gives back `answer`, which should be an
        id. For a repeated request it writes nothing, and gives the first one's answer.
        `reindex` is for rows that were written before their table had all its present terms.
        """
        due = keys.due(partition_of(self.district_id), Queue.JOBS)
        touched = [self._key(idempotency), keys.audit(self.district_id), due]
        arguments: list[Argument] = [write_receipt(idempotency, answer.encode()), RECEIPT_SECONDS]
        arguments += [audit.SerializeToString() if audit else b""]
        arguments += [task and Task(task, self.district_id).member, now()]
        written = {row: row.serialized() for row in rows}
        fields: list[bytes | str] = []
        for row, after in written.items():
            if (key := self._prefix + row.table.name) not in touched:
                touched += [key, key + keys.INDEX]
            old, new = _index_entries(row, row.stored), _index_entries(row, after)
            fields += [str(touched.index(key) + 1), row.id, row.stored, after]
            fields += ["\n".join(old - new), "\n".join(new if reindex else new - old)]
        match await self.redis.run(_WRITE, touched, [*arguments, _packed(fields)]):
            case [b"ok"]:
                for row, after in written.items():
                    row.stored = after
                return answer
            case [b"repeat", earlier]:
                return read_receipt(idempotency, earlier).decode()
        raise ChangedMeanwhile

    def _key(self, idempotency: pb.Idempotency) -> str:
        return f"{self._prefix}receipt:{idempotency.key}"


def _packed(fields: Iterable[bytes | str]) -> bytes:
    """Each after its length. ElastiCache Serverless takes only 3,999 arguments in a command."""
    encoded = (each.encode() if isinstance(each, str) else each for each in fields)
    return b"".join(len(each).to_bytes(4) + each for each in encoded)


def _index_entries(row: RecordRow[Any], value: bytes) -> set[str]:
    terms = row.table.terms(row.table.kind.FromString(value)) if value else ()
    return {f"{term} {row.id}" for term in terms}


def term(kind: str, value: object) -> str:
    """An index holds hashes, so that nothing in it can be read as a name."""
    return hashlib.blake2b(f"{kind}:{value}".encode(), digest_size=12).hexdigest()


def retried(change: Callable[P, Awaitable[T]]) -> Callable[P, Awaitable[T]]:
    """Reads, decides and writes again when another writer came between."""

    @wraps(change)
    async def run(*arguments: P.args, **named: P.kwargs) -> T:
        for tries in range(_TRIES):
            with suppress(StaleVersion):
                return await change(*arguments, **named)
            await asyncio.sleep(random.uniform(0, 0.01 * tries))
        return await change(*arguments, **named)

    return run
