from datetime import datetime

import pytest

from polyhall.school.directory.school_years import year_at_closing
from polyhall_proto import pb


def at(day):
    return int(datetime.fromisoformat(f"{day}T12:00Z").timestamp() * 1000) if day else 0


@pytest.mark.parametrize(
    ("created", "closed", "year"),
    [
        ("2024-08-20", "2025-06-10", 2025),
        ("2024-08-20", "2025-09-02", 2025),
        ("2025-08-20", "2025-09-02", 2026),
        ("2025-08-20", "2025-12-19", 2026),
        (None, "2025-08-25", 2025),
    ],
)
def test_a_class_belongs_to_the_year_in_which_it_was_taught(created, closed, year):
    assert year_at_closing(pb.SchoolClass(created_at=at(created), removed_at=at(closed))) == year
