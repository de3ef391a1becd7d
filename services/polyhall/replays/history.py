"""A game that has ended, or a verified upload: entries that hold no secret any more."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from polyhall.eventlog.games import Beside, GameLog, ends_game
from polyhall.eventlog.replays import REPLAY_PREFIX, Replays
from polyhall.eventlog.store import Store
from polyhall.hall.games import Game
from polyhall.hall.views import view_of
from polyhall.rules.table import Table, evolve, lay_table
from polyhall_proto.problems import Forbidden, InvalidRequest
from polyhall_proto.v1.game_pb2 import Entry
from polyhall_proto.v1.replay_pb2 import ReplayFrame, ReplayFrames
from polyhall_proto.v1.request_pb2 import GAME_ROLE_SPECTATOR, Caller
from polyhall_proto.v1.storage_pb2 import GameRecord

MAX_INHERITED_ENTRIES = 2000
MAX_INHERITED_BYTES = 1024 * 1024

_PAGE_BYTES = 256 * 1024
_SPECTATOR = Caller(role=GAME_ROLE_SPECTATOR)


@dataclass(frozen=True, slots=True)
class History:
    id: str
    entries: Sequence[Entry]
    beside: Beside = field(default_factory=lambda: Beside(GameRecord(), {}, ""))

    def frames(self, after: int = 0) -> Iterator[ReplayFrame]:
        for entry, table, fork_turn in self._steps():
            if entry.version > after:
                view = view_of(Game(self.id, table, self.beside, None), _SPECTATOR, ())
                view.ClearField("deadline")
                yield ReplayFrame(entry=entry, view=view, fork_turn=fork_turn)

    def page(self, after: int) -> ReplayFrames:
        page, size = ReplayFrames(), 0
        for frame in self.frames(after):
            if size > _PAGE_BYTES:
                page.next_after = frame.entry.version - 1
                break
            page.frames.append(frame)
            size += frame.ByteSize()
        return page

    def before_turn(self, turn: int) -> Sequence[Entry]:
        """The entries that a fork inherits."""
        size, last_turn = 0, 0
        for entry, _, fork_turn in self._steps():
            size, last_turn = size + entry.ByteSize(), fork_turn or last_turn
            if entry.version > MAX_INHERITED_ENTRIES or size > MAX_INHERITED_BYTES:
                raise InvalidRequest(
                    f"A fork inherits at most {MAX_INHERITED_ENTRIES:,} entries and 1 MB. "
                    "Choose an earlier turn."
                )
            if fork_turn == turn:
                return self.entries[: entry.version]
        raise InvalidRequest(f"This game has turns 1 to {last_turn}, so there is no turn {turn}.")

    def _steps(self) -> Iterator[tuple[Entry, Table, int | None]]:
        """Each entry, the table after it, and the turn that starts there."""
        table, started = lay_table(self.entries[0].events[0].game_created), 0
        for entry in self.entries:
            table = evolve(table, entry)
            starts = table.wait.turn > started and not table.is_over
            started = table.wait.turn
            yield entry, table, started if starts else None


async def load_history(store: Store, history_id: str) -> History:
    if history_id.startswith(REPLAY_PREFIX):
        return History(history_id, await Replays(store).entries(history_id))
    reading = await GameLog(store).read(history_id)
    if not ends_game(reading.entries[-1]):
        raise Forbidden("This game has not ended yet.")
    return History(history_id, reading.entries, reading.beside)
