from random import Random

import pytest

from polyhall.school.lessons.seating import tables_for
from polyhall_proto.jsonform import from_json
from polyhall_proto.problems import InvalidRequest
from polyhall_proto.v1.lesson_pb2 import LessonRequest


def seated(pupils, **fields):
    plan = from_json(LessonRequest, {"game": "doodle", "class_id": "c"} | fields)
    tables = tables_for(plan, pupils, Random(1))
    return [["+".join(seat.pupils) for seat in table.seats] for table in tables]


def test_everyone_sits_once_at_the_fewest_tables_and_the_gaps_are_spread():
    for count in range(1, 40):
        for size in range(1, 9):
            pupils = list(map(str, range(count)))
            groups = seated(pupils, table_size=size)
            sizes = list(map(len, groups))
            assert sorted(pupil for group in groups for pupil in group) == sorted(pupils)
            assert size * (len(groups) - 1) < count
            assert min(sizes) + 1 >= max(sizes) <= size


def test_teams_are_as_even_as_the_class_allows():
    for count in range(1, 20):
        for size in range(1, 7):
            pupils = list(map(str, range(count)))
            teams = [seat.split("+") for table in seated(pupils, team_size=size) for seat in table]
            sizes = list(map(len, teams))
            assert sorted(pupil for team in teams for pupil in team) == sorted(pupils)
            assert size * (len(teams) - 1) < count
            assert min(sizes) + 1 >= max(sizes) <= size


def test_tables_that_name_only_decks_leave_the_class_to_be_shuffled():
    assert len(seated([*"abcde"], tables=[{"deck": "d"}], table_size=2)) == 3


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"absent": ["z"]}, "not a pupil of this class"),
        ({"groups": [["a"], ["a"]]}, "named twice"),
        ({"groups": [["a"]], "absent": ["a"]}, "named twice"),
        ({"groups": [["a", "b"]], "table_size": 1}, "a table seats 1"),
        ({"groups": [["a"]], "by_code": True}, "by_code"),
        ({"tables": [{"seats": [["a", "a"]]}]}, "named twice"),
        ({"tables": [{"seats": [["a"], ["b"]]}], "table_size": 1}, "Table 1 needs 2 seats"),
        ({"tables": [{"seats": [["a"]]}, {}]}, "Table 2 has nobody"),
        ({"tables": [{"seats": [["a"]]}], "by_code": True}, "by_code"),
        ({"tables": [{}], "groups": [["a"]]}, "not both"),
        ({"absent": ["a", "b"]}, "Everyone is marked absent"),
    ],
)
def test_a_seating_plan_that_cannot_be_meant_is_refused(fields, cause):
    with pytest.raises(InvalidRequest, match=cause):
        seated(["a", "b"], **fields)
