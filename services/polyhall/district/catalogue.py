"""Every table of a district. A backup copies these a page at a time, and any other in one piece."""

from typing import Any

from polyhall.district import tables
from polyhall.district.lessons.register import LESSONS
from polyhall.district.privacy.erasure import ERASURES
from polyhall.district.privacy.retention import RETENTION, REWRITE_OWED
from polyhall.district.reports.projection import GAMES, MARKS
from polyhall.eventlog.records import Table

EVERY_TABLE: list[Table[Any]] = [
    tables.DISTRICT,
    tables.PROVIDER,
    tables.KEYS,
    tables.PEOPLE,
    tables.KEYRINGS,
    tables.CLASSES,
    tables.IMPORTS,
    LESSONS,
    GAMES,
    MARKS,
    ERASURES,
    RETENTION,
    REWRITE_OWED,
]
