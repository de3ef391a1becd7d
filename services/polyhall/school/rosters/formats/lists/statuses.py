"""How a list says that a pupil has left."""

import re
from collections.abc import Sequence

from polyhall.school.rosters.dates import has_passed
from polyhall.school.rosters.files.sheet import keyword, tidy
from polyhall.school.rosters.formats import refusals
from polyhall.school.rosters.table import RosterRow, RosterTable

_LEFT = re.compile(
    r"(withdr[ae]w|inactiv|deactiv|drop|transfer(red)?out|graduat|exit|unenrol|disenrol|noshow"
    r"|(not|nolonger)(enrol|activ)|(tobe)?deleted|removed|archived|former|expelled|offroll"
    r"|(dad[oa])?debaja|retirad|trasladad|egresad).*|left(the)?(school|district|class)?"
    r"|moved(away|out)?|transferred|leaver|concluded|wdn?|w|baja(temporal|definitiva)?"
)
_HERE = re.compile(r"(activ|enrol|current|onroll|new|inscrit|matriculad|transfer(red)?in).*|a|alta")
# Unlike a mark or a letter, these say the same under any header.
_PLAINLY_LEFT = re.compile(
    r"\s*(withdr[ae]wn?|inactiv[eoa]|dropped|unenrolled|transferred|retirad[oa])\b", re.IGNORECASE
)
_YES = frozenset({"yes", "y", "true", "t", "1", "x", "si", "s"})
_NO = frozenset({"no", "n", "false", "f", "0", "i"})
_ASKING_IF_HERE = ("active", "isactive", "enrolled", "currentlyenrolled", "activo")
_ASKING_IF_LEFT = ("inactive", "withdrawn", "dropped", "exited", "left", "baja")
# By header: what else means that they have left, and what that they have not.
_ANSWERS = {
    **dict.fromkeys(_ASKING_IF_HERE, (_NO, _YES)),
    **dict.fromkeys(_ASKING_IF_LEFT, (_YES, _NO)),
    # PowerSchool's, in which -1 has yet to start.
    "enrollstatus": (frozenset({"1", "2", "3", "i"}), frozenset({"0"})),
}
_OTHER_ANSWERS = (frozenset({"i"}), _YES)


def has_left(record: RosterRow) -> bool | None:
    """None for an unknown word: a column called "Status" may be about anything."""
    if not (word := keyword(cell := record["status"])) or cell.startswith("-"):
        return False
    header = keyword(record.table.spelling("status") or "")
    left, here = _ANSWERS.get(header, _OTHER_ANSWERS)
    if word in left or _LEFT.fullmatch(word) or (header in _ASKING_IF_LEFT and has_passed(cell)):
        return True
    return False if word in here or _HERE.fullmatch(word) else None


def warn_of_doubtful_statuses(table: RosterTable, records: Sequence[RosterRow]) -> None:
    """Unknown words among known ones, and plain words in a column that is not read."""
    unknown = [record for record in records if has_left(record) is None]
    if len(unknown) < len(records):
        for record in unknown:
            record.warn(refusals.MayHaveLeft(), "status")
    for place, header in enumerate(tidy(cell)[:80] for cell in table.header.cells):
        if place in table.positions.values() or not header:
            continue
        left, _ = _ANSWERS.get(keyword(header), ((), ()))
        for record in records:
            cell = record.cells[place]
            if (_PLAINLY_LEFT.match(cell) or cell.casefold() in left) and not has_left(record):
                table.warnings.add(refusals.MayHaveLeft(), table.sheet.file, record.number, header)
