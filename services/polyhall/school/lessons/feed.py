"""One feed for every table of a lesson. Its cursor has its status and each game's version.

After a dash comes the time of the last change to its attendance, while that is recent.
"""

import asyncio
import re
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Self

from polyhall.play.log.archive_file import DamagedGame
from polyhall.play.log.feeds import Feed, Feeds
from polyhall.play.log.storage import Storage
from polyhall.play.log.visibility import seen_by
from polyhall.school.lessons.refusals import BadLessonCursor
from polyhall.school.lessons.rejoin_store import RejoinStore
from polyhall.school.lessons.store import LessonStore
from polyhall.school.lessons.tables import awaiting_next_game, table_numbers
from polyhall_proto import pb
from polyhall_proto.problems import NotFound, Unavailable

_CURSOR = re.compile(r"[0-9](\.[0-9]{1,9})*(-[0-9]{1,15})?")
_LOOK_SECONDS = 0.5
"""Entries are pushed. A new table or status is looked for this often."""
_TABLE_WAIT_SECONDS = 60


@dataclass
class LessonCursor:
    status: int = pb.LESSON_STATUS_UNSPECIFIED
    versions: list[int] = field(default_factory=list)
    attendance_at: int = 0

    @classmethod
    def at(cls, cursor: str) -> Self:
        if cursor and not _CURSOR.fullmatch(cursor):
            raise BadLessonCursor
        games, _, attendance_at = (cursor or "0").partition("-")
        status, *versions = map(int, games.split("."))
        return cls(status, versions, int(attendance_at or 0))

    @classmethod
    def after(cls, lesson: pb.StoredLesson, tables: Sequence[pb.LessonTable]) -> Self:
        """A game that is damaged or gone has no view, and keeps its place."""
        versions = {game_id: link.after_version for game_id, link in lesson.next_games.items()}
        versions |= {table.view.id: table.view.version for table in tables}
        return cls(lesson.summary.status, [versions.get(each, 0) for each in lesson.game_ids])

    @property
    def cursor(self) -> str:
        games = ".".join(map(str, [self.status, *self.versions]))
        return f"{games}-{self.attendance_at}" if self.attendance_at else games

    def advance(self, update: pb.LessonUpdate) -> None:
        if update.HasField("status"):
            self.status = update.status.status
        elif update.HasField("attendance"):
            self.attendance_at = update.attendance.changed_at
        else:
            self.versions += [0] * (update.entry.place + 1 - len(self.versions))
            self.versions[update.entry.place] = update.entry.entry.version


@dataclass
class _FollowedGame:
    number: int
    """Its table's."""
    place: int
    game_id: str
    feed: Feed
    waiting: asyncio.Task[list[pb.Entry]] | None = None
    """Kept from call to call: cancelling it could lose entries that it had already taken."""

    async def next(self, seconds: float) -> list[pb.Entry]:
        """A table that is damaged or gone has no more to give, and the others go on."""
        try:
            return await self.feed.next(seconds)
        except (NotFound, DamagedGame):
            self.feed.end()
            return []

    def updates(self, entries: list[pb.Entry]) -> list[pb.LessonUpdate]:
        placed = partial(pb.LessonEntry, table=self.number, place=self.place, game_id=self.game_id)
        return [pb.LessonUpdate(entry=placed(entry=seen_by(entry, None))) for entry in entries]


class LessonFeed(ExitStack):
    def __init__(self, feeds: Feeds, storage: Storage, lesson_id: str, cursor: str) -> None:
        super().__init__()
        self.ended = False
        """True once the lesson has ended and all of it has been given."""
        self._feeds, self._lessons = feeds, LessonStore(storage)
        self._lesson_id, self._start = lesson_id, LessonCursor.at(cursor)
        self._status, self._attendance_at = self._start.status, self._start.attendance_at
        self._rejoins = RejoinStore(storage, lesson_id)
        self._lesson: pb.StoredLesson | None = None
        self._followed: list[_FollowedGame] = []
        self.callback(self._stop_waiting)

    @property
    def is_open(self) -> bool:
        return not (self.ended or self._feeds.stopping)

    async def next(self, seconds: float) -> list[pb.LessonUpdate]:
        """What has happened since the last call. Waits up to `seconds` for something."""
        loop = asyncio.get_running_loop()
        end = loop.time() + seconds
        while not (updates := await self._take()) and self.is_open and loop.time() < end:
            await self._wait(min(_LOOK_SECONDS, end - loop.time()))
        return updates

    async def _take(self) -> list[pb.LessonUpdate]:
        lesson = await self._latest()
        unfollowed = lesson.game_ids[len(self._followed) :]
        numbers = table_numbers(lesson) if unfollowed else {}
        new = [self._follow(game_id, numbers[game_id]) for game_id in unfollowed]
        backlogs = await asyncio.gather(*(table.next(0) for table in new))
        updates = [
            update
            for table, entries in zip(new, backlogs, strict=True)
            for update in table.updates(entries)
        ]
        for table in self._followed:
            if table.waiting and table.waiting.done():
                updates += table.updates(table.waiting.result())
                table.waiting = None
        updates += await self._attendance_changes()
        status = lesson.summary.status
        if status != self._status:
            self._status = status
            updates.append(pb.LessonUpdate(status=pb.LessonStatusChanged(status=status)))
        all_given = all(table.feed.ended and not table.waiting for table in self._followed)
        # A stopping server ends the tables' feeds too, with entries still to come.
        if all_given and not self._feeds.stopping:
            more_games = lesson.unlaid or awaiting_next_game(lesson)
            self.ended = status == pb.LESSON_STATUS_ENDED and not more_games
        return updates

    async def _attendance_changes(self) -> list[pb.LessonUpdate]:
        with suppress(Unavailable):
            changed_at = (await self._rejoins.read()).changed_at
            if changed_at not in (0, self._attendance_at):
                self._attendance_at = changed_at
                return [pb.LessonUpdate(attendance=pb.AttendanceChanged(changed_at=changed_at))]
        return []

    async def _latest(self) -> pb.StoredLesson:
        """Once it has begun, the feed waits an outage out, as a game's does."""
        try:
            self._lesson = (await self._lessons.get(self._lesson_id)).body
        except Unavailable:
            if self._lesson is None:
                raise
        return self._lesson

    def _follow(self, game_id: str, number: int) -> _FollowedGame:
        index, versions = len(self._followed), self._start.versions
        after = versions[index] if index < len(versions) else 0
        feed = self.enter_context(self._feeds.follow(game_id, after))
        self._followed.append(_FollowedGame(number, index, game_id, feed))
        return self._followed[-1]

    async def _wait(self, seconds: float) -> None:
        for table in self._followed:
            if not table.waiting and not table.feed.ended:
                table.waiting = asyncio.create_task(table.next(_TABLE_WAIT_SECONDS))
        if waiting := [table.waiting for table in self._followed if table.waiting]:
            await asyncio.wait(waiting, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        else:
            await asyncio.sleep(seconds)

    def _stop_waiting(self) -> None:
        for table in self._followed:
            if table.waiting:
                table.waiting.cancel()
