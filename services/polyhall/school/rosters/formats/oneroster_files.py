"""The files of a OneRoster export, and what its manifest says of them."""

from polyhall.school.rosters.files.sheet import keyword
from polyhall.school.rosters.findings import BadRoster, Warnings
from polyhall.school.rosters.formats import refusals
from polyhall.school.rosters.layouts import FileLayout, RosterExport
from polyhall.school.rosters.roster import Format, Mode
from polyhall.school.rosters.table import RosterRow, RosterTable

_RECORD = {"id": "sourcedId", "status": "status"}

MANIFEST = FileLayout(
    "manifest.csv",
    {"name": "propertyName", "value": "value"},
    required=("name", "value"),
    telltales="propertyName",
)
ORGS = FileLayout(
    "orgs.csv", {**_RECORD, "name": "name", "type": "type"}, ("id", "name"), "parentSourcedId"
)
SESSIONS = FileLayout(
    "academicSessions.csv",
    {
        "id": "sourcedId",
        "term": "title",
        "school_year": "schoolYear",
        "term_starts": "startDate",
        "term_ends": "endDate",
    },
    required=("id",),
)
USERS = FileLayout(
    "users.csv",
    {
        **_RECORD,
        "role": "role",
        "given": "givenName|firstName",
        "family": "familyName|lastName",
        "preferred_given": "preferredGivenName|preferredFirstName",
        "preferred_family": "preferredFamilyName|preferredLastName",
        "email": "email",
        "username": "username",
        "enabled": "enabledUser",
        "school": "orgSourcedIds|primaryOrgSourcedId",
    },
    required=("id",),
    telltales="givenName|familyName|enabledUser",
)
ROLES = FileLayout(
    "roles.csv",
    {
        **_RECORD,
        "person": "userSourcedId",
        "role": "role",
        "primary": "roleType|isPrimary",
        "school": "orgSourcedId",
    },
    required=("person", "role"),
    telltales="roleType|orgSourcedId",
)
CLASSES = FileLayout(
    "classes.csv",
    {
        **_RECORD,
        "name": "title",
        "code": "classCode",
        "school": "schoolSourcedId|orgSourcedId",
        "terms": "termSourcedIds|sessionSourcedIds",
    },
    required=("id", "name"),
    telltales="classType|classCode|termSourcedIds|sessionSourcedIds",
)
ENROLLMENTS = FileLayout(
    "enrollments.csv",
    {
        **_RECORD,
        "class": "classSourcedId",
        "person": "userSourcedId",
        "role": "role",
        "ends": "endDate",
    },
    required=("class", "person", "role"),
    telltales="classSourcedId",
)
LAYOUTS = (MANIFEST, ORGS, USERS, ROLES, CLASSES, ENROLLMENTS)


def format_of(export: RosterExport) -> Format:
    version = _manifest(export).get("onerosterversion")
    if version is None and not any("status" in table for table in export.tables.values()):
        return Format.ONEROSTER_1_1 if MANIFEST in export.tables else Format.SDS_2
    users = export.tables.get(USERS)
    roles_apart = ROLES in export.tables or (users is not None and "role" not in users)
    stated = version is not None and keyword(version["value"]).startswith("12")
    return Format.ONEROSTER_1_2 if stated or roles_apart else Format.ONEROSTER_1_1


def modes_of(export: RosterExport, warnings: Warnings) -> dict[FileLayout, Mode]:
    manifest = _manifest(export)
    modes = {}
    for layout in (USERS, ROLES, CLASSES, ENROLLMENTS):
        table = export.tables.get(layout)
        if entry := manifest.get("file" + layout.file.removesuffix(".csv")):
            modes[layout] = _stated_mode(entry, layout, table)
        else:
            modes[layout] = _implied_mode(table)
    if set(modes.values()) == {Mode.ABSENT} and not manifest:
        raise BadRoster(refusals.NoMainRosterFile())
    if modes[ROLES] is Mode.BULK:
        export.require(USERS, because=ROLES)
    if modes[ENROLLMENTS] is Mode.BULK:
        export.require(USERS, because=ENROLLMENTS)
        export.require(CLASSES, because=ENROLLMENTS)
    if modes[CLASSES] is Mode.BULK and modes[ENROLLMENTS] is Mode.ABSENT:
        warnings.add(refusals.NoEnrollmentsFile())
    return modes


def _manifest(export: RosterExport) -> dict[str, RosterRow]:
    return {keyword(record["name"]): record for record in export.tables.get(MANIFEST, ())}


def _stated_mode(entry: RosterRow, layout: FileLayout, table: RosterTable | None) -> Mode:
    try:
        mode = Mode(keyword(entry["value"]) or _implied_mode(table))
    except ValueError:
        raise entry.refusal(refusals.UnknownManifestMode(), "value") from None
    if table is None and mode is not Mode.ABSENT:
        raise entry.refusal(refusals.ManifestFileMissing(file=layout.file), "value")
    if table is not None and mode is Mode.ABSENT:
        entry.warn(refusals.ManifestSaysAbsent(file=layout.file), "value")
    return mode


def _implied_mode(table: RosterTable | None) -> Mode:
    if table is None:
        return Mode.ABSENT
    if "status" not in table:
        return Mode.BULK
    # Only a delta should fill in statuses. Many bulk files do too, but taking a delta for bulk
    # would remove everyone whom it does not mention. So would an empty file.
    statuses = {bool(record["status"]) for record in table}
    if False in statuses:
        return Mode.BULK
    table.warnings.add(refusals.ReadAsDelta(), table.sheet.file)
    return Mode.DELTA
