"""Fits the estimate behind `minifigz match` and `split` to battles between tacticians.

Usage: python -m benchmarks.minifigz_worth LOG [--pairings N] [--write]
LOG keeps the battles, so a run fights only those that it lacks. --write saves the weights.
"""

import argparse
import json
from importlib.resources import files
from pathlib import Path
from random import Random

import msgspec
import numpy

from benchmarks.minifigz_armies import random_army, random_box
from gamenight.games.minifigz.state.army import Army
from gamenight.lab.minifigz.balancing.estimate import compare
from gamenight.lab.minifigz.balancing.measures import can_fight
from gamenight.lab.minifigz.balancing.opponents import opponents
from gamenight.lab.minifigz.balancing.splits import splits
from gamenight.lab.minifigz.balancing.top_ups import top_ups
from gamenight.lab.minifigz.simulation import Matchup, simulate

BATTLES_EACH = 2
FOLDS = 5
RIDGE = 0.3


class Pairing(msgspec.Struct):
    armies: tuple[Army, Army]
    share: float


def pairing(number):
    """Two armies that today's weights think roughly even, since a rout teaches little."""
    random = Random(f"worth {number}")
    target = random.gauss(0, 0.9)
    if number % 3 == 0:
        found = splits(random_box(random, random.randint(2, 16)), target, random)
    elif number % 3 == 1:
        found = opponents(random_box(random, random.randint(2, 10)), target, random)
    else:
        odd = random_army(random, random.randint(10, 45))
        box = random_box(random, random.randint(2, 6))
        if not any(map(can_fight, odd.squads)):
            odd = random_box(random, 4)
        found = top_ups((odd, box), target)[1:]
    armies = random.choice(found[:4]).armies
    matchup = Matchup(armies, ("tactician", "tactician"), seed=number)
    return Pairing(armies, simulate(matchup, BATTLES_EACH).score().share)


def logistic_fit(leads, shares):
    weights = numpy.zeros(leads.shape[1])
    ridge = RIDGE * numpy.eye(len(weights))
    for _ in range(8):  # Newton's method
        expected = 1 / (1 + numpy.exp(-leads @ weights))
        curvature = (leads.T * expected * (1 - expected)) @ leads + ridge
        weights += numpy.linalg.solve(curvature, leads.T @ (shares - expected) - ridge @ weights)
    return weights


def report_held_out(leads, shares):
    """How pairings went, by what weights that were fitted without them expected."""
    expected = numpy.zeros(len(shares))
    for fold in range(FOLDS):
        out = numpy.arange(len(shares)) % FOLDS == fold
        expected[out] = 1 / (1 + numpy.exp(-leads[out] @ logistic_fit(leads[~out], shares[~out])))
    print("| Estimated | Battles | Mean estimate | Won |\n|---|--:|--:|--:|")
    for low in (0.0, 0.2, 0.4, 0.6, 0.8):
        within = (low <= expected) & (expected < low + 0.2)
        print(
            f"| {low:.0%} to {low + 0.2:.0%} | {within.sum() * BATTLES_EACH} "
            f"| {expected[within].mean():.0%} | {shares[within].mean():.0%} |"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path)
    parser.add_argument("--pairings", type=int, default=3000)
    parser.add_argument("--write", action="store_true")
    asked = parser.parse_args()

    with asked.log.open("a+b") as log:
        log.seek(0)
        fought = [msgspec.json.decode(line, type=Pairing) for line in log]
        while len(fought) < asked.pairings:
            fought.append(pairing(len(fought)))
            log.write(msgspec.json.encode(fought[-1]) + b"\n")
            log.flush()

    measured = [compare(*each.armies).leads for each in fought]
    leads = numpy.array([list(each.values()) for each in measured])
    shares = numpy.array([each.share for each in fought])
    report_held_out(leads, shares)
    weights = dict(zip(measured[0], logistic_fit(leads, shares).round(2).tolist(), strict=True))
    text = json.dumps(weights, indent=2)
    print(text)
    if asked.write:
        saved = files("gamenight.lab.minifigz.balancing") / "weights.json"
        saved.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
