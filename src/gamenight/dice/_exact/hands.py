"""Dice that are kept or dropped, with any other modifiers before, between and after."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from math import comb, prod

from gamenight.dice._exact.budget import Budget, reducing
from gamenight.dice._exact.highest import sum_of_highest
from gamenight.dice._exact.independent import rerolled, score
from gamenight.dice._exact.ranked import Hand, kept_ranks, score_kept
from gamenight.dice._exact.weights import Weights, certain
from gamenight.dice._tree import Clamp, Explode, Keep, Modifier, Reroll


class Hands:
    """The dice on the table: a few kinds, and the chance of having so many of each.

    Dice of a kind are alike and independent. `keeps` wait until their result is needed.
    """

    def __init__(
        self, dice: list[tuple[Weights, int]], fresh: Weights, tail: float, budget: Budget
    ) -> None:
        self.fresh = fresh
        self.tail = tail
        self.budget = budget
        self.keeps: list[Keep] = []
        chance = Fraction(1)
        for die, count in dice:
            budget.spend(2 * reducing(die.bits + chance.denominator.bit_length()))
            chance *= die.mass**count
        self._become([die for die, _ in dice], [(tuple(count for _, count in dice), chance)])

    def total(self, modifiers: tuple[Modifier, ...]) -> Weights:
        for index, modifier in enumerate(modifiers):
            if isinstance(modifier, Keep):
                self.keeps.append(modifier)
            elif isinstance(modifier, Clamp):
                # A floor or a ceiling leaves the order alone, so it may pass a waiting keep.
                kinds = [kind.map(modifier.apply, self.budget) for kind in self.kinds]
                self._become(kinds, self.hands.items())
            elif not any(isinstance(each, Keep) for each in modifiers[index:]):
                return self._finish(modifiers[index:])
            elif isinstance(modifier, Reroll):
                self._settle()
                kinds = [rerolled(kind, modifier, self.fresh, self.budget) for kind in self.kinds]
                self._become(kinds, self.hands.items())
            elif isinstance(modifier, Explode):
                self._settle()
                if modifier.compound:
                    self._compound(modifier)
                else:
                    self._explode(modifier)
        return self._sum()

    def _become(self, kinds: list[Weights], hands: Iterable[tuple[Hand, Fraction]]) -> None:
        """Merges the kinds that are alike, and leaves out those that have no values."""
        merged: list[Weights] = []
        places: dict[frozenset[tuple[int, int]], int] = {}
        moves = []
        for index, kind in enumerate(kinds):
            if kind.ways:
                kind = kind.given(self.budget)
                self.budget.spend(2000 + 1200 * len(kind.ways))
                place = places.setdefault(frozenset(kind.ways.items()), len(merged))
                merged += [kind] * (place == len(merged))
                moves.append((index, place))
        joined: dict[Hand, Fraction] = {}
        for hand, chance in hands:
            self._pay(chance, len(kinds), len(joined))
            counts = [0] * len(merged)
            for index, place in moves:
                counts[place] += hand[index]
            hand = tuple(counts)
            joined[hand] = joined[hand] + chance if hand in joined else chance
        self.kinds = merged
        self.hands = joined

    def _pay(self, chance: Fraction, kinds: int, held: int) -> None:
        bits = chance.denominator.bit_length()
        self.budget.spend(12_000 + 300 * kinds + 5 * reducing(bits))
        self.budget.hold(held, 2 * bits + 64 * kinds)

    def _sum(self) -> Weights:
        (hand, chance), *others = self.hands.items()
        if len(hand) == 1 and not others and (quick := self._sum_alike(self.kinds[0], hand[0])):
            return quick.scaled(chance, self.budget)
        return self._score(certain)

    def _sum_alike(self, die: Weights, count: int) -> Weights | None:
        """The sum of what is kept of like dice, where there is a quick way to it."""
        ranks = kept_ranks(self.keeps, count)
        if len(ranks) == count:
            return score(die, count, (), self.fresh, self.tail, self.budget)
        if ranks and max(die.ways) - min(die.ways) < 3 * len(die.ways):
            if ranks.stop == count:
                return sum_of_highest(die, count, len(ranks), self.budget)
            if ranks.start == 0:
                mirrored = die.map(int.__neg__, self.budget)
                lowest = sum_of_highest(mirrored, count, len(ranks), self.budget)
                return lowest.map(int.__neg__, self.budget)
        return None

    def _finish(self, modifiers: tuple[Modifier, ...]) -> Weights:
        """After the last keep, each die that is left goes its own way."""
        tail = self.tail / max(1, *map(sum, self.hands))
        return self._score(
            lambda value: score(certain(value), 1, modifiers, self.fresh, tail, self.budget)
        )

    def _score(self, score_of: Callable[[int], Weights]) -> Weights:
        return score_kept(self.kinds, self.hands, self.keeps, score_of, self.budget)

    def _settle(self) -> None:
        """Carries out the waiting keeps, after which every value is a kind of its own."""
        if not self.keeps:
            return
        values = sorted({value for kind in self.kinds for value in kind.ways})
        # A score with one digit for each value says exactly which dice were kept.
        base = max(len(kept_ranks(self.keeps, sum(hand))) for hand in self.hands) + 1
        self.budget.spend(len(values) ** 2 * 500)
        units = {value: base**place for place, value in enumerate(values)}
        kept = self._score(lambda value: certain(units[value]))
        self.keeps = []
        self.budget.spend(len(kept.ways) * len(values) * (100 + len(values)))
        hands = (
            (tuple(code // unit % base for unit in units.values()), Fraction(ways, kept.total))
            for code, ways in kept.ways.items()
        )
        self._become([certain(value) for value in values], hands)

    def _compound(self, explode: Explode) -> None:
        """Each kind stays one kind. A hand loses the chance of the runs that are cut short."""
        tail = self.tail / max(1, *map(sum, self.hands))
        kinds = [score(kind, 1, (explode,), self.fresh, tail, self.budget) for kind in self.kinds]
        masses = [kind.mass for kind in kinds]

        def hands() -> Iterator[tuple[Hand, Fraction]]:
            for hand, chance in self.hands.items():
                bits = sum(kind.bits * count for kind, count in zip(kinds, hand, strict=True))
                self.budget.spend(2 * reducing(bits))
                yield hand, chance * prod(map(pow, masses, hand))

        self._become(kinds, hands())

    def _explode(self, explode: Explode) -> None:
        """Each kind splits in two by whether it explodes, and so do the new dice."""
        halves = [kind.split(explode.when.holds, self.budget) for kind in (*self.kinds, self.fresh)]
        *chances, again = [hits.mass for hits, _ in halves]

        def hands() -> Iterator[tuple[Hand, Fraction]]:
            for hand, chance in self.hands.items():
                for split, runs, share in self._splits(hand, chance, chances):
                    for extra, rarity in self._run_lengths(runs, again):
                        yield (*split, extra, runs), share * rarity

        self._become([half for pair in halves for half in pair], hands())

    def _splits(
        self, hand: Hand, chance: Fraction, chances: list[Fraction]
    ) -> list[tuple[Hand, int, Fraction]]:
        """How many of each kind explode and do not, and how many runs of new dice that starts."""
        splits: list[tuple[Hand, int, Fraction]] = [((), 0, chance)]
        for kind, dice, hit in zip(self.kinds, hand, chances, strict=True):
            if kind == self.fresh:  # such a die is just the start of a run
                ways = [((0, 0), dice, Fraction(1))]
            elif not dice or hit in (0, 1):
                ways = [((dice, 0) if hit else (0, dice), dice if hit else 0, Fraction(1))]
            else:
                self.budget.spend(len(splits) * (dice + 1) * 3 * reducing(dice * kind.bits))
                ways = [
                    ((n, dice - n), n, comb(dice, n) * hit**n * (1 - hit) ** (dice - n))
                    for n in range(dice + 1)
                ]
            self.budget.spend(len(splits) * len(ways) * 4000)
            splits = [(a + b, m + n, p * q) for a, m, p in splits for b, n, q in ways]
        return splits

    def _run_lengths(self, runs: int, again: Fraction) -> Iterator[tuple[int, Fraction]]:
        """How many more dice explode before all the runs end: a negative binomial."""
        chance = (1 - again) ** runs
        left = Fraction(1)
        extra = 0
        while left >= self.tail:
            self._pay(chance, 20, extra)
            yield extra, chance
            left -= chance
            extra += 1
            chance *= again * (runs + extra - 1) / extra
