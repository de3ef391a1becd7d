"""The moves of an analysed game that a teacher should see. Reading them needs no engine."""

from collections.abc import Iterator

from polyhall_proto import pb

_CERTAIN = (pb.SHAPES_MISTAKE_KIND_MISSED_TRAP, pb.SHAPES_MISTAKE_KIND_WALKED_INTO_TRAP)
"""A child can see these on the board. A blunder may take a long search to show."""


def mistakes_in(analysis: pb.GameAnalysis) -> Iterator[pb.ReportMistake]:
    for turn in analysis.shapes.turns:
        if turn.mistake.kind in _CERTAIN:
            yield pb.ReportMistake(version=turn.version, turn=turn.turn, kind=turn.mistake.kind)
