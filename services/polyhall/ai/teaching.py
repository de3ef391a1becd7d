"""Hints and analysis for any game. The Shapes engine is loaded only when Shapes needs it."""

from collections.abc import Sequence
from random import Random

from polyhall.ai import cards
from polyhall.ai.cards import analysis as card_analysis
from polyhall.ai.players import prompt_for
from polyhall.rules.table import Table
from polyhall_proto.v1.game_pb2 import Entry
from polyhall_proto.v1.hint_pb2 import Hint
from polyhall_proto.v1.replay_pb2 import ANALYSIS_STATUS_READY, GameAnalysis
from polyhall_proto.v1.table_pb2 import GAME_KIND_SHAPES


def hint(table: Table, seat: int, seconds: float) -> Hint:
    """For a seat that the game is waiting for."""
    prompt = prompt_for(table, seat, Random(), seconds)
    if table.setup.game != GAME_KIND_SHAPES:
        return cards.hint(prompt)
    from polyhall.ai.shapes import analysis

    return analysis.hint(prompt)


def analyse(entries: Sequence[Entry]) -> GameAnalysis:
    """The entries are a verified log, finished or not."""
    if entries[0].events[0].game_created.game != GAME_KIND_SHAPES:
        return GameAnalysis(status=ANALYSIS_STATUS_READY, cards=card_analysis.analyse(entries))
    from polyhall.ai.shapes import analysis

    return GameAnalysis(status=ANALYSIS_STATUS_READY, shapes=analysis.analyse(entries))
