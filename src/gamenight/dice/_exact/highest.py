"""The sum of the highest few of many like dice: the common case, made quick."""

from itertools import accumulate, chain, repeat
from math import comb, log2
from operator import add, mul, sub

from gamenight.dice._exact.budget import Budget, adding, multiplying
from gamenight.dice._exact.series import sum_of
from gamenight.dice._exact.weights import Ways, Weights, add_into

Run = tuple[int, int, int]
"""Neighbouring values that are equally likely: the first, one past the last, and their ways."""


def sum_of_highest(die: Weights, count: int, kept: int, budget: Budget) -> Weights:
    if 20 * (count - kept) * count < kept**2:
        return _dropping_few(die, count, count - kept, budget)
    return _keeping_few(die, count, kept, budget)


def _dropping_few(die: Weights, count: int, dropped: int, budget: Budget) -> Weights:
    """Takes each value t as the highest that is dropped, with `below` dice lower still.

    The others are then a plain sum of dice that show t or more, less the copies of t that are
    dropped. Those that hold too few copies are taken out again at the next value up.
    """
    bits = count * log2(die.total)
    reach = len(die.ways) ** 2 / 2
    budget.foresee(dropped * count * reach * 8 * adding(bits / 2))
    ways: Ways = {}
    rest = dict(die.ways)
    lower = 0
    previous = 0
    for value in sorted(die.ways):
        for below in range(dropped if lower else 1):
            sums = sum_of(Weights(rest, die.total - lower), count - below, budget).ways
            factor = comb(count, below) * lower**below
            budget.spend(2 * len(sums) * multiplying(bits, factor.bit_length()))
            add_into(ways, sums, value * (below - dropped), factor)
            if lower:
                add_into(ways, sums, previous * (below - dropped), -factor)
        lower = lower + rest.pop(value)
        previous = value
    return Weights({total: each for total, each in ways.items() if each}, die.total**count)


def _keeping_few(die: Weights, count: int, kept: int, budget: Budget) -> Weights:
    """Takes each value t as the lowest that is kept, with `above` dice higher still.

    The other kept dice show exactly t, so the sum is a polynomial in "one die above t", which
    Horner's rule works out.
    """
    values = sorted(die.ways)
    top = values[-1]
    bits = count * log2(die.total)
    runs = _runs(die.ways, values)
    budget.hold(kept * (top - values[0]) + 1, bits)
    reach = sum(top - value for value in values)
    steps = reach * kept * (kept - 1) / 2
    per_step = 1.6 * adding(bits) if len(runs) == 1 else 3 * len(runs) * adding(bits)
    budget.spend(
        steps * per_step
        + reach * (kept - 1) * adding(bits)
        + len(values) * (3000 + 2 * multiplying(bits / 2, bits / 2))
        + len(values) * kept * (1500 * len(runs) + 3 * multiplying(bits, min(count, bits)))
    )
    sums = [0] * (kept * (top - values[0]) + 1)
    arrangements = [comb(count, above) for above in range(kept)]
    lower = 0
    for value in values:
        rest = _at_threshold(die.ways[value], lower, count - kept, kept)
        lower += die.ways[value]
        higher = [(max(a - value, 1), b - value, ways) for a, b, ways in runs if b > value + 1]
        excess: list[int] = []
        for above in reversed(range(kept if higher else 1)):
            excess = _times(excess, higher) if excess else [0]
            excess[0] = arrangements[above] * rest[kept - above]
        start = kept * (value - values[0])
        sums[start : start + len(excess)] = map(add, sums[start : start + len(excess)], excess)
    ways = {total: each for total, each in enumerate(sums, kept * values[0]) if each}
    return Weights(ways, die.total**count)


def _at_threshold(equal: int, lower: int, dropped: int, kept: int) -> list[int]:
    """At index n: the ways for `dropped + n` dice to be at most t, with n or more exactly t."""
    ways = [(equal + lower) ** dropped]
    too_many_lower = lower ** (dropped + 1)
    for n in range(kept):
        ways.append((equal + lower) * ways[-1] - too_many_lower)
        too_many_lower = too_many_lower * equal * (dropped + n + 1) // (n + 1)
    return ways


def _runs(ways: Ways, values: list[int]) -> list[Run]:
    runs: list[Run] = []
    for value in values:
        joins = runs and runs[-1][1:] == (value, ways[value])
        runs.append((runs.pop()[0] if joins else value, value + 1, ways[value]))
    return runs


def _times(counts: list[int], runs: list[Run]) -> list[int]:
    """Adds one die. A run of faces is a moving sum, which is a difference of running sums."""
    upto = list(accumulate(counts))
    product: list[int] = []
    for start, stop, ways in runs:
        width = stop - start
        leading = chain(upto, repeat(upto[-1], width - 1))
        moving = map(sub, leading, chain(repeat(0, width), upto))
        part = [*repeat(0, start), *(moving if ways == 1 else map(mul, moving, repeat(ways)))]
        part[: len(product)] = map(add, product, part)
        product = part
    return product
