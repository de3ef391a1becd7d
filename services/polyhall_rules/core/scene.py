"""What a game shows at one moment, for a terminal to draw."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from polyhall_proto import pb

Styled = tuple[str, str]
"""Text, and its style in a terminal."""


class PolygonGroup(NamedTuple):
    title: str
    polygons: Sequence[pb.Polygon] = ()
    """Each `id` is the label to show."""


class StockLine(NamedTuple):
    symbol: Styled
    player: str
    pieces: str


@dataclass(frozen=True, slots=True)
class Scene:
    board: Sequence[Sequence[Styled]] = ()
    """Its lines."""
    stocks: Sequence[StockLine] = ()
    cards: Sequence[str] = ()
    """The flipped cards in words or, between turns, the ones just ruled on."""
    groups: Sequence[PolygonGroup] = ()


def level_name(level: pb.AiLevel.ValueType) -> str:
    return pb.AiLevel.Name(level).removeprefix("AI_LEVEL_").lower()


def with_level(name: str, seat: pb.Seat) -> str:
    return f"{name} ({level_name(seat.ai)} AI)" if seat.ai else name


def listed(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
