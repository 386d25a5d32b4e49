"""Dice that are neither kept nor dropped, so that each can be followed on its own."""

from gamenight.dice._exact.budget import Budget
from gamenight.dice._exact.series import sum_of, sum_of_exploding
from gamenight.dice._exact.weights import Weights, certain, either
from gamenight.dice._tree import Clamp, Count, Explode, Modifier, Reroll


def rerolled(die: Weights, reroll: Reroll, fresh: Weights, budget: Budget) -> Weights:
    hits, misses = die.split(reroll.when.holds, budget)
    if not hits.ways:
        return die
    if not reroll.once:
        fresh = fresh.split(reroll.when.holds, budget)[1].given(budget)
    return either([misses, fresh.scaled(hits.mass, budget)], budget)


def score(
    die: Weights,
    count: int,
    modifiers: tuple[Modifier, ...],
    fresh: Weights,
    tail: float,
    budget: Budget,
) -> Weights:
    """What `count` dice like `die` add up to, when each new die is like `fresh`."""
    for index, modifier in enumerate(modifiers):
        match modifier:
            case Clamp():
                die = die.map(modifier.apply, budget)
            case Count():
                die = die.map(modifier.when.holds, budget)
            case Reroll():
                die = rerolled(die, modifier, fresh, budget)
            # Where nothing follows it, compounding comes to the same as exploding.
            case Explode(compound=True) if index + 1 < len(modifiers):
                die = score(die, 1, (modifier,), fresh, tail / max(count, 1), budget)
            case Explode() if count and any(map(modifier.when.holds, die.ways)):
                return _exploding(die, count, modifier, modifiers[index + 1 :], fresh, tail, budget)
    return sum_of(die, count, budget)


def _exploding(
    die: Weights,
    count: int,
    explode: Explode,
    later: tuple[Modifier, ...],
    fresh: Weights,
    tail: float,
    budget: Budget,
) -> Weights:
    # A later explosion is cut short once for every die, so each gets a small share of the tail.
    nested = any(isinstance(each, Explode) for each in later)
    inner_tail = tail / (100 * count)

    def outcomes(values: Weights) -> tuple[Weights, Weights]:
        hits, misses = values.split(explode.when.holds, budget)
        return (
            score(misses, 1, later, fresh, inner_tail, budget),
            score(hits, 1, later, fresh, inner_tail, budget),
        )

    last, again = outcomes(fresh)
    first = (last, again) if die == fresh else outcomes(die)
    if not nested and min(again.ways, default=0) >= 0:
        return sum_of_exploding(last, again, first, count, tail, budget)
    # Scores can go down, or are already long series, so follow one run die by die.
    runs = [first[0]]
    going = first[1]
    while going.mass >= tail / (2 * count):
        runs.append(going.plus(last, budget))
        going = going.plus(again, budget)
    return _doubling(either(runs, budget), count, budget)


def _doubling(die: Weights, count: int, budget: Budget) -> Weights:
    total = certain(0)
    for bit in f"{count:b}":
        total = total.plus(total, budget)
        if bit == "1":
            total = total.plus(die, budget)
    return total
