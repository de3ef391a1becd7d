"""A game to play in a test, through the real referee, with actions written as in the API."""

from random import Random

from polyhall.ai.players import choose_action
from polyhall.rules.catalogue import newest_version
from polyhall.rules.chance import Dice
from polyhall.rules.decks import BUILT_IN, build_deck
from polyhall.rules.referee import Command, decide
from polyhall.rules.replay import replay
from polyhall.rules.table import evolve, lay_table
from polyhall_proto.jsonform import from_json, to_json
from polyhall_proto.unions import unwrap
from polyhall_proto.v1.deck_pb2 import DeckRequest
from polyhall_proto.v1.game_pb2 import Action, GameCreated
from polyhall_proto.v1.table_pb2 import Create, Timeout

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
        setup.rules_version = newest_version(setup.game)
        if game != "shapes":
            setup.deck.CopyFrom(deck)
        self.table, self.entries, self.chance = lay_table(setup), [], Dice(seed)
        self.send(None, Create())

    def send(self, seat, action, at=None):
        entry = decide(self.table, Command(seat, action, at or self.table.at + 1, self.chance))
        self.entries.append(entry)
        self.table = evolve(self.table, entry)
        return entry

    def act(self, seat, kind, /, **fields):
        """Send an action, and get its events by type."""
        entry = self.send(seat, unwrap(from_json(Action, {"type": kind, **fields})))
        return {event["type"]: event for event in to_json(entry)["events"]}

    def time_out(self):
        wait = self.table.wait
        return self.send(None, Timeout(turn=wait.turn, phase=wait.phase), self.table.deadline())

    def let_ais_play(self, seed=0, seconds=1.0):
        random = Random(seed)
        while (seat := self.table.ai_to_act) is not None:
            self.send(seat, choose_action(self.table, seat, random, seconds))
        return self

    def state(self, seat=None):
        return to_json(self.table.rules.view(self.table.position, seat))

    def legal(self, seat):
        return to_json(self.table.rules.legal_actions(self.table.position, seat))

    @property
    def to_act(self):
        return list(self.table.to_act)

    @property
    def result(self):
        return self.table.result and to_json(self.table.result)


def stacked(game, cards, seats, /, **options):
    """A game whose cards come in the order given, such as "A1 S14, A2 S3"."""
    angle, side = zip(*map(str.split, cards.split(",")), strict=True)
    piles = {"angle": list(angle), "side": list(side)}
    return Game(game, seats, **{"deck": deck_of(), "cards": piles, "shuffle": False, **options})
