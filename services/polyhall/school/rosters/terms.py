"""When a class meets. A term's dates tell one school year from the next, and end nothing."""

import re
from collections.abc import Sequence
from datetime import date

from polyhall.school.rosters.dates import readings
from polyhall.school.rosters.roster import Term
from polyhall.school.rosters.table import RosterRow

_YEARS = re.compile(r"(\d{4})(\s*[-/–]\s*(\d\d|\d{4}))?")


def read_term(record: RosterRow) -> Term | None:
    starts, ends = readings(record["term_starts"]), readings(record["term_ends"])
    # One date that can only be read day first shows that the other is too.
    place = -1 if _is_day_first(record, "term_starts") or _is_day_first(record, "term_ends") else 0
    term = Term(
        record["term"],
        _school_year(record["school_year"]),
        starts[place] if starts else None,
        ends[place] if ends else None,
    )
    return term if any(term) else None


def joined(terms: Sequence[Term]) -> Term | None:
    """The whole time of a class that meets in several."""
    if len(terms) < 2:
        return terms[0] if terms else None
    days: list[date] = [day for term in terms for day in (term.starts, term.ends) if day]
    return Term(
        ", ".join(filter(None, (term.name for term in terms))),
        max(filter(None, (term.school_year for term in terms)), default=None),
        min(days, default=None),
        max(days, default=None),
    )


def _is_day_first(record: RosterRow, column: str) -> bool:
    first = re.match(r"\d\d(?=\D)", record[column])
    return first is not None and int(first[0]) > 12


def _school_year(text: str) -> int | None:
    """OneRoster asks for the later year alone, but many write both."""
    years = _YEARS.fullmatch(text)
    if years is None:
        return None
    return int(years[1]) + (bool(years[3]) and not years[1].endswith(years[3]))
