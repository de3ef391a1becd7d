"""The way in: files become sheets, sheets tell their format, and the format fills a draft."""

from pathlib import Path

from polyhall.school.rosters.draft import Draft
from polyhall.school.rosters.files.sources import open_sheets
from polyhall.school.rosters.formats import class_list, clever, oneroster, sds_classic
from polyhall.school.rosters.layouts import recognize
from polyhall.school.rosters.roster import Roster
from polyhall_proto.wording import Language

_FAMILIES = (oneroster.FAMILY, sds_classic.FAMILY, clever.FAMILY)


def read_roster(
    source: Path | bytes, *, class_name: str = "", language: Language = Language.ENGLISH
) -> Roster:
    """Read a folder, a zip or one file, or raise BadRoster.

    `class_name` names the class of a teacher's list that does not name its own. Failing that, the
    class gets a name in `language`.
    """
    draft = Draft()
    sheets = open_sheets(source)
    export = recognize(sheets, _FAMILIES, draft.warnings)
    if export is None or clever.is_class_list(export):
        return class_list.read(sheets, Draft(), class_name, language)
    return export.family.read(export, draft)
