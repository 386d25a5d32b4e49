"""Sums of many like dice, by a recurrence that costs a few steps for each total.

One die is a ratio of polynomials A/B, in which the power of x is the value: a fair die is
(1 - x^s)/(1 - x), and an explosion is a geometric series in B. The sum of n dice is P = (A/B)^n,
so A·B·P' = n·(A'·B - A·B')·P, which gives each coefficient of P from a few earlier ones.
"""

from fractions import Fraction
from math import lcm, log2

from gamenight.dice._exact.budget import Budget, adding, multiplying
from gamenight.dice._exact.weights import Ways, Weights, add_into, bits_of, certain, convolve

_BLOCK = 64  # totals paid for at a time, where their number is not known beforehand


def sum_of(die: Weights, count: int, budget: Budget) -> Weights:
    """The sum of `count` dice."""
    if count < 2 or not die.ways:
        return die if count else certain(0)
    low = min(die.ways)
    bits = count * log2(die.total)
    length = count * (max(die.ways) - low) + 1
    budget.hold(length, bits)
    recurrence = _Recurrence(die.ways, {0: 1}, count, budget)
    budget.spend(length * recurrence.cost(bits) + 2 * multiplying(bits, bits))
    counts = recurrence.counts
    for index in range(1, length):
        counts.append(recurrence.next(index) // (index * recurrence.lead))
    ways = {value: each for value, each in enumerate(counts, count * low) if each}
    return Weights(ways, die.total**count)


def sum_of_exploding(
    last: Weights,
    again: Weights,
    first: tuple[Weights, Weights],
    count: int,
    tail: float,
    budget: Budget,
) -> Weights:
    """The sum of `count` exploding dice, until under `tail` is left. No chance is rounded.

    A new die scores `again` if it explodes and `last` if not; `again` is never negative.
    `first` is that same pair for the die that starts a run.
    """
    total = lcm(last.total, again.total, first[0].total, first[1].total)
    below = {0: total}
    add_into(below, again.over(total, budget), 0, -1)
    if first == (last, again):
        above = last.over(total, budget)
        scale = 1
    else:
        above = convolve(first[1].over(total, budget), last.over(total, budget), budget)
        scale = total
        stops = first[0].over(total, budget)
        add_into(above, convolve(stops, {0: total}, budget), 0, 1)
        add_into(above, convolve(stops, again.over(total, budget), budget), 0, -1)
    return _expand(_nonzero(above), below, scale, count, tail, budget)


def _expand(
    above: Ways, below: Ways, scale: int, count: int, tail: float, budget: Budget
) -> Weights:
    """The series of (above / (scale · below)) ^ count."""
    if not above:
        return Weights({}, 1)
    if len(below) == 1:
        return sum_of(Weights(above, scale * below[0]), count, budget)
    bits = count * log2(scale * below[0])
    mean = count * (_mean(above) - min(above) - _mean(below))
    budget.hold(mean + 1, bits)
    budget.spend(6 * multiplying(bits, bits))
    recurrence = _Recurrence(above, below, count, budget)
    # A run must be followed for `deep` explosions, each of which lengthens the numbers.
    again = 1 - sum(below.values()) / below[0]
    deep = log2(tail) / log2(again) if 0 < again < 1 else 0
    reach = deep and deep * _mean({power: each for power, each in below.items() if power})
    budget.foresee((mean + reach) * 2 * recurrence.cost(bits + deep * log2(below[0]) / 2))
    counts = recurrence.counts
    total = (scale * below[0]) ** count
    whole = Fraction(sum(above.values()), scale * sum(below.values())) ** count
    found = counts[0]
    depth = 4
    rarity = int(1 / tail) + 1

    def enough() -> int:
        return int(-(-total * whole.numerator // whole.denominator) - total // rarity)

    goal = enough()
    while found < goal:
        index = len(counts)
        if index % _BLOCK == 1:
            budget.hold(index + _BLOCK, total.bit_length())
            budget.spend(2 * _BLOCK * (100 + recurrence.cost(total.bit_length())))
        scaled = recurrence.next(index)
        ways, rest = divmod(scaled, index * recurrence.lead)
        if rest:
            # Deeper explosions need a larger total. It grows in strides, to be rescaled seldom.
            factor = below[0] ** depth
            budget.hold(index, total.bit_length() + factor.bit_length())
            budget.spend(2 * index * multiplying(total.bit_length(), factor.bit_length()))
            counts[:] = [each * factor for each in counts]
            found = found * factor
            total = total * factor
            depth = depth + depth // 2
            ways = scaled * factor // (index * recurrence.lead)
            goal = enough()
        counts.append(ways)
        found += ways
    low = count * min(above)
    return Weights({value: each for value, each in enumerate(counts, low) if each}, total)


class _Recurrence:
    def __init__(self, above: Ways, below: Ways, count: int, budget: Budget) -> None:
        low = min(above)
        budget.spend((len(above) + len(below)) * (800 + 3 * adding(bits_of(above))))
        above = {power - low: each for power, each in above.items()}
        self.counts = [above[0] ** count]
        # Multiplying both by 1 - x turns each run of equal coefficients into two terms.
        steps = _steps(above), _steps(below)
        if len(steps[0]) * len(steps[1]) < len(above) * len(below):
            above, below = steps
        budget.spend(len(above) * len(below) * 4 * multiplying(bits_of(above), bits_of(below)))
        product: Ways = {}
        constant: Ways = {}
        for a, left in above.items():
            for b, right in below.items():
                both = left * right
                product[a + b] = product.get(a + b, 0) + both
                constant[a + b] = constant.get(a + b, 0) + (count * (a - b) + a + b) * both
            budget.hold(len(product), 2 * both.bit_length())
        self.lead = product.pop(0)
        self.terms = [(back, constant[back], product[back]) for back in sorted(product)]
        self.term_bits = bits_of(product) + 20

    def cost(self, bits: float) -> float:
        return 300 + (len(self.terms) + 3) * multiplying(bits, self.term_bits)

    def next(self, index: int) -> int:
        """The coefficient at `index`, times `index * lead`."""
        counts = self.counts
        scaled = 0
        for back, constant, slope in self.terms:
            if back > index:
                break
            scaled += (constant - index * slope) * counts[index - back]
        return scaled


def _steps(ways: Ways) -> Ways:
    steps = dict(ways)
    add_into(steps, ways, 1, -1)
    return _nonzero(steps)


def _nonzero(ways: Ways) -> Ways:
    return {power: each for power, each in ways.items() if each}


def _mean(ways: Ways) -> float:
    return sum(power * each for power, each in ways.items()) / sum(ways.values())
