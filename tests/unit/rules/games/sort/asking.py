"""A game of Sort whose questions the test chooses."""

from polyhall_proto import pb
from polyhall_proto.jsonform import from_json
from polyhall_rules.core.chance import RecordedChance

SHAPES = {
    "A": [[100, 0], [400, 100], [300, 400], [0, 300]],  # a tilted square
    "B": [[0, 0], [800, 0], [800, 300], [0, 300]],
    "C": [[0, 0], [500, 0], [800, 400], [300, 400]],  # a rhombus
    "D": [[0, 0], [400, 0], [0, 300]],
}


def pick(*properties, polygons=SHAPES):
    listed = [{"id": letter, "vertices": vertices} for letter, vertices in polygons.items()]
    return {"kind": "pick", "properties": list(properties), "polygons": listed}


def relate(subject, wider):
    return {"kind": "relate", "subject": subject, "class": wider}


def ask(game, question):
    asked = from_json(pb.QuestionAsked, {"question": question})
    seeded, game.chance = game.chance, RecordedChance([asked])
    try:
        return game.act(game.to_act[0], "flip")["question_asked"]["question"]
    finally:
        game.chance = seeded
