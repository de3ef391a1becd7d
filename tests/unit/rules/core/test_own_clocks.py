"""With `ready_seconds`, each person has a clock of their own."""

import pytest

from polyhall_proto import pb
from polyhall_proto.jsonform import dumps
from polyhall_proto.problems import IllegalAction, InvalidRequest, StaleVersion
from polyhall_rules.core.clock import TimeSpan
from polyhall_rules.core.state import initial_state
from polyhall_rules.tables.context import GameContext
from polyhall_rules.tables.rows import rows_of
from tests.support.playing import Game, stacked, verify


def drawing(seats=3, **options):
    """A round of Doodle whose cards seat 0 flips at 1 s."""
    options = {"turn_seconds": 30, "ready_seconds": 100, "rounds": 1} | options
    game = stacked("doodle", "A5 S14", seats, **options)
    game.send(0, pb.Flip(), at=1000)
    return game


def answering():
    """Seats 1 and 2 are to answer a wrong capture."""
    game = stacked("polygon_capture", "A5 S14, A2 S3", 3, ready_seconds=100)
    game.act(0, "flip")
    game.send(0, pb.Capture(polygon="rhombus"), at=1000)
    return game


def test_a_clock_starts_with_its_seats_flip_or_ready_or_else_after_ready_seconds():
    game = drawing()
    game.send(1, pb.Ready(), at=50_000)
    assert game.game_state.deadlines() == {0: 31_000, 1: 80_000, 2: 131_000}
    assert [game.game_state.clock_starts(seat) for seat in range(3)] == [None, None, 101_000]


def test_a_late_ready_wins_no_time():
    game = drawing()
    game.send(2, pb.Ready(), at=120_000)
    assert game.game_state.deadlines()[2] == 131_000


def test_a_pause_or_an_outage_is_made_up_only_to_the_clocks_that_were_running():
    game = drawing()
    game.send(None, pb.Pause(), at=2000)
    game.send(None, pb.Resume(), at=7000)
    game.send(1, pb.Ready(), at=20_000)
    outages = [TimeSpan(10_000, 12_000)]
    assert game.game_state.deadlines(outages) == {0: 38_000, 1: 50_000, 2: 138_000}


def test_an_ai_has_no_clock():
    assert list(drawing([{}, {"ai": "easy"}]).game_state.deadlines()) == [0]


def test_a_late_doodler_is_out_of_the_round_and_the_others_go_on():
    game = drawing()
    game.time_out()
    assert game.to_act == [1, 2]
    game.act(1, "draw", vertices=[[0, 0], [2, 0], [2, 2], [0, 2]])
    game.time_out()
    assert game.result["winners"] == [1]
    assert verify(game.entries).is_over


def test_a_late_answer_agrees_and_the_others_go_on():
    game = answering()
    game.act(1, "ready", turn=1)
    game.time_out()
    assert game.to_act == [2]
    ruling = game.act(2, "challenge")["turn_ruled"]
    assert [response["kind"] for response in ruling["responses"]] == ["silence", "challenge"]
    assert game.game_state.ready_at == {}


@pytest.mark.parametrize(("begin", "last"), [(answering, pb.Accept()), (drawing, pb.Pass())])
def test_the_tables_count_each_seats_time_from_its_ready(begin, last):
    game = begin()
    if 0 in game.to_act:
        game.send(0, last, at=2000)
    game.send(1, pb.Ready(), at=10_000)
    game.time_out()
    game.send(2, pb.Ready(), at=60_000)
    game.send(2, last, at=64_000)
    rows = rows_of("", game.entries, GameContext())
    decided = [(row.seat, row.decided_by, row.seconds) for row in rows.decisions[1:]]
    assert decided == [(1, "clock", 30), (2, "person", 4)]
    assert [(row.actions, row.timeouts) for row in rows.seats[1:]] == [(0, 1), (1, 0)]


@pytest.mark.parametrize("seat", [None, 1, 2, 7])
def test_time_is_called_only_for_a_seat_whose_own_has_run_out(seat):
    with pytest.raises(IllegalAction):
        drawing().send(None, pb.Timeout(turn=1, phase=pb.PHASE_DRAW, seat=seat), at=31_000)


def test_ready_is_refused_where_no_clock_waits_for_it():
    shapes = Game("shapes", 2, turn_seconds=5)
    for game in drawing(), answering(), drawing(ready_seconds=None), shapes:
        with pytest.raises(IllegalAction):
            game.act(0, "ready")
    with pytest.raises(IllegalAction):
        drawing(turn_seconds=None).act(1, "ready")
    with pytest.raises(StaleVersion):
        drawing().act(1, "ready", turn=2)


def test_a_game_without_the_option_is_logged_as_it_was_in_the_first_release():
    game = drawing(ready_seconds=None)
    assert b'{"type":"timeout","turn":1,"phase":"draw"}' in dumps(game.time_out())
    assert b"ready_seconds" not in dumps(game.entries[0])
    assert game.game_state.setup.rules_version == 1


def test_the_option_needs_the_second_version_of_the_rules():
    setup = drawing().game_state.setup
    assert setup.rules_version == 2
    setup.rules_version = 1
    with pytest.raises(InvalidRequest, match="ready_seconds"):
        initial_state(setup)
