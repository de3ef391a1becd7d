import pytest

from polyhall.school.rosters.findings import BadRoster
from polyhall.school.rosters.reading import read_roster
from polyhall.school.rosters.roster import Content, Mode
from polyhall.school.rosters.summary import summarize
from tests.benchmarks.roster_files import district_zip
from tests.support.rosters import (
    CLEVER,
    EXPORTS,
    MEMBERS,
    ONEROSTER_1_1,
    ONEROSTER_1_2,
    SDS_2,
    SDS_CLASSIC,
    members,
    places,
    read,
    without,
)


def with_rows(export, **rows):
    return read(export, **{name: export[f"{name}.csv"] + more for name, more in rows.items()})


@pytest.mark.parametrize("name", EXPORTS)
def test_each_format_is_told_from_its_files_and_gives_the_same_class(name):
    roster = read(EXPORTS[name])
    assert (roster.format, members(roster), roster.warnings) == (name, MEMBERS, [])
    assert set(roster.modes.values()) == {Mode.BULK}
    assert roster.schools[roster.classes["c1"].school_id] == "Hexagon Hill"


@pytest.mark.parametrize("name", EXPORTS)
def test_passwords_birthdays_and_families_are_not_kept(name):
    kept = repr(read(EXPORTS[name]))
    assert [word for word in ("hunter2", "2016", "gus") if word in kept] == []


@pytest.mark.parametrize("export", [SDS_CLASSIC, CLEVER])
def test_a_pupil_and_a_teacher_may_share_an_id(export):
    people = read(export).people
    assert (people["student:007"].name, people["teacher:007"].name) == ("Pip Prism", "Tess Tangent")
    assert people["student:007"].source_id == "007"


def test_clever_co_teachers_are_enrolled_and_a_nameless_section_takes_its_course():
    sections = """
        School_id,Section_id,Teacher_id,Teacher_2_id,Teacher_10_id,Course_name,Period
        o1,c1,007,007,9.0,Geometry,3
    """
    teachers = members(read(CLEVER, sections=sections))["Geometry - 3"][:-2]
    assert teachers == ["*Cy Cone", "*Tess Tangent"]


def test_sds_needs_no_names_and_reads_uk_headers():
    roster = read(
        SDS_CLASSIC,
        School="DfE Number,Name\no1,Hexagon Hill\n",
        Student="ID,School DfE Number,Username\n007,o1,PPrism\n",
        StudentEnrollment="Section ID,ID\nc1,007\n",
    )
    assert members(roster) == {"Shapes": ["*Tess Tangent", "PPrism"]}


def test_an_inactive_pupil_is_left_out_with_their_enrollments_and_one_warning():
    roster = with_rows(SDS_CLASSIC, Student="9,o1,Ex,Axis,ex,,Inactive,", StudentEnrollment="c1,9")
    assert (members(roster), places(roster)) == (MEMBERS, [("Student.csv", 4, "Status")])


def test_a_disabled_user_stays_on_the_roster_but_cannot_sign_in():
    people = with_rows(ONEROSTER_1_1, users="9,,FALSE,student,ex,Ex,Axis,,").people
    assert (people["9"].can_sign_in, people["007"].can_sign_in) == (False, True)


def test_an_administrator_who_teaches_a_class_is_a_teacher():
    roster = with_rows(ONEROSTER_1_1, enrollments="e4,,c1,a1,teacher")
    assert (roster.people["a1"].role, roster.others) == ("teacher", 1)


@pytest.mark.parametrize("user", ["g1", "007"])
def test_no_enrollment_makes_a_teacher_of_a_guardian_or_a_pupil(user):
    roster = with_rows(ONEROSTER_1_1, enrollments=f"e4,,c1,{user},teacher")
    assert members(roster) == MEMBERS
    assert places(roster) == [("enrollments.csv", 5, "userSourcedId")]


def test_the_primary_role_decides_between_pupil_and_teacher():
    roles = "r5,,007,secondary,teacher,o1\nr6,,008,primary,teacher,o2"
    assert members(with_rows(ONEROSTER_1_2, roles=roles)) == MEMBERS


def test_a_reused_id_keeps_the_first_person():
    roster = with_rows(ONEROSTER_1_1, users="007,,true,student,ex,Ex,Axis,,")
    assert (members(roster), places(roster)) == (MEMBERS, [("users.csv", 7, "sourcedId")])


def test_an_id_that_lost_its_leading_zeros_is_explained_and_not_guessed():
    roster = read(CLEVER, enrollments="School_id,Section_id,Student_id\no1,c1,7\n")
    assert members(roster) == {"Shapes": ["*Tess Tangent"]}
    assert "leading zeros" in roster.warnings[0].detail


def test_an_id_that_a_spreadsheet_rounded_is_refused():
    with pytest.raises(BadRoster, match=r"students.csv, row 5, column Student_id: .* rounded"):
        with_rows(CLEVER, students="o1,1.23457E+11,Axis,Ex")


def test_a_row_whose_cells_have_slipped_is_left_out():
    roster = with_rows(ONEROSTER_1_1, users="9,,true,student,ex,Ex,Axis, Jr.,,hunter2")
    assert "9" not in roster.people
    assert places(roster) == [("users.csv", 7, None)]


def test_warnings_of_one_kind_are_counted_after_twenty():
    warnings = with_rows(CLEVER, enrollments="o1,c1,404\n" * 25).warnings
    assert len(warnings) == 21
    assert warnings[-1].detail.startswith("And 5 more")


def test_a_part_that_was_not_sent_is_absent_not_empty():
    roster = read(without(SDS_CLASSIC, "TeacherRoster.csv"))
    assert roster.modes[Content.TEACHER_ENROLLMENTS] is Mode.ABSENT
    assert "TeacherRoster.csv" in roster.warnings[0].detail


@pytest.mark.parametrize(
    ("export", "missing"),
    [
        (ONEROSTER_1_1, "users.csv"),
        (SDS_2, "roles.csv"),
        (SDS_CLASSIC, "Student.csv"),
        (CLEVER, "teachers.csv"),
    ],
)
def test_a_file_that_others_depend_on_must_be_sent(export, missing):
    with pytest.raises(BadRoster, match=missing):
        read(without(export, missing))


def test_a_column_that_is_never_read_may_be_missing():
    assert read(CLEVER, enrollments="Section_id,Student_id\nc1,007\nc1,008\n") == read(CLEVER)


def test_a_bulk_roster_with_no_pupils_is_warned_of():
    roster = read(CLEVER, students="School_id,Student_id,Last_name\n")
    assert "has no students" in roster.warnings[-1].detail


def test_a_missing_column_is_named():
    with pytest.raises(BadRoster, match=r"classes.csv, row 1, column title"):
        read(ONEROSTER_1_1, classes="sourcedId,status,classType\nc1,,scheduled\n")


@pytest.mark.parametrize("other", [SDS_CLASSIC, CLEVER])
def test_two_exports_in_one_zip_are_refused(other):
    with pytest.raises(BadRoster, match="one export at a time"):
        read(CLEVER | {f"old/{name}": text for name, text in other.items()})


def test_the_benchmarks_district_reads_cleanly():
    summary = summarize(read_roster(district_zip(pupils=60)))
    assert (summary.students, summary.student_enrollments, summary.warnings) == (60, 360, [])
