"""A simulated hand, which draws a polygon as pen strokes. Lengths are in pixels."""

import cmath
import math
from itertools import pairwise


def parallelogram(width, height, lean_degrees):
    shift = height * math.tan(math.radians(lean_degrees))
    return [(0, 0), (width, 0), (width + shift, height), (shift, height)]


def line(start, end, rng, wobble):
    """One side, swaying by up to `wobble` in slow waves, with a slight tremble."""
    steps = max(2, round(abs(end - start) / 5))
    aside = 1j * (end - start) / abs(end - start)
    wavelength, phase = rng.uniform(70, 300), rng.uniform(0, math.tau)
    sway = wobble * rng.uniform(0.5, 1)
    return [
        start
        + (end - start) * step / steps
        + aside * sway * math.sin(phase + math.tau * abs(end - start) * step / steps / wavelength)
        + cmath.rect(rng.uniform(0, wobble / 6), rng.uniform(0, math.tau))
        for step in range(steps + 1)
    ]


def one_stroke(corners, rng, wobble=4, beyond=0):
    """From anywhere on the outline, and round to `beyond` its start. Less than 0 leaves a gap."""
    points = [point for side in _sides(corners) for point in line(*side, rng, wobble)]
    start = rng.randrange(len(points))
    return [_pairs((points * 3)[start : start + len(points) + 1 + round(beyond / 5)])]


def side_by_side(corners, rng, wobble=4, beyond=0):
    """A stroke for each side, in any order and direction, up to `beyond` past each corner."""
    strokes = []
    for start, end in _sides(corners):
        more = beyond * (end - start) / abs(end - start)
        points = line(start - more * rng.random(), end + more * rng.random(), rng, wobble)
        strokes.append(_pairs(points)[:: rng.choice([1, -1])])
    return rng.sample(strokes, len(strokes))


def hurried(corners, rng, bow=0.06):
    """One stroke that rounds its corners, and bows each side by up to `bow` of its length."""
    points = []
    for start, end in _sides(corners):
        sag = 4j * rng.uniform(-bow, bow)
        points += [start + (end - start) * (t / 30) * (1 + sag * (1 - t / 30)) for t in range(30)]
    reach = rng.randint(3, 9)
    rounded = [sum((points * 2)[at : at + reach]) / reach for at in range(len(points))]
    return [_pairs(rounded[rng.randrange(4) :])]


def _sides(corners):
    return pairwise(complex(*corner) for corner in [*corners, corners[0]])


def _pairs(points):
    return [(point.real, point.imag) for point in points]
