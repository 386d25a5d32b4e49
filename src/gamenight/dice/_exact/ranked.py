"""Keeping and dropping among dice of any kinds, by a dynamic programme over values.

The values are dealt out from one end. A state is how many dice of each kind have no value yet,
how many of the next are dropped, and how many after those are kept; it holds the ways to have
each score so far. Once nothing is left to keep, the dice that remain can show anything.
"""

from collections.abc import Callable
from fractions import Fraction
from math import comb, lcm, prod

from gamenight.dice._exact.budget import Budget, multiplying, reducing
from gamenight.dice._exact.weights import Ways, Weights, add_into, bits_of, convolve
from gamenight.dice._tree import Keep

Hand = tuple[int, ...]
"""How many dice there are of each kind."""

State = tuple[Hand, int, int]

_STRIDE = 16


def kept_ranks(keeps: list[Keep], size: int) -> range:
    ranks = range(size)
    for keep in keeps:
        ranks = ranks[keep.window(len(ranks))]
    return ranks


def score_kept(
    kinds: list[Weights],
    hands: dict[Hand, Fraction],
    keeps: list[Keep],
    score_of: Callable[[int], Weights],
    budget: Budget,
) -> Weights:
    """The sum of `score_of` each value that survives `keeps`."""
    values = sum(len(kind.ways) for kind in kinds)
    budget.foresee(values * 25_000)
    budget.spend(values * 3000)
    scores = _scores(sorted({each for kind in kinds for each in kind.ways}), score_of, budget)
    scale = lcm(*{score.total for score in scores.values()})
    largest = max(map(sum, hands))
    ranks = kept_ranks(keeps, largest)
    descending = largest - ranks.start <= ranks.stop
    shares: dict[State, Fraction] = {}
    for hand, chance in hands.items():
        ranks = kept_ranks(keeps, sum(hand))
        bits = chance.denominator.bit_length() + len(ranks) * scale.bit_length()
        bits += sum(kind.bits * count for kind, count in zip(kinds, hand, strict=True))
        budget.hold(len(hands), bits)
        budget.spend(5000 + 500 * len(kinds) + 2 * reducing(bits))
        outcomes = prod(kind.total**count for kind, count in zip(kinds, hand, strict=True))
        skip = sum(hand) - ranks.stop if descending else ranks.start
        shares[hand, skip, len(ranks)] = chance / (outcomes * scale ** len(ranks))
    total = lcm(*(share.denominator for share in shares.values()))
    deal = _Deal(kinds, total.bit_length(), budget)
    for state, share in shares.items():
        deal.begin(state, share.numerator * (total // share.denominator))
    cost = 0.0
    for dealt, value in enumerate(sorted(scores, reverse=descending), 1):
        left = budget.left
        earlier_cost = cost
        deal.value(value, scores[value].over(scale, budget))
        cost = left - budget.left
        if sum(map(bool, deal.undealt)) == 1:
            # With one kind left the states only grow, so the rest will cost at least as much.
            budget.foresee(min(cost, earlier_cost) * (len(scores) - dealt - 1))
    return Weights(deal.done, total)


def _scores(
    values: list[int], score_of: Callable[[int], Weights], budget: Budget
) -> dict[int, Weights]:
    """Where there are many values, a sample of them tells what the rest will cost."""
    left = budget.left
    scores = {}
    for value in values[_STRIDE // 2 :: _STRIDE] if len(values) > 5 * _STRIDE else []:
        scores[value] = score_of(value)
        budget.foresee((left - budget.left) * (_STRIDE - 1))
    return {value: scores.get(value) or score_of(value) for value in values}


class _Deal:
    def __init__(self, kinds: list[Weights], bits: int, budget: Budget) -> None:
        self.kinds = kinds
        self.bits = bits
        self.budget = budget
        self.undealt = [kind.total for kind in kinds]  # the ways to show a value yet to come
        self.states: dict[State, Ways] = {}
        self.done: Ways = {}
        self.powers: list[Ways] = []  # the score of 0, 1, 2... dice of the present value

    def begin(self, state: State, ways: int) -> None:
        hand, _, take = state
        if take:
            self.states[state] = {0: ways}
        else:
            add_into(self.done, {0: ways}, 0, prod(map(pow, self.undealt, hand)))

    def value(self, value: int, score: Ways) -> None:
        self.powers = [{0: 1}, score]
        self.budget.spend(100 * len(self.kinds))
        for index, kind in enumerate(self.kinds):
            if value in kind.ways:
                self._kind(index, kind.ways[value])

    def _kind(self, index: int, ways: int) -> None:
        self.undealt[index] -= ways
        later = self.undealt[index]
        size = 0
        states: dict[State, Ways] = {}
        for (hand, skip, take), scores in self.states.items():
            dice = hand[index]
            bits = bits_of(scores)
            width = dice * (ways + later).bit_length()
            choices = range(0 if later else dice, min(dice + 1, skip + take))
            each = 10_000 + 60 * len(hand) + 4 * multiplying(width / 2, width / 2)
            self.budget.spend((len(choices) + 1) * each + 60 * len(scores))
            enough = (ways + later) ** dice
            for shown in choices:
                factor = comb(dice, shown) * ways**shown
                enough -= factor * later ** (dice - shown)
                kept = max(shown - skip, 0)
                rest = (*hand[:index], dice - shown, *hand[index + 1 :])
                target = states.setdefault((rest, max(skip - shown, 0), take - kept), {})
                size += self._add(target, scores, bits, kept, factor)
                self.budget.hold(size + 3 * len(states), self.bits)
            if enough:
                self.budget.spend(150 * len(hand) + 2 * multiplying(self.bits / 2, self.bits / 2))
                others = (*hand[:index], 0, *hand[index + 1 :])
                factor = enough * prod(map(pow, self.undealt, others))
                self._add(self.done, scores, bits, take, factor)
                self.budget.hold(len(self.done), self.bits)
        self.states = states

    def _add(self, target: Ways, scores: Ways, bits: int, kept: int, factor: int) -> int:
        """Adds `kept` dice of the present value to `scores`. Returns how much `target` grew."""
        while len(self.powers) <= kept:
            self.powers.append(convolve(self.powers[-1], self.powers[1], self.budget))
        power = self.powers[kept]
        size = len(target)
        shift = 0
        if len(power) == 1:
            [(shift, ways)] = power.items()
            factor *= ways
        else:
            scores = convolve(scores, power, self.budget)
            bits = bits_of(scores)
        self.budget.spend(len(scores) * (250 + 2 * multiplying(bits, factor.bit_length())))
        add_into(target, scores, shift, factor)
        return len(target) - size
