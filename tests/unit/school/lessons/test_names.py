import pytest

from polyhall.school.lessons.guest_names import free_names
from polyhall.school.lessons.likeness import likely_ids

CLASS = ["Kit Lee", "Kit 2", "Kit", "María Muñoz", "Ada Prism", "Benjamin Cube", "李明"]


@pytest.mark.parametrize(
    ("wanted", "taken", "given"),
    [
        ("Kit", ["Kitty"], "Kit"),
        ("kIT", ["Kit"], "Kit 2"),
        ("Mary Ann", ["MaryAnn", "maryann 2"], "MaryAnn 3"),
        ("\N{FULLWIDTH LATIN CAPITAL LETTER K}it", ["Kit"], "Kit 2"),
        ("Zoe\N{COMBINING ACUTE ACCENT}", ["Zoé"], "Zoé 2"),
        ("Kit 2", ["Kit", "Kit 2"], "Kit 3"),
        ("Kit 2", ["Kit"], "Kit 2"),
        ("Agent 7", ["Agent 7"], "Agent 7 2"),
        ("W" * 80, ["w" * 80], "w" * 78 + " 2"),
    ],
)
def test_a_taken_name_gets_the_first_free_number(wanted, taken, given):
    assert next(free_names(wanted, taken)) == given


@pytest.mark.parametrize(
    ("typed", "likely"),
    [
        ("kit", ["Kit", "Kit 2", "Kit Lee"]),
        ("KITLEE", ["Kit Lee"]),
        ("maria", ["María Muñoz"]),
        ("munoz maria", ["María Muñoz"]),
        ("Ben C", ["Benjamin Cube"]),
        ("Benjamen", ["Benjamin Cube"]),
        ("李明", ["李明"]),
        ("Dragon", []),
    ],
)
def test_the_teacher_is_offered_those_whom_a_child_may_mean(typed, likely):
    assert likely_ids(typed, {name: name for name in CLASS}) == likely
