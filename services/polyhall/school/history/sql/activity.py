"""Who was active in each class, for counting usage."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, Self

from sqlalchemy import ColumnElement, Connection, Text, case, cast, func, select

from polyhall.school.history.sql.people import in_parts
from polyhall.school.history.sql.schema import games, seats, teammates


@dataclass
class Activity:
    """Sets, as nobody counts twice when classes or weeks are put together. People are numbers."""

    teachers: set[str] = field(default_factory=set)
    seated: set[str] = field(default_factory=set)
    lessons: set[str] = field(default_factory=set)
    games: int = 0

    def __ior__(self, other: Self) -> Self:
        self.teachers |= other.teachers
        self.seated |= other.seated
        self.lessons |= other.lessons
        self.games += other.games
        return self


def activity_by_class(
    db: Connection, district_id: str, since: int, until: int, class_ids: Collection[str] | None
) -> dict[str | None, Activity]:
    """In these classes or, with `None`, in the whole district, which has games in no class too."""
    # A row for each class, with lists in it, is several times as quick as one for each seat.
    alone, in_teams = (
        select(_listed(table.c.person)).where(table.c.game == games.c.key).scalar_subquery()
        for table in (seats, teammates)
    )
    teacher = case((games.c.lesson_id.is_not(None), games.c.owner))
    lists = map(_listed, (teacher, alone, in_teams, games.c.lesson_id))
    query = (
        select(games.c.class_id, func.count(), *lists)
        .where(games.c.created_at >= since, games.c.created_at < until, games.c.status + 0 > 0)
        .group_by(games.c.class_id)
    )
    if class_ids is None:
        parts = [query.where(games.c.district_id == district_id)]
    else:
        parts = [query.where(games.c.class_id.in_(some)) for some in in_parts(class_ids)]
    return {
        class_id: Activity(_members(teachers), _members(people, members), _members(lessons), count)
        for part in parts
        for class_id, count, teachers, people, members, lessons in db.execute(part)
    }


def _listed(values: ColumnElement[Any]) -> ColumnElement[str]:
    return func.aggregate_strings(cast(values, Text), " ")


def _members(*lists: str | None) -> set[str]:
    return set(" ".join(filter(None, lists)).split())
