"""The d20 roll, and the exact chances of it and of damage dice."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from fractions import Fraction
from math import comb

from gamenight.core import Modifier, Shown, signed

MAX_EXACT_DICE = 100
"""Past this many, the exact chance that damage is enough would hold up a table, and is left out."""


class Odds(Shown):
    """A d20 roll before it is made. `needs` is the lowest face that succeeds."""

    modifiers: list[Modifier]
    bonus: int
    target: int
    needs: int
    chance: str


class Result(Shown):
    """A d20 roll as the log keeps it, for screens to announce."""

    who: str
    what: str
    face: int
    total: int
    target: int
    success: bool
    outcome: str


Parts = list[tuple[str, int]]
"""A bonus as its named parts."""


def total(parts: Parts) -> int:
    # Faster than `sum` over so few, and every roll needs it.
    bonus = 0
    for _, value in parts:
        bonus += value
    return bonus


def as_modifiers(parts: Iterable[tuple[str, int]]) -> list[Modifier]:
    """The parts that are not zero, as the log and the views show them."""
    return [Modifier(name, value) for name, value in parts if value]


def in_words(parts: Parts) -> list[str]:
    """
    >>> in_words([("Spade", 2)])
    ['+2 Spade']
    """
    return [f"{signed(value)} {name}" for name, value in parts]


def face_needed(bonus: int, target: int) -> int:
    """The lowest face that succeeds. The player wins ties, a 20 always succeeds and a 1 fails."""
    face = target - bonus
    if face < 2:
        return 2
    return 20 if face > 20 else face


def success_chance(bonus: int, target: int) -> Fraction:
    return Fraction(21 - face_needed(bonus, target), 20)


def odds_of(parts: Parts, target: int) -> Odds:
    bonus = total(parts)
    chance = success_chance(bonus, target)
    return Odds(as_modifiers(parts), bonus, target, face_needed(bonus, target), str(chance))


def numbered_prompt(what: str, number: int) -> str:
    """Tells two like rolls apart, since real dice are known again by their prompts."""
    return f"{what} (number {number})" if number > 1 else what


def versus(face: int, bonus: int, target: int) -> str:
    """A roll in words, as in "17 against 12"."""
    natural = f", a natural {face}" if face in (1, 20) else ""
    return f"{face + bonus} against {target}{natural}"


def damage_chance(dice: int, die: int, damage: Callable[[int], int], at_least: int) -> Fraction:
    """The chance that `damage(total of the dice)`, which never falls as they rise, is enough."""
    too_low = bisect_left(range(dice * die + 1), at_least, key=damage) - 1
    ways = sum(
        (-1) ** over * comb(dice, over) * comb(too_low - over * die, dice)
        for over in range((too_low - dice) // die + 1)
    )
    return 1 - Fraction(ways, die**dice)
