"""Dates as exports and spreadsheets write them."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

from polyhall.infra.clock import now
from polyhall.school.rosters import refusals
from polyhall.school.rosters.table import RosterRow

_HOUR_MILLISECONDS = 60 * 60 * 1000
_TIME_OF_DAY = re.compile(r"[T ]\d{1,2}:\d\d.*|(?<=\d)Z$")
_SEPARATORS = re.compile(r"[-/.,\s]+")
_FORMS = (
    *("%Y %m %d", "%m %d %Y", "%d %m %Y", "%m %d %y", "%d %m %y"),
    *("%d %b %Y", "%d %b %y", "%b %d %Y", "%d %B %Y", "%B %d %Y", "%A %B %d %Y"),
)
_SERIAL = re.compile(r"[3-7][0-9]{4}([.,][0-9]+)?")  # a date cell that has lost its format
_SPREADSHEETS_EPOCH = date(1899, 12, 30)
_NO_DATE = re.compile(r"[0\W]*")  # PowerSchool writes 0/0/0


@lru_cache(maxsize=4096)
def readings(text: str) -> tuple[date, ...]:
    """Each day that the text may mean: 01/02/2024 has two, with the month first in the first."""
    if _SERIAL.fullmatch(text):
        return (_SPREADSHEETS_EPOCH + timedelta(days=int(text[:5])),)
    plain = _SEPARATORS.sub(" ", _TIME_OF_DAY.sub("", text)).strip()
    found: dict[date, None] = {}
    for form in ("%Y%m%d",) if plain.isdigit() and len(plain) == 8 else _FORMS:
        with suppress(ValueError):
            found[datetime.strptime(plain, form).replace(tzinfo=UTC).date()] = None
    return tuple(found)


def today() -> date:
    """In the last time zone, since a school's own is not known and nobody may leave early."""
    return _day_of(now() // _HOUR_MILLISECONDS - 12)


@lru_cache(maxsize=1)
def _day_of(hour: int) -> date:
    return datetime.fromtimestamp(hour * _HOUR_MILLISECONDS / 1000, UTC).date()


def has_ended(record: RosterRow) -> bool:
    """Whether the row's own end date has passed, in whichever way it is read."""
    answer = has_passed(record["ends"])
    if answer is None:
        record.warn(refusals.EndDateUnclear(), "ends")
    return bool(answer)


def has_passed(text: str) -> bool | None:
    """None if it is no date, or its readings disagree."""
    return _is_before(text, today()) if text else False


@lru_cache(maxsize=4096)
def _is_before(text: str, day: date) -> bool | None:
    if _NO_DATE.fullmatch(text):
        return False
    answers = {each < day for each in readings(text)}
    return answers.pop() if len(answers) == 1 else None
