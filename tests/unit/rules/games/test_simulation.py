"""Every game, played at random with varied options and mishaps, through the same invariants."""

from collections import Counter
from random import Random

import pytest

from polyhall_proto.jsonform import dumps, from_json, loads
from polyhall_proto.problems import Problem
from polyhall_proto.unions import tag, unwrap
from polyhall_proto.v1 import table_pb2 as pb
from polyhall_proto.v1.game_pb2 import Action, Entry
from polyhall_proto.v1.json_pb2 import secret
from polyhall_rules.ai.players import analyse, choose_action
from polyhall_rules.core.referee import Command, decide
from polyhall_rules.core.state import evolve
from polyhall_rules.decks import BUILT_IN
from polyhall_rules.games.registry import BY_NAME
from polyhall_rules.logs.replay import replay
from tests.support.playing import Game, deck_of

GAMES_OF_EACH = 40
MOST_ENTRIES = 1000
AREAS = {"small": 1, "rectangle": 2, "large": 4}
DRAWINGS = [
    [[0, 0], [2, 0], [2, 2], [0, 2]],
    [[0, 0], [0, 3], [4, 0]],
    [[0, 0], [4, 0], [5, 3], [2, 5], [1, 2]],
]


class Shapes:
    name = "shapes"

    def start(self, random):
        return Game(
            self.name,
            2,
            rows=random.randint(5, 9),
            columns=random.randint(5, 9),
            first=random.choice(["black", "grey", "random"]),
            turn_seconds=random.choice([None, None, 5]),
            seed=str(random.random()),
        )

    def any_action(self, legal, random):
        peg = random.choice(legal["pegs"])
        fitting = [squares for squares in legal["placements"] if peg not in squares]
        return {"type": "move", "peg": peg, "place": random.choice(fitting or [[]])}

    def check_pieces(self, game):
        state = game.state()
        squares = Counter("".join(state["board"]))
        for stock, letter in zip(state["stock"], "bg", strict=True):
            assert squares[letter] + sum(AREAS[kind] * stock[kind] for kind in AREAS) == 62


class CardGame:
    def card_options(self, random):
        return {
            "deck": random.choice([*BUILT_IN.values(), deck_of()]),
            "seed": str(random.random()),
            "shuffle": random.random() < 0.8,
            "turn_seconds": random.choice([None, 5]),
            "ready_seconds": random.choice([None, 3]),
        }

    def seats(self, count, random):
        return [{"ai": random.choice([None, None, "beginner", "hard"])} for _ in range(count)]

    def any_action(self, legal, random):
        action = {"type": random.choice(legal["actions"])}
        if action["type"] in ("capture", "claim"):
            action["polygon"] = random.choice(legal["polygons"])
        if action["type"] == "draw":
            action["vertices"] = random.choice(DRAWINGS)
        return action | {"picks": random.choice(legal["picks"])} if len(action) > 1 else action


class PolygonCapture(CardGame):
    name = "polygon_capture"

    def start(self, random):
        practice = random.random() < 0.25
        return Game(
            self.name,
            self.seats(random.choice([1 if practice else 2, 2, 3, 4, 8]), random),
            referee="always" if practice else "on_challenge",
            equal_turns=random.random() < 0.5,
            wrong_challenge_penalty=random.random() < 0.7,
            respond_seconds=random.choice([None, 30]),
            **self.card_options(random),
        )

    def check_pieces(self, game):
        state = game.state()
        held = [polygon for pile in (state["centre"], *state["captured"]) for polygon in pile]
        assert sorted(held) == sorted(polygon.id for polygon in game.game_state.setup.deck.polygons)
        flipped = [card for pair in state["discards"] for card in pair.values()]
        assert len(flipped) == len(set(flipped))


class Doodle(CardGame):
    name = "doodle"

    def start(self, random):
        return Game(
            self.name,
            self.seats(random.choice([1, 2, 3, 6]), random),
            rounds=random.choice([1, 5, 12]),
            tries=random.choice([1, 3, 10]),
            grid=random.choice(["square", "triangular", "none"]),
            tolerance=random.choice([0, 0.04, 0.1]),
            **self.card_options(random),
        )

    def check_pieces(self, game):
        state = game.state()
        assert max(state["scores"]) <= state["turn"]
        flips = sum(tag(entry.events[-1]) == "grid_chosen" for entry in game.entries)
        assert flips + state["cards_left"] == game.game_state.setup.options.doodle.rounds


class Sort(CardGame):
    name = "sort"

    def start(self, random):
        options, seats = self.card_options(random), random.choice([1, 1, 2, 3, 6])
        del options["deck"], options["shuffle"]
        return Game(
            self.name,
            self.seats(seats, random),
            rounds=random.choice([1, 3, 6]),
            skills=random.choice([[], ["relations", "quadrilaterals"]]),
            trapezoid=random.choice(["exclusive", "inclusive"]),
            kite=random.choice(["exclusive", "inclusive"]),
            adaptive=seats == 1,
            **options,
        )

    def any_action(self, legal, random):
        (kind,) = legal["actions"]
        marked = [each for each in legal["polygons"] if random.random() < 0.5]
        answer = random.choice(["always", "sometimes", "never"])
        fields = {"flip": {}, "pick": {"polygons": marked}, "relate": {"answer": answer}}
        return {"type": kind, **fields[kind]}

    def check_pieces(self, game):
        state = game.state()
        assert max(state["scores"]) <= 6 * state["round"]


def is_secret(union):
    return union.DESCRIPTOR.fields_by_name[tag(union)].GetOptions().Extensions[secret]


def any_action(kind, game, seat, random):
    return unwrap(from_json(Action, kind.any_action(game.legal(seat), random)))


def step(kind, game, random):
    table, luck = game.game_state, random.random()
    seat = random.choice(table.wait.seats)
    if table.status == pb.GAME_STATUS_PAUSED:
        game.send(None, pb.Resume())
    elif luck < 0.02:
        game.send(None, pb.Pause())
    elif luck < 0.03:
        resigned = game.state().get("resigned", [])
        playing = [other for other in range(len(table.seats)) if other not in resigned]
        game.send(random.choice(playing), pb.Resign())
    elif luck < 0.1 and table.deadline() is not None:
        game.time_out()
    elif luck < 0.4 and seat in table.deadlines() and seat not in table.ready_at:
        game.send(seat, pb.Ready())
    elif table.seats[seat].ai:
        game.send(seat, choose_action(table, seat, random, seconds=0.01))
    else:
        other = Command(seat, any_action(kind, game, seat, random), table.at + 1, game.chance)
        entry = game.send(seat, any_action(kind, game, seat, random))
        check_secrecy(table, entry, decide(table, other))


def check_secrecy(before, entry, other):
    """Two secret answers that leave the same seats to act look the same to everyone else."""
    tables = evolve(before, entry), evolve(before, other)
    if not is_secret(entry.action) or before.wait.phase != tables[0].wait.phase:
        return
    if tables[0].wait != tables[1].wait:
        return
    assert is_secret(other.action)
    assert public_events(entry) == public_events(other)
    for viewer in {None, *range(len(before.seats))} - {entry.seat}:
        for look in before.rules.view, before.rules.legal_actions:
            assert look(tables[0].position, viewer) == look(tables[1].position, viewer)


def public_events(entry):
    return [event for event in entry.events if not is_secret(event)]


def check_only_the_awaited_may_act(kind, game, random):
    table = game.game_state
    action = any_action(kind, game, table.to_act[0], random)
    for seat in set(range(len(table.seats))) - set(table.to_act):
        assert game.legal(seat) == game.legal(None)
        with pytest.raises(Problem):
            decide(table, Command(seat, action, table.at, game.chance))


def check_every_timeout_is_marked(entries):
    late = {
        (entry.version, seat)
        for entry in entries
        if entry.action.timeout.phase != pb.PHASE_FLIP
        for seat in entry.events[0].time_ran_out.seats
    }
    findings = analyse(entries).cards.findings
    assert {(finding.version, finding.seat) for finding in findings if finding.by_clock} == late


SIMULATORS = {kind.name: kind for kind in (Shapes(), PolygonCapture(), Doodle(), Sort())}


@pytest.mark.parametrize("name", BY_NAME)
def test_every_game_ends_keeps_its_pieces_and_secrets_and_replays(name):
    kind, actions = SIMULATORS[name], set()
    for seed in range(GAMES_OF_EACH):
        random = Random(f"{kind.name}/{seed}")
        game = kind.start(random)
        positions = [game.game_state.position]
        while not game.game_state.is_over:
            assert len(game.entries) < MOST_ENTRIES
            if game.to_act:
                check_only_the_awaited_may_act(kind, game, random)
            step(kind, game, random)
            kind.check_pieces(game)
            positions.append(game.game_state.position)
        assert not set(game.game_state.winners) & set(game.state().get("resigned", []))
        exported = [loads(Entry, dumps(entry)) for entry in game.entries]
        assert [table.position for _, table in replay(exported)] == positions
        if game.game_state.spec.is_marked:
            check_every_timeout_is_marked(exported)
        actions.update(tag(entry.action) for entry in exported)
    assert actions >= {"pause", "resume", "resign", "timeout"}
    assert ("ready" in actions) == isinstance(kind, CardGame)
