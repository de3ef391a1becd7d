"""One command, one service, one append."""

from polyhall_proto.unions import tag
from polyhall_proto.v1.game_pb2 import Action
from polyhall_proto.v1.table_pb2 import GAME_KIND_SHAPES, PHASE_FLIP, GameKind

_NO_RULING = frozenset({"flip", "pause", "resume", "abort", "assign_seat"})


def home_of(game: GameKind.ValueType) -> str:
    """The service that starts this kind of game and serves its views."""
    return "shapes" if game == GAME_KIND_SHAPES else "deck"


def service_for(game: GameKind.ValueType, action: Action) -> str:
    if game == GAME_KIND_SHAPES:
        return "shapes"
    late_flip = action.timeout.phase == PHASE_FLIP
    return "deck" if late_flip or tag(action) in _NO_RULING else "geometry"
