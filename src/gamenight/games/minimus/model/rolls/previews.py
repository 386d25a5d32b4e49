"""The odds that are shown before a roll."""

from collections.abc import Sequence
from fractions import Fraction

from gamenight.core import Modifier, Shown
from gamenight.games.minimus.model.characters import purse
from gamenight.games.minimus.model.rolls import contests
from gamenight.games.minimus.state.people import Actor
from gamenight.games.minimus.state.steps import Outcome, Side

REROLLS_SHOWN = 3


class OutcomeChance(Shown):
    outcome: Outcome
    label: str
    chance: str


class RollPreview(Shown):
    """A roll's bonus and odds. Chances are exact fractions.

    `with_rerolls` starts at one reroll; the other side has none.
    """

    modifiers: list[Modifier]
    bonus: int
    chance: str
    with_rerolls: list[str]
    their_modifiers: list[Modifier] = []
    their_bonus: int | None = None
    outcomes: list[OutcomeChance] = []
    notes: list[str] = []
    target: int | None = None


def rerolls_of(actor: Actor) -> range:
    """The numbers of rerolls, from one up, whose odds are worth showing to this actor."""
    return range(1, min(purse.funds(actor, (g.id for g in actor.goals)), REROLLS_SHOWN) + 1)


def preview_of(mine: Side, chances: Sequence[Fraction], theirs: Side | None = None) -> RollPreview:
    first, *rest = map(str, chances)
    preview = RollPreview(contests.modifiers(mine), contests.bonus(mine), first, rest)
    if theirs:
        preview.their_modifiers = contests.modifiers(theirs)
        preview.their_bonus = contests.bonus(theirs)
    return preview
