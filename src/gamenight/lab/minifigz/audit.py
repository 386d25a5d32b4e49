"""The price audit: what each gadget and power is worth in battle, beside its listed price.

A squad of one kit fights a yardstick army, which grows by a figure after each loss and shrinks
after each win. The size that it hovers about is the even fight (the up-and-down method of dose
trials), and its price, shared among the squad, is what one figure is worth.
"""

from collections.abc import Iterator
from functools import partial
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from gamenight.games.minifigz.model.armies.army import army_price
from gamenight.games.minifigz.model.kits.costing import price
from gamenight.games.minifigz.model.kits.notation import parse_kit
from gamenight.games.minifigz.state.army import Army, Squad
from gamenight.lab.minifigz.simulation import Matchup, fight, in_order
from gamenight.lab.minifigz.tally import Z_95

SQUAD_SIZE = 6
YARDSTICK = ("sword", "bow")
MAX_IN_YARDSTICK = 60
WARM_UP = 16
BATCHES = 20
BARE = "minifig"
SWORDSMAN = "sword"
GUNMAN = "pistol"

WEAPONS = (
    *("makeshift weapon", "small weapon", "large weapon", "huge weapon"),
    *("bow", "crossbow", "pistol", "rifle", "kung fu", "big weapon 2d", "big weapon 2d range 18"),
)
EXTRAS = (
    *("shield", "helmet", "armor", "mounted", "2 blocks", "disposable"),
    *("+1 attack", "+1 defense", "+1 armor", "+1 damage", "+1 move"),
)
TRIALS = (
    *((part, BARE) for part in WEAPONS),
    *((part, base) for base in (SWORDSMAN, GUNMAN) for part in (*EXTRAS, base)),
)


class Worth(NamedTuple):
    """In dollars, give or take `margin` with 95% confidence."""

    dollars: float
    margin: float


class Finding(NamedTuple):
    """A `part` added to a figure whose kit was `base`."""

    part: str
    base: str
    listed: int
    worth: Worth


def yardstick(size: int) -> Army:
    """An army of swords and bows in turn."""
    return Army("Yardstick", tuple(Squad("Foe", 1, YARDSTICK[n % 2]) for n in range(size)))


def worth_of(kit: str, battles: int, bot: str, field: str, seed: int) -> Worth:
    squad = Army("Squad", (Squad("Figure", SQUAD_SIZE, kit),))
    size = SQUAD_SIZE
    prices = []
    for number in range(1, WARM_UP + battles + 1):
        foes = yardstick(size)
        if number > WARM_UP:
            prices.append(army_price(foes) / SQUAD_SIZE)
        winner = fight(
            Matchup((squad, foes), bots=(bot, bot), seed=seed, field=field), number
        ).winner
        if winner == 0:
            size = min(MAX_IN_YARDSTICK, size + 1)
        elif winner == 1:
            size = max(1, size - 1)
    # Each size depends on the one before, so the error comes from the means of long runs.
    run = battles // BATCHES
    means = [fmean(prices[n * run : (n + 1) * run]) for n in range(BATCHES)]
    return Worth(fmean(prices), Z_95 * stdev(means) / sqrt(BATCHES))


def _with(part: str, base: str) -> str:
    return f"{base}, {part}"


KITS = (BARE, SWORDSMAN, GUNMAN, *(_with(part, base) for part, base in TRIALS))


def measure_all(battles: int, bot: str, field: str, seed: int, jobs: int) -> Iterator[Worth]:
    """The worth of each of `KITS` in turn."""
    measure = partial(worth_of, battles=battles, bot=bot, field=field, seed=seed)
    return in_order(measure, KITS, jobs)


def findings(worths: list[Worth]) -> list[Finding]:
    measured = dict(zip(KITS, worths, strict=True))
    found = []
    for part, base in TRIALS:
        kit = _with(part, base)
        before = measured[base]
        after = measured[kit]
        worth = Worth(after.dollars - before.dollars, hypot(after.margin, before.margin))
        found.append(Finding(part, base, price(parse_kit(kit)) - price(parse_kit(base)), worth))
    return found
