"""Makes each round's question: at random, or as `adapting.py` asks for one pupil."""

from itertools import permutations, product
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from polyhall_proto import pb
from polyhall_rules.games.sort.adapting import Appeal, Tutor
from polyhall_rules.games.sort.polygons import (
    LARGE,
    MEDIUM,
    SMALL,
    TILTS,
    Corners,
    posed,
    shapes,
    varied,
)
from polyhall_rules.games.sort.position import Position, viewing_in
from polyhall_rules.games.sort.relations import (
    QUADRILATERALS,
    TRIANGLES,
    Name,
    names_in,
    relating,
    truth_of,
)
from polyhall_rules.games.sort.topics import TOPICS, Topic
from polyhall_rules.learning.items import Item, Viewing, polygon_item, relation_item

POLYGONS = 6
_HOW_MANY_FIT = (1, 4, 10, 12, 10, 4, 1)
"""The weight of each number, so that neither marking all nor marking none pays."""
_MOST_ALIKE = 2


class _Candidate(NamedTuple):
    shape: Corners
    corners: Corners
    item: Item
    fits: bool


def deal(position: Position, known: pb.Learner | None, random: Random) -> pb.Question:
    options, viewing = position.options, viewing_in(position.options)
    topics = [topic for topic in TOPICS if not options.skills or topic.skill in options.skills]
    recent = {tuple(each.question.pick.properties) for each in position.played[-2:]}
    topics = [topic for topic in topics if topic.properties not in recent] or topics
    appeal: Appeal
    if options.adaptive:
        topic, appeal = Tutor(position, known).plan(topics, random)
    else:
        topic, appeal = random.choice(topics), lambda chosen, item: 0
    if not topic.properties:
        return _relation(position, viewing, appeal, random)
    chosen = _polygons(topic, viewing, appeal, random)
    polygons = (
        pb.Polygon(id=letter, vertices=varied(each.corners, random))
        for letter, each in zip(ascii_uppercase, random.sample(chosen, len(chosen)), strict=False)
    )
    return pb.Question(pick=pb.PickQuestion(properties=topic.properties, polygons=polygons))


def _polygons(topic: Topic, viewing: Viewing, appeal: Appeal, random: Random) -> list[_Candidate]:
    candidates = _candidates(topic, viewing, random)
    (fitting,) = random.choices(range(POLYGONS + 1), _HOW_MANY_FIT)
    room = {True: fitting, False: POLYGONS - fitting}
    chosen: list[_Candidate] = []

    def merit(each: _Candidate) -> float:
        repeats = sum(each.shape is other.shape for other in chosen)
        balance = 0.5 * (room[each.fits] > 0) - 0.6 * repeats - 10 * (repeats >= _MOST_ALIKE)
        return appeal([other.item for other in chosen], each.item) + balance

    while len(chosen) < POLYGONS:
        chosen.append(best := max(candidates, key=merit))
        candidates.remove(best)
        room[best.fits] -= 1
    return chosen


def _candidates(topic: Topic, viewing: Viewing, random: Random) -> list[_Candidate]:
    """In a random order, so that the first of equals is any."""
    poses = list(product(TILTS, (SMALL, MEDIUM, LARGE)))
    upright, tilted = poses[:3], poses[3:]
    candidates = []
    for shape in (each for each in shapes() if len(each) in topic.sides):
        for pose in random.choice(upright), random.choice(tilted):
            corners = posed(shape, *pose)
            item, fits = polygon_item(corners, topic.properties, viewing)
            candidates.append(_Candidate(shape, corners, item, fits))
    random.shuffle(candidates)
    return candidates


def _relation(position: Position, viewing: Viewing, appeal: Appeal, random: Random) -> pb.Question:
    """Each of the three answers is as likely as the others."""
    pairs = list(permutations(random.choice((TRIANGLES, QUADRILATERALS, QUADRILATERALS)), 2))
    random.shuffle(pairs)
    wanted = random.choice(pb.Frequency.values()[1:])
    asked = {names_in(each.question.relate) for each in position.played}

    def merit(pair: tuple[Name, Name]) -> float:
        truth = truth_of(*pair, viewing.definitions)
        item = relation_item(*pair, truth)
        return appeal([], item) + 0.5 * (truth == wanted) - 10 * (pair in asked)

    return pb.Question(relate=relating(*max(pairs, key=merit)))
