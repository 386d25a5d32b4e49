"""A fight under way, and the rolls that heroes owe."""

from typing import Annotated, Literal

from msgspec import Meta

from gamenight.core import Id, Record
from gamenight.games.d20.state.limits import (
    MAX_DICE,
    MAX_SIZE,
    MAX_TARGET,
    Count,
    Die,
    Label,
    Percent,
    RoundNumber,
    Target,
    Title,
)
from gamenight.games.d20.state.terms import (
    Ability,
    Affliction,
    Side,
    Step,
)


class Fight(Record):
    """`attacked`: the monsters' attacks are assigned. `lingering`: the heroes have just acted."""

    round: RoundNumber = 0
    first: Side = "heroes"
    step: Step = "heroes"
    attacked: bool = False
    lingering: bool = False


class Blow(Record):
    """An attack that waits for its hero to defend. `percent` of the dice's total lands.

    Once it has `hit`, it waits only for the GM's damage dice, less the percentage `ignored`.
    Its `number` tells its dice from those of another like it.
    """

    id: Id
    hero: Id
    source: Label
    defense: Literal["armor_class", "save"]
    target: Annotated[int, Meta(ge=-20, le=MAX_TARGET)]
    dice: Annotated[int, Meta(ge=0, le=MAX_DICE * MAX_SIZE)]
    die: Die
    percent: Percent = 100
    inflicts: Affliction = "none"
    can_guard: bool = False
    hit: bool = False
    ignored: Percent = 0
    number: Count = 1


class Call(Record):
    """A check that the GM has asked for. Its `number` tells it from another like it."""

    id: Id
    hero: Id
    ability: Ability
    target: Target
    why: Title
    number: Count = 1
