"""What figures are worth in this battle, and what each could do to each, from the exact odds."""

from collections import Counter
from functools import cached_property, lru_cache
from typing import Literal

from gamenight.games.minifigz.bots.tactics.style import Style
from gamenight.games.minifigz.model.attacking.odds import Outlook, prospects
from gamenight.games.minifigz.model.attacking.swings import APART, IN_REACH, Situation
from gamenight.games.minifigz.model.kits.profile import OUT_OF_RANGE, profile
from gamenight.games.minifigz.state.battle import Battle, Figure, Rules

# The ways to attack. A hasty shot is one after moving.
Way = Literal["melee", "charge", "aimed", "hasty"]
RANGE_PREMIUM = 0.025
"""What each inch of range adds to firepower, since a shooter attacks on more turns."""
MAX_KINDS = 6


def harm_of(chances: Outlook) -> float:
    """The share of a target that an attack destroys. The last block counts for a little more."""
    return 0.8 * chances.mean / (len(chances.ways) - 1) + 0.2 * chances.kill


class HarmTable(dict[tuple[Way, int], float]):
    """The harm of one kit's best attack on another, worked out when first asked.

    A key is a way to attack and an edge: 1 for height, -1 for cover, and 0 for both or neither.
    """

    def __init__(self, attacker: str, big: bool, defender: str, blocks: int, rules: Rules) -> None:
        self.attacker = attacker
        self.big = big
        self.defender = defender
        self.blocks = blocks
        self.rules = rules

    def __missing__(self, key: tuple[Way, int]) -> float:
        way, edge = key
        close = way in ("melee", "charge")
        situation = Situation(
            reach=IN_REACH if close else APART,
            band=profile(self.attacker).shot or OUT_OF_RANGE,
            moved=way in ("charge", "hasty"),
            engaged=close,
            above=edge > 0,
            cover=edge < 0,
            charged=way == "charge",
            big=self.big,
        )
        best = prospects(self.attacker, self.defender, self.blocks, situation, self.rules)
        self[key] = harm_of(best[0].outlook) if best and not best[0].plan.thrown else 0.0
        return self[key]


@lru_cache(maxsize=4096)
def harm_table(attacker: str, big: bool, defender: str, blocks: int, rules: Rules) -> HarmTable:
    return HarmTable(attacker, big, defender, blocks, rules)


Kinds = tuple[tuple[tuple[str, bool, int], int], ...]
"""An army as its commonest kinds of figure (kit, Big Fig, blocks left), each with its count."""


@lru_cache(maxsize=4096)
def _worth(kit: str, big: bool, blocks: int, foes: Kinds, rules: Rules, toughness: float) -> float:
    """Firepower against these foes, and less so the time it takes them to kill it."""
    dealt = taken = 0.0
    premium = 1 + RANGE_PREMIUM * min(24, profile(kit).shot)
    for (their_kit, their_big, their_blocks), count in foes:
        out = harm_table(kit, big, their_kit, their_blocks, rules)
        back = harm_table(their_kit, their_big, kit, blocks, rules)
        dealt += count * max(out["melee", 0], out["aimed", 0] * premium)
        taken += count * max(back["melee", 0], back["aimed", 0])
    number = sum(count for _, count in foes) or 1
    firepower = 0.02 + dealt / number
    frailty = 0.02 + taken / number
    return float(firepower ** (1 - toughness) / frailty**toughness)


def _kinds(figures: list[Figure]) -> Kinds:
    counts = Counter((figure.kit, figure.big, figure.blocks) for figure in figures)
    return tuple(counts.most_common(MAX_KINDS))


class Assessment:
    """One side's reading of a battle. `value` averages 1 over the figures that can fight."""

    def __init__(self, battle: Battle, side: int, style: Style) -> None:
        self.battle = battle
        self.side = side
        self.style = style
        fighters = [figure for figure in battle.figures if figure.blocks and figure.reach]
        self.friends = [figure for figure in fighters if figure.side == side]
        self.enemies = [figure for figure in fighters if figure.side != side]
        self._our_kinds = _kinds(self.friends)
        self._their_kinds = _kinds(self.enemies)
        self._scale = 1.0
        raw = {figure.id: self.value_with(figure, figure.kit) for figure in fighters}
        self._scale = len(raw) / sum(raw.values())
        self.value = {figure: worth * self._scale for figure, worth in raw.items()}

    def value_with(self, figure: Figure, kit: str) -> float:
        """What a figure would be worth with this kit."""
        foes = self._their_kinds if figure.side == self.side else self._our_kinds
        rules = self.battle.rules
        return self._scale * _worth(
            kit, figure.big, figure.blocks, foes, rules, self.style.toughness
        )

    def harm(self, attacker: Figure, target: Figure) -> HarmTable:
        return harm_table(attacker.kit, attacker.big, target.kit, target.blocks, self.battle.rules)

    @cached_property
    def outranged(self) -> bool:
        """Whether the enemy can shoot from where none of its own figures can answer."""
        ours, theirs = (
            max((profile(figure.kit).shot for figure in each), default=0)
            for each in (self.friends, self.enemies)
        )
        return theirs > ours

    def odds_on(self) -> float:
        """Its own strength over the enemy's."""
        ours = sum(self.value[figure.id] for figure in self.friends)
        return ours / max(0.01, len(self.value) - ours)
