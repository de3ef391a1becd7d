"""Saying how a list is to be read, over HTTP. The unit tests have the finer rules."""

from tests.support.api import ok, refused

GERMAN = "Nachname;Vorname;Kennwort\nPrism;Pip;hunter2\nCone;Cy;hunter3\n"


def pupils_of(teacher):
    return sorted(each["name"] for each in ok(teacher.get("/v1/people?role=pupil"))["people"])


def test_a_teacher_sees_the_rows_of_an_unknown_layout_and_picks_its_columns(district):
    teacher = district.person("teacher")
    failed = teacher.import_roster(GERMAN, dry_run=True)
    assert failed["refusal"]["reason"] == "no_column_of_names"
    sample = ok(teacher.post("/v1/roster-samples", content=GERMAN))
    assert sample["columns"] == ["skip"] * 3
    assert sample["rows"][1] == {"number": 2, "cells": ["Prism", "Pip", "hunter2"]}
    done = teacher.import_roster(GERMAN, columns="last_name,first_name", first_row=2)
    assert (done["columns"], done["first_row"]) == (["last_name", "first_name"], 2)
    assert pupils_of(teacher) == ["Cy Cone", "Pip Prism"]

    for path in ("/v1/roster-samples", "/v1/roster-imports"):
        for wrong in ({"columns": "surname"}, {"encoding": "klingon"}):
            answer = teacher.post(path, content=GERMAN, params=wrong)
            refused(answer, 422, "invalid_request")
            assert [answer.json()["values"]["parameter"]] == list(wrong)
    for unreadable in (b"", b"%PDF-1.7"):
        refused(teacher.post("/v1/roster-samples", content=unreadable), 422, "invalid_request")
    refused(teacher.post("/v1/roster-samples", content=bytes(17 * 2**20)), 413, "too_large")


def test_a_guessed_encoding_is_warned_of_with_its_names_and_another_can_be_named(district):
    teacher, content = district.person("teacher"), "Name\nŁukasz Żak\n".encode("cp1250")
    guessed = teacher.import_roster(content, dry_run=True)
    assert "not Unicode, so it is read as" in guessed["summary"]["warnings"][0]["detail"]
    preview = ok(teacher.get(f"/v1/roster-imports/{guessed['id']}/preview"))
    assert preview["names_to_check"] == [content[5:-1].decode(guessed["summary"]["encoding"])]
    named = teacher.import_roster(content, encoding="windows-1250")
    assert (named["summary"]["warnings"], pupils_of(teacher)) == ([], ["Łukasz Żak"])
