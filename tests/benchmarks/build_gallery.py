"""Makes the gallery: `python -m tests.benchmarks.build_gallery`.

It looks at many polygons, keeps the best for each mix of plain properties, and writes out the
few that every pair, triple and larger set needs.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, combinations, product
from pathlib import Path
from random import Random
from typing import NamedTuple

from polyhall_proto import pb
from polyhall_rules.examples import gallery
from polyhall_rules.examples.clarity import blemishes, cost
from polyhall_rules.examples.grid_polygons import nudged
from polyhall_rules.examples.search import sketching
from polyhall_rules.examples.sheet import (
    Corners,
    centred,
    figure_on,
    fits,
    poses,
    sides_of,
    upright,
)
from polyhall_rules.geometry import PLAIN, Figure

_GRID_TRIES = 200_000
_SKETCHED_SETS = 1500
_SKETCH_EFFORT = 40
_EXAMPLES_OF_A_PAIR = 4
_MOST_SIDES = 10


class _Entry(NamedTuple):
    cost: float
    corners: Corners
    figure: Figure


_Collection = dict[tuple[frozenset[str], int], _Entry]


def _offer(collection: _Collection, corners: Corners, figure: Figure, extra: float = 0) -> None:
    mix = frozenset(name for name, asked in PLAIN.items() if asked.test(figure)), figure.sides
    entry = _Entry(cost(figure) + extra, corners, figure)
    if mix not in collection or entry.cost < collection[mix].cost - 1e-6:
        collection[mix] = entry


def _equal_sided(grid: pb.Grid.ValueType, rng: Random) -> Iterator[Corners]:
    """Closed walks with steps of one length, which small changes would hardly ever reach."""
    by_length = defaultdict(list)
    for u, v in product(range(-7, 8), repeat=2):
        by_length[u * u + v * v + u * v * (grid == pb.GRID_TRIANGULAR)].append(complex(u, v))
    choices = [steps for square, steps in by_length.items() if 0 < square < 50]
    for _ in range(2 * _GRID_TRIES):
        steps = rng.choice(choices)
        corners = list(accumulate(rng.choices(steps, k=rng.randint(2, 7)), initial=0j))
        if -corners[-1] in steps and len(set(corners)) == len(corners):
            yield corners


def _explore(grid: pb.Grid.ValueType, rng: Random) -> _Collection:
    collection: _Collection = {}
    seeds = list(_equal_sided(grid, rng))
    parents: list[Corners] = [[0, 4, 3j]]
    for attempt in range(1, _GRID_TRIES):
        corners = seeds.pop() if seeds else nudged(rng.choice(parents), rng)
        while rng.random() < 0.3:
            corners = nudged(corners, rng)
        drawable = len(corners) <= _MOST_SIDES and fits(grid, corners)
        if drawable and (figure := figure_on(grid, corners)):
            # Sides along the grid's lines are easier to read.
            slanted = sum(a.real != b.real and a.imag != b.imag for a, b in sides_of(corners))
            _offer(collection, corners, figure, slanted / 20)
        if attempt % 200 == 0:
            parents = [entry.corners for entry in collection.values()]
    return collection


def _sketch_more(collection: _Collection, rng: Random) -> None:
    names = list(PLAIN)
    sets = [*combinations(names, 2), *(rng.sample(names, 4) for _ in range(_SKETCHED_SETS))]
    for wanted in sets:
        having = (entry for (mix, _), entry in collection.items() if mix.issuperset(wanted))
        best = min(having, key=lambda entry: entry.cost, default=None)
        lacking = best is None or blemishes(best.figure)
        for corners, figure in sketching(wanted, rng, _SKETCH_EFFORT * (10 if lacking else 1)):
            _offer(collection, corners, figure, 0.3)


def _needed(collection: _Collection) -> Iterator[Corners]:
    """Best first, each polygon that is among the first for a pair, or the first for four."""
    pairs: dict[tuple[str, ...], int] = {}
    fours: set[tuple[str, ...]] = set()
    for (mix, _), entry in sorted(collection.items(), key=lambda item: item[1].cost):
        own_pairs = list(combinations(sorted(mix), 2))
        own_fours = set(combinations(sorted(mix), 4))
        scarce = any(pairs.get(pair, 0) < _EXAMPLES_OF_A_PAIR for pair in own_pairs)
        if (scarce and not blemishes(entry.figure)) or not own_fours <= fours:
            pairs.update({pair: pairs.get(pair, 0) + 1 for pair in own_pairs})
            fours |= own_fours
            yield entry.corners


def _standing(grid: pb.Grid.ValueType, corners: Corners) -> Corners:
    """Turned, as far as the grid allows, to stand on a long side."""
    if grid == pb.GRID_NONE:
        return centred(grid, upright(centred(grid, corners)))

    def base(pose: Corners) -> float:
        floor = min(corner.imag for corner in pose)
        return sum(abs(b - a) for a, b in sides_of(pose) if a.imag == b.imag == floor)

    return centred(grid, max(poses(grid, corners), key=base))


def _write(grid: pb.Grid.ValueType, collection: _Collection) -> None:
    lines = (
        " ".join(f"{c.real:.13g},{c.imag:.13g}" for c in _standing(grid, corners)) + "\n"
        for corners in _needed(collection)
    )
    Path(gallery.__file__).with_name(gallery.file_name(grid)).write_text("".join(lines))


def main() -> None:
    rng = Random(1)
    anywhere: _Collection = {}
    for grid in (pb.GRID_SQUARE, pb.GRID_TRIANGULAR):
        collection = _explore(grid, rng)
        _write(grid, collection)
        for _, _, figure in collection.values():
            _offer(anywhere, [complex(*vertex) for vertex in figure.vertices], figure)
    _sketch_more(anywhere, rng)
    _write(pb.GRID_NONE, anywhere)


if __name__ == "__main__":
    main()
