"""A pupil's name, from whichever columns a list has for it."""

import re

from polyhall.school.rosters.files.sheet import keyword
from polyhall.school.rosters.table import RosterRow

_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_NUMBERING = re.compile(r"^(\d{1,3}[.)]? +|\d{1,3}[.)]|[-•*] +)(?=\D)")
_NOTHING = re.compile(r"n/a|none|same|ningun[oa]|\W*", re.IGNORECASE)


def unnumbered(name: str) -> str:
    return _NUMBERING.sub("", name)


def name_in(record: RosterRow) -> tuple[str, str]:
    """The name that they go by, and their family name if it can be told."""
    given, family, whole = (unnumbered(record[column]) for column in ("given", "family", "name"))
    if "family" not in record.table:
        given, whole = "", whole or given  # "Nombre" alone is the whole name
    elif not given and keyword(family) not in map(keyword, [whole, *whole.split()]):
        given, whole = whole, ""  # "Name" beside "Surname" is the first name
    if whole and not given:
        given, family = _split(whole)
    family = _preferred(record, "family") or f"{family} {record['second_family']}".strip()
    if preferred := _preferred(record, "given"):
        words = whole.split()
        if not family and words[1:] and (len(words) == 2 or preferred.endswith(f" {words[-1]}")):
            family = words[-1]
        if family or not whole:
            given = preferred.removesuffix(f" {family}")  # some write the whole name there
    return f"{given} {family}".strip() if given or not whole else whole, family


def _preferred(record: RosterRow, part: str) -> str:
    name = record[f"preferred_{part}"].strip('"“”()')
    return "" if _NOTHING.fullmatch(name) else name


def _split(whole: str) -> tuple[str, str]:
    """The parts of "Last, First". Without a comma nobody can tell where they divide."""
    parts = [part for part in map(str.strip, whole.split(",")) if part]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    names = [part for part in parts if part not in suffixes]
    if len(names) < 2:
        return "", ""
    return " ".join(names[1:]), " ".join([names[0], *suffixes])
