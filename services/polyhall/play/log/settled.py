"""The part of a game that holds no secret. Marks and exports are made of nothing else."""

from collections.abc import Sequence

from polyhall.play.log.streams import ends_game
from polyhall_proto import pb
from polyhall_rules.core.state import fold


def settled(entries: Sequence[pb.Entry]) -> Sequence[pb.Entry]:
    """As the host gets the log: with nothing of a turn that is under way."""
    return entries if ends_game(entries[-1]) else entries[: fold(entries).settled_version]
