"""Pages of rows in the order of their ids, or of time. A cursor is where the page before ended."""

from collections.abc import Iterable
from typing import TypeVar

from polyhall.district.timeline import check_cursor, row_id
from polyhall.eventlog.records import Body, Records, Table
from polyhall_proto.v1.district_pb2 import ApiKey
from polyhall_proto.v1.request_pb2 import PageRequest
from polyhall_proto.v1.roster_import_pb2 import RosterImport

Dated = TypeVar("Dated", ApiKey, RosterImport)


def page_of(ids: Iterable[str], page: PageRequest) -> tuple[list[str], str | None]:
    """The ids on this page, and the cursor of the next."""
    later = sorted(each for each in ids if each > page.cursor)
    return later[: page.limit], later[page.limit - 1] if len(later) > page.limit else None


async def indexed(records: Records, table: Table[Body], term: str, page: PageRequest) -> list[str]:
    """Enough of the ids that have this term for `page_of`."""
    return await records.ids(table, term, page.cursor, page.limit + 1)


def newest_first(rows: Iterable[Dated], page: PageRequest) -> tuple[list[Dated], str | None]:
    """A page of a table that is small enough to read whole, and the cursor of the next."""
    check_cursor(page.cursor)
    by_place = {row_id(row.created_at, row.id): row for row in rows}
    places, cursor = page_of(by_place, page)
    return [by_place[place] for place in places], cursor
