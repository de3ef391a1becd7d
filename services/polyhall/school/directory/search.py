"""Finding people and classes by name, in a district of any size."""

import asyncio
from collections.abc import Callable, Sequence

from polyhall.infra.pacing import paced
from polyhall.infra.redis.records import Body, Records, RecordType
from polyhall.school.directory.name_terms import terms_typed, words_in, words_typed
from polyhall.school.directory.reindexing import is_indexed
from polyhall_proto import pb

_IDS_AT_ONCE = 500
_MOST_ROUNDS = 10
"""After so many a page is given as it is, and its cursor goes on from there."""


class NameSearch:
    """Each word that was typed must begin a word of the name, in any order."""

    def __init__(self, typed: str) -> None:
        self._words = words_typed(typed)
        self._as_typed = "" if self._words else typed.strip()

    def __bool__(self) -> bool:
        return bool(self._words or self._as_typed)

    def matches(self, name: str) -> bool:
        if not self._words:
            return self._as_typed in name
        own = words_in(name)
        return all(any(word.startswith(typed) for word in own) for typed in self._words)

    async def page(
        self,
        records: Records,
        table: RecordType[Body],
        within: str,
        fits: Callable[[Body], bool],
        page: pb.PageRequest,
    ) -> tuple[list[str], str | None]:
        """The ids of rows that have the term `within` and fit, and the next cursor."""
        by_name = terms_typed(self._words[:4]) if await is_indexed(records) else ()
        found: list[str] = []
        cursor = page.cursor
        for _ in range(_MOST_ROUNDS):
            ids, reached = await _having_all(records, table, [within, *by_name], cursor)
            async for row in paced(records.district_id, await records.many(table, ids)):
                if fits(row.body):
                    found.append(row.id)
                if len(found) > page.limit:
                    return found[:-1], found[-2]
            if reached is None:
                return found, None
            cursor = reached
        return found, cursor


async def _having_all(
    records: Records, table: RecordType[Body], terms: Sequence[str], after: str
) -> tuple[list[str], str | None]:
    """The next ids that may have every term, and how far that goes, unless it is to the end.

    The rarest term leads. Each of the others rules ids out as far as its own list reaches.
    """
    lists = await asyncio.gather(*(records.ids(table, t, after, _IDS_AT_ONCE) for t in terms))
    reaches = [ids[-1] if len(ids) == _IDS_AT_ONCE else "~" for ids in lists]
    furthest = max(reaches)
    candidates = lists[reaches.index(furthest)]
    for ids, reach in zip(map(set, lists), reaches, strict=True):
        candidates = [each for each in candidates if each in ids or each > reach]
    return candidates, None if furthest == "~" else furthest
