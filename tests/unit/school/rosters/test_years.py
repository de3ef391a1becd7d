"""What an export says of time, of schools and of those who run them, and what it leaves unsaid."""

from datetime import date, timedelta

import pytest

from polyhall.school.rosters.dates import today
from polyhall.school.rosters.reading import read_roster
from polyhall.school.rosters.roster import Content, Mode, Term
from tests.support.rosters import (
    CLEVER,
    MEMBERS,
    ONEROSTER_1_1,
    ONEROSTER_1_2,
    SDS_2,
    SDS_CLASSIC,
    manifest,
    members,
    places,
    read,
    without,
)

ENROLLMENTS = "sourcedId,classSourcedId,userSourcedId,role,endDate\ne1,c1,007,student,\n"


def ending(day, more=""):
    return read(ONEROSTER_1_1, enrollments=f'{ENROLLMENTS}e2,c1,008,student,"{day}"\n{more}')


@pytest.mark.parametrize(
    "day",
    [
        *("2001-10-02", "2001-10-02T00:00:00.000Z", "20011002", "10/2/2001", "2.10.01"),
        *("37166", "02-Oct-2001", "October 2, 2001", "10/2/2001 12:00:00 AM"),
    ],
)
def test_an_enrollment_that_has_ended_is_left_out_and_counted(day):
    roster = ending(day)
    assert members(roster) == {"Shapes": ["Pip Prism"]}
    assert (roster.ended_enrollments, roster.warnings, "008" in roster.people) == (1, [], True)


@pytest.mark.parametrize("day", ["", "0/0/0", "NULL", "9999-12-31", today() + timedelta(days=1)])
def test_an_enrollment_that_has_yet_to_end_is_kept(day):
    roster = ending(day)
    assert (len(roster.enrollments), roster.ended_enrollments, roster.warnings) == (2, 0, [])


@pytest.mark.parametrize(
    ("day", "kept", "warned"),
    [("2001-03-05", 2, 0), ("2001-03-04", 1, 0), ("02/04/2001", 2, 1), ("soon", 2, 1)],
)
def test_the_last_day_still_counts_and_a_date_in_doubt_ends_nothing(monkeypatch, day, kept, warned):
    monkeypatch.setattr("polyhall.school.rosters.dates.today", lambda: date(2001, 3, 5))
    roster = ending(day)
    assert (len(roster.enrollments), len(roster.warnings)) == (kept, warned)


def test_a_pupil_who_came_back_is_not_counted_as_ended():
    roster = ending("2001-10-02", "e3,c1,008,student,\n")
    assert (len(roster.enrollments), roster.ended_enrollments) == (2, 0)


def test_in_a_delta_an_enrollment_that_has_ended_is_a_deletion():
    roster = read(
        {},
        manifest=manifest("1.1", enrollments="delta"),
        enrollments=f"{ENROLLMENTS}e2,c1,008,student,2001-10-02\n",
    )
    assert roster.deletions.enrollments == {("c1", "008", "e2")}


def test_a_terms_or_a_roles_end_date_ends_nothing():
    roster = read(
        SDS_2,
        roles=SDS_2["roles.csv"]
        .replace("\n", ",2001-06-30\n")
        .replace("2001-06-30", "roleEndDate", 1),
        classes='sourcedId,orgSourcedId,title,sessionSourcedIds\nc1,o1,Shapes,"b,a"\n',
        academicSessions="""
            sourcedId,title,schoolYear,startDate,endDate
            a,Fall,2000-01,2000-09-01,2000-12-20
            b,Spring,2001,2001-01-08,2001-06-30
        """,
    )
    assert members(roster) == MEMBERS
    term = Term("Fall, Spring", 2001, date(2000, 9, 1), date(2001, 6, 30))
    assert roster.classes["c1"].term == term


@pytest.mark.parametrize("dates", ["9/1/2000,6/30/2001", "01/09/2000,30/06/2001"])
def test_a_sections_row_gives_its_term(dates):
    sds = "SIS ID,School SIS ID,Section Name,Term Name,Term StartDate,Term EndDate\nc1,o1,Shapes"
    clever = "School_id,Section_id,Teacher_id,Term_name,Term_start,Term_end\no1,c1,007"
    for roster in (
        read(SDS_CLASSIC, Section=f"{sds},Year,{dates}"),
        read(CLEVER, sections=f"{clever},Year,{dates}"),
    ):
        assert roster.classes["c1"].term == Term("Year", None, date(2000, 9, 1), date(2001, 6, 30))


def test_a_faulty_file_of_terms_costs_only_the_terms():
    roster = read(ONEROSTER_1_1, academicSessions='sourcedId,title\na,"Fall\nb,Spring\n')
    assert (members(roster), places(roster)) == (MEMBERS, [("academicSessions.csv", 2, None)])


@pytest.mark.parametrize("export", [ONEROSTER_1_1, SDS_CLASSIC, CLEVER])
def test_administrators_are_kept_apart_from_teachers(export):
    roster = read(export)
    (ava,) = roster.administrators.values()
    assert (ava.name, ava.role, ava.id in roster.people) == ("Ava Apex", None, False)


def test_a_principal_who_teaches_is_one_person_with_their_schools():
    roles = ONEROSTER_1_2["roles.csv"] + "r5,,t1,primary,principal,o2\n"
    roster = read(ONEROSTER_1_2, roles=roles)
    assert (list(roster.administrators), members(roster)) == (["t1"], MEMBERS)
    assert "o2" in roster.administrators["t1"].school_ids


def test_of_clevers_staff_only_those_who_lead_are_administrators():
    staff = """
        School_id,Staff_id,Staff_email,First_name,Last_name,Title
        o1,s1,ava@example.org,Ava,Apex,Assistant Principal
        o2,s1,ava@example.org,Ava,Apex,Assistant Principal
        o1,s2,nan@example.org,Nan,Node,Nurse
    """
    (ava,) = read(CLEVER, staff=staff).administrators.values()
    assert (ava.email, ava.school_ids) == ("ava@example.org", ("o1", "o2"))
    assert read(without(CLEVER, "staff.csv")).modes[Content.ADMINISTRATORS] is Mode.ABSENT


def test_a_districts_office_is_no_school():
    orgs = ONEROSTER_1_1["orgs.csv"] + "d1,,Hexagon County,district\n"
    assert read(ONEROSTER_1_1, orgs=orgs).schools == {"o1": "Hexagon Hill"}


def test_a_column_that_is_absent_is_not_one_that_is_empty():
    (pip,) = read_roster(b"Name,Email\nPip Prism,\n").people.values()
    assert ("email" in pip.absent, "source_id" in pip.absent) == (False, True)


def test_hidden_characters_leave_a_name_but_not_the_id_that_an_earlier_release_made_of_it():
    roster = read_roster("Name,Class\nPip\u3164 Prism\u200d,4B\u2800\n\u3164,4B\n".encode())
    assert members(roster) == {"4B": ["Pip Prism"]}
    assert list(roster.people) == ["student:class:4b\u2800\tpip\u3164 prism\u200d\t1"]
