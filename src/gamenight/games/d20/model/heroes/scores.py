"""Ability scores: three dice, of which the lowest that is not a 1 becomes a 6."""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product

from gamenight.core import Malformed, Shown
from gamenight.games.d20.state import Score
from gamenight.games.d20.state.terms import ABILITIES, ABILITY_OF, Ability, HeroClass, display_name

POSSIBLE_SCORES = (3, *range(8, 19))
MODS = {3: -2, 8: -1, 9: 0, 10: 0, 11: 0, 12: 0, 13: 1, 14: 1, 15: 1, 16: 1, 17: 1, 18: 2}


class ScoreView(Shown):
    """`raised` is the index of the die that became a 6."""

    dice: list[int]
    raised: int | None
    score: int
    mod: int


def raised_die(dice: Sequence[int]) -> int | None:
    """The index of the die that becomes a 6, if any does."""
    lowest = min((face for face in dice if face != 1), default=6)
    return None if lowest == 6 else dice.index(lowest)


def score_of(dice: Sequence[int]) -> Score:
    """The score that three dice give.

    >>> score_of([1, 2, 5]).value, score_of([1, 1, 1]).value
    (12, 3)
    """
    raised = raised_die(dice)
    return Score(sum(dice) + (0 if raised is None else 6 - dice[raised]), list(dice))


def typed_score(value: int) -> Score:
    if value not in POSSIBLE_SCORES:
        raise Malformed(f"The dice cannot give a score of {value}: scores are 3, or 8 to 18.")
    return Score(value)


def read_scores(line: str) -> list[int]:
    """Six scores from Strength to Charisma, or in any order if each has its ability's name.

    >>> read_scores("15, 13, 12 12 10 8")
    [15, 13, 12, 12, 10, 8]
    >>> read_scores("STR 15 DEX: 13 CON 12 Int 11, wisdom 10, cha=8")
    [15, 12, 13, 11, 10, 8]
    """
    pieces = re.findall(r"[-+−]?[0-9]+(?:\.[0-9]+)?|[^\s0-9,;:=./]+", line)
    numbers = [int(piece) for piece in pieces if piece.isdecimal()]
    named = [_ability_named(piece) for piece in pieces if not piece.isdecimal()]
    if len(numbers) != len(ABILITIES):
        raise Malformed(f"Type six scores, such as 15 13 12 12 10 8; this has {len(numbers)}.")
    for ability in ABILITIES:
        if named and named.count(ability) != 1:
            raise Malformed(f"Name {display_name(ability)} once, or type the scores with no names.")
    scores = dict(zip(named or ABILITIES, numbers, strict=True))
    return [scores[ability] for ability in ABILITIES]


def _ability_named(word: str) -> Ability:
    for ability in ABILITIES:
        if len(word) >= 3 and ability.startswith(word.lower()):
            return ability
    raise Malformed(f"“{word[:30]}” is neither a score nor an ability, such as 15 or Dex.")


def show_score(score: Score) -> ScoreView:
    return ScoreView(score.dice, raised_die(score.dice), score.value, MODS[score.value])


def score_odds() -> dict[int, Fraction]:
    counts = Counter(score_of(dice).value for dice in product(range(1, 7), repeat=3))
    return {score: Fraction(counts[score], 216) for score in POSSIBLE_SCORES}


def arranged(scores: Sequence[Score], hero_class: HeroClass) -> dict[Ability, Score]:
    """Gives the best score to the class's ability, and the next to what keeps a hero alive."""
    rest: tuple[Ability, ...] = ("constitution", "dexterity", "wisdom")
    order = dict.fromkeys((ABILITY_OF[hero_class], *rest, *ABILITY_OF.values()))
    return dict(zip(order, sorted(scores, key=lambda score: -score.value), strict=True))
