"""A player of Sort. Its misses are a child's: a misconception where one tempts, or else a slip."""

from google.protobuf.message import Message

from polyhall_proto import pb
from polyhall_rules.cards.levels import SKILLS
from polyhall_rules.core.prompt import Prompt
from polyhall_rules.games.sort.position import viewing_in
from polyhall_rules.games.sort.relations import names_in, truth_of
from polyhall_rules.learning.items import polygon_item

_IF_TEMPTED, _OTHERWISE = 0.7, 0.3
"""The chance of a miss, as a share of how often the level misreads."""


def choose_action(prompt: Prompt) -> Message:
    state, random, viewing = prompt.state.sort, prompt.random, viewing_in(prompt.options.sort)
    misreads = SKILLS[prompt.level].misreads
    if not state.HasField("question"):
        return pb.Flip()
    if state.question.HasField("relate"):
        answer = truth_of(*names_in(state.question.relate), viewing.definitions)
        if random.random() < misreads:
            answer = random.choice(pb.Frequency.values()[1:])
        return pb.Relate(answer=answer, turn=state.round)
    pick, asked = pb.Pick(turn=state.round), state.question.pick
    for polygon in asked.polygons:
        corners = tuple((point.x, point.y) for point in polygon.vertices)
        item, fits = polygon_item(corners, tuple(asked.properties), viewing)
        if fits != (random.random() < misreads * (_IF_TEMPTED if item.surely else _OTHERWISE)):
            pick.polygons.append(polygon.id)
    return pick
