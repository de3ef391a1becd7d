"""What happened in an entry, and where a game stands, in plain English."""

from collections.abc import Iterable, Iterator

from google.protobuf.message import Message

from polyhall_proto import pb
from polyhall_proto.unions import unwrap
from polyhall_rules.core.scene import level_name, listed
from polyhall_rules.games.registry import spec_of

_ENDINGS = {
    pb.FINISH_REASON_RESIGNATION: "by resignation",
    pb.FINISH_REASON_TIMEOUT: "on time",
    pb.FINISH_REASON_TRAPPED: "by trapping the other peg",
    pb.FINISH_REASON_TERRITORY: "on territory",
    pb.FINISH_REASON_CENTRE_EMPTY: "with the centre empty",
    pb.FINISH_REASON_CARDS_USED_UP: "with the cards used up",
    pb.FINISH_REASON_ROUNDS_PLAYED: "after the last round",
}
_PLAIN: dict[type[Message], str] = {
    pb.GameCreated: "The game is set up.",
    pb.GameForked: "New players take over from here.",
    pb.GamePaused: "The host pauses the game.",
    pb.GameResumed: "The host resumes the game.",
    pb.GameAborted: "The host aborts the game.",
}


class Narrator:
    def __init__(self, game: pb.GameKind.ValueType) -> None:
        self._game = spec_of(game).narration
        self.seat = self._game.seat_name

    def standing(self, view: pb.View) -> str:
        match view.status:
            case pb.GAME_STATUS_FINISHED if view.winners:
                wins = "wins" if len(view.winners) == 1 else "share the win"
                return f"{self._seats(view.winners)} {wins} {_ENDINGS[view.reason]}."
            case pb.GAME_STATUS_FINISHED | pb.GAME_STATUS_ABORTED:
                return "The game ended with no winner."
            case pb.GAME_STATUS_WAITING:
                return "A seat is still open."
            case pb.GAME_STATUS_PAUSED:
                return "The game is paused."
        return f"{self._seats(view.to_act)} to act."

    def tell(self, entry: pb.Entry) -> list[str]:
        hint = [f"{self.seat(entry.seat)} has had a hint."] if entry.hinted else []
        return hint + [line for event in entry.events for line in self._event(unwrap(event))]

    def _event(self, event: Message) -> Iterator[str]:
        match event:
            case _ if type(event) in _PLAIN:
                yield _PLAIN[type(event)]
            case pb.SeatTaken(seat=seat):
                yield f"{self.seat(seat)} joins."
            case pb.SeatResigned(seat=seat):
                yield f"{self.seat(seat)} resigns."
            case pb.SeatAssigned(seat=seat, ai=level):
                player = f"the {level_name(level)} AI" if level else "a person"
                yield f"The host hands {self.seat(seat)} to {player}."
            case pb.SeatReady(seat=seat):
                yield f"{self.seat(seat)} is ready."
            case pb.TimeRanOut(seats=seats):
                yield f"Time runs out for {self._seats(seats)}."
            case _:
                yield from self._game.tell(event)

    def _seats(self, numbers: Iterable[int]) -> str:
        return listed(map(self.seat, numbers))
