"""Progress for a class of 30 simulated pupils: as they finish together, and after a year."""

import asyncio
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from polyhall.infra.clock import now
from polyhall.infra.redis.keys import district as key_of
from polyhall.school.learning.store import LEARNERS
from tests.support.api import ok
from tests.support.history import archive_game
from tests.support.hosted import District
from tests.support.playing import Game
from tests.support.practice_api import Practice, named_in, progress_of
from tests.support.pupils import MISCONCEPTIONS, Pupil, guesser
from tests.support.system import System, inside

PUPILS, GAMES_EACH, TABLE = 30, 60, 3
DAY = 24 * 3600 * 1000


def timed(work, *arguments):
    began = time.perf_counter()
    return work(*arguments), time.perf_counter() - began


def simulated(number):
    """Eight in ten hold one misconception, one only slips, and one guesses."""
    kind, random = number % 10, Random(number)
    return guesser(random) if kind == 9 else Pupil(random, *MISCONCEPTIONS[kind : kind + 1])


def finish_together(children):
    minds = list(map(simulated, range(PUPILS)))

    def begin(child, mind):
        (practice := Practice.start(child, rounds=20)).play(mind, rounds=19)
        return practice

    def finish(child, mind, practice):
        practice.play(mind)
        return timed(progress_of, child)

    with ThreadPoolExecutor(PUPILS) as threads:
        practices = list(threads.map(begin, children, minds))
        found, waits = zip(*threads.map(finish, children, minds, practices), strict=True)
    print(f"All finish 20 rounds at once: progress within {max(waits):.2f} s")
    pairs = list(zip(minds, found, strict=True))
    named = [mind.beliefs[0] in named_in(each) for mind, each in pairs if mind.beliefs]
    print(f"Planted misconceptions named: {sum(named)} of {len(named)}")


def past_game(seed):
    game, mind = Game("sort", TABLE, seed=str(seed)), Pupil(Random(seed), MISCONCEPTIONS[seed % 2])
    game.entries[0].at = now() - DAY
    while game.to_act:
        question = game.act(game.to_act[0], "flip")["question_asked"]["question"]
        for seat in game.to_act:
            answer = mind.answer(question)
            game.act(seat, answer.pop("type"), **answer)
    return game


async def add_a_year(district, pupil_ids):
    """Every table plays the same games, as in a lesson with the same cards."""
    async with inside(district.system) as context:
        for game in map(past_game, range(GAMES_EACH)):
            for start in range(0, PUPILS, TABLE):
                await archive_game(context.storage, district.id, game, pupil_ids[start:][:TABLE])


def until_answered(member, path):
    while (answer := member.get(path)).status_code == 503:
        pass
    return ok(answer)


def measure(system):
    district = District(system)
    teacher = district.person("teacher")
    room = district.school_class(teacher, *(f"Pupil {n}" for n in range(PUPILS)))
    finish_together(list(map(district.sign_in, room["pupil_ids"])))

    asyncio.run(add_a_year(district, room["pupil_ids"]))
    until_answered(district.admin, "/v1/games")
    path = f"/v1/classes/{room['id']}/progress"
    _, seconds = timed(until_answered, teacher, path)
    print(f"The class, made again from {GAMES_EACH + 1} games each: {seconds:.1f} s")
    for what, asked in (
        ("The class", path),
        ("One pupil", f"/v1/people/{room['pupil_ids'][0]}/progress"),
    ):
        waits = [timed(teacher.get, asked)[1] for _ in range(15)]
        size = len(teacher.get(asked).content)
        print(f"{what}, afterwards: {statistics.median(waits) * 1000:.0f} ms, {size // 1000} kB")
    sizes = list(map(len, system.redis.hvals(key_of(district.id, LEARNERS.name))))
    print(f"A record: {statistics.mean(sizes) / 1000:.1f} kB, and at most {max(sizes) / 1000:.1f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, System(Path(folder), "--hosted") as running:
        measure(running)
