"""How often, how well and how fast the example finder answers random sets of properties."""

import time
from collections import Counter
from random import Random

from polyhall_proto.counts import Bound, Counted
from polyhall_proto.v1.example_pb2 import ExampleStatus
from polyhall_rules.examples import find_example
from polyhall_rules.examples.clarity import blemishes
from polyhall_rules.geometry import PLAIN, measure

SETS = 500
COUNT_CARDS = [f"{bound}_{n}_{counted}" for bound in Bound for n in range(9) for counted in Counted]


def survey(title, sets):
    tally, slowest = Counter(), 0.0
    for properties in sets:
        start = time.process_time()
        example = find_example(properties)
        slowest = max(slowest, time.process_time() - start)
        tally[ExampleStatus.Name(example.status).removeprefix("EXAMPLE_STATUS_").lower()] += 1
        if example.vertices:
            tally["unclear"] += bool(blemishes(measure([(p.x, p.y) for p in example.vertices])))
    shares = ", ".join(
        f"{name} {tally[name] / len(sets):.1%}"
        for name in ("found", "impossible", "unknown", "unclear")
    )
    print(f"{title}: {shares}; slowest {slowest * 1000:.0f} ms of CPU", flush=True)


def main():
    rng, named = Random(1), list(PLAIN)
    for size in (3, 4, 6):
        survey(f"{size} catalogue properties", [rng.sample(named, size) for _ in range(SETS)])
    mixed = [rng.sample(named, 1) + rng.sample(COUNT_CARDS, 2) for _ in range(SETS)]
    survey("1 catalogue property and 2 count cards of up to 8", mixed)


if __name__ == "__main__":
    main()
