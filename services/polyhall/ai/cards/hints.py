"""A hint for a seat: the expert's action, with the verdicts behind it."""

from dataclasses import replace

from google.protobuf.message import Message

from polyhall.ai.cards.capture import choose_capture_action
from polyhall.ai.cards.doodle import choose_doodle_action
from polyhall.ai.prompt import Prompt
from polyhall.rules.cards import Kit
from polyhall.rules.doodle.drawing import measure_drawing
from polyhall.rules.geometry import judge
from polyhall_proto.unions import wrap
from polyhall_proto.v1.capture_pb2 import Capture, Claim
from polyhall_proto.v1.doodle_pb2 import Draw
from polyhall_proto.v1.game_pb2 import Action
from polyhall_proto.v1.geometry_pb2 import Verdict
from polyhall_proto.v1.hint_pb2 import Hint
from polyhall_proto.v1.table_pb2 import AI_LEVEL_EXPERT


def hint(prompt: Prompt) -> Hint:
    """For a seat that the game is waiting for. The prompt's level is ignored."""
    choose = choose_doodle_action if prompt.state.HasField("doodle") else choose_capture_action
    action = choose(replace(prompt, level=AI_LEVEL_EXPERT))
    return Hint(action=wrap(Action, action), verdicts=_reasons(prompt, action))


def _reasons(prompt: Prompt, action: Message) -> list[Verdict]:
    kit, doodle, capture = Kit.of(prompt.deck), prompt.state.doodle, prompt.state.polygon_capture
    if isinstance(action, Draw):
        figure = measure_drawing(action.vertices, doodle.grid, prompt.options.doodle.tolerance)
        return kit.hand(doodle.cards).demand(action.picks).verdicts(figure)
    if isinstance(action, Capture | Claim):
        return kit.hand(capture.cards).demand(action.picks).verdicts(kit.figure(action.polygon))
    pending = capture.capture
    return [judge(kit.figure(pending.polygon), wanted) for wanted in pending.properties]
