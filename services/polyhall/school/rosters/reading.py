"""The way in: files become sheets, sheets tell their format, and the format fills a draft."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from polyhall.school.rosters.choices import NO_CHOICES, Choices
from polyhall.school.rosters.draft import Draft
from polyhall.school.rosters.files.encodings import encoding_words, is_unicode
from polyhall.school.rosters.files.refusals import NotUnicode
from polyhall.school.rosters.files.sheet import Sheet
from polyhall.school.rosters.files.sources import open_sheets
from polyhall.school.rosters.findings import RosterWarning
from polyhall.school.rosters.formats import clever, oneroster, sds_classic
from polyhall.school.rosters.formats.lists.reader import read_list
from polyhall.school.rosters.layouts import recognize
from polyhall.school.rosters.refusals import GarbledName
from polyhall.school.rosters.roster import Roster
from polyhall_proto.wording import Language

_FAMILIES = (oneroster.FAMILY, sds_classic.FAMILY, clever.FAMILY)


def read_roster(
    source: Path | bytes,
    *,
    class_name: str = "",
    language: Language = Language.ENGLISH,
    choices: Choices = NO_CHOICES,
) -> Roster:
    """Read a folder, a zip or one file, or raise BadRoster.

    `class_name` names the class of a teacher's list that does not name its own. Failing that, the
    class gets a name in `language`.
    """
    draft = Draft()
    sheets = open_sheets(source, choices.encoding)
    export = None if choices.columns else recognize(sheets, _FAMILIES, draft.warnings)
    if export is None or clever.is_class_list(export):
        roster = read_list(sheets, class_name, language, choices)
    else:
        roster = export.family.read(export, draft)
        sheets = export.sheets_read()
    if choices.encoding:
        return replace(roster, encoding=choices.encoding)
    return _with_guessed_encodings(roster, sheets)


def _with_guessed_encodings(roster: Roster, sheets: Sequence[Sheet]) -> Roster:
    guessed = [sheet for sheet in sheets if not is_unicode(sheet.encoding)]
    if not guessed:
        is_garbled = any(isinstance(each.cause, GarbledName) for each in roster.warnings)
        is_text = not any(sheet.is_grid for sheet in sheets)
        return replace(roster, encoding="utf-8") if is_garbled and is_text else roster
    warnings = [
        RosterWarning(NotUnicode(encoding=encoding_words(sheet.encoding)), sheet.file)
        for sheet in guessed
    ]
    return replace(roster, encoding=guessed[0].encoding, warnings=[*warnings, *roster.warnings])
