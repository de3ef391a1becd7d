"""The calls that belong to no one game."""

from collections.abc import Sequence

from polyhall_client import types
from polyhall_client._caller import Caller, address
from polyhall_client._plans import FeedPlan, Found, Pause, Plan, call, feed

_REPLAY_POLL = Pause(0.2)


class ServerCalls:
    _caller: Caller

    @call
    def create_game(
        self,
        game: types.GameKind,
        seats: Sequence[types.SeatRequest],
        options: types.Options | None = None,
        *,
        seed: str | int | None = None,
    ) -> Plan[types.NewGame]:
        """Starts a game. Keep the tokens in the answer: they are not shown again."""
        body: dict[str, object] = {"game": game, "seats": list(seats), "seed": seed}
        if options:
            body["options"] = options
        return self._caller.ask("POST", address("games"), types.NewGame, body)

    @call
    def join(self, code: str, name: str | None = None) -> Plan[types.JoinReply]:
        """Takes the first open seat of the game that has this code."""
        body = {"code": code, "name": name}
        return self._caller.ask("POST", address("joins"), types.JoinReply, body)

    @call
    def deck(self, deck_id: str) -> Plan[types.Deck]:
        """A deck. `standard` always exists."""
        return self._caller.ask("GET", address("decks", deck_id), types.Deck)

    @feed
    def decks(self) -> FeedPlan[types.DeckSummary]:
        """The built-in decks, then the district's."""
        cursor = None
        while True:
            query = {"cursor": cursor}
            page = yield from self._caller.ask("GET", address("decks"), types.DeckList, None, query)
            for deck in page.decks:
                yield Found(deck)
            if not (cursor := page.next_cursor):
                return

    @call
    def create_deck(self, deck: types.DeckRequest) -> Plan[types.NewDeck]:
        """Stores your own polygons, with your own cards or the standard ones."""
        return self._caller.ask("POST", address("decks"), types.NewDeck, deck)

    @call
    def analyze(
        self, vertices: Sequence[types.Point], *, tolerance: float | None = None
    ) -> Plan[types.Analysis]:
        """Every fact about one polygon."""
        body = {"vertices": list(vertices), "tolerance": tolerance}
        return self._caller.ask("POST", address("geometry", "analyze"), types.Analysis, body)

    @call
    def recognize(self, strokes: Sequence[Sequence[types.Point]]) -> Plan[types.Recognition]:
        """The polygon that a hand meant by these pen strokes, straightened."""
        body = {"strokes": [list(stroke) for stroke in strokes]}
        return self._caller.ask("POST", address("geometry", "recognize"), types.Recognition, body)

    @call
    def find_example(
        self, properties: Sequence[str], *, grid: types.Grid = "none"
    ) -> Plan[types.Example]:
        """A polygon that has all the properties, or why there is none."""
        body = {"properties": list(properties), "grid": grid}
        return self._caller.ask("POST", address("geometry", "examples"), types.Example, body)

    @call
    def verify(self, log: bytes) -> Plan[types.Replay]:
        """Has the server replay a log, and waits until it is `verified` or `rejected`."""
        replay = yield from self._caller.ask("POST", address("replays"), types.Replay, log)
        while replay.status in ("queued", "running"):
            yield _REPLAY_POLL
            replay = yield from self._caller.ask("GET", address("replays", replay.id), types.Replay)
        return replay
