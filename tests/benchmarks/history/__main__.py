"""What history costs, and how quickly it answers.

python -m tests.benchmarks.history [memory] [report] [usage] [moves] [--postgres] [--against CMD]
"""

import argparse
import gc
import json
import statistics
import tempfile
import time
from contextlib import ExitStack
from unittest.mock import patch

import uvloop

from tests.benchmarks.history.memory import measure_memory
from tests.benchmarks.history.report import measure_report
from tests.benchmarks.history.usage import measure_usage
from tests.benchmarks.serving.moves import measure_moves
from tests.support import system as systems
from tests.support.hosted import District
from tests.support.postgres import local_postgres

ROUNDS = 7


def show(name, figures):
    print(f"{name:34}", json.dumps(figures), flush=True)


def start(running, **settings):
    folder = running.enter_context(tempfile.TemporaryDirectory())
    if arguments.postgres:
        settings["POLYHALL_DATABASE_URL"] = running.enter_context(local_postgres())
    return running.enter_context(systems.System(folder, "--hosted", environment=settings))


async def memory(running):
    show(
        "Bytes left in Redis",
        await measure_memory(start(running, POLYHALL_ARCHIVE_AFTER_SECONDS="1")),
    )


async def report(running):
    async for name, figures in measure_report(start(running)):
        show(name, figures)


async def usage(running):
    async for name, figures in measure_usage(start(running)):
        show(name, figures)


async def moves(running):
    """The two take turns, so that the machine's noise falls on both alike."""
    with patch.object(systems, "POLYHALL", arguments.against):
        other = start(running)
    keys = {each: District(each).admin.token for each in (other, start(running))}
    time.sleep(10)
    ratios = []
    for _ in range(ROUNDS):
        theirs, ours = [await measure_moves(each, 64, 6, key) for each, key in keys.items()]
        show("The other", theirs), show("This one", ours)
        ratios.append(round(ours["moves_per_s"] / theirs["moves_per_s"], 2))
    show("This one over the other", {"median": statistics.median(ratios), "each": ratios})


parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.history")
parser.add_argument("parts", nargs="+", choices=["memory", "report", "usage", "moves"])
parser.add_argument("--postgres", action="store_true")
parser.add_argument("--against", default=systems.POLYHALL, help="another release's command")
arguments = parser.parse_args()
gc.freeze()
gc.set_threshold(50_000, 20, 100)
for part in arguments.parts:
    with ExitStack() as stack:
        uvloop.run(
            {"memory": memory, "report": report, "usage": usage, "moves": moves}[part](stack)
        )
