"""Logs with one thing changed, and what must hold of every one of them.

python -m tests.unit.rules.logs.mutation [SECONDS]  tries far more than the tests have time for.
"""

import sys
import traceback
from collections import Counter
from itertools import count
from random import Random
from time import process_time

import orjson

from polyhall_cli.replay_file.contents import packed_contents
from polyhall_proto import pb
from polyhall_proto.jsonform import dumps
from polyhall_rules.ai.players import analyse
from polyhall_rules.logs.playback import Playback
from polyhall_rules.logs.verifying import verify_log
from polyhall_rules.tables import TABLES, GameContext, csv_lines, rows_of
from polyhall_rules.text import Language, add_words
from tests.support.logs import NAMES, saved

NUMBERS = [0, 1, 2, 3, -1, 41, 0.5, 1e-320, 2**31, 2**32 - 1, 2**53, 1e308, -1e308]
TEXTS = ["", " ", "\0", "\x1b[2J", "</script>", "z99", "a0", "é" * 50, "at_least_0_sides"]
TIMES = ["0001-01-01T00:00:00Z", "9999-12-31T23:59:59.999Z", "2026-01-01", "2026-01-01T00:00+23:59"]
ANYTHING = [None, True, False, [], {}, [[]], [None], [{}], *NUMBERS, *TEXTS, *TIMES]


def places(value, path=()):
    """Each value inside some JSON: its holder, its key, and its path less any indices."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            inner = (*path, key if isinstance(key, str) else "")
            yield value, key, inner
            yield from places(value[key], inner)


class Mutator:
    def __init__(self, name):
        self.lines = saved(name).splitlines()
        self.seen = {}
        """The values of each field, which are more likely than others to get past the reader."""
        for line in self.lines:
            for holder, key, path in places(orjson.loads(line)):
                self.seen.setdefault(path[-2:], []).append(holder[key])

    def mutate(self, random):
        """The version that was changed, and the log up to a little after it."""
        version = random.choice([1, *[random.randrange(len(self.lines))] * 3])
        line = orjson.loads(self.lines[version])
        fields = {}
        for holder, key, path in places(line):
            fields.setdefault(path, []).append((holder, key))
        path = random.choice(list(fields))
        holder, key = random.choice(fields[path])
        match random.randrange(6):
            case 0:
                del holder[key]
            case 1 if isinstance(holder[key], list):
                holder[key] = random.choice([[], holder[key] * 2, holder[key][::-1]])
            case 2 | 3:
                holder[key] = random.choice(self.seen[path[-2:]])
            case _:
                holder[key] = random.choice(ANYTHING)
        after = self.lines[version + 1 : version + random.choice([1, 8])]
        return version, b"\n".join([*self.lines[:version], orjson.dumps(line), *after])


def check(version, log):
    """A log is rejected no earlier than where it was changed, or else all of it can be shown."""
    outcome = verify_log(log)
    dumps(outcome.verification)
    if not outcome.is_verified:
        assert outcome.verification.bad_version >= version, outcome.verification
        assert outcome.verification.bad_version == len(outcome.entries) + 1 or not version
        return False
    history = Playback("", outcome.entries)
    page = pb.ReplayFrames(frames=history.page(max(version - 1, 0)))
    add_words(page, Language.SPANISH)
    dumps(page)
    if not outcome.verification.state.HasField("shapes"):
        analyse(outcome.entries)
    list(map(csv_lines, TABLES, rows_of("", outcome.entries, GameContext())))
    if version == 1:
        packed_contents(outcome, pb.GameAnalysis(status=pb.ANALYSIS_STATUS_READY))
    return True


def main(seconds):
    mutators, results = [Mutator(name) for name in NAMES], Counter()
    for seed in count():
        if process_time() > seconds:
            break
        random = Random(seed)
        try:
            results[
                "verified" if check(*random.choice(mutators).mutate(random)) else "rejected"
            ] += 1
        except Exception:
            results["failed"] += 1
            print(f"Seed {seed}: {traceback.format_exc(limit=-2)}", flush=True)
        if seed % 1000 == 999:
            print(dict(results), flush=True)
    return results["failed"]


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]) if len(sys.argv) > 1 else 120) > 0)
