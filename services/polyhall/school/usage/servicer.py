"""The methods of `UsageService`."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from zoneinfo import ZoneInfo

from polyhall.infra.redis.records import ALL, Records
from polyhall.play.context import Context, Servicer
from polyhall.school.directory.refusals import NoSuchSchool
from polyhall.school.directory.store import CLASSES, CURRENT, SCHOOLS, school_term
from polyhall.school.directory.visibility import Directory
from polyhall.school.history.copy import history_of
from polyhall.school.history.sql.activity import Activity, activity_by_class, scope_of
from polyhall.school.weeks import Week, weeks_from
from polyhall_proto import pb

_NO_SCHOOL = ""
_QUERIES_AT_ONCE = 2
"""So that the database has threads left for lists and reports."""


class UsageServicer(Servicer):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._history, self._turns = history_of(context), asyncio.Semaphore(_QUERIES_AT_ONCE)

    async def get_usage(self, request: pb.UsageRequest) -> pb.Usage:
        directory = Directory(self._storage, request.principal)
        records, schools = directory.records, await _schools(directory, request.school_id)
        is_whole_district = directory.sees_all and not request.school_id
        classes = await _classes(records, None if is_whole_district else schools)
        class_ids = None if is_whole_district else [each.id for each in classes]
        homes = {pupil: each.id for each in classes if each.school_id for pupil in each.pupil_ids}
        scope = await self._history.ask(records.district_id, scope_of, class_ids, homes)
        first = date.fromisoformat(request.first_week)
        counter = _Counter(schools)
        school_of: dict[str | None, str] = {each.id: each.school_id for each in classes}

        async def read(week: Week) -> dict[str | None, Activity]:
            async with self._turns:
                return await self._history.read(activity_by_class, scope, week.since, week.until)

        # Week by week, so that no query is long and memory holds few weeks' lists.
        weeks = weeks_from(first, request.weeks, ZoneInfo(request.time_zone))
        for start in range(0, len(weeks), _QUERIES_AT_ONCE):
            some = weeks[start : start + _QUERIES_AT_ONCE]
            for week, by_class in zip(some, await asyncio.gather(*map(read, some)), strict=True):
                new = [id_ for id_ in by_class if id_ and id_ not in school_of]
                school_of |= {
                    row.id: row.body.school_id for row in await records.many(CLASSES, new)
                }
                counter.add(week, by_class, school_of)
        return counter.usage(request.time_zone)


class _Counter:
    def __init__(self, schools: Sequence[pb.School]) -> None:
        self._weeks: list[pb.UsageWeek] = []
        self._schools = {each.id: pb.SchoolUsage(id=each.id, name=each.name) for each in schools}
        self._schools[_NO_SCHOOL] = pb.SchoolUsage()
        self._totals: dict[str, Activity] = defaultdict(Activity)

    def add(
        self,
        week: Week,
        by_class: Mapping[str | None, Activity],
        school_of: Mapping[str | None, str],
    ) -> None:
        by_school: dict[str, Activity] = defaultdict(Activity)
        for class_id, activity in by_class.items():
            school_id = school_of.get(class_id, _NO_SCHOOL)
            by_school[school_id if school_id in self._schools else _NO_SCHOOL] |= activity
        for school_id, school in self._schools.items():
            school.weeks.add(week=str(week.monday), counts=_counts([by_school[school_id]]))
            self._totals[school_id] |= by_school[school_id]
        self._weeks.append(pb.UsageWeek(week=str(week.monday), counts=_counts(by_school.values())))

    def usage(self, time_zone: str) -> pb.Usage:
        for school_id, school in self._schools.items():
            school.total.CopyFrom(_counts([self._totals[school_id]]))
        return pb.Usage(
            time_zone=time_zone,
            total=_counts(self._totals.values()),
            weeks=self._weeks,
            schools=[each for each in self._schools.values() if each.id or each.total.games],
        )


def _counts(activities: Collection[Activity]) -> pb.UsageCounts:
    whole = Activity()
    for activity in activities:
        whole |= activity
    return pb.UsageCounts(
        teachers=len(whole.teachers),
        pupils=len(whole.seated),
        lessons=len(whole.lessons),
        games=whole.games,
    )


async def _schools(directory: Directory, school_id: str) -> list[pb.School]:
    """Those that are asked for and may be seen, in the order of their names."""
    if directory.sees_all:
        rows = await directory.records.find(SCHOOLS, ALL)
    else:
        rows = await directory.records.many(SCHOOLS, list(await directory.own_school_ids()))
    if school_id and not (rows := [row for row in rows if row.id == school_id]):
        raise NoSuchSchool
    return sorted((row.body for row in rows), key=lambda each: (each.name.casefold(), each.id))


async def _classes(records: Records, schools: Sequence[pb.School] | None) -> list[pb.SchoolClass]:
    """All of these schools' classes or, with `None`, the district's open ones."""
    if schools is None:
        return [row.body for row in await records.find(CLASSES, CURRENT)]
    terms = [school_term(each.id, removed=removed) for each in schools for removed in (False, True)]
    return [row.body for term in terms for row in await records.find(CLASSES, term)]
