from random import Random

import pytest

from polyhall.school.lessons.seating import groups_for
from polyhall_proto.jsonform import from_json
from polyhall_proto.problems import InvalidRequest
from polyhall_proto.v1.lesson_pb2 import LessonRequest


def seated(pupils, **fields):
    plan = from_json(LessonRequest, {"game": "doodle", "class_id": "c"} | fields)
    return [list(group.pupils) for group in groups_for(plan, pupils, Random(1))]


def test_everyone_sits_once_at_the_fewest_tables_and_the_gaps_are_spread():
    for count in range(1, 40):
        for size in range(1, 9):
            pupils = list(map(str, range(count)))
            groups = seated(pupils, table_size=size)
            sizes = list(map(len, groups))
            assert sorted(pupil for group in groups for pupil in group) == sorted(pupils)
            assert size * (len(groups) - 1) < count
            assert min(sizes) + 1 >= max(sizes) <= size


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"absent": ["z"]}, "not a pupil of this class"),
        ({"groups": [["a"], ["a"]]}, "named twice"),
        ({"groups": [["a"]], "absent": ["a"]}, "named twice"),
        ({"groups": [["a", "b"]], "table_size": 1}, "a table seats 1"),
        ({"groups": [["a"]], "by_code": True}, "by_code"),
        ({"absent": ["a", "b"]}, "Everyone is marked absent"),
    ],
)
def test_a_seating_plan_that_cannot_be_meant_is_refused(fields, cause):
    with pytest.raises(InvalidRequest, match=cause):
        seated(["a", "b"], **fields)
