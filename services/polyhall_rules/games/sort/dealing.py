"""Makes each round's question: at random, or as `adapting.py` asks for one pupil."""

from collections import Counter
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
    is_nearly_level,
    posed,
    stencils,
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
_BALANCE, _REPEAT = 0.5, 0.6
"""What keeping to that number is worth, and what showing a stencil twice costs."""


class _Candidate(NamedTuple):
    stencil: int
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
        topic, appeal = random.choice(topics), lambda chosen: lambda item: 0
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

    uses: Counter[int] = Counter()
    while len(chosen) < POLYGONS:
        worth = appeal([each.item for each in chosen])
        merits = [
            worth(item) + _BALANCE * (room[fits] > 0) - _REPEAT * uses[stencil]
            for stencil, _, item, fits in candidates
        ]
        chosen.append(best := candidates.pop(merits.index(max(merits))))
        room[best.fits] -= 1
        uses[best.stencil] += 1
    return chosen


def _candidates(topic: Topic, viewing: Viewing, random: Random) -> list[_Candidate]:
    """Each stencil, upright and tilted, in a random order: the first of equals is then any."""
    poses = list(product(TILTS, (SMALL, MEDIUM, LARGE)))
    upright, tilted = poses[:3], poses[3:]
    candidates = []
    for number, stencil in enumerate(stencils()):
        if len(stencil) not in topic.sides:
            continue
        for tilt, size in random.choice(upright), random.choice(tilted):
            if is_nearly_level(stencil, tilt):
                continue
            corners = posed(stencil, tilt, size)
            item, fits = polygon_item(corners, topic.properties, viewing)
            candidates.append(_Candidate(number, corners, item, fits))
    random.shuffle(candidates)
    return candidates


def _relation(position: Position, viewing: Viewing, appeal: Appeal, random: Random) -> pb.Question:
    """Each of the three answers is as likely as the others."""
    pairs = list(permutations(random.choice((TRIANGLES, QUADRILATERALS, QUADRILATERALS)), 2))
    random.shuffle(pairs)
    wanted = random.choice(pb.Frequency.values()[1:])
    asked = {names_in(each.question.relate) for each in position.played}

    worth = appeal([])

    def merit(pair: tuple[Name, Name]) -> float:
        truth = truth_of(*pair, viewing.definitions)
        item = relation_item(*pair, truth)
        return worth(item) + 0.5 * (truth == wanted) - 10 * (pair in asked)

    return pb.Question(relate=relating(*max(pairs, key=merit)))
