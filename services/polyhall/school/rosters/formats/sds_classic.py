"""Microsoft School Data Sync's six classic files, with US or UK headers."""

from collections.abc import Iterator

from polyhall.school.rosters.draft import PEOPLE, Draft, role_scoped
from polyhall.school.rosters.formats import refusals
from polyhall.school.rosters.formats.words import is_gone
from polyhall.school.rosters.layouts import ExportFamily, FileLayout, RosterExport
from polyhall.school.rosters.refusals import ONE
from polyhall.school.rosters.roster import Content, Format, Mode, Person, Role, Roster
from polyhall.school.rosters.table import RosterRow, RosterTable
from polyhall.school.rosters.terms import read_term
from polyhall_proto.names import clean_name
from polyhall_proto.wording import Words

_RECORD = {"id": "SIS ID|ID", "school": "School SIS ID|School DfE Number", "status": "Status"}
_PERSON = {
    **_RECORD,
    "given": "First Name",
    "family": "Last Name",
    "username": "Username",
    "email": "Email",  # not Secondary Email, which is a home address and no way to sign in
}
_MEMBER = {"class": "Section SIS ID|Section ID", "person": "SIS ID|ID", "ends": "End Date"}

_SCHOOLS = FileLayout(
    "School.csv",
    {
        "id": "SIS ID|DfE Number|ID",
        "name": "Name",
        "principal": "Principal SIS ID|Principal ID",
        "principal_name": "Principal Name",
    },
    ("id", "name"),
    "School NCES_ID|Grade Low|Principal SIS ID",
)
_SECTIONS = FileLayout(
    "Section.csv",
    {
        **_RECORD,
        "name": "Section Name",
        "term": "Term Name",
        "term_starts": "Term StartDate",
        "term_ends": "Term EndDate",
    },
    ("id", "school", "name"),
    "Section Name",
)
_PEOPLE = {
    Role.STUDENT: FileLayout(
        "Student.csv", _PERSON, ("id", "school"), "Student Number|Graduation Year"
    ),
    Role.TEACHER: FileLayout(
        "Teacher.csv", _PERSON, ("id", "school"), "Teacher Number|Qualification"
    ),
}
_MEMBERS = {
    Role.STUDENT: FileLayout("StudentEnrollment.csv", _MEMBER, ("class", "person")),
    Role.TEACHER: FileLayout("TeacherRoster.csv", _MEMBER, ("class", "person")),
}


def _read(export: RosterExport, draft: Draft) -> Roster:
    tables = export.tables
    export.require(_SECTIONS, because=_SCHOOLS)
    draft.add_schools(tables.get(_SCHOOLS))
    if sections := tables.get(_SECTIONS):
        draft.modes[Content.CLASSES] = Mode.BULK
        for record, class_id in _active(sections, draft.classes_left_out):
            draft.add_class(record, class_id, record["name"], read_term(record))
    for role, layout in _PEOPLE.items():
        if people := tables.get(layout):
            draft.modes[PEOPLE[role]] = Mode.BULK
            for record, person_id in _active(people, draft.people_left_out, role):
                draft.add_person(record, person_id, role)
    for role, layout in _MEMBERS.items():
        export.require(_PEOPLE[role], because=layout)
        export.require(_SECTIONS, because=layout)
        if members := tables.get(layout):
            draft.add_members(members, role)
        elif sections:
            draft.warnings.add(refusals.NoEnrollmentsFileForRole(file=layout.file, role=ONE[role]))
    if (schools := tables.get(_SCHOOLS)) and "principal" in schools:
        draft.modes[Content.ADMINISTRATORS] = Mode.BULK
        for record in schools:
            _read_principal(record, draft)
    return draft.finish(Format.SDS_CLASSIC)


def _read_principal(school: RosterRow, draft: Draft) -> None:
    """A principal's id is a teacher's, though Teacher.csv need not list them."""
    source_id, name = school["principal"], clean_name(school["principal_name"])
    person_id = role_scoped(Role.TEACHER, source_id)
    person = draft.people.get(person_id) or Person(
        person_id, source_id, None, name, absent=frozenset({"email", "username", "can_sign_in"})
    )
    if source_id and person.name and person_id not in draft.people_left_out:
        draft.add_administrator(person._replace(school_ids=(school["id"],)))


def _active(
    table: RosterTable, left_out: set[str], role: Role | None = None
) -> Iterator[tuple[RosterRow, str]]:
    for record in table:
        if source_id := record.id("id"):
            full_id = role_scoped(role, source_id) if role else source_id
            if is_gone(record):
                record.warn(refusals.RowNotActive(), "status")
                left_out.add(full_id)
            else:
                yield record, full_id


FAMILY = ExportFamily(
    Words("sds_classic", en="School Data Sync classic", es="School Data Sync clásico"),
    marks="SIS ID|School DfE Number|DfE Number|Section ID",
    layouts=(_SCHOOLS, _SECTIONS, *_PEOPLE.values(), *_MEMBERS.values()),
    read=_read,
)
