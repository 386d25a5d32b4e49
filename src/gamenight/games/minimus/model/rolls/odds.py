"""Exact odds. With rerolls, they are the odds for someone who uses as many as it takes."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from gamenight.games.minimus.model.rolls.wounds import OUTCOMES, outcome_of
from gamenight.games.minimus.state import Rounding
from gamenight.games.minimus.state.steps import Outcome

FACES = range(1, 21)


def _ways(rerolls: int, dice: int) -> dict[int, int]:
    """Ways to keep each face, as the best of several tries that are each the lowest of `dice`."""

    def at_most(face: int) -> int:
        return int((20**dice - (20 - face) ** dice) ** (rerolls + 1))

    return {face: at_most(face) - at_most(face - 1) for face in FACES}


def check_odds(bonus: int, target: int, rerolls: int = 0) -> Fraction:
    """The chance to meet a target number.

    >>> check_odds(2, 12, rerolls=1)
    Fraction(319, 400)
    """
    ways = _ways(rerolls, 1)
    return Fraction(sum(ways[face] for face in FACES if face + bonus >= target), sum(ways.values()))


@lru_cache(maxsize=256)
def _gaps(rerolls: int, their_rerolls: int, their_dice: int) -> Counter[int]:
    mine = _ways(rerolls, 1)
    theirs = _ways(their_rerolls, their_dice)
    gaps: Counter[int] = Counter()
    for face in FACES:
        for other in FACES:
            gaps[face - other] += mine[face] * theirs[other]
    return gaps


def opposed_odds(edge: int, rerolls: int = 0, their_rerolls: int = 0) -> Fraction:
    """The chance to win outright, when one's bonus is `edge` above the other's."""
    gaps = _gaps(rerolls, their_rerolls, 1)
    return Fraction(sum(ways for gap, ways in gaps.items() if gap + edge > 0), gaps.total())


def attack_odds(
    edge: int,
    weapon: int,
    armor: int,
    *,
    two_handed: bool = False,
    rounding: Rounding = "down",
    out_at: int = 9,
    rerolls: int = 0,
    their_rerolls: int = 0,
) -> dict[Outcome, Fraction]:
    """The chance of each outcome of an attack. `two_handed` is about what the defender holds.

    >>> 1 - attack_odds(0, 3, 0, two_handed=True)["miss"]
    Fraction(513, 800)
    """
    gaps = _gaps(rerolls, their_rerolls, 2 if two_handed else 1)
    ways = dict.fromkeys(OUTCOMES, 0)
    for gap, count in gaps.items():
        ways[outcome_of(gap + edge, weapon, armor, rounding, out_at)] += count
    return {outcome: Fraction(count, gaps.total()) for outcome, count in ways.items()}
