"""Which school year a class belongs to, when no roster says. A year is named for when it ends."""

from datetime import UTC, datetime

from polyhall_proto import pb

_JULY, _OCTOBER = 7, 10


def year_at_closing(school_class: pb.SchoolClass) -> int:
    """Last year's classes are often closed only by this year's first import, in September."""
    closed = _year_of(school_class.removed_at, begins_in=_OCTOBER)
    return max(closed, _year_of(school_class.created_at, begins_in=_JULY))


def _year_of(milliseconds: int, *, begins_in: int) -> int:
    day = datetime.fromtimestamp(milliseconds / 1000, UTC)
    return day.year + (day.month >= begins_in)
