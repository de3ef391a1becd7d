"""A due date is a day in the teacher's time zone, and lasts until that day ends."""

import re
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from polyhall.school.assignments import refusals

MOST_DAYS = 366
_DAY = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}")


def due_at(due_on: str, time_zone: str, now: int) -> int:
    """The first millisecond at which work is late."""
    day, zone = _day(due_on), _zone(time_zone)
    if abs(day - datetime.fromtimestamp(now / 1000, zone).date()).days > MOST_DAYS:
        raise refusals.DueDateTooFar(most_days=MOST_DAYS)
    return int(datetime.combine(day + timedelta(days=1), time(), zone).timestamp()) * 1000


def _day(text: str) -> date:
    try:
        if _DAY.fullmatch(text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise refusals.DueDateNotADay


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError, TypeError):
        raise refusals.DueInUnknownZone from None
