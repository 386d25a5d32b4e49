"""Who would win, estimated without fighting: a weighted sum of two armies' `measures`.

`benchmarks/minifigz_worth.py` fits the weights to battles between tacticians on open ground.
"""

import json
from collections import defaultdict
from functools import cache
from importlib.resources import files
from math import exp, log
from typing import NamedTuple

from gamenight.games.minifigz.state.army import Army
from gamenight.lab.minifigz.balancing.measures import fighters, kinds_in, measures

USUAL_FIGURES = 12
STEEPENING = 0.4
"""Luck evens out among many figures, so the same edge wins more often."""


class Comparison(NamedTuple):
    """The first army's `leads` in each measure, and the `stakes` that it has in each kit.

    A stake is the kit's share of the first army's worth, less its share of the second's.
    """

    leads: dict[str, float]
    stakes: dict[str, float]

    @property
    def log_odds(self) -> float:
        return sum(weight * self.leads[name] for name, weight in weights().items())


@cache
def weights() -> dict[str, float]:
    return dict(json.loads((files(__package__) / "weights.json").read_bytes()))


def compare(first: Army, second: Army) -> Comparison:
    """Each army must have somebody who can fight."""
    one, other = kinds_in(first), kinds_in(second)
    ours, theirs = fighters(one, other), fighters(other, one)
    steepness = (sum(count for _, count in one + other) / USUAL_FIGURES) ** STEEPENING
    against = measures(theirs, ours)
    leads = {
        name: steepness * (value - against[name]) for name, value in measures(ours, theirs).items()
    }
    stakes = defaultdict[str, float](float)
    for sign, army in ((1, ours), (-1, theirs)):
        worth = sum(each.worth for each in army)
        for each in army:
            stakes[each.kit] += sign * steepness * each.worth / worth
    return Comparison(leads, dict(stakes))


def share_at(log_odds: float) -> float:
    """The share of battles that these log-odds win.

    >>> share_at(0), round(share_at(log_odds_of(0.65)), 2)
    (0.5, 0.65)
    """
    return 1 / (1 + exp(-max(-50.0, log_odds)))


def log_odds_of(share: float) -> float:
    return log(share / (1 - share))
