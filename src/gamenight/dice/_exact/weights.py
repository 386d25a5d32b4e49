"""A distribution in whole numbers, and arithmetic on two of them."""

import sys
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import MAX_EMAX, MAX_PREC, Context, Decimal
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm

from gamenight.dice._exact.budget import Budget, adding, multiplying, reducing

Ways = dict[int, int]
"""The number of ways to get each value, or a polynomial's coefficient at each power."""

_UNROUNDED = Context(prec=MAX_PREC, Emax=MAX_EMAX)


@dataclass(slots=True)
class Weights:
    """Each value has the chance `ways[value] / total`. They add up to 1 or less."""

    ways: Ways
    total: int

    @property
    def bits(self) -> int:
        return self.total.bit_length()

    @property
    def mass(self) -> Fraction:
        return Fraction(sum(self.ways.values()), self.total)

    def map(self, change: Callable[[int], int], budget: Budget) -> "Weights":
        budget.spend(len(self.ways) * (550 + adding(self.bits)))
        ways: Ways = {}
        for value, count in self.ways.items():
            value = int(change(value))
            ways[value] = ways.get(value, 0) + count
        return Weights(ways, self.total)

    def split(self, test: Callable[[int], bool], budget: Budget) -> tuple["Weights", "Weights"]:
        """The values that pass and those that fail, with their chances unchanged."""
        budget.spend(1000 + len(self.ways) * 400)
        hits: Ways = {}
        misses: Ways = {}
        for value, count in self.ways.items():
            (hits if test(value) else misses)[value] = count
        return Weights(hits, self.total), Weights(misses, self.total)

    def given(self, budget: Budget) -> "Weights":
        """The chances, given that one of these values comes up, in lowest terms."""
        budget.spend(reducing(self.bits) + len(self.ways) * multiplying(self.bits, self.bits))
        common = gcd(*self.ways.values())
        ways = {value: count // common for value, count in self.ways.items()}
        return Weights(ways, sum(ways.values()))

    def over(self, total: int, budget: Budget) -> Ways:
        """The ways, out of a multiple of the present total."""
        return convolve(self.ways, {0: total // self.total}, budget)

    def plus(self, other: "Weights", budget: Budget) -> "Weights":
        return Weights(convolve(self.ways, other.ways, budget), self.total * other.total)

    def scaled(self, chance: Fraction, budget: Budget) -> "Weights":
        """These chances, where something else that has `chance` must happen too."""
        if chance == 1:
            return self
        return self.plus(Weights({0: chance.numerator}, chance.denominator), budget)

    def combine(
        self, other: "Weights", operation: Callable[[int, int], int], budget: Budget
    ) -> "Weights":
        pairs = len(self.ways) * len(other.ways)
        bits = self.bits + other.bits
        budget.spend(500 * len(self.ways) + pairs * (100 + multiplying(self.bits, other.bits)))
        ways: Ways = {}
        for left, count in self.ways.items():
            for right, other_count in other.ways.items():
                value = operation(left, right)
                ways[value] = ways.get(value, 0) + count * other_count
            budget.hold(len(ways), bits)
        return Weights(ways, self.total * other.total)

    def compare(
        self, other: "Weights", test: Callable[[int, int], bool], budget: Budget
    ) -> "Weights":
        """1 or 0. Running sums spare it from visiting every pair."""
        each = 600 + multiplying(self.bits, other.bits) + 3 * adding(other.bits)
        budget.spend(len(self.ways) * each + len(other.ways) * (200 + adding(other.bits)))
        values = sorted(other.ways)
        upto = [0, *accumulate(other.ways[value] for value in values)]
        above = test(1, 0)
        equal = test(0, 0)
        below = test(0, 1)
        passes = 0
        for value, count in self.ways.items():
            low = upto[bisect_left(values, value)]
            high = upto[bisect_right(values, value)]
            passes += count * (above * low + equal * (high - low) + below * (upto[-1] - high))
        fails = sum(self.ways.values()) * upto[-1] - passes
        ways = {value: count for value, count in ((0, fails), (1, passes)) if count}
        return Weights(ways, self.total * other.total)


def certain(value: int) -> Weights:
    return Weights({value: 1}, 1)


def either(cases: Iterable[Weights], budget: Budget) -> Weights:
    """Joins cases that exclude one another."""
    cases = [case for case in cases if case.ways]
    budget.spend(sum(reducing(case.bits) for case in cases))
    total = lcm(*(case.total for case in cases))
    ways: Ways = {}
    for case in cases:
        add_into(ways, case.over(total, budget), 0, 1)
    return Weights(ways, total)


def add_into(target: Ways, source: Ways, shift: int, factor: int) -> None:
    for value, count in source.items():
        value += shift
        target[value] = target.get(value, 0) + count * factor


def bits_of(ways: Ways) -> int:
    return max(map(int.bit_length, ways.values()), default=0)


def convolve(left: Ways, right: Ways, budget: Budget) -> Ways:
    """The ways to get each sum, by whichever method is estimated to be quicker."""
    if not left or not right:
        return {}
    if len(left) < len(right):
        left, right = right, left
    bits = bits_of(left)
    other_bits = bits_of(right)
    pairs = len(left) * len(right)
    pairwise = pairs * (80 + 1.8 * multiplying(bits, other_bits))
    span = max(left) - min(left) + max(right) - min(right) + 1
    digits = int((bits + other_bits + len(right).bit_length()) * 0.30103) + 1
    packed = 10_000 + span * (900 + 90 * digits + digits**2 / 50)
    printable = digits <= (sys.get_int_max_str_digits() or digits)
    if packed < pairwise and printable:
        budget.hold(span, 4 * (bits + other_bits))
        budget.spend(packed)
        return _convolve_packed(left, right, digits, span)
    budget.spend(7000 + pairwise + 250 * len(left) + 800 * len(right))
    ways: Ways = {}
    for shift, factor in right.items():
        budget.hold(max(len(ways), len(left)), bits + other_bits)
        add_into(ways, left, shift, factor)
    return ways


def _convolve_packed(left: Ways, right: Ways, digits: int, span: int) -> Ways:
    """Writes each side as one long number, so that a single multiplication does every pair.

    `decimal` multiplies long numbers in n log n time, which `int` does not.
    """

    def packed(ways: Ways) -> Decimal:
        values = range(min(ways), max(ways) + 1)
        return Decimal("".join([str(ways.get(value, 0)).zfill(digits) for value in values]))

    text = str(_UNROUNDED.multiply(packed(left), packed(right))).zfill(span * digits)
    counts = (int(text[at : at + digits]) for at in range(0, len(text), digits))
    return {value: count for value, count in enumerate(counts, min(left) + min(right)) if count}
