import json

import pytest
from typer.testing import CliRunner

from polyhall_cli.commands.roster import app
from tests.support.rosters import CLEVER, zipped


@pytest.fixture
def check(tmp_path):
    def run(contents, *flags):
        (path := tmp_path / "roster.zip").write_bytes(zipped(contents))
        return CliRunner().invoke(app, ["roster", "check", str(path), *flags])

    return run


def test_json_has_the_counts_and_the_warnings(check):
    result = check(CLEVER, "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {
        "format": "clever",
        "delta": False,
        "classes": 1,
        "students": 2,
        "teachers": 2,
        "student_enrollments": 2,
        "teacher_enrollments": 1,
        "others": 0,
        "deletions": 0,
        "warnings": [],
        "ended_enrollments": 0,
        "schools": 1,
        "administrators": 1,
        "encoding": None,
    }


def test_a_refusal_exits_with_1_and_names_file_row_and_column(check):
    result = check(CLEVER | {"enrollments.csv": "School_id,Section_id\no1,c1\n"}, "--json")
    [problem] = json.loads(result.stdout)["problems"]
    assert result.exit_code == 1
    assert list(problem.values())[:3] == ["enrollments.csv", 1, "Student_id"]


def test_a_files_name_is_neither_markup_nor_an_escape(check):
    result = check(CLEVER | {"[red]\x1b]0;x\x07.csv": "a,b\n"})
    assert "Warning: [red]]0;x.csv: " in result.stdout


def test_a_guessed_encoding_shows_its_names_and_another_can_be_named(check):
    contents = {"4B.csv": "Name\rMaría Muñoz\rPip Prism\r".encode("mac-roman")}
    guessed = check(contents).stdout
    assert "read as Mac Roman" in guessed and guessed.endswith("--encoding: María Muñoz\n")
    named = check(contents, "--encoding", "windows-1252", "--json")
    assert (json.loads(named.stdout)["encoding"], "Mar’a" in named.stderr) == ("cp1252", True)
    assert check(contents, "--encoding", "base64").exit_code == 2


def test_columns_can_be_named_and_the_names_listed(check):
    contents = {"4B.csv": "Nachname;Vorname;Nr\nPrism;Pip;7\n"}
    flags = "--columns", "last_name,first_name,student_id", "--first-row", "2", "--names"
    assert check(contents, *flags).stdout.endswith("4B\n  Pip Prism (7)\n")


def test_a_missing_path_is_explained(tmp_path):
    result = CliRunner().invoke(app, ["roster", "check", str(tmp_path / "none")])
    assert (result.exit_code, "cannot be opened" in result.stderr) == (1, True)
