from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

import pytest

from polyhall_proto.jsonform import to_json
from polyhall_rules.ai.players import prompt_for
from polyhall_rules.games.shapes.analysis import analyse, hint
from polyhall_rules.games.shapes.evaluations import is_won
from polyhall_rules.games.shapes.judging import Judge
from polyhall_rules.logs.logfile import write_log
from polyhall_rules.logs.verifying import verify_log
from tests.support.playing import Game
from tests.unit.rules.games.shapes.boards import after, crowded, legal_moves, move, opening
from tests.unit.rules.games.shapes.oracle import winner, wins_within

# Grey shuts itself into the corner, and on turn 7 a shape on a2 traps it.
CORNERED = ["e5 b1 b2 c1 c2", "a1 e1", "d5 a3 a4", "a2 e2", "e5 b3 c3", "a1 e3"]


def played(*moves):
    game = Game("shapes", 2, rows=5, columns=5)
    for text in moves:
        game.send(game.to_act[0], move(text))
    return game


def test_a_finished_game_ends_with_its_winner_proven():
    analysis = to_json(analyse(played(*CORNERED, "d5 a2").entries, nodes=300_000))
    assert [(turn["turn"], turn["version"], turn["seat"]) for turn in analysis["turns"]] == [
        (turn, turn + 1, (turn - 1) % 2) for turn in range(1, 8)
    ]
    assert [turn["evaluation"] for turn in analysis["turns"][-2:]] == [
        {"black_chance": 1, "proven_winner": 0, "within_turns": turns} for turns in (1, 0)
    ]
    assert analysis["turns"][-1]["mistake"] is None


def test_a_missed_trap_comes_with_the_trap():
    analysis = analyse(played(*CORNERED, "d5 e5").entries, nodes=0)
    mistake = analysis.turns[-1].mistake
    assert (to_json(mistake)["kind"], mistake.proven) == ("missed_trap", True)
    assert winner(after(opening(5), *CORNERED, mistake.better_move)) == 0


def test_walking_into_a_trap_is_the_turning_point_of_a_level_game():
    game = Game("shapes", 2, rows=12, columns=12)
    for text in ["a1 k11", "l12 f6", "a2 f1", "l11 b1 b2", "a1 f2"]:
        game.send(game.to_act[0], move(text))
    analysis = to_json(analyse(game.entries, nodes=0))
    mistake = analysis["turns"][-1]["mistake"]
    assert (mistake["kind"], mistake["proven"]) == ("walked_into_trap", True)
    assert mistake["better_move"]["peg"] in ("a3", "b3")
    assert analysis["turning_point"] == 5


def test_proofs_and_estimates_are_told_apart_in_whole_games():
    blunders = 0
    for seed in range(6):
        game = Game("shapes", [{"ai": "easy"}] * 2, rows=6, columns=6).let_ais_play(seed)
        analysis, position = analyse(game.entries, nodes=400_000), opening(6)
        for turn in analysis.turns:
            mistake, evaluation = turn.mistake, turn.evaluation
            if turn.HasField("mistake"):
                assert after(position, mistake.better_move) != after(position, turn.move)
            if to_json(mistake)["kind"] == "blunder":
                blunders += 1
                swing = abs(mistake.better_evaluation.black_chance - evaluation.black_chance)
                assert swing >= 0.3 - 1e-9
                assert mistake.proven == (swing == 1)
            position = after(position, turn.move)
            assert evaluation.HasField("proven_winner") == (evaluation.black_chance in (0, 1))
            if evaluation.HasField("proven_winner") and evaluation.within_turns <= 2:
                assert wins_within(position, evaluation.proven_winner, evaluation.within_turns)
    assert blunders


def test_the_better_move_is_never_the_move_that_was_played():
    for seed in range(10):
        game = Game("shapes", [{"ai": "hard"}] * 2, rows=6, columns=6).let_ais_play(seed)
        for turn in analyse(game.entries, nodes=0).turns:
            assert turn.mistake.better_move != turn.move


def careless(seed, size):
    """A game of random moves, which walks into traps from won and lost positions alike."""
    game, random = Game("shapes", 2, rows=size, columns=size), Random(seed)
    while game.to_act:
        game.send(game.to_act[0], random.choice([*legal_moves(game.game_state.position)]))
    return game


def test_the_same_log_gets_the_same_advice_whatever_came_before_and_however_busy_the_machine():
    games = [careless(seed, size) for seed, size in enumerate((5, 6, 7, 8))]
    first = [analyse(game.entries, nodes=100_000) for game in games]
    uploads = [verify_log(write_log("", game.entries)).entries for game in games]
    with ThreadPoolExecutor(len(games)) as pool:
        again = list(pool.map(partial(analyse, nodes=100_000), reversed(uploads)))
    assert again[::-1] == first
    assert any(turn.HasField("mistake") for analysis in first for turn in analysis.turns)


@pytest.mark.parametrize("nodes", [0, 30_000, 300_000])
def test_a_better_move_is_never_a_proven_loss_and_a_lost_seat_makes_no_mistake(nodes):
    mistakes = 0
    for seed in range(6):
        analysis = analyse(careless(seed, 5 + seed % 2).entries, nodes)
        evaluations = [analysis.start, *(turn.evaluation for turn in analysis.turns)]
        for before, turn in zip(evaluations, analysis.turns, strict=False):
            if is_won(before, 1 - turn.seat):
                assert is_won(turn.evaluation, 1 - turn.seat) and not turn.HasField("mistake")
            assert not is_won(turn.mistake.better_evaluation, 1 - turn.seat)
            mistakes += turn.HasField("mistake")
    assert mistakes


def test_on_the_solved_board_the_better_first_move_is_one_of_the_four_that_win():
    mistake = analyse(played("a1 b2").entries, nodes=300_000).turns[0].mistake
    assert mistake.better_move.peg == "c3"
    assert mistake.better_move.place in (["a1"], ["a5"], ["e1"], ["e5"])


def test_trying_every_move_agrees_that_a_better_move_wins_and_a_lost_seat_is_excused():
    random, seen = Random(0), Counter()
    for _ in range(150):
        position = crowded(random, 5, 5, 7)
        seat, tried = position.player, random.choice([*legal_moves(position)])
        judge = Judge(position.grid, 1, 1_000_000)
        mistake = judge.judge(position, tried, judge.evaluate_move(position, tried)).mistake
        if wins_within(position, 1 - seat, 4):
            seen["lost"] += 1
            assert mistake is None
        elif mistake:
            better, proof = after(position, mistake.better_move), mistake.better_evaluation
            assert not wins_within(better, 1 - seat, 5)
            if is_won(proof, seat) and proof.within_turns <= 6:
                seen["won"] += 1
                assert wins_within(better, seat, proof.within_turns)
    assert min(seen["lost"], seen["won"]) > 10


def test_a_game_with_no_moves_has_only_its_start():
    game = Game("shapes", 2, first="grey")
    game.act(0, "resign")
    analysis = to_json(analyse(game.entries, nodes=0))
    assert (analysis["turns"], analysis["turning_point"]) == ([], None)
    assert 0 < analysis["start"]["black_chance"] < 1


def test_a_hint_is_ready_to_send():
    game = played(*CORNERED)
    advice = hint(prompt_for(game.game_state, 0, Random(0), seconds=0.01))
    assert to_json(advice.evaluation) == {"black_chance": 1, "proven_winner": 0, "within_turns": 1}
    game.send(0, advice.action.move)
    assert game.result == {"winners": [0], "reason": "trapped"}
