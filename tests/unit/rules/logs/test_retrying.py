import pytest

from polyhall_proto import pb
from polyhall_proto.jsonform import to_json
from polyhall_rules.core.chance import SeededChance
from polyhall_rules.core.referee import Command, decide
from polyhall_rules.core.state import evolve, fold
from polyhall_rules.logs.retrying import RetryWithOpenSeat, same_opening
from tests.support.playing import stacked, verify

PERSON, ROBOT = pb.SeatKind(), pb.SeatKind(ai=pb.AI_LEVEL_EASY)


def retried(game, *seats):
    """The state in which a retry of the first turn begins. Its log has to verify."""
    first = pb.Entry(inherited=True)
    first.MergeFrom(game.entries[0])
    state = fold([first])
    fork = decide(state, Command(None, pb.Fork(seats=seats), state.at, SeededChance("another")))
    state = verify([first, fork, *same_opening(evolve(state, fork), game.entries[1:])])
    return to_json(state.rules.view(state.position, None))


def challenged_capture():
    game = stacked("polygon_capture", "A1 S14, A2 S3, A3 S9", 2)
    game.act(0, "flip")
    game.act(None, "pause")
    game.act(None, "resume")
    game.act(0, "capture", polygon="square")
    game.act(1, "challenge")
    return game


@pytest.mark.parametrize(
    ("seats", "phase"),
    [((PERSON, ROBOT), "choose"), ((ROBOT, PERSON), "respond"), ((ROBOT, ROBOT), "respond")],
)
def test_a_turn_is_repeated_until_a_person_must_act_and_never_to_its_end(seats, phase):
    state = retried(challenged_capture(), *seats)
    assert (state["turn"], state["phase"]) == (1, phase)
    assert state["cards"] == {"angle": "A1", "side": "S14"}
    assert (state["capture"] or {}).get("polygon") == ("square" if phase == "respond" else None)


def test_cards_that_the_clock_flipped_come_again():
    game = stacked("doodle", "A1 S14, A2 S3", 2, turn_seconds=5)
    game.time_out()
    game.act(0, "pass")
    state = retried(game, ROBOT, PERSON)
    assert (state["cards"], state["responded"]) == ({"angle": "A1", "side": "S14"}, [])


@pytest.mark.parametrize("ready_seconds", [None, 3])
def test_a_no_match_that_the_clock_said_is_answered_again(ready_seconds):
    clocks = {"turn_seconds": 5, "ready_seconds": ready_seconds}
    game = stacked("polygon_capture", "A1 S14, A2 S3", 2, **clocks)
    game.act(0, "flip")
    game.time_out()
    game.act(1, "accept")
    state = retried(game, ROBOT, PERSON)
    assert (state["phase"], state["capture"]) == ("respond", None)


@pytest.mark.parametrize(
    ("seats", "player"), [((ROBOT, PERSON, ROBOT), 1), ((PERSON, ROBOT, ROBOT), 0)]
)
def test_a_seat_gives_up_again_before_the_flip_unless_a_person_has_it(seats, player):
    game = stacked("polygon_capture", "A1 S14, A2 S3, A3 S9", 3)
    game.act(0, "resign")
    game.act(1, "flip")
    game.act(1, "no_match")
    state = retried(game, *seats)
    assert (state["player"], state["phase"]) == (player, "choose")
    assert state["cards"] == {"angle": "A1", "side": "S14"}


def test_nobody_can_flip_while_a_seat_is_open():
    with pytest.raises(RetryWithOpenSeat):
        retried(challenged_capture(), PERSON, pb.SeatKind(open=True))
