"""Ego monsters. One of size S counts as S monsters.

It has S times the hit points (`bestiary.invent`), S attacks or one big one (`assignments`), and
still one recovery check a round (`recovery`). Its two rules about powers are here.
"""

from fractions import Fraction

from gamenight.core import Context
from gamenight.games.d20.state import Monster


def slots(monster: Monster, targets: int) -> int:
    """The target slots that it takes from a power, with a roll for each."""
    return min(monster.size, targets)


def affected_chance(monster: Monster) -> Fraction:
    """The chance that a single-target power gets through."""
    return Fraction(1, monster.size)


def shrugs(label: str, size: int, seat: str, ctx: Context) -> bool:
    """Rolls for whether it shrugs off a single-target power.

    High is good for the player: only the die's top face gets the power through.
    """
    what = f"Does {label} shrug it off? Only a {size} gets through"
    return ctx.die(size, what, seat) < size
