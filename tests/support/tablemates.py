"""Simulated pupils who play every card game, each with one habit, and their tallies."""

from random import Random

from polyhall.school.history.summary import marks_of
from polyhall.school.history.tallies import added, tallies_of
from polyhall_proto import pb
from polyhall_proto.unions import unwrap
from polyhall_rules.ai.players import hint
from polyhall_rules.cards import IndexedDeck
from polyhall_rules.geometry import holds
from tests.support.playing import Game
from tests.support.pupils import Pupil

_SCRIBBLES = (
    [[0, 0], [4, 0], [1, 3]],
    [[0, 0], [3, 0], [3, 2], [0, 2]],
    [[0, 0], [5, 0], [4, 2], [1, 3]],
    [[0, 0], [3, 0], [4, 2], [2, 4], [0, 3]],
)


class Perfect:
    takes_hints = False
    beliefs, slips = (), 0

    def __init__(self, random):
        self.random = random
        self.sorter = Pupil(random, *self.beliefs, follows=1, slips=self.slips)

    def play(self, game, seat):
        state = game.state(seat)
        if state["phase"] == "flip":
            game.act(seat, "flip")
            return
        getattr(self, game.game_state.spec.name)(game, seat, state)
        game.entries[-1].hinted = self.takes_hints

    def is_careless_now(self):
        return self.random.random() < self.slips

    def sees(self, figure, wanted):
        return holds(figure, wanted)

    def sort(self, game, seat, state):
        if not (self.beliefs or self.slips):
            return _do_right(game, seat)
        answer = self.sorter.answer(state["question"])
        return game.act(seat, answer.pop("type"), **answer)

    def doodle(self, game, seat, state):
        if self.is_careless_now():
            return self.scribble(game, seat)
        return _do_right(game, seat)

    def scribble(self, game, seat):
        vertices = [pb.Point(x=x, y=y) for x, y in self.random.choice(_SCRIBBLES)]
        picks = self.random.choice(_hand(game).demands()).picks
        game.send(seat, pb.Draw(vertices=vertices, picks=picks))

    def polygon_capture(self, game, seat, state):
        deck, slipping = IndexedDeck.of(game.game_state.setup.deck), self.is_careless_now()

        def fits(polygon, properties):
            return all(self.sees(deck.figure(polygon), each) for each in properties) != slipping

        if bid := state["capture"]:
            agrees = fits(bid["polygon"], bid["properties"])
            return game.act(seat, "accept" if agrees else "challenge")
        is_own_turn = state["phase"] == "choose"
        for polygon, demand in self.bids(game, seat, state):
            if fits(polygon, demand.properties):
                taking = pb.Capture if is_own_turn else pb.Claim
                return game.send(seat, taking(polygon=polygon, picks=demand.picks))
        return game.act(seat, "no_match" if is_own_turn else "accept")

    def bids(self, game, seat, state):
        hand, piles = _hand(game), enumerate(state["captured"])
        stolen = [each for n, pile in piles if n != seat and hand.steals for each in pile]
        bids = [(each, demand) for each in state["centre"] + stolen for demand in hand.demands()]
        return self.random.sample(bids, len(bids))


class Careless(Perfect):
    slips = 0.15


class BlindToTilt(Perfect):
    """Sees a right angle only if its arms are level and upright. Draws upright ones."""

    beliefs = ("tilted_right_angles",)

    def sees(self, figure, wanted):
        if "right_angle" not in wanted and "perpendicular" not in wanted:
            return holds(figure, wanted)
        vertices = [[float(x), float(y)] for x, y in figure.vertices]
        asked = f"exactly_{len(vertices)}_right_angles" if wanted == "all_right_angles" else wanted
        polygons = [{"id": "it", "vertices": vertices}]
        answer = self.sorter.answer({"kind": "pick", "properties": [asked], "polygons": polygons})
        return bool(answer["polygons"])


class Guesser(Perfect):
    """Guesses on their own turn, and accepts everything else."""

    slips = 0.5

    def doodle(self, game, seat, state):
        return self.scribble(game, seat)

    def polygon_capture(self, game, seat, state):
        if state["phase"] != "choose":
            return game.act(seat, "accept")
        polygon, demand = self.bids(game, seat, state)[0]
        return game.send(seat, pb.Capture(polygon=polygon, picks=demand.picks))


class Passenger(Perfect):
    """Only ever says that nothing fits, and accepts."""

    def sort(self, game, seat, state):
        if state["question"]["kind"] == "relate":
            return game.act(seat, "relate", answer="never")
        return game.act(seat, "pick", polygons=[])

    def doodle(self, game, seat, state):
        return game.act(seat, "pass")

    def polygon_capture(self, game, seat, state):
        return game.act(seat, "no_match" if state["phase"] == "choose" else "accept")


class HintCopier(Perfect):
    takes_hints = True


def _hand(game):
    return IndexedDeck.of(game.game_state.setup.deck).hand(game.game_state.position.cards)


def _do_right(game, seat):
    game.send(seat, unwrap(hint(game.game_state, seat, 1).action))


def tallies_at_table(habits, games, seed=0):
    """Each seat's, over these games. A game is its name and its options."""
    random, people = Random(seed), {seat: pb.Occupant() for seat in range(len(habits))}
    pupils, seats = [habit(random) for habit in habits], []
    for name, options in games:
        game = Game(name, len(habits), seed=str(random.random()), **options)
        while game.to_act:
            pupils[game.to_act[0]].play(game, game.to_act[0])
        seats.append([tallies_of(each) for each in marks_of("", game.entries, people).seats])
    return [added(own) for own in zip(*seats, strict=True)]
