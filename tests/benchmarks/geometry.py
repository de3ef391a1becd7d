"""The referee's CPU time, beside SymPy's for the same facts and at the vertex limit."""

import math
import time
from functools import partial

from sympy.core.cache import clear_cache

from polyhall_proto.jsonform import dumps
from polyhall_proto.v1.geometry_pb2 import AnalyzeRequest, Point
from polyhall_rules.decks import BUILT_IN
from polyhall_rules.geometry import MAX_VERTICES, PLAIN, analyze, figure_of, holds, measure
from polyhall_rules.text import Language, add_words
from tests.unit.rules.geometry.oracle import facts_of, sympy_facts
from tests.unit.rules.geometry.outlines import regular, turned


def cpu_seconds(work, repeats):
    """The median of five batches."""
    batches = []
    for _ in range(5):
        start = time.process_time()
        for _ in range(repeats):
            work()
        batches.append((time.process_time() - start) / repeats)
    return sorted(batches)[2]


def every_property(vertices):
    figure = measure(vertices)
    return [holds(figure, asked) for asked in PLAIN]


def with_sympy(vertices):
    # The referee is timed without its cache too.
    clear_cache()
    return sympy_facts(vertices)


def whole_answer(vertices, tolerance=None):
    points = [Point(x=x, y=y) for x, y in vertices]
    analysis = analyze(AnalyzeRequest(vertices=points, tolerance=tolerance))
    add_words(analysis, Language.ENGLISH)
    return dumps(analysis)


def small_polygons():
    standard = [figure_of(polygon) for polygon in BUILT_IN["standard"].polygons]
    by_sides = {figure.sides: figure.vertices for figure in standard if not figure.tolerance}
    print(f"The {len(PLAIN)} plain properties\nsides  whole µs  floats µs  SymPy ms  times faster")
    for sides, vertices in sorted(by_sides.items()):
        assert facts_of(measure(vertices)) == sympy_facts(vertices)
        whole = cpu_seconds(partial(every_property, vertices), 200)
        floats = cpu_seconds(partial(every_property, turned(vertices, 1)), 200)
        sympy = cpu_seconds(partial(with_sympy, vertices), 1)
        print(
            f"{sides:5}{whole * 1e6:10.0f}{floats * 1e6:11.0f}"
            f"{sympy * 1e3:10.1f}{sympy / whole:14.0f}"
        )


def largest_polygons():
    steps = MAX_VERTICES // 2 - 1
    stairs = [(0, 0), *((i + d, steps - i) for i in range(steps) for d in (0, 1)), (steps, 0)]
    circle = regular(MAX_VERTICES)
    sliver = [(i * 2**45, (i % 2) * 2**30 + i * i) for i in range(MAX_VERTICES - 1)]
    cases = {
        "regular": (circle, None),
        "staircase": (stairs, None),
        "staircase, turned": (turned(stairs, math.pi / 7), None),
        "huge, all sides nearly parallel": ([*sliver, (2**52, -(2**40))], None),
        "freehand circle": (circle, 0.2),
    }
    print(f"\nThe whole worded JSON answer at {MAX_VERTICES} vertices")
    for name, case in cases.items():
        print(f"{cpu_seconds(partial(whole_answer, *case), 1) * 1e3:6.1f} ms  {name}")


if __name__ == "__main__":
    small_polygons()
    largest_polygons()
