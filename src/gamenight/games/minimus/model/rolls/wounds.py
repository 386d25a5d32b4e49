"""From a margin of success to a wound."""

from gamenight.games.minimus.state import Rounding
from gamenight.games.minimus.state.people import Actor
from gamenight.games.minimus.state.steps import Outcome

OUTCOMES: dict[Outcome, str] = {
    "miss": "Miss",
    "no-wound": "Hit, no wound",
    "wound-1": "Level 1 wound",
    "wound-2": "Level 2 wound",
    "wound-3": "Level 3 wound",
    "out": "Out of the fight",
    "may-be-dead": "May be dead",
}
WOUND_LEVELS: dict[Outcome, int] = {
    "wound-1": 1,
    "wound-2": 2,
    "wound-3": 3,
    "out": 3,
    "may-be-dead": 3,
}


def adjusted_margin(margin: int, weapon: int, armor: int, rounding: Rounding = "down") -> int:
    """The margin, multiplied or divided by how the weapon compares with the armor.

    >>> adjusted_margin(5, weapon=1, armor=2), adjusted_margin(5, weapon=3, armor=2)
    (1, 5)
    """
    difference = weapon - armor
    if difference >= 1:
        return margin * difference
    divisor = 2 - difference
    if rounding == "nearest":
        # Halves go up, which Python's `round` would not do.
        return (2 * margin + divisor) // (2 * divisor)
    return margin // divisor


def severity(adjusted: int, out_at: int = 9) -> Outcome:
    bands: tuple[tuple[int, Outcome], ...] = (
        (14, "may-be-dead"),
        (out_at, "out"),
        (6, "wound-3"),
        (4, "wound-2"),
        (2, "wound-1"),
    )
    return next((outcome for least, outcome in bands if adjusted >= least), "no-wound")


def outcome_of(
    margin: int, weapon: int, armor: int, rounding: Rounding = "down", out_at: int = 9
) -> Outcome:
    """What an attack with this margin does. A tie has no winner, so it is no hit."""
    if margin <= 0:
        return "miss"
    return severity(adjusted_margin(margin, weapon, armor, rounding), out_at)


def working(margin: int, weapon: int, armor: int, rounding: Rounding) -> str:
    """The arithmetic of a hit, in words.

    >>> working(5, 1, 2, "down")
    'won by 5, and weapon 1 against armor 2 makes that 5 ÷ 3 = 1'
    """
    step = f"× {weapon - armor}" if weapon > armor else f"÷ {2 - weapon + armor}"
    adjusted = adjusted_margin(margin, weapon, armor, rounding)
    arms = f"weapon {weapon} against armor {armor}"
    return f"won by {margin}, and {arms} makes that {margin} {step} = {adjusted}"


def meaning(outcome: Outcome, name: str) -> str:
    """What an outcome does to the target, for someone who has not read the rules.

    >>> meaning("wound-2", "Asa")
    'Asa has −2 on every roll until it heals. Only the worst wound counts.'
    """
    if outcome == "may-be-dead":
        return f"Whoever plays {name} decides whether they live."
    if outcome == "out":
        return f"{name} cannot act until the GM says so."
    if level := WOUND_LEVELS.get(outcome):
        return f"{name} has −{level} on every roll until it heals. Only the worst wound counts."
    return ""


def penalty(actor: Actor) -> int:
    """What wounds take off every roll: the highest level, not the sum."""
    return max((wound.level for wound in actor.wounds), default=0)
