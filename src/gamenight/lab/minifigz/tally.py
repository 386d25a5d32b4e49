"""Adding up simulated battles, and how sure the sum is."""

from math import sqrt
from typing import Annotated, NamedTuple

from msgspec import Meta

from gamenight.core import Shown, Value

Z_95 = 1.959964
Sum = Annotated[int, Meta(ge=0, le=10**12)]


class Fought(NamedTuple):
    """One battle. `winner` and `survivors` go by army, whichever side of the field it had."""

    winner: int | None
    turns: int
    commands: int
    by_limit: bool
    survivors: tuple[int, int]


class Tally(Value, frozen=True):
    """Battles added up, in whole numbers only, so that their order cannot change the sum."""

    wins: tuple[Sum, Sum] = (0, 0)
    draws: Sum = 0
    turns: Sum = 0
    commands: Sum = 0
    by_limit: Sum = 0
    survivors: tuple[Sum, Sum] = (0, 0)

    @property
    def battles(self) -> int:
        return sum(self.wins) + self.draws

    def plus(self, battle: Fought) -> "Tally":
        wins = list(self.wins)
        draws = self.draws
        if battle.winner is None:
            draws += 1
        else:
            wins[battle.winner] += 1
        return Tally(
            wins=(wins[0], wins[1]),
            draws=draws,
            turns=self.turns + battle.turns,
            commands=self.commands + battle.commands,
            by_limit=self.by_limit + int(battle.by_limit),
            survivors=(
                self.survivors[0] + battle.survivors[0],
                self.survivors[1] + battle.survivors[1],
            ),
        )

    def win_rate(self, army: int) -> "Rate":
        return rate(self.wins[army], self.battles)

    def score(self) -> "Rate":
        """The first army's share of the battles, a draw counting as half."""
        return rate(self.wins[0] + self.draws / 2, self.battles)

    def mean_survivors(self, army: int) -> float:
        return self.survivors[army] / max(1, self.battles)


class Rate(Shown):
    """A share, with its 95% confidence interval."""

    share: float
    low: float
    high: float


def rate(successes: float, tries: int) -> Rate:
    """Wilson's interval, which holds up near 0% and 100%.

    >>> found = rate(81, 263)
    >>> round(found.low, 4), round(found.high, 4)
    (0.2553, 0.3662)
    """
    share = successes / tries
    spread = Z_95**2 / tries
    middle = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return Rate(share, max(0.0, middle - half), min(1.0, middle + half))
