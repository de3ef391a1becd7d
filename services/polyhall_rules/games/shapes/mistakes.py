"""The moves of an analysed game that a teacher should see. Reading them needs no engine."""

from collections.abc import Iterator

from polyhall_proto import pb
from polyhall_rules.games.shapes.spec import SHAPES


def mistakes_in(analysis: pb.GameAnalysis) -> Iterator[pb.ReportMistake]:
    for turn in analysis.shapes.turns:
        if turn.mistake.kind in SHAPES.reported_mistakes:
            yield pb.ReportMistake(version=turn.version, turn=turn.turn, kind=turn.mistake.kind)
