import re

from polyhall.school.directory.labels import is_numbered, labels_of


def test_only_namesakes_get_a_number_however_their_names_were_typed():
    labels = labels_of({"a": "José Arc", "b": "jose\u200b  ARC", "c": "Josie Arc"})
    assert labels["c"] == "Josie Arc"
    assert re.fullmatch(r"José Arc #\d{3}", labels["a"])
    assert is_numbered(labels["b"], "jose\u200b  ARC")


def test_a_number_stays_as_other_namesakes_come_and_go():
    assert labels_of({"a": "Kit", "b": "Kit"})["a"] == labels_of({"c": "Kit", "a": "Kit"})["a"]


def test_no_two_of_very_many_namesakes_share_a_label():
    labels = labels_of({f"pe_{number}": "Kit" for number in range(2000)})
    assert len(set(labels.values())) == 2000


def test_marks_that_make_another_letter_make_another_name():
    names = {"a": "किरण", "b": "करण", "c": "ゆうか", "d": "ゆうが"}
    assert labels_of(names) == names
