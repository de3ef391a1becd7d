"""A simulated pupil's game of Sort, played through the real referee, and what it shows."""

from polyhall_proto import pb
from polyhall_proto.jsonform import to_json
from polyhall_rules.core.chance import SeededChance
from polyhall_rules.learning.answers import answered_in
from polyhall_rules.learning.diagnosis import diagnose
from polyhall_rules.learning.learner import learn
from tests.support.playing import Game


def practise(pupil, learner=None, rounds=20, adaptive=True, **options):
    """Plays one game, and gives the learner with its answers taken in."""
    learner, seed = learner or pb.Learner(), str(pupil.random.random())
    game = Game("sort", 1, rounds=rounds, adaptive=adaptive, **options)
    game.chance = SeededChance(seed, learner)
    while game.to_act:
        answer = pupil.answer(game.act(0, "flip")["question_asked"]["question"])
        game.act(0, answer.pop("type"), **answer)
    for answered in answered_in(seed, game.entries):
        learn(learner, answered.answers, answered.at)
    return learner


def named(learner):
    """The likely misconceptions' ids, with "guessing" if that is likely."""
    found = to_json(diagnose(learner))
    ids = {each["id"] for each in found["misconceptions"]}
    return ids | {"guessing"} if found["guessing"] else ids


def share_right(learner):
    skills = learner.skills.values()
    return sum(each.right for each in skills) / sum(each.answers for each in skills)
