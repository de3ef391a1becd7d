"""A teacher's own list of pupils."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from polyhall.school.rosters.draft import ENROLLMENTS, PEOPLE, Draft, read_person
from polyhall.school.rosters.files.sheet import Sheet, keyword, tidy
from polyhall.school.rosters.files.zips import SizeBudget
from polyhall.school.rosters.findings import BadRoster
from polyhall.school.rosters.formats import refusals
from polyhall.school.rosters.formats.list_headers import (
    class_heading,
    is_header,
    list_table,
    unnumbered,
)
from polyhall.school.rosters.formats.words import Bystander, role_of
from polyhall.school.rosters.limits import MAX_LIST_CELLS, MAX_LIST_ROWS
from polyhall.school.rosters.roster import Content, Format, Mode, Person, Role, Roster, SchoolClass
from polyhall.school.rosters.table import RosterRow, RosterTable
from polyhall_proto.wording import Language, Words

_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
# Rows that gradebooks and careful teachers put among the names.
_NOT_A_PUPIL = re.compile(
    r"(grand )?total\b.*|(count|(class )?average|promedio|date|points( possible)?)\W*\d*", re.I
)
_IDENTIFIERS = ("source_id", "email", "username")
_MY_CLASS = Words("", en="My class", es="Mi clase")


class _Entry(NamedTuple):
    record: RosterRow
    person: Person  # with no id yet
    role: Role
    school_class: SchoolClass


def read(sheets: Sequence[Sheet], draft: Draft, class_name: str, language: Language) -> Roster:
    _check_size(sheets)
    tables = _tables([sheet for sheet in sheets if sheet.head], draft)
    entries: list[_Entry] = []
    for table in tables:
        label = table.sheet.label
        if len(tables) > 1:
            home = _class_named(label or table.sheet.file)
        elif tidy(class_name):
            home = _class_named(tidy(class_name))
        else:
            # A file's name changes from one download to the next, so it stays out of the id.
            home = SchoolClass("class:", label or _MY_CLASS.worded(language))
        entries += _entries(table, home)
    if not entries:
        raise BadRoster(refusals.ListHasNoNames(), tables[0].sheet.file)
    draft.modes[Content.CLASSES] = Mode.BULK
    for (record, _, role, school_class), person in zip(entries, _identify(entries), strict=True):
        draft.modes[PEOPLE[role]] = draft.modes[ENROLLMENTS[role]] = Mode.BULK
        draft.classes.setdefault(school_class.id, school_class)
        draft.people.setdefault(person.id, person)
        draft.enroll(record, school_class.id, person.id, role)
    return draft.finish(Format.CLASS_LIST)


def _check_size(sheets: Sequence[Sheet]) -> None:
    """Unlike an export, a list is held in memory whole."""
    rows = SizeBudget(MAX_LIST_ROWS, refusals.TooManyListRows(most=MAX_LIST_ROWS))
    cells = SizeBudget(MAX_LIST_CELLS, refusals.TooManyListCells(most=MAX_LIST_CELLS))
    for sheet in sheets:
        for row in sheet.rows():
            rows.spend(1, sheet.file)
            cells.spend(len(row.cells), sheet.file)


def _tables(sheets: Sequence[Sheet], draft: Draft) -> list[RosterTable]:
    """The sheets that list names. A workbook often has others, of notes or marks."""
    if not sheets:
        raise BadRoster(refusals.NoRowsToRead())
    tables, refused = [], []
    for sheet in sheets:
        try:
            tables.append(list_table(sheet, draft.warnings))
        except BadRoster as refusal:
            refused.append(refusal)
            cause, file, row, _ = refusal.finding
            draft.warnings.add(refusals.SheetLeftOut(cause=cause), file, row)
    if not tables:
        raise refused[0]
    return tables


def _class_named(name: str) -> SchoolClass:
    return SchoolClass(f"class:{name.casefold()}", name)


def _entries(table: RosterTable, home: SchoolClass) -> Iterator[_Entry]:
    for row in table.sheet.head:
        above = tidy("".join(row.cells))
        if row.number < table.header.number and class_heading(above):
            home = _class_named(above.rstrip(":"))
    for record in table:
        if is_header(record):
            continue
        person = _named(record)
        filled = sum(map(bool, record.cells))
        if filled == 1 and class_heading(heading := "".join(record.cells)):
            home = _class_named(heading.rstrip(":"))
        elif not any(map(str.isalpha, person.name)) or _NOT_A_PUPIL.fullmatch(person.name):
            record.warn(refusals.RowHasNoName())
        elif not isinstance(role := role_of(record) or Role.STUDENT, Bystander):
            if person.name == person.family_name:
                record.warn(refusals.FirstNameMissing(), "given")
            school_class = _class_of(record)
            if school_class is None and "class" in table:
                record.warn(refusals.BlankClass(), "class")
            yield _Entry(record, person._replace(role=role), role, school_class or home)


def _class_of(record: RosterRow) -> SchoolClass | None:
    period = record["period"]
    if period.isdigit():
        period = f"{str(record.table.spelling('period')).capitalize()} {period.lstrip('0') or 0}"
    name = " - ".join(filter(None, (record["class"], period)))
    return _class_named(name) if name else None


def _named(record: RosterRow) -> Person:
    given, family, whole = (unnumbered(record[column]) for column in ("given", "family", "name"))
    if "family" not in record.table:
        given, whole = "", whole or given  # "Nombre" alone is the whole name
    elif not given and keyword(family) not in map(keyword, [whole, *whole.split()]):
        given, whole = whole, ""  # "Name" beside "Surname" is the first name
    if whole and not given:
        given, family = _split(whole)
    family = f"{family} {record['second_family']}".strip()
    if (preferred := record["preferred_given"]) and (family or not whole):
        given = preferred
    name = f"{given} {family}".strip() or whole
    person = read_person(record, "", None)
    return person._replace(name=name, family_name=family)


def _split(whole: str) -> tuple[str, str]:
    """The parts of "Last, First". Without a comma nobody can tell where they divide."""
    parts = [part for part in map(str.strip, whole.split(",")) if part]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    names = [part for part in parts if part not in suffixes]
    if len(names) < 2:
        return "", ""
    return " ".join(names[1:]), " ".join([names[0], *suffixes])


def _identify(entries: Sequence[_Entry]) -> Iterator[Person]:
    """Each entry's person, with an id that survives sorting the list and adding to it.

    With nothing but a name to go on, two rows are two children: merging them would show one
    child's work to another.
    """
    owners: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for entry in entries:
        for field in _IDENTIFIERS:
            owners[field, getattr(entry.person, field)].add(entry.person.name.casefold())
    namesakes: Counter[str] = Counter()
    seen = set()
    for record, person, role, school_class in entries:
        values = {field: getattr(person, field) for field in _IDENTIFIERS}
        for field, value in values.items():
            if value and len(owners[field, value]) > 1:  # a row number, or a parent's address
                column = field.removeprefix("source_")
                record.warn(refusals.IdentifierShared(), column)
                values[field] = ""
                person = person._replace(absent=person.absent | {field})
        key = next((f"{field}:{value}" for field, value in values.items() if value), None)
        if key is None:
            name = person.name.casefold()
            if name in seen:
                record.warn(refusals.NameRepeated())
            seen.add(name)
            key = f"{school_class.id}\t{name}"  # no cell has a tab in it
            namesakes[key] += 1
            key = f"{key}\t{namesakes[key]}"
        yield person._replace(id=f"{role}:{key}", **values)
