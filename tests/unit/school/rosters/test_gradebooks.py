"""Lists as gradebooks and student information systems save them."""

from datetime import date

import pytest

from polyhall.school.rosters.findings import BadRoster
from polyhall.school.rosters.reading import read_roster
from tests.support.rosters import members, places, workbook

BOTH = ["Cy Cone", "Pip Prism"]
CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7)\n"
    ",,,,,Manual Posting\n"
    "    Puntos posibles,,,,,5.00\n"
)


def typed(text, **options):
    return read_roster(text.encode(), **options)


def in_canvas(*sections):
    rows = [f'"{"ABCD"[n]}, Kid",{n},S{n},k{n},"{each}",4\n' for n, each in enumerate(sections)]
    return typed(CANVAS + "".join(rows))


@pytest.mark.parametrize(
    "text",
    [
        CANVAS + '"Cone, Cy",1,,cy,4B,4\n"Student, Test",2,,,4B,',
        CANVAS + f'"Cone, Cy",1,S1,cy,4B,4\nÉtudiant test,2,,{"3f" * 20},4B and 4C,',
        "Student,ID,Section\nPoints Possible,,\nCy Cone,1,4B\nTest Student,2,4B",
        'Student,ID,Section\n"Cone, Cy",1,4B\n"de prueba, Estudiante",2,4B',
        "Student Name,SIS User ID,Section\nCy Cone,S1,4B\nTest Student,,4B",
        "LastName,FirstName,ID,SIS Login ID,Section\nCone,Cy,1,,4B\nStudent,Test,2,,4B",
    ],
)
def test_canvass_test_student_and_rows_of_points_are_nobody(text):
    roster = typed(text)
    assert members(roster) == {"4B": ["Cy Cone"]}
    assert roster.warnings[-1].cause.reason == "gradebook_test_student"


def test_blackboards_preview_user_is_nobody():
    roster = typed("Name,Username\nCy Cone,cy\nTess Tangent_PreviewUser,tess_previewuser")
    assert members(roster) == {"My class": ["Cy Cone"]}


def test_a_child_with_the_schools_id_is_real_whatever_their_name():
    roster = typed(CANVAS + '"Student, Test",2,S2,test,4B,')
    assert (members(roster), roster.warnings) == ({"4B": ["Test Student"]}, [])


@pytest.mark.parametrize(
    ("others", "cell", "sections"),
    [
        (["Red", "Blue"], "Blue and Red", ["Blue", "Red"]),
        (["Red"], "Blue, Green, and Red", ["Blue", "Green", "Red"]),
        ([], "Math 4A, Math 4B, and Math 4C", ["Math 4A", "Math 4B", "Math 4C"]),
        ([], "Art 1 and Math 4B", ["Art 1", "Math 4B"]),
        (["Red", "Red and Blue"], "Blue and Green", ["Blue", "Green"]),
        (["Rojo"], "Azul y Rojo", ["Azul", "Rojo"]),
        (["Arts and Crafts"], "Arts and Crafts and Math", ["Arts and Crafts", "Math"]),
        (["Math"], "Arts and Crafts and Math", ["Arts and Crafts", "Math"]),
        (["Math"], "Arts and Crafts", ["Arts and Crafts"]),
        ([], "Grades 3 and 4", ["Grades 3 and 4"]),
        ([], "Math 4, Period 2", ["Math 4, Period 2"]),
        (
            ["Math, Period 1"],
            "Math, Period 1 and Math, Period 2",
            ["Math, Period 1", "Math, Period 2"],
        ),
        ([], "Reading, Writing, and Speaking", ["Reading, Writing, and Speaking"]),
    ],
)
def test_a_pupil_in_several_of_canvass_sections_joins_each(others, cell, sections):
    classes = members(in_canvas(cell, *others))
    assert sorted(name for name, pupils in classes.items() if "Kid A" in pupils) == sections


def test_elsewhere_a_cell_names_several_classes_only_if_each_is_one_already():
    roster = typed('Name,Class\nPip,Art\nCy,Maths\nKit,Art; Maths\nRex,"Art, Junior"')
    assert members(roster) == {
        "Art": ["Kit", "Pip"],
        "Maths": ["Cy", "Kit"],
        "Art, Junior": ["Rex"],
    }


@pytest.mark.parametrize(
    ("header", "rows", "classes"),
    [
        ("Course,Section", ["Art,1", "Maths,1"], ["Art - 1", "Maths - 1"]),
        ("Section Number,Course Name", ["1,Art", "2,Art"], ["Art - 1", "Art - 2"]),
        ("Course Name,Section ID", ["Art,1", "Art,2"], ["Art - 1", "Art - 2"]),
        ("Class,Section", ["4,A", "4,B"], ["4 - A", "4 - B"]),
        ("Subject,Section", ["Art,Red", "Maths,Red"], ["Art - Red", "Maths - Red"]),
        ("Grado,Grupo", ["4,A", "5,A"], ["4 - A", "5 - A"]),
        (
            "Course,Section,Period",
            ["Art,1,3", "Art,2,3"],
            ["Art - 1 - Period 3", "Art - 2 - Period 3"],
        ),
        ("Course,Section", ["Art,Art 4A", "Art,Art 4B"], ["Art 4A", "Art 4B"]),
        ("Course,Class", ["Art,1", "Maths,1"], ["Art - 1", "Maths - 1"]),
        ("Subject,Period", ["Art,1", "Maths,1"], ["Art - Period 1", "Maths - Period 1"]),
        ("Section,Grade", ["A,9", "A,7"], ["A"]),
        ("Grade,Homeroom", ["3,12", "4,12"], ["12"]),
    ],
)
def test_a_course_and_its_section_name_a_class_together_where_one_is_not_enough(
    header, rows, classes
):
    lines = [f"Name,{header}", *(f"{name},{row}" for name, row in zip(BOTH, rows, strict=True))]
    assert sorted(members(typed("\n".join(lines)))) == classes


@pytest.mark.parametrize(
    ("above", "name"),
    [
        ("Teacher Name:,Tess Tangent,\nClass:,Shapes 4,\nScore Type:,POINTS,", "Shapes 4"),
        ("Class:,4B,", "4B"),
        ("Class: Shapes 4", "Shapes 4"),
        ("Teacher Name,Tess Tangent,\nClass,4B,", "4B"),
        (",4B,Class:", "4B"),
        ("Course:,Shapes,Period:,2", "Shapes - Period 2"),
        ("Teacher Name:,Tess Tangent,\nClass:,,", "Typed"),
    ],
)
def test_a_label_above_the_header_names_the_class(above, name):
    rows = 'Student Num,Student Name,Score\n01,"Prism, Pip",\n02,Cy Cone,'
    assert members(typed(f"{above}\n{rows}", class_name="Typed")) == {name: BOTH}


def test_templates_joined_in_one_file_are_a_class_each():
    template = "Teacher Name:,Tess Tangent,\nClass:,{},\nStudent Num,Student Name,Score\n{},\n"
    roster = typed(template.format("Art", "1,Pip Prism") + template.format("Maths", "2,Cy Cone"))
    assert members(roster) == {"Art": ["Pip Prism"], "Maths": ["Cy Cone"]}


@pytest.mark.parametrize(
    "header",
    [
        "First Name,Last Name,Unique User ID,E-mail Address",
        "student.firstName,student.lastName,student.studentNumber,student.email",
        "Stu First Name,Stu Last Name,Other ID,Stu School Email",
        "First_Name,Last_Name,Student_Number,Student_Email",
        "Legal First,Legal Last,Student #,Student's Email",
        "Legal Forename,Legal Surname,Admission No.,Primary Email",
        "First,Last,Student UID,Email Address (school)",
        "Nombre,Apellido(s),Número de ID,Dirección de correo",
    ],
)
def test_ids_and_addresses_are_found_under_each_systems_headers(header):
    (pip,) = typed(
        f"{header},Parent Email\nPip,Prism,007,pip@example.org,gus@example.org"
    ).people.values()
    assert (pip.name, pip.source_id, pip.email) == ("Pip Prism", "007", "pip@example.org")


def test_a_parents_address_and_a_schools_id_are_not_the_pupils():
    text = "Name,District ID,Parent Email,Student Contact Email\nPip,7,a@example.org,b@example.org"
    (pip,) = typed(text).people.values()
    assert (pip.source_id, pip.email) == ("", "")


def test_brightspaces_signs_are_no_part_of_an_id():
    text = "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#007,#pip,Prism,Pip,#"
    (pip,) = typed(text).people.values()
    assert (pip.source_id, pip.username) == ("007", "pip")


@pytest.mark.parametrize(
    "text",
    [
        "Legal First,Legal Last,Goes By\nPhilippa,Prism,Pip\nCy,Cone,",
        "Legal First,Legal Last,Known As\nPhilippa,Prism,Pip Prism\nCy,Cone,N/A",
        "Legal Name,Goes By\nPhilippa Jane Prism,Pip Prism\nCyrus Cone,(Cy)",
        "Student Name,Preferred Name\nPhilippa Prism,Pip\nCy Cone,-",
        'Legal Name,Nickname\n"Prism, Philippa",Pip\n"Cone, Cy",',
        "First,Last,Preferred First,Preferred Last\nPhilippa,Plane,Pip,Prism\nCy,Cone,,",
    ],
)
def test_a_child_has_the_name_that_they_go_by(text):
    assert members(typed(text)) == {"My class": BOTH}


@pytest.mark.parametrize(
    ("header", "here", "gone"),
    [
        ("Status", "Active", "Withdrawn"),
        ("Status", "A", "I"),
        ("Status", "Transferred in", "Transferred out"),
        ("Status", "Enrolled", "Dropped 10/2"),
        ("Current Status", "New", "No longer enrolled"),
        ("Status", "On roll", "Left school"),
        ("Currently enrolled?", "Yes", "No"),
        ("Withdrawn", "", "10/2/2001"),
        ("Enrollment Status", "", "Not enrolled"),
        ("Enroll_Status", "-1", "2"),
        ("Active", "Y", "N"),
        ("Withdrawn", "No", "Yes"),
        ("Estado", "Activa", "Baja"),
    ],
)
def test_a_pupil_who_has_left_is_left_out_with_a_warning(header, here, gone):
    roster = typed(f"Name,{header}\nPip Prism,{here}\nCy Cone,{gone}")
    assert members(roster) == {"My class": ["Pip Prism"]}
    assert places(roster) == [("upload", 3, header)]


@pytest.mark.parametrize(
    ("header", "cells", "column"),
    [
        ("Status", ("Active", "Suspended"), "Status"),
        ("Notes", ("Sits at the front", "Withdrew in May"), "Notes"),
        ("Status,Standing", ("Active,", "Active,Inactive"), "Standing"),
        ("Status,Active", ("Regular,Y", "Regular,N"), "Active"),
    ],
)
def test_a_pupil_who_may_have_left_is_kept_with_a_warning(header, cells, column):
    roster = typed("Name,{}\nPip Prism,{}\nCy Cone,{}".format(header, *cells))
    assert (members(roster), places(roster)) == ({"My class": BOTH}, [("upload", 3, column)])


def test_a_column_with_no_known_status_is_about_something_else():
    roster = typed("Name,Estado\nPip Prism,Baja California\nCy Cone,Sonora")
    assert (members(roster), roster.warnings) == ({"My class": BOTH}, [])


def test_a_namesake_does_not_take_the_place_of_one_who_has_left():
    before = typed("Name,Status\nPip Prism,Active\nPip Prism,Active")
    after = typed("Name,Status\nPip Prism,Withdrawn\nPip Prism,Active")
    assert list(after.people) == list(before.people)[1:]


def test_a_workbooks_leaving_date_counts():
    rows = [["Name", "Exit Date"], ["Pip Prism", date(2999, 1, 1)], ["Cy Cone", date(2001, 1, 1)]]
    roster = read_roster(workbook({"4B": rows}))
    assert (members(roster), roster.ended_enrollments) == ({"4B": ["Pip Prism"]}, 1)


def test_a_list_that_everyone_has_left_is_refused():
    with pytest.raises(BadRoster, match="last year's"):
        typed("Name,End date\nPip Prism,2001-06-30")


@pytest.mark.parametrize(
    "above",
    [
        "Shapes 4,,,3 May\nOpen Classroom,,,Quiz\n,,,5\nClass average,,,4",
        "Shapes 4,,,3 may\nAbrir Classroom,,,Quiz\n,,,5\nPromedio de la clase,,,4",
        "Saved today\nShapes 4,,,Quiz\nClass average,,,4",
        "Shapes 4,,,3 May\nOpen Classroom,,,Quiz\n,,,5",
    ],
)
def test_google_classrooms_sheet_has_last_names_first(above):
    roster = typed(f"{above}\nPrism,Pip,s1@example.org,A\nCone,Cy,s2@example.org,")
    assert (members(roster), roster.warnings) == ({"Shapes 4": BOTH}, [])


def test_google_classrooms_sheet_is_not_guessed_at_once_its_columns_have_moved():
    with pytest.raises(BadRoster, match="which name comes first"):
        typed(",Shapes 4,,3 May\n,Open Classroom,,Quiz\nPip,Prism,s1@example.org,4")


@pytest.mark.parametrize("accounts", [("pip", "cy"), ("pprism", "s2"), ("pip.prism31", "cy_cone")])
def test_with_no_header_addresses_that_put_the_names_the_other_way_round_stop_the_guess(accounts):
    with pytest.raises(BadRoster, match="which name comes first"):
        typed("Prism,Pip,{}@example.org\nCone,Cy,{}@example.org".format(*accounts))
    rightly = typed("Pip,Prism,{}@example.org\nCy,Cone,{}@example.org".format(*accounts))
    assert members(rightly) == {"My class": BOTH}


@pytest.mark.parametrize("line", ["Cy, Kit, Pip", "Cy Cone,Kit Kite,Pip Prism"])
def test_a_class_may_be_pasted_on_one_line(line):
    assert members(typed(line)) == {"My class": [name.strip() for name in line.split(",")]}


@pytest.mark.parametrize(
    "rounded", ["4,10233E+14", "4.10233E+14", "4E+14", "4.1E14", "4.1e+14", "4,1E+9"]
)
def test_an_id_that_a_spreadsheet_has_rounded_is_refused(rounded):
    with pytest.raises(BadRoster, match="row 2, column Student ID: A spreadsheet has rounded"):
        typed(f"Name;Student ID\nPip Prism;{rounded}")
