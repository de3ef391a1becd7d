"""Lists in order of time, newest first, kept in a district's tables."""

import asyncio
import re
from collections.abc import Iterable
from heapq import merge
from itertools import groupby
from typing import NamedTuple, TypeVar

from google.protobuf.message import Message

from polyhall.eventlog.records import Records, Table
from polyhall_proto.problems import InvalidRequest
from polyhall_proto.v1.report_pb2 import Period

Body = TypeVar("Body", bound=Message)

_END_OF_TIME = 10**13 - 1
_ROW_ID = re.compile(r"[0-9]{13}-[a-z0-9_]+")


class Span(NamedTuple):
    """The part of a list to read."""

    limit: int
    cursor: str = ""
    period: Period = Period()


def row_id(created_at: int, own_id: str) -> str:
    """Time runs backwards in it. It is also a cursor that holds while rows come and go."""
    return f"{_END_OF_TIME - min(max(created_at, 0), _END_OF_TIME):013d}-{own_id}"


def check_cursor(cursor: str) -> None:
    if cursor and not _ROW_ID.fullmatch(cursor):
        raise InvalidRequest("`cursor` must be the `next_cursor` of an earlier page.")


async def read(
    records: Records, table: Table[Body], terms: Iterable[str], span: Span
) -> tuple[list[Body], str | None]:
    """The rows that have any of these terms, and the next cursor. It reads `limit` a term."""
    check_cursor(span.cursor)
    after, period = span.cursor, span.period
    if period.HasField("until"):
        after = max(after, row_id(period.until - 1, ""))
    lists = await asyncio.gather(*(records.ids(table, t, after, span.limit + 1) for t in terms))
    oldest = row_id(period.since, "~")
    found = [each for each, _ in groupby(merge(*lists)) if each < oldest]
    page = found[: span.limit]
    rows = await records.many(table, page)
    return [row.body for row in rows], page[-1] if len(found) > span.limit else None
