"""Where a name divides, for lists in the order of surnames. A person has only one `name`."""

import re
from typing import NamedTuple

_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_PARTICLE = re.compile(
    r"al|bint?|d[aeiou]|d[ao]s|del|della|de[nr]|el|ibn|l[ae]|l[ao]s|san|st\.?|te[nr]|v[ao]n",
    re.IGNORECASE,
)


class NameParts(NamedTuple):
    first_name: str
    surname: str
    """Empty for someone who has a single name."""


def parts_of(name: str, family_name: str = "") -> NameParts:
    """A roster's `family_name` holds only while the name has it: they may have been renamed."""
    if family_name and f" {family_name} " in f" {name} ":
        before, _, after = f" {name} ".rpartition(f" {family_name} ")
        return NameParts(f"{before} {after}".strip(), family_name)
    surname, _, rest = map(str.strip, name.partition(","))
    if surname and rest and not _SUFFIX.fullmatch(rest):
        return NameParts(rest, surname)
    words = name.split()
    start = len(words) - 1
    if start > 0 and _SUFFIX.fullmatch(words[start]):
        start -= 1
    while start > 1 and _PARTICLE.fullmatch(words[start - 1]):
        start -= 1
    if start < 1:
        return NameParts(name, "")
    return NameParts(" ".join(words[:start]), " ".join(words[start:]))


def unless_guessed(name: str, family_name: str) -> str:
    """What is worth storing of a roster's word on the surname."""
    return family_name if family_name and parts_of(name).surname != family_name else ""
