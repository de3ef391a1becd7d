"""What a search keeps: its settings, its lists of candidates, and the positions it has seen."""

from typing import Annotated

from polyhall_rules.games.shapes.engine.board import MOST_PLACEMENTS
from polyhall_rules.games.shapes.engine.native import Numbers, compiled

MOST_PLIES = 48
SLOTS = 1 << 18
PLACEMENTS_A_NODE = 32
"""Going through a whole board's placements counts as nodes too, so that nodes measure work."""
_CHOICE_BITS = 12


class Memory:
    nodes: int
    node_limit: int
    """A search that passes this gives up. What it finished stays in the tables."""
    width: int
    """The nth best step is tried with its `width / n` best placements."""
    best_move: int
    room_worth: Annotated[Numbers, 2, 5, 64]
    """By whether the peg is next to step, then by measure, then by that measure's count."""
    stock_worth: Annotated[Numbers, 3, 32]
    square_worth: Annotated[Numbers, 1024]
    tempo_worth: int
    steps: Annotated[Numbers, MOST_PLIES, 1024]
    placements: Annotated[Numbers, MOST_PLIES, MOST_PLACEMENTS]
    scores: Annotated[Numbers, SLOTS, 2]
    """Fingerprint, then score, depth, bound and move packed together."""
    proofs: Annotated[Numbers, SLOTS, 4]
    """Fingerprint, turns, zone (none if no win was found) and move."""


@compiled
def candidate(score: int, choice: int) -> int:
    """A step or placement under its score, so that candidates compare as plain numbers."""
    return score << _CHOICE_BITS | choice


@compiled
def choice_of(candidate: int) -> int:
    return candidate & (1 << _CHOICE_BITS) - 1


@compiled
def score_of(candidate: int) -> int:
    return candidate >> _CHOICE_BITS


@compiled
def take_best(candidates: Numbers, rank: int, total: int, favourite: int) -> int:
    """One round of a selection sort, since most lists are dropped after their first few.

    A favourite, if it is among them, comes first whatever its score.
    """
    best = rank
    for index in range(rank, total):
        if choice_of(candidates[index]) == favourite:
            best = index
            break
        if candidates[index] > candidates[best]:
            best = index
    taken: int = candidates[best]
    candidates[best] = candidates[rank]
    candidates[rank] = taken
    return taken
