"""A game's deadlines as the clock tells them, with downtime left out."""

from typing import NamedTuple

from polyhall.infra.clock import CLOCKS_DIFFER_BY
from polyhall.infra.redis.heartbeats import Heartbeats
from polyhall.play.commands.games import Game
from polyhall_rules.core.clock import TimeSpan


class Deadline(NamedTuple):
    at: int
    seat: int | None
    """`None` if the seats to act share one clock."""
    clock_starts: int | None
    """When its clock starts by itself, while that waits for the seat to be ready."""


async def deadlines_of(game: Game, heartbeats: Heartbeats, *, live: bool = True) -> list[Deadline]:
    """Of each running clock, soonest first. Only live ones count downtime since the last entry."""
    state = game.state
    if not state.deadlines():
        return []
    lead = game.lead
    gaps = await heartbeats.gaps(state.clock.started - lead)
    outages = [TimeSpan(start + lead, end + lead) for start, end in gaps.outages]
    excused = [each for each in outages if live or each.end <= state.at]
    # A wait that began before a jump, and got an entry after it, has the jump in its log for good.
    excused += [
        TimeSpan(start, end)
        for start, end in gaps.jumps
        if state.clock.started < start + CLOCKS_DIFFER_BY and end < state.at + CLOCKS_DIFFER_BY
    ]
    deadlines = []
    for seat, at in state.deadlines(excused).items():
        starts = state.clock_starts(seat, excused)
        deadlines.append(Deadline(at - lead, seat, None if starts is None else starts - lead))
    return sorted(deadlines, key=lambda deadline: deadline.at)
