from typing import NamedTuple


class Played(NamedTuple):
    """A marked game in which a person has seats of their own: not with a team."""

    game_id: str
    began_at: int
    seats: list[int]
