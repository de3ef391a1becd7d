"""From a list's sheets to a roster."""

import re
from collections.abc import Iterator, Sequence

from polyhall.school.rosters.choices import Choices
from polyhall.school.rosters.dates import has_ended
from polyhall.school.rosters.draft import ENROLLMENTS, PEOPLE, Draft, read_person
from polyhall.school.rosters.files.sheet import Sheet, SheetRow, tidy
from polyhall.school.rosters.files.zips import SizeBudget
from polyhall.school.rosters.findings import BadRoster, Warnings
from polyhall.school.rosters.formats import refusals
from polyhall.school.rosters.formats.lists.classes import ClassCells, class_named
from polyhall.school.rosters.formats.lists.gradebooks import (
    Canvas,
    is_label,
    is_preview_user,
    labelled_class,
)
from polyhall.school.rosters.formats.lists.headers import class_heading, is_header
from polyhall.school.rosters.formats.lists.identities import Entry, identify
from polyhall.school.rosters.formats.lists.layout import (
    ListLayout,
    known_layout,
    main_sheet,
    picked_layout,
    width_of,
)
from polyhall.school.rosters.formats.lists.names import name_in
from polyhall.school.rosters.formats.lists.statuses import has_left, warn_of_doubtful_statuses
from polyhall.school.rosters.formats.words import Bystander, role_of
from polyhall.school.rosters.limits import MAX_LIST_CELLS, MAX_LIST_ROWS
from polyhall.school.rosters.roster import Content, Format, Mode, Person, Role, Roster, SchoolClass
from polyhall.school.rosters.table import RosterRow, RosterTable
from polyhall_proto.names import clean_name
from polyhall_proto.wording import Language, Words

# Rows that gradebooks and careful teachers put among the names.
_NOT_A_PUPIL = re.compile(
    r"(grand )?total\b.*|(count|(class )?average|promedio|date|points( possible)?"
    r"|puntos posibles)\W*\d*",
    re.I,
)
_MY_CLASS = Words("", en="My class", es="Mi clase")


def read_list(
    sheets: Sequence[Sheet], class_name: str, language: Language, choices: Choices
) -> Roster:
    draft = Draft()
    layouts = _layouts(filled_sheets(sheets), choices, draft.warnings)
    entries: list[Entry] = []
    for table, title, *_ in layouts:
        label = table.sheet.label
        if len(layouts) > 1:
            home = class_named(label or table.sheet.file)
        elif clean_name(class_name):
            home = class_named(tidy(class_name))
        else:
            # A file's name changes from one download to the next, so it stays out of the id.
            home = SchoolClass("class:", clean_name(label) or _MY_CLASS.worded(language))
        if clean_name(title):
            home = class_named(title)._replace(former_ids=(home.id,))
        entries += _entries(table, home)
    # Leavers are identified too, or a namesake would move up into their place.
    for entry, person in zip(entries, identify(entries), strict=True):
        _enroll(draft, entry, person)
    if not draft.people:
        cause = refusals.EveryoneHasLeft() if entries else refusals.ListHasNoNames()
        raise BadRoster(cause, layouts[0].table.sheet.file)
    draft.modes[Content.CLASSES] = Mode.BULK
    return draft.finish(Format.CLASS_LIST)


def filled_sheets(sheets: Sequence[Sheet]) -> list[Sheet]:
    """Unlike an export, a list is held in memory whole, so its size is checked first."""
    rows = SizeBudget(MAX_LIST_ROWS, refusals.TooManyListRows(most=MAX_LIST_ROWS))
    cells = SizeBudget(MAX_LIST_CELLS, refusals.TooManyListCells(most=MAX_LIST_CELLS))
    for sheet in sheets:
        for row in sheet.rows():
            rows.spend(1, sheet.file)
            cells.spend(len(row.cells), sheet.file)
    filled = [sheet for sheet in sheets if sheet.head]
    if not filled:
        raise BadRoster(refusals.NoRowsToRead())
    return filled


def _layouts(sheets: Sequence[Sheet], choices: Choices, warnings: Warnings) -> list[ListLayout]:
    """Of the sheets that list names. A workbook often has others, of notes or marks."""
    picked_width = width_of(main_sheet(sheets).head) if choices.columns else None
    layouts, refused = [], []
    for sheet in sheets:
        try:
            if width_of(sheet.head) == picked_width:
                layouts.append(picked_layout(sheet, choices, warnings))
            else:
                layouts.append(known_layout(sheet, warnings))
        except BadRoster as refusal:
            refused.append(refusal)
            cause, file, row, _ = refusal.finding
            warnings.add(refusals.SheetLeftOut(cause=cause), file, row)
    if not layouts:
        raise refused[0]
    return layouts


def _entries(table: RosterTable, home: SchoolClass) -> Iterator[Entry]:
    canvas = Canvas.of(table)
    records = [each for each in table if not is_header(each)]
    warn_of_doubtful_statuses(table, records)
    class_cells = ClassCells(records, is_canvas=canvas is not None)
    for record in records:
        if canvas and canvas.is_heading(record):
            continue
        name, family = name_in(record)
        filled = [cell for cell in record.cells if cell]
        if is_label(filled) or (len(filled) == 1 and class_heading(filled[0])):
            if clean_name(title := labelled_class([SheetRow(record.number, filled)])):
                home = class_named(title)
            else:
                record.warn(refusals.TitleAmongNames())
        elif not any(map(str.isalpha, clean_name(name))) or _NOT_A_PUPIL.fullmatch(name):
            record.warn(refusals.RowHasNoName())
        elif is_preview_user(record) or (canvas and canvas.is_test_student(record, name)):
            record.warn(refusals.GradebookTestStudent())
        elif not isinstance(role := role_of(record) or Role.STUDENT, Bystander):
            if name == family:
                record.warn(refusals.FirstNameMissing(), "given")
            person = _person(record, role)._replace(name=name, family_name=family)
            yield Entry(record, person, role, class_cells.classes_of(record) or [home])


def _person(record: RosterRow, role: Role) -> Person:
    record.check_id("id")
    record.check_id("username")
    person = read_person(record, "", role)
    # Brightspace keeps a spreadsheet from rounding its ids by putting a sign before them.
    if record.cells[-1] == "#":
        source_id, username = person.source_id.lstrip("#"), person.username.lstrip("#")
        return person._replace(source_id=source_id, username=username)
    return person


def _enroll(draft: Draft, entry: Entry, person: Person) -> None:
    record, _, role, classes = entry
    if has_left(record):
        record.warn(refusals.RowNotActive(), "status")
    elif has_ended(record):
        for school_class in classes:
            draft.leave_out_ended(school_class.id, person.id)
    else:
        # Only now, since an id that holds the name must stay as an earlier release made it.
        name, family = clean_name(person.name), clean_name(person.family_name)
        draft.people.setdefault(person.id, person._replace(name=name, family_name=family))
        draft.modes[PEOPLE[role]] = draft.modes[ENROLLMENTS[role]] = Mode.BULK
        for school_class in classes:
            draft.classes.setdefault(school_class.id, school_class)
            draft.enroll(record, school_class.id, person.id, role)
