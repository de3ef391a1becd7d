"""How well practice finds what simulated pupils misunderstand, beside dealing at random.

`python -m tests.benchmarks.misconceptions [PUPILS_OF_EACH_KIND] [SEED]`
"""

import sys
from random import Random
from statistics import fmean

from tests.support.practising import named, practise, share_right
from tests.support.pupils import MISCONCEPTIONS, Pupil, guesser

ROUNDS, MOST_RANDOM_ROUNDS = 20, 200


def school(size, seed):
    def random(*key):
        return Random(f"{seed}/{key}")

    many = range(size)
    return {
        **{each: [Pupil(random(each, n), each) for n in many] for each in MISCONCEPTIONS},
        "two at once": [Pupil(random(n), *random(2, n).sample(MISCONCEPTIONS, 2)) for n in many],
        "slips 7%": [Pupil(random("slips", n)) for n in range(3 * size)],
        "slips 15%": [Pupil(random("careless", n), slips=0.15) for n in many],
        "slips 30%": [Pupil(random("lost", n), slips=0.3) for n in many],
        "guesses": [guesser(random("guesses", n)) for n in many],
    }


def shares(results):
    """Of planted misconceptions, named; of pupils, given a wrong one, and called guessers."""
    found = [each in said for pupil, said in results for each in pupil.beliefs]
    extra = fmean(bool(said - {"guessing", *pupil.beliefs}) for pupil, said in results)
    return fmean(found or [0]), extra, fmean("guessing" in said for _, said in results)


def main(size=40, seed=1):
    print(f"After {ROUNDS} rounds of practice    named  wrong one  guessing  answers right")
    planted = []
    for kind, pupils in school(size, seed).items():
        learners = [practise(pupil, rounds=ROUNDS) for pupil in pupils]
        results = list(zip(pupils, map(named, learners), strict=True))
        planted += results if kind in MISCONCEPTIONS else []
        found, extra, guessing = shares(results)
        right = fmean(map(share_right, learners))
        print(f"{kind:30} {found:6.0%} {extra:10.1%} {guessing:9.0%} {right:14.0%}", flush=True)
    target, extra, _ = shares(planted)
    print(f"One misconception, in all: {target:.1%} named, {extra:.1%} with a wrong one")

    pupils = [pupil for kind in MISCONCEPTIONS for pupil in school(size, seed)[kind][: size // 2]]
    learners = [None] * len(pupils)
    for rounds in range(ROUNDS, MOST_RANDOM_ROUNDS + 1, ROUNDS):
        pairs = zip(pupils, learners, strict=True)
        learners = [practise(*pair, rounds=ROUNDS, adaptive=False) for pair in pairs]
        found, extra, _ = shares(list(zip(pupils, map(named, learners), strict=True)))
        print(f"{rounds} rounds at random: {found:.0%} named, {extra:.1%} with a wrong one")
        if found >= target:
            break


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
