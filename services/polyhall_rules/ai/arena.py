"""AI levels against each other, in any game, through the same referee as a served game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from polyhall_proto import pb
from polyhall_proto.jsonform import from_json
from polyhall_proto.problems import InvalidRequest
from polyhall_proto.unions import unwrap
from polyhall_rules.ai.players import choose_action
from polyhall_rules.ai.ratings import MatchResult
from polyhall_rules.core.chance import SeededChance
from polyhall_rules.core.referee import Command, decide
from polyhall_rules.core.state import evolve, initial_state
from polyhall_rules.decks import BUILT_IN
from polyhall_rules.games.registry import spec_of


@dataclass(frozen=True, slots=True)
class Arena:
    """Every pair of levels plays so many two-seat games, taking seat 0 in turn.

    The game, levels and options are written as in the API.
    """

    game: str
    levels: Sequence[str]
    games_a_pair: int
    options: object
    seconds: float
    seed: str

    def __post_init__(self) -> None:
        if len(self.levels) < 2 or len(set(self.levels)) < len(self.levels):
            raise InvalidRequest.for_operator("Name at least two levels, and each only once.")
        for pair in self.pairs:
            initial_state(self._setup(pair))

    @property
    def pairs(self) -> list[tuple[str, str]]:
        return list(combinations(self.levels, 2))

    def load_engine(self) -> None:
        """Otherwise a level that needs one would spend its first move's time on that."""
        for setup in map(self._setup, self.pairs):
            spec = spec_of(setup.game)
            if any(seat.ai in spec.engine_levels for seat in setup.seats):
                spec.load_engine()

    def play(self) -> Iterator[MatchResult]:
        """Round by round, so that the results are balanced wherever they are cut short."""
        for number in range(self.games_a_pair):
            for first, second in self.pairs:
                # Both seatings get the same cards, which takes some of the luck out.
                seats = (second, first) if number % 2 else (first, second)
                yield self._play_one(seats, f"{self.seed}/{first}/{second}/{number // 2}")

    def _play_one(self, seats: tuple[str, str], seed: str) -> MatchResult:
        chance, random = SeededChance(seed), Random(f"{seed}/{seats}")
        state = initial_state(self._setup(seats))
        state = evolve(state, decide(state, Command(None, pb.Create(), 0, chance)))
        while (seat := state.ai_to_act) is not None:
            action = choose_action(state, seat, random, self.seconds)
            state = evolve(state, decide(state, Command(seat, action, 0, chance)))
        return MatchResult(*seats, score=(0 in state.winners) / len(state.winners))

    def _setup(self, levels: tuple[str, str]) -> pb.GameCreated:
        seats = [{"ai": level} for level in levels]
        written = {"game": self.game, "rules_version": 1, "seats": seats, "options": self.options}
        setup = from_json(pb.GameCreated, written)
        setup.rules_version = len(spec_of(setup.game).versions)
        if deck := getattr(unwrap(setup.options), "deck", None):
            if deck not in BUILT_IN:
                known = ", ".join(BUILT_IN)
                raise InvalidRequest.for_operator(
                    f"The arena has only the built-in decks: {known}."
                )
            setup.deck.CopyFrom(BUILT_IN[deck])
        return setup
