import pickle

import pytest

from polyhall_proto import pb
from polyhall_proto.jsonform import to_json
from polyhall_proto.problems import IllegalAction, Problem
from polyhall_proto.wording import Language, Words, fill, json_value
from polyhall_rules.text import add_words

GREY = Words("grey", en="Grey", es="Gris")


class OutOfBounds(IllegalAction):
    colour: Words
    point: tuple[float, float]
    pointer: str = "/action"
    en = "{colour} is outside, at {point}."
    es = "{colour} está fuera, en {point}."


@pytest.mark.parametrize(
    ("template", "value", "english", "spanish"),
    [
        ("{x}", "{x} {0} %s", "{x} {0} %s", "{x} {0} %s"),
        ("{x:,}", 12000, "12,000", "12\N{NO-BREAK SPACE}000"),
        ("{x}", 2.5, "2.5", "2,5"),
        ("{x}", (1.5, 2.0), "(1.5, 2)", "(1.5, 2)"),
        ("{x:one/# more}", 1, "one", "one"),
        ("{x:one/# more}", 0, "0 more", "0 more"),
        ("{x}", ["a1", "a2", GREY], "a1, a2 and Grey", "a1, a2 y Gris"),
        ("{x}", ["Ada", "Inés"], "Ada and Inés", "Ada e Inés"),
        ("{x:or}", [7, 8], "7 or 8", "7 u 8"),
        ("{x}", "half \ud800", "half ?", "half ?"),
        ("{x}", "a" * 999, "a" * 400 + "…", "a" * 400 + "…"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_value_is_worded_in_each_language(template, value, english, spanish):
    assert [fill(template, {"x": value}, language) for language in Language] == [english, spanish]


def test_a_number_that_json_cannot_hold_still_makes_a_value():
    assert json_value([float("nan"), 10**30, 2.0]) == [None, str(10**30), 2]


@pytest.mark.parametrize(
    "carry",
    [
        lambda problem: pickle.loads(pickle.dumps(problem)),
        lambda problem: Problem.from_message(problem.to_message()),
        lambda problem: pickle.loads(pickle.dumps(Problem.from_message(problem.to_message()))),
    ],
)
def test_a_refusal_reaches_another_process_whole(carry):
    problem = carry(OutOfBounds(colour=GREY, point=(3, 4)))
    assert isinstance(problem, IllegalAction)
    assert problem.reason == "out_of_bounds"
    assert problem.values == {"colour": "grey", "point": [3, 4], "pointer": "/action"}
    assert str(problem) == "Grey is outside, at (3, 4)."
    assert problem.worded(Language.SPANISH) == "Gris está fuera, en (3, 4)."


def test_a_stored_refusal_is_worded_when_it_is_read():
    stored = OutOfBounds(colour=GREY, point=(3, 4)).to_message().SerializeToString()
    add_words(refusal := pb.Refusal.FromString(stored), Language.SPANISH)
    assert to_json(refusal) == {
        "code": "illegal_action",
        "reason": "out_of_bounds",
        "values": {"colour": "grey", "point": [3, 4], "pointer": "/action"},
        "detail": "Gris está fuera, en (3, 4).",
    }


def test_a_value_cannot_hide_a_part_of_the_refusal():
    with pytest.raises(TypeError, match="cannot call a value code"):
        type("WrongCode", (IllegalAction,), {"__annotations__": {"code": str}})
