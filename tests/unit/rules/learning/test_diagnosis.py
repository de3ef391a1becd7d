"""On simulated pupils. `tests/benchmarks/misconceptions.py` has many more of them."""

from random import Random

import pytest

from polyhall_proto import pb
from polyhall_proto.jsonform import to_json
from polyhall_rules.learning.answers import answered_in
from polyhall_rules.learning.diagnosis import diagnose
from polyhall_rules.learning.learner import learn
from polyhall_rules.text import Language, add_words
from tests.support.playing import Game
from tests.support.practising import named, practise, share_right
from tests.support.pupils import MISCONCEPTIONS, Pupil, guesser
from tests.unit.rules.games.sort.asking import ask, pick

YEAR = 365 * 24 * 3600 * 1000


@pytest.mark.parametrize("belief", MISCONCEPTIONS)
def test_practice_names_a_misconception_and_no_other(belief):
    learner = practise(Pupil(Random(1), belief))
    assert named(learner) == {belief}
    assert 0.65 < share_right(learner) < 0.9
    for language in Language:
        add_words(found := diagnose(learner), language)
        (worded,) = to_json(found)["misconceptions"]
        assert worded["title"] and worded["advice"] and len(worded["evidence"]) >= 3
        assert all(each["vertices"] and each["verdicts"] for each in worded["evidence"])


def test_slipping_is_nothing_and_guessing_is_only_guessing():
    assert named(practise(Pupil(Random(1), slips=0.15))) == set()
    assert named(practise(guesser(Random(1)))) == {"guessing"}


class MarksNothing(Pupil):
    def answer(self, question):
        answer = super().answer(question)
        return answer | ({"polygons": []} if "polygons" in answer else {"answer": "never"})


def test_a_child_who_marks_nothing_is_soon_known_to_be_guessing():
    for seed in range(4):
        assert named(practise(MarksNothing(Random(seed)), rounds=6)) == {"guessing"}


def test_a_misconception_goes_once_the_child_has_learnt_better():
    learner = practise(Pupil(Random(2), "tilted_parallels"))
    assert named(learner) == {"tilted_parallels"}
    assert named(practise(Pupil(Random(3)), learner)) == set()


def test_old_evidence_fades():
    learner = practise(Pupil(Random(2), "tilted_parallels"))
    assert diagnose(learner, learner.at + YEAR // 12).misconceptions
    assert not diagnose(learner, learner.at + 2 * YEAR).misconceptions


def test_one_misread_question_is_no_misconception_and_too_few_answers_give_no_mastery():
    game, learner = Game("sort", 1), pb.Learner()
    squares = {letter: [[100, 0], [400, 100], [300, 400], [0, 300]] for letter in "ABCD"}
    ask(game, pick("at_least_1_right_angle", polygons=squares))
    game.act(0, "pick", polygons=[])
    for answered in answered_in("so_1", game.entries):
        learn(learner, answered.answers)
    found = to_json(diagnose(learner))
    assert (found["misconceptions"], found["guessing"]) == ([], False)
    assert {each["mastery"] for each in found["skills"]} == {None}
    assert found["skills"][0]["answers"] == 4


def test_what_is_remembered_stays_small():
    learner, pupil = None, Pupil(Random(4), *MISCONCEPTIONS[:3], slips=0.2)
    for _ in range(4):
        learner = practise(pupil, learner)
    assert learner.ByteSize() < 12_000
