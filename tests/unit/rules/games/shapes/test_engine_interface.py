"""The expert's guarantees and proofs, against trying every move under the pure rules."""

from itertools import count
from random import Random

import pytest

from polyhall_rules.games.shapes.engine.interface import Engine
from tests.unit.rules.games.shapes.boards import after, crowded, drawn, opening
from tests.unit.rules.games.shapes.oracle import can_trap, is_safe, successors, wins_within

WIN_IN_SEVEN = drawn("""
    . . . . . . . .
    . . . b . g . .
    . . g . B g g .
    . . . G b . g .
    . . . g g . g .
    . . b . . . g .
    . . . . b . . .
    . . . . . . . .
""")


def ticking(step):
    """A clock that moves only when read, so that a search is the same on any machine."""
    return count(step=step).__next__


def tight_positions(seed, total, empty):
    random = Random(seed)
    for _ in range(total):
        yield crowded(random, *random.choice([(5, 5), (5, 7), (6, 5)]), random.choice(empty))


@pytest.mark.parametrize("seconds", [0, 0.005])
def test_it_never_misses_a_trap_in_one(seconds):
    traps = [position for position in tight_positions(0, 400, range(4, 20)) if can_trap(position)]
    assert len(traps) > 100
    for position in traps:
        later = after(position, Engine(position.grid).think(position, seconds).move)
        assert not later.steps(later.player)


def test_it_sees_no_trap_where_there_is_none():
    for position in tight_positions(1, 400, range(4, 20)):
        assert (Engine(position.grid).trap(position) is not None) == can_trap(position)


@pytest.mark.parametrize("seconds", [0, 0.003])
def test_it_never_walks_into_a_trap_that_it_could_avoid(seconds):
    dangerous = 0
    for position in tight_positions(2, 250, range(4, 12)):
        safe = [is_safe(later) for later in successors(position)]
        if any(safe) and not all(safe):
            dangerous += 1
            assert is_safe(after(position, Engine(position.grid).think(position, seconds).move))
    assert dangerous > 80


def test_what_it_proves_is_so():
    proven = []
    for position in tight_positions(3, 300, range(6, 11)):
        result = Engine(position.grid, clock=ticking(0.002)).think(position, 0.1)
        if result.proven_turns and 1 < result.proven_turns <= 5:
            seat = position.player if result.chance else 1 - position.player
            assert wins_within(after(position, result.move), seat, result.proven_turns - 1)
            assert wins_within(position, seat, result.proven_turns)
            proven.append(result.proven_turns)
    assert set(proven) == {2, 3, 4, 5}


def test_a_proof_that_skips_distant_placements_holds_against_all_of_them():
    random, defences = Random(4), 0
    while defences < 5000:
        position = crowded(random, 9, 10, 45)
        result = Engine(position.grid, clock=ticking(0.002)).think(position, 0.03)
        if result.proven_turns == 3:
            for reply in successors(after(position, result.move)):
                defences += 1
                assert wins_within(reply, position.player, 1)


def test_it_proves_a_forced_win_and_stops_thinking():
    clock = ticking(0.01)
    result = Engine(WIN_IN_SEVEN.grid, clock=clock).think(WIN_IN_SEVEN, 1000)
    assert (result.proven_turns, result.chance) == (7, 1)
    assert clock() < 1


def test_an_estimate_is_never_certain():
    result = Engine(WIN_IN_SEVEN.grid).look_ahead(WIN_IN_SEVEN, 7)
    assert (result.proven_turns, result.chance) == (None, 0.99)


def test_a_search_by_nodes_keeps_to_them_and_reads_no_clock():
    position = after(opening(12), "f6 a1", "h8 e5")
    result = Engine(position.grid, clock=pytest.fail).think_in_nodes(position, 20_000)
    assert 20_000 <= result.nodes < 21_000


def test_it_searches_deeper_with_more_time_and_stops_when_the_time_is_up():
    position, depths = after(opening(12), "f6 a1", "h8 e5"), []
    for seconds in (0, 0.03, 0.3):
        clock = ticking(0.005)
        depths.append(Engine(position.grid, clock=clock).think(position, seconds).depth)
        assert seconds <= clock() <= seconds + 0.02
    assert depths[0] < depths[1] < depths[2]
