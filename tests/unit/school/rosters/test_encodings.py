import pytest

from polyhall.school.rosters.choices import Choices
from polyhall.school.rosters.findings import BadRoster
from polyhall.school.rosters.reading import read_roster
from polyhall.school.rosters.summary import names_to_check
from polyhall_proto.problems import InvalidRequest
from tests.support.rosters import CLEVER, MEMBERS, members, read

SPANISH = ["Inés Núñez", "María Muñoz"]


def saved(names, encoding):
    return "\r\n".join(["Name", *names, ""]).encode(encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_needs_no_warning(encoding):
    roster = read_roster(saved(SPANISH, encoding))
    assert (members(roster), roster.warnings) == ({"My class": SPANISH}, [])
    assert (roster.encoding, names_to_check(roster)) == (None, [])


@pytest.mark.parametrize(
    ("names", "encoding", "called"),
    [
        (SPANISH, "cp1252", "Windows-1252"),
        (SPANISH, "mac-roman", "Mac Roman"),
        (["Анна Смирнова", "Иван Петров"], "cp1251", "Windows-1251"),
        (["佐藤花子", "山田太郎"], "cp932", "Shift JIS"),
        (["刘洋", "张伟", "陈静"], "gb18030", "GB18030"),
        (["김민준", "이서연"], "cp949", "EUC-KR"),
    ],
)
def test_a_code_page_is_named_in_a_warning_and_its_names_are_shown(names, encoding, called):
    roster = read_roster(saved([*names, "Pip Prism"], encoding))
    assert (roster.encoding, names_to_check(roster)) == (encoding, names)
    assert [f"read as {called}." in warning.detail for warning in roster.warnings] == [True]


def test_an_exports_warning_names_the_file_that_is_not_unicode():
    roster = read({name: text.encode("cp1252") for name, text in CLEVER.items()})
    assert (members(roster), [each.file for each in roster.warnings]) == (MEMBERS, ["students.csv"])


def test_one_accent_far_down_a_long_file_is_not_missed():
    rows = "".join(f"o1,{number},Prism,Pip,,,{'x' * 200}\n" for number in range(1200))
    students = CLEVER["students.csv"].replace("o1,008", f"{rows}o1,008").encode("cp1252")
    assert read(CLEVER | {"students.csv": students}).people["student:008"].name == "Zoé Zigzag"


@pytest.mark.parametrize("name", ["Windows-1250", "cp852", "ISO-8859-2"])
def test_the_sender_may_name_an_encoding_that_is_never_guessed(name):
    data = saved(["Łukasz Wałęsa"], name)
    assert read_roster(data).warnings[0].cause.reason == "not_unicode"
    roster = read_roster(data, choices=Choices.parse(encoding=name))
    assert (names_to_check(roster), roster.warnings) == (["Łukasz Wałęsa"], [])


@pytest.mark.parametrize("name", ["klingon", "base64", "unicode_escape", "idna", "utf-7", "a\0"])
def test_what_is_no_character_set_is_refused(name):
    with pytest.raises(InvalidRequest, match="not known"):
        Choices.parse(encoding=name)


def test_a_wrong_encoding_is_refused_or_warned_of():
    data = saved(SPANISH, "cp1252")
    with pytest.raises(BadRoster, match="not in the encoding"):
        read_roster(data, choices=Choices.parse(encoding="utf-16"))
    warnings = read_roster(data, choices=Choices.parse(encoding="utf-8")).warnings
    assert [each.cause.reason for each in warnings] == ["garbled_name"] * 2


def test_a_name_that_was_garbled_before_it_was_saved_is_warned_of():
    (warning,) = read_roster(saved(["Pip Prism", "ZoÃ©"], "utf-8")).warnings
    assert (warning.row, warning.cause.reason) == (3, "garbled_name")
