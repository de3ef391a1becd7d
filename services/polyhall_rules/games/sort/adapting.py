"""What to ask one pupil next: what best tests a suspicion, at about three right in four."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import cache, reduce
from operator import or_
from random import Random

from polyhall_proto import pb
from polyhall_rules.games.sort.position import Position, Round, viewing_in
from polyhall_rules.games.sort.relations import names_in
from polyhall_rules.games.sort.topics import Topic
from polyhall_rules.learning.diagnosis import LIKELY
from polyhall_rules.learning.items import (
    DIFFICULTY,
    Item,
    Viewing,
    bit,
    polygon_item,
    relation_item,
)
from polyhall_rules.learning.learner import Answer, chance_of_success, learn
from polyhall_rules.learning.skills import Misconception
from polyhall_rules.learning.weighing import weigh

AIM = 0.75

_FOLLOWS = 0.75
"""How often a child is expected to act on a belief."""
_SHOWN_ENOUGH = 4
"""Wrong answers. Until then, even a likely misconception is still being tested."""
_WORTH_TESTING, _WORTH_MENDING, _WORTH_A_ROUND = 0.15, 0.03, 0.004
_GAINS = (1, 0.9, 0.5, -0.4, -1, -1, -1)
"""Of each further polygon that tests one belief. The rest show that the child is not guessing."""

Appeal = Callable[[Sequence[Item]], Callable[[Item], float]]
"""From the items that are chosen, how good it would be to add each other one."""


class Tutor:
    def __init__(self, position: Position, known: pb.Learner | None) -> None:
        """It knows the pupil from earlier games, if at all, and from this one so far."""
        self._learner = deepcopy(known) or pb.Learner()
        answers: list[Answer] = []
        for played in position.played:
            learn(self._learner, answers := _answers(played, viewing_in(position.options)))
        self._just_met = reduce(or_, (each.item.surely for each in answers), 0)
        self._chances = weigh(self._learner.signs).misconceptions
        self._success = cache(self._chance_of_success)

    def plan(self, topics: Sequence[Topic], random: Random) -> tuple[Topic, Appeal]:
        doubts = {each: self._doubt(each) for each in self._chances}
        topic = max(topics, key=lambda each: self._worth(each, doubts) * random.uniform(0.6, 1))
        top = max((doubts[each] for each in topic.probes), default=0) or 1
        # A child who surely holds a belief gets one polygon fewer that trips them on it.
        probed = [
            (bit(each), doubts[each] / top, _GAINS[self._is_settled(each) :])
            for each in topic.probes
        ]

        def appeal(chosen: Sequence[Item]) -> Callable[[Item], float]:
            so_far = sum(map(self._success, chosen))
            gains = [
                (one, worth * by_count[sum(bool(each.surely & one) for each in chosen)])
                for one, worth, by_count in probed
            ]

            def of(item: Item) -> float:
                telling = sum(gain for one, gain in gains if item.surely & one)
                # An answer that two beliefs would give cannot tell them apart.
                blur = max(1, item.surely.bit_count()) + 0.3 * item.perhaps.bit_count()
                expected = (so_far + self._success(item)) / (len(chosen) + 1)
                return 2 * telling / blur**2 - 2 * abs(expected - AIM)

            return cache(of)

        return topic, appeal

    def _is_settled(self, misconception: Misconception) -> bool:
        signs = (each for each in self._learner.signs if each.surely & bit(misconception))
        is_shown = sum(each.wrong for each in signs) >= _SHOWN_ENOUGH
        return is_shown and self._chances[misconception] >= LIKELY

    def _doubt(self, misconception: Misconception) -> float:
        """What another question is worth: to settle it or, every other round, to mend it."""
        chance = self._chances[misconception]
        if not self._is_settled(misconception):
            return chance * (1 - chance + _WORTH_TESTING)
        return _WORTH_MENDING * (0.1 if self._just_met & bit(misconception) else 1)

    def _worth(self, topic: Topic, doubts: dict[Misconception, float]) -> float:
        """With no doubt left, it is the skill that is least practised, and nearest the aim."""
        usual = Item((topic.skill,), DIFFICULTY[topic.skill] + 0.5 * (len(topic.properties) > 1))
        practised = self._learner.skills[topic.skill].rating.weight
        practice = (1 - 2 * abs(self._success(usual) - AIM)) * 12 / (12 + practised)
        ranked = sorted((doubts[each] for each in topic.probes), reverse=True)
        testing = sum(doubt / place**2 for place, doubt in enumerate(ranked, 1))
        # A relation is one answer, where a pick is six.
        return testing * (1 if topic.properties else 0.7) + _WORTH_A_ROUND * practice

    def _chance_of_success(self, item: Item) -> float:
        held = max((p for each, p in self._chances.items() if item.surely & bit(each)), default=0)
        return min(chance_of_success(self._learner, item), 1 - _FOLLOWS * held)


def _answers(played: Round, viewing: Viewing) -> list[Answer]:
    question, ruling, _ = played
    answers = []
    for given in (each.given for each in ruling.answers):
        if question.HasField("relate"):
            item = relation_item(*names_in(question.relate), ruling.truth, given.answer)
            answers.append(Answer(item, given.answer == ruling.truth))
        for polygon in question.pick.polygons:
            corners = tuple((point.x, point.y) for point in polygon.vertices)
            item, fits = polygon_item(corners, tuple(question.pick.properties), viewing)
            is_marked = polygon.id in given.polygons
            answers.append(Answer(item, fits == is_marked, is_marked=is_marked))
    return answers
