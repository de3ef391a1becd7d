"""Every game. Nothing else outside a game's own folder imports it."""

from polyhall_proto import pb
from polyhall_proto.problems import InvalidRequest
from polyhall_rules.core.spec import GameSpec
from polyhall_rules.games.capture.spec import CAPTURE
from polyhall_rules.games.doodle.spec import DOODLE
from polyhall_rules.games.shapes.spec import SHAPES
from polyhall_rules.games.sort.spec import SORT

GAMES = (SHAPES, CAPTURE, DOODLE, SORT)
BY_NAME = {spec.name: spec for spec in GAMES}
BY_PREFIX = {spec.prefix: spec for spec in GAMES}
_BY_KIND = {spec.kind: spec for spec in GAMES}


class UnknownGame(InvalidRequest):
    pointer: str = "/game"
    en = "Say which game to play, of those that this Polyhall knows."
    es = "Indica a qué juego jugar, entre los que conoce este Polyhall."


def spec_of(kind: pb.GameKind.ValueType) -> GameSpec:
    if kind not in _BY_KIND:
        raise UnknownGame
    return _BY_KIND[kind]
