"""Simulated pupils, who answer Sort's questions as the API writes them.

This imports nothing of Polyhall's: they measure polygons and hold beliefs in their own way. Each
also has quirks, such as how far a side may lean and still look level, which no detector is told.
"""

import math
import re
from itertools import combinations

MISCONCEPTIONS = (
    "tilted_right_angles",
    "tilted_parallels",
    "reflex_as_obtuse",
    "acute_obtuse_swap",
    "parallel_perpendicular_swap",
    "exclusive_classes",
    "prototypes_only",
    "arm_length",
)
FREQUENCIES = ("always", "sometimes", "never")
SIDES = {"triangle": 3, "quadrilateral": 4, "pentagon": 5, "hexagon": 6}
# Each kind of polygon, with every name that it has. The first is the most specific.
KINDS = [
    kind.split()
    for kind in (
        "square rectangle rhombus parallelogram kite quadrilateral",
        "rectangle parallelogram quadrilateral",
        "rhombus parallelogram kite quadrilateral",
        *(f"{name} quadrilateral" for name in ("parallelogram", "kite", "trapezoid", "")),
        "equilateral_triangle isosceles_triangle acute_triangle",
        *(
            f"{sides}_triangle {angles}_triangle"
            for sides in ("isosceles", "scalene")
            for angles in ("acute", "right", "obtuse")
        ),
    )
]


class Pupil:
    def __init__(self, random, *beliefs, follows=0.8, slips=0.07):
        self.random, self.beliefs, self.follows, self.slips = random, beliefs, follows, slips
        self.decides_once_a_question = random.random() < 0.5
        self.lean = random.uniform(1, 12)
        self.tilted_corner = random.choice(["acute", "obtuse", "neither"])
        self.thin = random.uniform(14, 30)
        self.error_of_arms = random.uniform(25, 45)
        self.misreads_names_too = random.random() < 0.5

    def answer(self, question):
        beliefs = self._acted_on()
        if question["kind"] == "relate":
            return {"type": "relate", "answer": self._relate(question, beliefs)}
        marked = []
        for polygon in question["polygons"]:
            beliefs = beliefs if self.decides_once_a_question else self._acted_on()
            seen = _Seen(polygon["vertices"], beliefs, self)
            fits = all(seen.has(asked) for asked in question["properties"])
            if fits != (self.random.random() < self.slips):
                marked.append(polygon["id"])
        return {"type": "pick", "polygons": marked}

    def _acted_on(self):
        return {belief for belief in self.beliefs if self.random.random() < self.follows}

    def _relate(self, question, beliefs):
        if self.random.random() < self.slips:
            return self.random.choice(FREQUENCIES)
        subject, wider = question["subject"], question["class"]
        kinds = KINDS
        if "exclusive_classes" in beliefs:
            kinds = [[kind[0], kind[-1]] if "quadrilateral" in kind else kind for kind in KINDS]
        found = {wider in kind for kind in kinds if subject in kind}
        return "sometimes" if len(found) == 2 else "always" if True in found else "never"


def guesser(random):
    return Pupil(random, slips=0.5)


class _Seen:
    """A polygon as one pupil sees it just now."""

    def __init__(self, vertices, beliefs, pupil):
        self.vertices, self.beliefs, self.pupil = vertices, beliefs, pupil
        ends = list(zip(vertices, vertices[1:] + vertices[:1], strict=True))
        self.lengths = [math.dist(a, b) for a, b in ends]
        self.headings = [math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])) for a, b in ends]
        way = math.copysign(1, sum(a[0] * b[1] - b[0] * a[1] for a, b in ends))
        turns = (self.headings[at] - self.headings[at - 1] for at in range(len(ends)))
        self.angles = [(180 - way * turn) % 360 for turn in turns]

    def has(self, asked):
        if asked.startswith("is_"):
            return self._is(asked[3:])
        if asked in ("convex", "concave"):
            return (max(self.angles) > 180) == (asked == "concave")
        if "congruent" in asked:
            measures = self.angles if "angles" in asked else self.lengths
            equal = [_close(a, b) for a, b in combinations(measures, 2)]
            return all(equal) if "all" in asked else any(equal) != asked.startswith("no_")
        if asked == "quadrilateral":
            return len(self.angles) == 4
        word = re.search("acute|right|obtuse|parallel|perpendicular", asked)[0]
        found = self._pairs(word) if word.startswith("p") else self._kinds().count(word)
        number = int(re.search(r"\d|$", asked)[0] or 1)
        if asked.startswith("no_"):
            return found == 0
        return found == number if asked.startswith("exactly") else found >= number

    def _looks_level(self, side):
        return abs((self.headings[side] + 45) % 90 - 45) < self.pupil.lean

    def _kinds(self):
        return [self._kind(at, angle) for at, angle in enumerate(self.angles)]

    def _kind(self, at, angle):
        if angle > 180:
            return "obtuse" if "reflex_as_obtuse" in self.beliefs else "reflex"
        if _close(angle, 90):
            is_missed = "tilted_right_angles" in self.beliefs and not self._looks_level(at)
            return self.pupil.tilted_corner if is_missed else "right"
        if "arm_length" in self.beliefs:
            arms = math.sqrt(self.lengths[at - 1] * self.lengths[at])
            angle += self.pupil.error_of_arms * math.log2(arms / 470)
        return "acute" if (angle < 90) != ("acute_obtuse_swap" in self.beliefs) else "obtuse"

    def _pairs(self, word):
        is_parallel = (word == "parallel") != ("parallel_perpendicular_swap" in self.beliefs)
        blindness = "tilted_parallels" if is_parallel else "tilted_right_angles"
        return sum(
            abs((a - b + 90 * is_parallel) % 180 - 90) < 0.01
            and (blindness not in self.beliefs or self._looks_level(side))
            for (side, a), (_, b) in combinations(enumerate(self.headings), 2)
        )

    def _is(self, name):
        if "prototypes_only" in self.beliefs and not self._is_typical(name):
            return False
        if name in SIDES:
            return len(self.angles) == SIDES[name]
        kept = self.beliefs if self.pupil.misreads_names_too else {"tilted_right_angles"}
        names = _Seen(self.vertices, self.beliefs & kept, self.pupil)._names()
        is_exclusive = "exclusive_classes" in self.beliefs and len(self.angles) == 4
        return name in (names[:1] if is_exclusive else names)

    def _is_typical(self, name):
        if name in ("pentagon", "hexagon"):
            return _close(min(self.lengths), max(self.lengths))
        is_asked = name == "triangle" or ("triangle" in name and self.pupil.misreads_names_too)
        return not is_asked or min(self.angles) > self.pupil.thin

    def _names(self):
        kinds, lengths = self._kinds(), self.lengths
        equal = sum(_close(a, b) for a, b in combinations(lengths, 2))
        if len(lengths) == 3:
            by_angle = next((kind for kind in ("right", "obtuse") if kind in kinds), "acute")
            return [f"{by_angle}_triangle", "isosceles_triangle" if equal else "scalene_triangle"]
        a, b, c, d, *more = lengths
        is_kite = (_close(a, b) and _close(c, d)) or (_close(b, c) and _close(d, a))
        tests = {
            "square": kinds.count("right") == 4 and equal == 6,
            "rectangle": kinds.count("right") == 4,
            "rhombus": equal == 6,
            "parallelogram": self._pairs("parallel") == 2,
            "kite": is_kite and max(self.angles) < 180,
            "trapezoid": self._pairs("parallel") == 1,
        }
        return [name for name, holds in tests.items() if holds and not more]


def _close(a, b):
    return math.isclose(a, b, rel_tol=1e-6)
