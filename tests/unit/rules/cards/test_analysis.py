import pytest

from polyhall_proto.jsonform import to_json
from polyhall_proto.v1.table_pb2 import Fork, SeatKind
from polyhall_rules.ai.players import analyse
from tests.support.playing import SMALL_DECK, Game, deck_of, stacked

ANGLES, QUAD = "at_least_2_right_angles", "quadrilateral"


def flipped(cards="A1 S14, A1 S14", seats=3, game="polygon_capture", **options):
    played = stacked(game, cards, seats, **options)
    played.act(0, "flip")
    return played


def found(game, *keys):
    findings = to_json(analyse(game.entries).cards)["findings"]
    return [tuple(finding[key] for key in keys) for finding in findings]


def marks(game):
    return found(game, "version", "seat", "decision", "mark", "properties")


def test_a_wrong_capture_is_charged_only_to_the_property_that_it_lacks():
    game = flipped()
    game.act(0, "capture", polygon="rhombus")
    game.act(2, "challenge")
    game.act(1, "accept")
    assert marks(game) == [
        (3, 0, "capture", "wrong", [ANGLES]),
        (4, 2, "challenge", "right", [ANGLES]),
        (5, 1, "challenge", "missed", [ANGLES]),
    ]


def test_challenging_a_right_capture_is_wrong_and_accepting_it_is_right():
    game = flipped()
    game.act(0, "capture", polygon="square")
    game.act(1, "challenge")
    game.act(2, "accept")
    assert marks(game) == [
        (3, 0, "capture", "right", [ANGLES, QUAD]),
        (4, 1, "challenge", "wrong", [ANGLES, QUAD]),
        (5, 2, "accept", "right", [ANGLES, QUAD]),
    ]


def test_a_missed_match_or_claim_names_a_polygon_that_would_have_been_right():
    game = flipped(seats=4)
    game.act(0, "no_match")
    game.act(1, "claim", polygon="oblong")
    game.act(2, "claim", polygon="triangle")
    game.act(3, "accept")
    assert found(game, "decision", "mark", "polygon") == [
        ("capture", "missed", "square"),
        ("claim", "right", "oblong"),
        ("claim", "wrong", "triangle"),
        ("claim", "missed", "square"),
    ]


def test_no_match_is_right_when_there_is_none():
    game = flipped("A1 S15", seats=2)
    game.act(0, "no_match")
    game.act(1, "accept")
    assert marks(game) == [
        (3, 0, "no_match", "right", [ANGLES, "odd_sides"]),
        (4, 1, "accept", "right", [ANGLES, "odd_sides"]),
    ]


ENDINGS = {
    "the host aborts": [(None, "abort")],
    "the last seat is left": [(1, "resign"), (0, "resign")],
    "the log stops": [],
}


@pytest.mark.parametrize("ending", ENDINGS.values(), ids=ENDINGS)
def test_a_turn_cut_short_keeps_the_decisions_made_and_blames_nobody_for_silence(ending):
    game = flipped()
    game.act(0, "capture", polygon="rhombus")
    game.act(1, "accept")
    for seat, action in ending:
        game.act(seat, action)
    assert marks(game) == [
        (3, 0, "capture", "wrong", [ANGLES]),
        (4, 1, "challenge", "missed", [ANGLES]),
    ]


@pytest.mark.parametrize("ending", ENDINGS.values(), ids=ENDINGS)
def test_a_round_cut_short_keeps_its_tries(ending):
    game = flipped(game="doodle")
    game.act(0, "draw", vertices=SMALL_DECK["rhombus"])
    game.act(1, "none_can")
    game.act(1, "pass")
    for seat, action in ending:
        game.act(seat, action)
    assert marks(game) == [
        (3, 0, "draw", "wrong", [ANGLES]),
        (4, 1, "none_can", "wrong", [ANGLES, QUAD]),
        (5, 1, "draw", "missed", [ANGLES, QUAD]),
    ]
    assert [len(outline) for (outline,) in found(game, "outline")] == [4, 4, 4]


@pytest.mark.parametrize("kind", ["polygon_capture", "doodle"])
def test_cards_that_nobody_had_answered_are_no_mistake(kind):
    game = stacked(kind, "A1 S14, A1 S14", 2, turn_seconds=5)
    game.time_out()
    assert marks(game) == []
    game.act(None, "abort")
    assert marks(game) == []


def test_a_missed_match_and_a_wrong_claim_outlast_the_end_of_the_lesson():
    game = flipped()
    game.act(0, "no_match")
    game.act(2, "claim", polygon="triangle")
    game.act(None, "abort")
    assert found(game, "seat", "mark", "polygon") == [
        (0, "missed", "square"),
        (2, "wrong", "triangle"),
    ]


def test_giving_up_does_not_take_back_a_wrong_challenge():
    game = flipped()
    game.act(0, "capture", polygon="square")
    game.act(1, "challenge")
    game.act(1, "resign")
    game.act(2, "accept")
    assert found(game, "seat", "mark") == [(0, "right"), (1, "wrong"), (2, "right")]


def test_resigning_is_not_a_missed_match():
    game = flipped()
    game.act(0, "resign")
    game.act(1, "accept")
    game.act(2, "accept")
    assert found(game, "seat") == [(1,), (2,)]


def test_what_the_clock_did_is_flagged_and_left_out_of_the_tallies():
    game = flipped(turn_seconds=5)
    game.time_out()
    game.act(2, "claim", polygon="triangle")
    game.time_out()
    assert found(game, "version", "seat", "by_clock") == [(3, 0, True), (4, 2, False), (5, 1, True)]
    assert to_json(analyse(game.entries).cards)["tallies"] == [
        {"seat": 2, "property": ANGLES, "right": 0, "wrong": 1, "missed": 0},
        {"seat": 2, "property": QUAD, "right": 0, "wrong": 1, "missed": 0},
    ]


def test_a_finding_says_who_held_the_seat_when_it_decided():
    game = flipped(seats=2)
    game.act(0, "capture", polygon="square")
    game.act(None, "assign_seat", seat=0, ai="easy")
    game.act(None, "assign_seat", seat=1, ai="easy")
    game.act(1, "accept")
    assert found(game, "version", "seat", "by_ai") == [(3, 0, False), (6, 1, True)]


def test_what_a_fork_inherited_counts_in_no_tally():
    game = flipped(seats=1, referee="always")
    game.act(0, "no_match")
    for entry in game.entries:
        entry.inherited = True
    game.send(None, Fork(seats=[SeatKind()]))
    game.act(0, "flip")
    game.act(0, "capture", polygon="square")
    assert found(game, "mark", "inherited") == [("missed", True), ("right", False)]
    assert {(tally.right, tally.missed) for tally in analyse(game.entries).cards.tallies} == {
        (1, 0)
    }


def test_every_try_at_a_doodle_is_marked():
    game = flipped(game="doodle", turn_seconds=5)
    game.act(0, "draw", vertices=SMALL_DECK["rhombus"])
    game.act(1, "none_can")
    game.act(0, "draw", vertices=SMALL_DECK["square"])
    game.act(1, "pass")
    game.time_out()
    assert marks(game) == [
        (3, 0, "draw", "wrong", [ANGLES]),
        (4, 1, "none_can", "wrong", [ANGLES, QUAD]),
        (5, 0, "draw", "right", [ANGLES, QUAD]),
        (6, 1, "draw", "missed", [ANGLES, QUAD]),
        (7, 2, "draw", "missed", [ANGLES, QUAD]),
    ]


def test_an_unsettled_none_can_is_no_mistake():
    game = Game(
        "doodle", 1, deck_of(side_cards=[{"property": "at_least_150_sides"}]), shuffle=False
    )
    for action in "flip", "none_can", "pass":
        game.act(0, action)
    assert (game.state()["turn"], marks(game)) == (2, [])
