"""How a list says that a pupil has left."""

import re

from polyhall.school.rosters.files.sheet import keyword
from polyhall.school.rosters.table import RosterRow

_LEFT = re.compile(
    r"(withdr[ae]w|inactiv|drop|transferredout|graduat|exit|unenrol|disenrol|notenrol|notactive"
    r"|noshow|deleted|removed|archived|former|dad[oa]debaja|retirad|trasladad|egresad).*"
    r"|transferred|left|leaver|moved|movedaway|concluded|wd|w|baja(temporal|definitiva)?"
)
_YES = frozenset({"yes", "y", "true", "t", "1", "x", "si", "s"})
_NO = frozenset({"no", "n", "false", "f", "0", "i"})
# By header: what else means that they have left.
_LEFT_UNDER = {
    **dict.fromkeys(("active", "isactive", "enrolled", "activo"), _NO),
    **dict.fromkeys(("inactive", "withdrawn", "dropped", "baja"), _YES),
    **dict.fromkeys(("status", "studentstatus", "enrollmentstatus"), frozenset({"i"})),
    # PowerSchool's: 0 is active, and -1 has yet to start.
    "enrollstatus": frozenset({"1", "2", "3", "i"}),
}


def has_left(record: RosterRow) -> bool:
    """Any other word keeps the pupil: a column called "Status" may be about anything."""
    if not (cell := record["status"]) or cell.startswith("-"):
        return False
    header, word = keyword(record.table.spelling("status") or ""), keyword(cell)
    return bool(_LEFT.fullmatch(word)) or word in _LEFT_UNDER.get(header, ())
