"""Weeks run from Monday to Sunday on one zone's clocks, so one may be an hour short or long."""

from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from polyhall_proto.problems import InvalidRequest

USUAL_WEEKS, MOST_WEEKS = 12, 160
_YEARS = range(2000, 3000)
_WEEK = timedelta(weeks=1)


class PeriodEmpty(InvalidRequest):
    parameter: str = "since"
    en = "The period must start before it ends."
    es = "El período debe empezar antes de terminar."


class PeriodTooLong(InvalidRequest):
    most: int
    parameter: str = "since"
    en = "At most {most} weeks are counted at a time. Choose a shorter period."
    es = "Se cuentan {most} semanas como máximo. Elige un período más corto."


class PeriodOutOfRange(InvalidRequest):
    parameter: str
    en = "Choose dates between the years 2000 and 2999."
    es = "Elige fechas entre los años 2000 y 2999."


class Week(NamedTuple):
    monday: date
    since: int
    until: int


def weeks_touched(since: datetime | None, until: datetime, zone: tzinfo) -> tuple[date, int]:
    """The first one's Monday, and how many. A time with no zone is on this one's clocks."""
    end = _local(until, zone, "until")
    last = _monday_of(end - timedelta(microseconds=1))
    if since is None:
        return last - (USUAL_WEEKS - 1) * _WEEK, USUAL_WEEKS
    if (start := _local(since, zone, "since")) >= end:
        raise PeriodEmpty
    if (count := (last - _monday_of(start)) // _WEEK + 1) > MOST_WEEKS:
        raise PeriodTooLong(most=MOST_WEEKS)
    return _monday_of(start), count


def weeks_from(first: date, count: int, zone: tzinfo) -> list[Week]:
    mondays = [first + n * _WEEK for n in range(count)]
    return [Week(day, _midnight(day, zone), _midnight(day + _WEEK, zone)) for day in mondays]


def weeks_over(since: int, until: int, zone: tzinfo) -> list[Week]:
    """Those that have some of this stretch of milliseconds."""
    first, last = (
        _monday_of(datetime.fromtimestamp(at // 1000, zone)) for at in (since, until - 1)
    )
    return weeks_from(first, (last - first) // _WEEK + 1, zone)


def _local(moment: datetime, zone: tzinfo, parameter: str) -> datetime:
    if moment.year not in _YEARS:
        raise PeriodOutOfRange(parameter=parameter)
    return moment.astimezone(zone).replace(tzinfo=None) if moment.tzinfo else moment


def _monday_of(moment: datetime) -> date:
    return moment.date() - timedelta(days=moment.weekday())


def _midnight(day: date, zone: tzinfo) -> int:
    return round(datetime.combine(day, time(), zone).timestamp()) * 1000
