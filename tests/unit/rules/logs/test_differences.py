from random import Random

import pytest

from polyhall_proto import pb
from polyhall_rules.logs.differences import difference
from tests.support.logs import NAMES, first_event, lines_of, verification
from tests.unit.rules.logs.mutation import Mutator


def said(lines):
    return verification(lines)["detail"].removeprefix("The events do not follow from the action: ")


def test_a_changed_field_is_named_with_both_of_its_values():
    lines = lines_of("polygon_capture_challenges")
    verdict = first_event(lines, "turn_ruled")[1]["capture"]["verdicts"][1]
    verdict["holds"] = not (truth := verdict["holds"])
    assert verification(lines)["refusal"]["values"] == {
        "event": "turn_ruled",
        "field": "capture.verdicts[1].holds",
        "logged": str(not truth).lower(),
        "expected": str(truth).lower(),
    }


def test_a_long_list_is_counted_and_a_whole_part_is_not_quoted():
    lines = lines_of("polygon_capture_challenges")
    ruling = first_event(lines, "turn_ruled")[1]
    ruling["capture"]["verdicts"].pop()
    assert said(lines) == (
        "in turn_ruled, capture.verdicts has one item in the log, but the rules give 2."
    )
    ruling["capture"] = None
    assert said(lines) == "in turn_ruled, capture is null in the log, but the rules give {…}."


@pytest.mark.parametrize(
    ("order", "sentence"),
    [
        ([0], "the log lacks shape_placed."),
        ([1], "the log lacks peg_moved."),
        ([0, 0, 1], "the log has an extra peg_moved."),
        ([0, 1, 1], "the log has an extra shape_placed."),
        ([0, 0], "the log has peg_moved where the rules give shape_placed."),
        ([1, 0], "the log has shape_placed before peg_moved, but it should come after."),
    ],
)
def test_a_missing_extra_or_misplaced_event_is_named(order, sentence):
    lines = lines_of("shapes")
    turn = lines[first_event(lines, "peg_moved")[0]]
    turn["events"] = [turn["events"][index] for index in order]
    assert said(lines) == sentence


def test_a_missing_outcome_of_chance_is_named_as_a_log_names_it():
    lines = lines_of("polygon_capture_challenges")
    lines[first_event(lines, "cards_flipped")[0]]["events"] = []
    assert said(lines) == "The entry lacks its cards_flipped event."


def test_long_texts_are_shown_where_they_part():
    logged, due = ([pb.PegMoved(end="x" * 500 + end + "x" * 500)] for end in "ab")
    values = difference(logged, due).values
    assert (values["logged"].strip("…x"), values["expected"].strip("…x")) == ("a", "b")


@pytest.mark.parametrize("name", NAMES)
def test_whatever_differs_is_said_briefly_and_its_two_halves_are_unlike(name):
    mutator, random = Mutator(name), Random(name)
    outcomes = [verification(mutator.mutate(random)[1]) for _ in range(40)]
    refusals = [outcome["refusal"] for outcome in outcomes if "refusal" in outcome]
    differences = [each for each in refusals if each["reason"] == "event_differs"]
    assert differences
    for each in differences:
        assert each["values"]["logged"] != each["values"]["expected"]
        assert len(each["detail"]) < 250
