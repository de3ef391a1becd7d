"""From a game to an AI's action, a hint, or what the game has to teach."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from google.protobuf.message import Message

from polyhall_proto import pb
from polyhall_proto.unions import wrap
from polyhall_rules.core.prompt import Prompt
from polyhall_rules.core.state import GameState
from polyhall_rules.games.registry import spec_of


def choose_action(state: GameState, seat: int, random: Random, seconds: float) -> Message:
    """What the AI that holds this seat does, thinking for at most `seconds`."""
    return state.spec.ai.choose_action(prompt_for(state, seat, random, seconds))


def hint(state: GameState, seat: int, seconds: float) -> pb.Hint:
    """For a seat that the game is waiting for."""
    prompt = prompt_for(state, seat, Random(), seconds)
    return state.spec.analysis.hint(replace(prompt, level=pb.AI_LEVEL_EXPERT))


def analyse(entries: Sequence[pb.Entry]) -> pb.GameAnalysis:
    """The entries are a verified log, finished or not."""
    spec = spec_of(entries[0].events[0].game_created.game)
    analysis = wrap(pb.GameAnalysis, spec.analysis.analyse(entries))
    analysis.status, analysis.version = pb.ANALYSIS_STATUS_READY, entries[-1].version
    return analysis


def prompt_for(state: GameState, seat: int, random: Random, seconds: float) -> Prompt:
    """What this seat may see of the game, for an AI's action or for a hint."""
    return Prompt(
        seat=seat,
        level=state.seats[seat].ai,
        options=state.setup.options,
        deck=state.setup.deck,
        state=wrap(pb.State, state.rules.view(state.position, seat)),
        random=random,
        seconds=seconds,
    )
