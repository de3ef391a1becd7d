"""Columns that a list's sender picks, and the sample that they pick over."""

import pytest

from polyhall.school.rosters.choices import Choices
from polyhall.school.rosters.findings import BadRoster
from polyhall.school.rosters.formats.lists.sample import sample_of
from polyhall.school.rosters.reading import read_roster
from polyhall_proto import pb
from polyhall_proto.problems import InvalidRequest
from tests.support.rosters import members, workbook

BOTH = ["Cy Cone", "Pip Prism"]
GERMAN = b"Klasse 4b\n\nNachname;Vorname;Kennwort;Mail\nPrism;Pip;hunter2;x\nCone;Cy;hunter3;\n"


def picked(data, columns, first_row=None):
    return read_roster(data, choices=Choices.parse(columns=columns, first_row=first_row))


def test_only_the_picked_columns_are_read():
    with pytest.raises(BadRoster, match="No column of names"):
        read_roster(GERMAN)
    roster = picked(GERMAN, "last_name,first_name", 4)
    assert (members(roster), roster.warnings) == ({"My class": BOTH}, [])
    assert "hunter" not in repr(roster)


def test_a_pick_corrects_a_header_and_keeps_what_else_is_known_of_the_layout():
    data = b"Class:,Art\nFirst name,Last name,Hour,Active\nPrism,Pip,2,Y\nCone,Cy,2,N\n"
    assert members(picked(data, "last_name,first_name,,status")) == {"Art": ["Pip Prism"]}
    assert list(members(picked(data, "last_name,first_name,period"))) == ["Hour 2"]


def test_a_warning_names_a_picked_column_by_its_letter_and_quotes_no_row():
    roster = picked(b"Rex Rhombus,rex@example.org\nPip Prism,x\n", "name,email", 2)
    assert [(each.row, each.column) for each in roster.warnings] == [(2, "B")]


def test_picks_serve_every_sheet_of_the_same_shape():
    tabs = {"4A": [["Prism", "Pip"]], "4B": [["Cone", "Cy"]], "Notes": [["bring the long rulers"]]}
    roster = picked(workbook(tabs), "last_name,first_name")
    assert members(roster) == {"4A": ["Pip Prism"], "4B": ["Cy Cone"]}


def test_with_picks_a_file_that_looks_like_an_exports_is_a_list():
    data = b"sourcedId,givenName,familyName\n7,Pip,Prism\n"
    assert members(picked(data, "student_id,first_name,last_name")) == {"My class": ["Pip Prism"]}


@pytest.mark.parametrize(
    ("columns", "first_row", "reason"),
    [
        ("name,password", None, "unknown_list_column"),
        ("name" + "," * 100, None, "unknown_list_column"),
        ("name,email,email", None, "list_column_picked_twice"),
        ("skip,email", None, "no_names_picked"),
        ("", 2, "no_names_picked"),
    ],
)
def test_picks_that_make_no_sense_are_refused(columns, first_row, reason):
    with pytest.raises(InvalidRequest) as refused:
        Choices.parse(columns=columns, first_row=first_row)
    assert refused.value.reason == reason


def test_picks_beyond_the_file_are_refused():
    with pytest.raises(BadRoster, match="than the 4 that this list has"):
        picked(GERMAN, ",,,,name")
    with pytest.raises(BadRoster, match="no row with a name"):
        picked(GERMAN, "name", 99)


@pytest.mark.parametrize(
    "text",
    [
        "Title\n#,Last,First,Course,Section,Status\n1,Prism,Pip,Art,1,\n2,Cone,Cy,Art,2,Left",
        "Grado,Grupo,Nombre\n4,A,Pip Prism\n5,A,Cy Cone",
        "Class:,Art,\nStudent Num,Student Name,Score\n1,Pip Prism,",
        "Art,,,3 May\nOpen Classroom,,,Quiz\n,,,5\nPrism,Pip,s1@example.org,4",
        "Student,ID,SIS Login ID,Section\nPoints Possible,,,\nCy Cone,1,cy,4B\nTest Student,2,,4B",
        "Mrs. Tangent's class\n1,Pip,Prism,pip@example.org\n2,Cy,Cone,",
        "Prism, Pip\nCone, Cy",
        "Name\nPrism, Pip\nCone, Cy",
        "Name\nPip Prism\nCy Cone",
        "Period 1\nPip Prism\nPeriod 2\nCy Cone",
    ],
)
def test_sending_back_a_samples_own_columns_reads_the_same(text):
    sample = sample_of(pb.SampleRequest(file=text.encode()))
    choices = Choices(None, tuple(sample.columns), sample.first_row)
    again, first = read_roster(text.encode(), choices=choices), read_roster(text.encode())
    assert members(again) == members(first)


def test_a_sample_of_an_unknown_layout_starts_under_its_header():
    sample = sample_of(pb.SampleRequest(file=GERMAN))
    assert list(sample.columns) == [pb.LIST_COLUMN_SKIP] * 3 + [pb.LIST_COLUMN_EMAIL]
    assert (sample.first_row, [row.number for row in sample.rows]) == (4, [1, 3, 4, 5])
