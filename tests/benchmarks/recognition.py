"""How often the recogniser finds what people were asked to draw, and its CPU time.

    python -m tests.benchmarks.recognition STROKES.jsonl

Each line of the file has the `shape` that was asked for, and the `strokes`.
"""

import argparse
import cmath
import json
import math
import random
import statistics
import time
from pathlib import Path

from polyhall_proto.problems import InvalidPolygon
from polyhall_rules.geometry import AngleKind, measure
from polyhall_rules.geometry.recognition import recognize
from polyhall_rules.geometry.recognition.ink import MAX_POINTS, MAX_STROKES
from tests.support.hands import hurried, one_stroke, parallelogram, side_by_side

SIDES = {"triangle": 3, "square": 4, "rectangle": 4, "hexagon": 6, "octagon": 8}


def read(strokes):
    try:
        return measure(recognize(strokes))
    except InvalidPolygon:
        return None


def has_right_angle(figure):
    return figure is not None and AngleKind.RIGHT in figure.kinds


def leans(strokes):
    """A refusal has no right angle either, but is no success."""
    figure = read(strokes)
    return figure is not None and not has_right_angle(figure)


def report(label, results):
    if results := list(results):
        print(f"{sum(results) / len(results):7.1%} {sum(results):4} of {len(results):<4} {label}")


def by_people(drawings):
    found = [(SIDES.get(each["shape"], 0), each, read(each["strokes"])) for each in drawings]
    counted = [(sides, each, bool(got and got.sides == sides)) for sides, each, got in found]
    plain = [(each, is_right) for sides, each, is_right in counted if sides in (3, 4)]
    report("right sides: triangles, squares, rectangles", (is_right for _, is_right in plain))
    report("  with the pen lifted", (right for each, right in plain if len(each["strokes"]) > 1))
    report("right sides: hexagons, octagons", (right for sides, _, right in counted if sides > 4))
    boxes = [(each["strokes"], figure) for sides, each, figure in found if sides == 4]
    report("a right angle: squares, rectangles", (has_right_angle(figure) for _, figure in boxes))
    slanted = [leaning(strokes, 20) for strokes, _ in boxes]
    report("none: the same, sheared to lean by 20°", map(leans, slanted))
    report("refused: circles", (not got for _, each, got in found if each["shape"] == "circle"))


def leaning(strokes, degrees):
    """An upright box, sheared so that it leans by this much, counting what lean it had."""
    points = [complex(*point) for stroke in strokes for point in stroke]
    corners = [
        max(points, key=lambda point, way=way: (point / way).real)
        for way in (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)
    ]
    base = corners[1] - corners[0] + corners[2] - corners[3]
    level = cmath.rect(1, -cmath.phase(base))
    upright = (corners[3] - corners[0] + corners[2] - corners[1]) * level
    shear = math.tan(math.radians(degrees)) - upright.real / upright.imag
    levelled = [[complex(*point) * level for point in stroke] for stroke in strokes]
    return [[(at.real + shear * at.imag, at.imag) for at in stroke] for stroke in levelled]


def simulated(rng, count=100):
    def drawn(lean, wobble):
        corners = parallelogram(rng.uniform(200, 340), rng.uniform(160, 280), lean)
        hand = rng.choice([one_stroke, side_by_side])
        return hand(corners, rng, wobble, beyond=rng.uniform(-15, 30))

    for wobble in (4, 12):
        boxes = [read(drawn(0, wobble)) for _ in range(count)]
        report(
            f"four sides: rectangles, wobble {wobble} px",
            (bool(box and box.sides == 4) for box in boxes),
        )
        report("  a right angle", map(has_right_angle, boxes))
        report("  none, leaning by 20°", (leans(drawn(20, wobble)) for _ in range(count)))
        further = (drawn(rng.uniform(20, 35), wobble) for _ in range(count))
        report("  none, leaning by 20° to 35°", map(leans, further))
    rushed = (hurried(parallelogram(280, 200, 20), rng) for _ in range(count))
    report("none: leaning by 20°, with bowed sides and round corners", map(leans, rushed))


def cpu_milliseconds(strokes):
    start = time.process_time()
    read(strokes)
    return (time.process_time() - start) * 1e3


def at_the_limits(rng):
    def dashes(length):
        starts = (complex(rng.random(), rng.random()) for _ in range(MAX_STROKES))
        return [[at, at + cmath.rect(length, rng.uniform(0, math.tau))] for at in starts]

    turns = [cmath.rect(1, 7 * math.tau * step / MAX_POINTS) for step in range(MAX_POINTS)]
    knot = [complex(rng.random(), rng.random()) / 10 for _ in range(400)]
    cases = {
        "seven times round a circle": [[at * (1 + step / 1e5) for step, at in enumerate(turns)]],
        "a scribble": [[complex(rng.random(), rng.random()) for _ in range(MAX_POINTS)]],
        "a tight knot on a line": [[*knot, 1 + 0j]],
        "the most strokes, scattered": dashes(0.15),
    }
    for name, strokes in cases.items():
        pairs = [[(at.real, at.imag) for at in stroke] for stroke in strokes]
        print(f"{cpu_milliseconds(pairs):7.0f} ms  {name}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("strokes", type=Path)
    drawings = list(map(json.loads, parser.parse_args().strokes.read_text().splitlines()))
    halves = {"Odd lines": drawings[::2], "Even lines": drawings[1::2], "All": drawings}
    for name, some in halves.items():
        print(name)
        by_people(some)
    print("Simulated hands")
    simulated(random.Random(0))
    print("CPU time")
    times = [cpu_milliseconds(each["strokes"]) for each in drawings]
    print(f"{statistics.median(times):7.0f} ms  the median drawing, and {max(times):.0f} at most")
    at_the_limits(random.Random(0))


if __name__ == "__main__":
    main()
