"""The card AIs' ladder, and the CPU time of the card games' rules.

python -m tests.benchmarks.card_games [GAMES]
"""

import sys
from itertools import pairwise, product
from math import sqrt
from random import Random
from statistics import mean, stdev
from time import process_time

from polyhall_proto.v1.deck_pb2 import CARD_KIND_WILD, Card
from polyhall_proto.v1.example_pb2 import GRID_NONE, GRID_SQUARE, GRID_TRIANGULAR
from polyhall_proto.v1.geometry_pb2 import PILE_ANGLE, PILE_SIDE
from polyhall_rules.ai.players import choose_action
from polyhall_rules.cards import Hand
from polyhall_rules.games.doodle.solving import solve
from polyhall_rules.games.registry import GAMES
from polyhall_rules.geometry import PLAIN
from tests.support.playing import Game, verify

LEVELS = ["beginner", "easy", "medium", "hard", "expert"]


def ladder(name, games):
    """Two seats, taking turns to start. A shared win counts a half."""
    logs = []
    for lower, higher in pairwise(LEVELS):
        shares, thoughts = [], []
        for seed in range(games):
            ours, random = seed % 2, Random(seed)
            seats = [{"ai": higher if seat == ours else lower} for seat in (0, 1)]
            game = Game(name, seats, seed=f"ladder/{seed}")
            while (seat := game.game_state.ai_to_act) is not None:
                start = process_time()
                action = choose_action(game.game_state, seat, random, seconds=1.0)
                if seat == ours:
                    thoughts.append(process_time() - start)
                game.send(seat, action)
            shares.append((ours in game.game_state.winners) / len(game.game_state.winners))
            logs.append(game.entries)
        error = 1.96 * stdev(shares) / sqrt(games)
        print(
            f"{name}: {higher} wins {mean(shares):.0%} ± {error:.0%} against {lower}; an action "
            f"takes {mean(thoughts) * 1000:.1f} ms, at most {max(thoughts) * 1000:.0f} ms"
        )
    start = process_time()
    entries = sum(verify(log).version for log in logs)
    print(f"{name}: verifies {entries / (process_time() - start):,.0f} entries a second")


def slowest_survey():
    """The search that a Doodle action may run, on hard and impossible cards, WILDs included."""
    piles = []
    for pile, noun in (PILE_ANGLE, "right_angles"), (PILE_SIDE, "sides"):
        counts = [f"exactly_{number}_{noun}" for number in (3, 7, 11, 15, 19, 23, 27, 31)]
        named = [name for name, known in PLAIN.items() if known.pile == pile]
        cards = [Card(property=name) for name in named + counts]
        piles.append([*cards, Card(kind=CARD_KIND_WILD, picks=counts)])
    times = []
    for grid, angle, side in product((GRID_SQUARE, GRID_TRIANGULAR, GRID_NONE), *piles):
        start = process_time()
        solve(Hand(angle, side), grid)
        times.append(process_time() - start)
    print(f"doodle: a search takes {mean(times) * 1000:.0f} ms, at most {max(times) * 1000:.0f} ms")


if __name__ == "__main__":
    for card_game in (spec.name for spec in GAMES if spec.uses_deck):
        ladder(card_game, int(sys.argv[1]) if len(sys.argv) > 1 else 200)
    slowest_survey()
