"""What may be said of a pupil: never more than the evidence allows."""

from copy import deepcopy

from polyhall_proto import pb
from polyhall_rules.learning.footing import FEWEST_ANSWERS
from polyhall_rules.learning.items import DIFFICULTY, Item, bit
from polyhall_rules.learning.learner import MOST_SHOWN, chance_of_success, fade
from polyhall_rules.learning.skills import MET_IN, SKILLS, Misconception, Skill
from polyhall_rules.learning.weighing import weigh

LIKELY = 0.9
_FEWEST_TELLING, _FEWEST_QUESTIONS = 3, 2


def diagnose(learner: pb.Learner, at: int = 0) -> pb.Diagnosis:
    """As of a time, by which old evidence has faded."""
    fade(learner := deepcopy(learner), at)
    guessing, chances = weigh(learner.signs)
    likeliest = sorted(chances, key=chances.__getitem__, reverse=True)
    found = (_with_evidence(learner, each) for each in likeliest if chances[each] >= LIKELY)
    return pb.Diagnosis(
        skills=[_progress(learner, skill) for skill in SKILLS],
        guessing=guessing >= LIKELY,
        misconceptions=filter(_can_be_shown, found),
    )


def _with_evidence(learner: pb.Learner, misconception: Misconception) -> pb.LikelyMisconception:
    telling = [each for each in reversed(learner.telling) if each.shows & bit(misconception)]
    return pb.LikelyMisconception(
        id=misconception, skills=MET_IN[misconception], evidence=telling[:MOST_SHOWN]
    )


def _can_be_shown(found: pb.LikelyMisconception) -> bool:
    """One misread question is no misconception, however many polygons it spoilt."""
    questions = {(each.game_id, each.turn) for each in found.evidence}
    return len(found.evidence) >= _FEWEST_TELLING and len(questions) >= _FEWEST_QUESTIONS


def _progress(learner: pb.Learner, skill: Skill) -> pb.SkillProgress:
    known = learner.skills[skill]
    mastery = chance_of_success(learner, Item((skill,), DIFFICULTY[skill]))
    return pb.SkillProgress(
        id=skill,
        answers=known.answers,
        right=known.right,
        mastery=round(mastery, 2) if known.answers >= FEWEST_ANSWERS else None,
    )
