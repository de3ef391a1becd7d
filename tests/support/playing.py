"""A game to play in a test, through the real referee, with actions written as in the API."""

from random import Random

from polyhall_proto.jsonform import from_json, to_json
from polyhall_proto.unions import unwrap
from polyhall_proto.v1.deck_pb2 import DeckRequest
from polyhall_proto.v1.game_pb2 import Action, GameCreated
from polyhall_proto.v1.table_pb2 import Create, Timeout
from polyhall_rules.ai.players import choose_action
from polyhall_rules.core.chance import SeededChance
from polyhall_rules.core.referee import Command, decide
from polyhall_rules.core.state import evolve, initial_state, rules_version_for
from polyhall_rules.decks import BUILT_IN, build_deck
from polyhall_rules.games.registry import spec_of
from polyhall_rules.logs.replay import replay

SMALL_DECK = {
    "square": [[0, 0], [2, 0], [2, 2], [0, 2]],
    "oblong": [[0, 0], [4, 0], [4, 2], [0, 2]],
    "rhombus": [[0, 0], [5, 0], [8, 4], [3, 4]],
    "triangle": [[0, 0], [4, 0], [0, 3]],
}


def verify(entries):
    """The last table of a log that verifies."""
    return [table for _, table in replay(entries)][-1]


def deck_of(polygons=SMALL_DECK, **cards):
    listed = [{"id": name, "vertices": vertices} for name, vertices in polygons.items()]
    return build_deck(from_json(DeckRequest, {"name": "Test", "polygons": listed, **cards}))


class Game:
    def __init__(self, game, seats, deck=BUILT_IN["standard"], seed="seed", **options):
        seats = [{}] * seats if isinstance(seats, int) else seats
        written = {"game": game, "rules_version": 1, "seats": seats}
        setup = from_json(GameCreated, {**written, "options": {"game": game, **options}})
        setup.rules_version = rules_version_for(setup.game, setup.options)
        if spec_of(setup.game).uses_deck:
            setup.deck.CopyFrom(deck)
        self.game_state, self.entries, self.chance = initial_state(setup), [], SeededChance(seed)
        self.send(None, Create())

    def send(self, seat, action, at=None):
        entry = decide(
            self.game_state, Command(seat, action, at or self.game_state.at + 1, self.chance)
        )
        self.entries.append(entry)
        self.game_state = evolve(self.game_state, entry)
        return entry

    def act(self, seat, kind, /, **fields):
        """Send an action, and get its events by type."""
        entry = self.send(seat, unwrap(from_json(Action, {"type": kind, **fields})))
        return {event["type"]: event for event in to_json(entry)["events"]}

    def time_out(self):
        """Lets the next clock run out."""
        wait, deadlines = self.game_state.wait, self.game_state.deadlines()
        seat = min(deadlines, key=deadlines.get)
        return self.send(
            None, Timeout(turn=wait.turn, phase=wait.phase, seat=seat), deadlines[seat]
        )

    def let_ais_play(self, seed=0, seconds=1.0):
        random = Random(seed)
        while (seat := self.game_state.ai_to_act) is not None:
            self.send(seat, choose_action(self.game_state, seat, random, seconds))
        return self

    def state(self, seat=None):
        return to_json(self.game_state.rules.view(self.game_state.position, seat))

    def legal(self, seat):
        return to_json(self.game_state.rules.legal_actions(self.game_state.position, seat))

    @property
    def to_act(self):
        return list(self.game_state.to_act)

    @property
    def result(self):
        return self.game_state.result and to_json(self.game_state.result)


def stacked(game, cards, seats, /, **options):
    """A game whose cards come in the order given, such as "A1 S14, A2 S3"."""
    angle, side = zip(*map(str.split, cards.split(",")), strict=True)
    piles = {"angle": list(angle), "side": list(side)}
    return Game(game, seats, **{"deck": deck_of(), "cards": piles, "shuffle": False, **options})
