"""How even `minifigz match` and `split` make random boxes of 2 to 20 figures, on fresh seeds.

Usage: python -m benchmarks.minifigz_boxes LOG [--boxes N] [--jobs N]
LOG keeps the results, so a run tries only those that it lacks. Exits with 1 below nine in ten.
"""

import argparse
import sys
import time
from pathlib import Path
from random import Random
from statistics import fmean, median

import msgspec

from benchmarks.minifigz_armies import random_box
from gamenight.lab.minifigz.balancing.even_up import EvenUp, answers
from gamenight.lab.minifigz.fairness import FAIR_FROM, FAIR_TO, verdict_on
from gamenight.lab.minifigz.simulation import Matchup, cores, fight, in_order
from gamenight.lab.minifigz.tally import Tally, rate

TASKS = ("match", "split")
FRESH_SEEDS = 1_000_000
LOOKS = (60, 100, 140, 200)
"""The check stops at the first of these where its 95% interval is inside or outside the range."""


class Result(msgspec.Struct):
    """`claimed` is the answer's own share, and `share` that of the fresh battles. Times are CPU."""

    task: str
    number: int
    figures: int
    on_target: bool
    claimed: float
    battles: int
    first_seconds: float
    last_seconds: float
    share: float
    fresh_battles: int

    @property
    def is_fair(self):
        return FAIR_FROM <= self.share <= FAIR_TO


def result_of(case):
    task, number = case
    random = Random(f"box {task} {number}")
    box = random_box(random, random.randint(2, 20))
    began = time.process_time()
    steps = answers(EvenUp(task, (box,), seed=number))
    first = next(steps)
    first_seconds = time.process_time() - began
    *_, last = first, *steps
    last_seconds = time.process_time() - began

    matchup = Matchup(last.armies, ("tactician", "tactician"), FRESH_SEEDS + number)
    tally = Tally()
    while tally.battles < LOOKS[-1]:
        tally = tally.plus(fight(matchup, tally.battles + 1))
        if tally.battles in LOOKS and verdict_on(tally.score()) != "unsure":
            break
    return Result(
        task=task,
        number=number,
        figures=box.size,
        on_target=last.on_target,
        claimed=last.score.share,
        battles=last.battles,
        first_seconds=first_seconds,
        last_seconds=last_seconds,
        share=tally.score().share,
        fresh_battles=tally.battles,
    )


def _fair_among(results):
    fair = sum(each.is_fair for each in results)
    found = rate(fair, len(results))
    return f"{fair} of {len(results)}, {found.share:.0%} ({found.low:.0%} to {found.high:.0%})"


def _seconds(times):
    return f"{median(times):.2f} s, at most {max(times):.2f} s"


def report(name, results):
    print(f"{name}: within the fair range: {_fair_among(results)}")
    print(f"  of those called fair: {_fair_among([each for each in results if each.on_target])}")
    print(f"  first answer: {_seconds([each.first_seconds for each in results])}")
    print(f"  last answer: {_seconds([each.last_seconds for each in results])}")
    print(f"  battles in the search: {fmean(each.battles for each in results):.0f}")
    print(f"  fresh battles: {fmean(each.fresh_battles for each in results):.0f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path)
    parser.add_argument("--boxes", type=int, default=40, help="for each command")
    parser.add_argument("--jobs", type=int, default=cores())
    asked = parser.parse_args()

    with asked.log.open("a+b") as log:
        log.seek(0)
        results = [msgspec.json.decode(line, type=Result) for line in log]
        done = {(each.task, each.number) for each in results}
        cases = [(task, n) for n in range(asked.boxes) for task in TASKS if (task, n) not in done]
        for result in in_order(result_of, cases, asked.jobs):
            results.append(result)
            log.write(msgspec.json.encode(result) + b"\n")
            log.flush()

    for task in TASKS:
        report(task, [each for each in results if each.task == task])
    report("both", results)
    sys.exit(fmean(each.is_fair for each in results) < 0.9)


if __name__ == "__main__":
    main()
