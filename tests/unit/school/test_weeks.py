from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from polyhall.school.weeks import weeks_from, weeks_touched
from polyhall_proto.problems import InvalidRequest

AUCKLAND = ZoneInfo("Pacific/Auckland")


def touched(since, until):
    start = since and datetime.fromisoformat(since)
    first, count = weeks_touched(start, datetime.fromisoformat(until), AUCKLAND)
    return str(first), count


@pytest.mark.parametrize(
    ("since", "until", "weeks"),
    [
        ("2025-09-01", "2025-09-08", ("2025-09-01", 1)),
        ("2025-09-07", "2025-09-09", ("2025-09-01", 2)),
        ("2025-12-31", "2026-01-02", ("2025-12-29", 1)),
        ("2025-09-07T13:00Z", "2025-09-09", ("2025-09-08", 1)),
        (None, "2025-09-03T10:00", ("2025-06-16", 12)),
    ],
)
def test_a_period_is_widened_to_whole_local_weeks(since, until, weeks):
    assert touched(since, until) == weeks


@pytest.mark.parametrize(
    ("since", "until", "reason"),
    [
        ("2025-09-08", "2025-09-08", "period_empty"),
        ("2020-01-01", "2025-01-01", "period_too_long"),
        ("0001-01-01T00:00Z", "2025-01-01", "period_out_of_range"),
        (None, "9999-12-31", "period_out_of_range"),
    ],
)
def test_a_period_that_cannot_be_counted_is_refused(since, until, reason):
    with pytest.raises(InvalidRequest) as refusal:
        touched(since, until)
    assert refusal.value.reason == reason


def test_weeks_follow_the_clocks_and_leave_no_gap():
    weeks = weeks_from(date(2025, 9, 15), 3, AUCKLAND)
    assert [(week.until - week.since) // 3_600_000 for week in weeks] == [168, 167, 168]
    assert [week.until for week in weeks[:-1]] == [week.since for week in weeks[1:]]
