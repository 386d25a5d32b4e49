"""Odds in a form fit to draw or print."""

from bisect import bisect_left
from itertools import accumulate
from math import nextafter
from sys import float_info

from gamenight.dice import Odds


class Outline:
    """Columns of floats, in which nothing possible is 0 and nothing uncertain is 1."""

    def __init__(self, odds: Odds) -> None:
        self.totals = list(odds.distribution)
        chances = [float(chance) for chance in odds.distribution.values()]
        if len(chances) == 1:
            self.exactly = [1.0]
            self.at_least = [1.0]
            self.at_most = [1.0]
            return
        self.exactly = list(map(_uncertain, chances))
        # Each is summed from its own small end, so that long shots keep their precision.
        self.at_most = [*map(_uncertain, accumulate(chances[:-1])), 1.0]
        self.at_least = [*map(_uncertain, accumulate(reversed(chances[1:]))), 1.0][::-1]

    @property
    def median(self) -> int:
        return self.totals[bisect_left(self.at_most, 0.5 - 1e-9)]

    def likely(self, tail: float) -> range:
        """The rows that remain without each end whose chance is under `tail`."""
        rare_at_top = bisect_left(self.at_least[::-1], tail)
        return range(bisect_left(self.at_most, tail), len(self.totals) - rare_at_top)


def _uncertain(chance: float) -> float:
    return min(max(chance, float_info.min), nextafter(1, 0))
