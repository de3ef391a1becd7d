"""A small made-up district in each format, and ways to pack it."""

import io
import zipfile
from textwrap import dedent

import openpyxl

from polyhall.school.rosters.reading import read_roster


def files(**texts):
    return {f"{name}.csv": dedent(text).lstrip("\n") for name, text in texts.items()}


def manifest(version, **modes):
    lines = [f"file.{name},{mode}\n" for name, mode in modes.items()]
    return f"propertyName,value\noneroster.version,{version}\n" + "".join(lines)


def zipped(contents, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def workbook(tabs, adjust=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    adjust(book)
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def read(contents, **changes):
    return read_roster(zipped(contents | files(**changes)))


def without(contents, *names):
    return {name: text for name, text in contents.items() if name not in names}


def members(roster):
    """Each class's people by name, with a star on its teachers."""
    classes = {school_class.name: [] for school_class in roster.classes.values()}
    for class_id, person_id, role, _ in roster.enrollments:
        star = "*" if role == "teacher" else ""
        classes[roster.classes[class_id].name].append(star + roster.people[person_id].name)
    return {name: sorted(people) for name, people in classes.items()}


def places(roster):
    return [(warning.file, warning.row, warning.column) for warning in roster.warnings]


MEMBERS = {"Shapes": ["*Tess Tangent", "Pip Prism", "Zoé Zigzag"]}

ONEROSTER_1_1 = files(
    manifest=manifest("1.1", users="bulk", classes="bulk", enrollments="bulk"),
    orgs="sourcedId,status,name,type\no1,,Hexagon Hill,school\n",
    users="""
        sourcedId,status,enabledUser,role,username,givenName,familyName,email,password
        007,,true,student,pip,Pip,Prism,Pip@example.org,hunter2
        008,,true,student,zoe,Zoé,Zigzag,,hunter2
        t1,,true,teacher,tess,Tess,Tangent,tess@example.org,hunter2
        g1,,true,guardian,gus,Gus,Prism,gus@example.org,hunter2
        a1,,true,administrator,ava,Ava,Apex,ava@example.org,hunter2
    """,
    classes="sourcedId,status,title,classType,schoolSourcedId\nc1,,Shapes,scheduled,o1\n",
    enrollments="""
        sourcedId,status,classSourcedId,userSourcedId,role
        e1,,c1,007,student
        e2,,c1,008,student
        e3,,c1,t1,teacher
    """,
    courses="sourcedId,status,title,orgSourcedId\nk1,,Geometry,o1\n",
    demographics="sourcedId,status,birthDate\n007,,2016-02-29\n",
)

ONEROSTER_1_2 = ONEROSTER_1_1 | files(
    manifest=manifest("1.2", users="bulk", roles="bulk", classes="bulk", enrollments="bulk"),
    users="""
        sourcedId,status,enabledUser,username,givenName,familyName,password,preferredGivenName
        007,,true,pip,Philippa,Prism,hunter2,Pip
        008,,true,zoe,Zoé,Zigzag,hunter2,
        t1,,true,tess,Tess,Tangent,hunter2,
    """,
    roles="""
        sourcedId,status,userSourcedId,roleType,role,orgSourcedId
        r1,,007,primary,student,o1
        r2,,008,primary,student,o1
        r3,,t1,primary,parent,o1
        r4,,t1,secondary,teacher,o1
    """,
    userProfiles="sourcedId,status,userSourcedId,username,password\np1,,007,pip,hunter2\n",
)

SDS_2 = files(
    orgs="sourcedId,name,type\no1,Hexagon Hill,school\n",
    users="""
        sourcedId,username,givenName,familyName,password
        007,pip@example.org,Pip,Prism,hunter2
        008,zoe@example.org,Zoé,Zigzag,hunter2
        t1,tess@example.org,Tess,Tangent,hunter2
        g1,gus@example.org,Gus,Prism,hunter2
    """,
    roles="userSourcedId,orgSourcedId,role\n007,o1,student\n008,o1,Student\nt1,o1,lecturer\n",
    classes="sourcedId,orgSourcedId,title\nc1,o1,Shapes\n",
    courses="sourcedId,orgSourcedId,title\nk1,o1,Geometry\n",
    enrollments="""
        classSourcedId,userSourcedId,role
        c1,007,student
        c1,008,student
        c1,t1,professor
    """,
)

SDS_CLASSIC = files(
    School="SIS ID,Name,Principal SIS ID,Principal Name\no1,Hexagon Hill,a1,Ava Apex\n",
    Section="SIS ID,School SIS ID,Section Name\nc1,o1,Shapes\n",
    Student="""
        SIS ID,School SIS ID,First Name,Last Name,Username,Password,Status,Birthdate
        007,o1,Pip,Prism,pip,hunter2,Active,2016-02-29
        008,o1,Zoé,Zigzag,zoe,hunter2,Active,2016-02-29
    """,
    Teacher="SIS ID,School SIS ID,First Name,Last Name,Username\n007,o1,Tess,Tangent,tess\n",
    StudentEnrollment="Section SIS ID,SIS ID\nc1,007\nc1,008\n",
    TeacherRoster="Section SIS ID,SIS ID\nc1,007\n",
)

CLEVER = files(
    schools="School_id,School_name\no1,Hexagon Hill\n",
    students="""
        School_id,Student_id,Last_name,First_name,DOB,Contact_email,Password
        o1,007,Prism,Pip,2016-02-29,gus@example.org,hunter2
        o1,007,Prism,Pip,2016-02-29,gil@example.org,hunter2
        o1,008,Zigzag,Zoé,2016-02-29,,hunter2
    """,
    teachers="School_id,Teacher_id,First_name,Last_name\no1,007,Tess,Tangent\no1,9,Cy,Cone\n",
    sections="School_id,Section_id,Teacher_id,Teacher_2_id,Name\no1,c1,007,,Shapes\n",
    enrollments="School_id,Section_id,Student_id\no1,c1,007\no1,c1,008\n",
    staff="School_id,Staff_id,First_name,Last_name\no1,s1,Ava,Apex\n",
)

EXPORTS = {
    "OneRoster 1.1": ONEROSTER_1_1,
    "OneRoster 1.2": ONEROSTER_1_2,
    "School Data Sync 2": SDS_2,
    "School Data Sync classic": SDS_CLASSIC,
    "Clever": CLEVER,
}
