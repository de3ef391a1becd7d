"""The query parameter that says whose clocks and calendars to go by."""

from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from fastapi import Query

from polyhall_proto.problems import InvalidRequest

TimeZone = Annotated[
    str, Query(max_length=64, description="An IANA name, such as `America/Chicago`.")
]


class UnknownTimeZone(InvalidRequest):
    parameter: str = "time_zone"
    en = "That time zone is not known. Give a name such as America/Chicago."
    es = "No se conoce esa zona horaria. Indica un nombre como America/Chicago."


def zone_named(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError, TypeError):
        raise UnknownTimeZone from None
