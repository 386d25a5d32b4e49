"""Fighting a battle."""

from typing import Annotated, Literal

from msgspec import Meta

from gamenight.core import Command, Line
from gamenight.games.minifigz.figures.kit import MOST_ITEMS, Stat
from gamenight.games.minifigz.state import (
    MOST_WAYPOINTS,
    Attacker,
    Attackers,
    Count,
    FigureId,
    Orders,
    SideId,
)

MOST_IN_A_GROUP = 40
Loose = Annotated[float, Meta(ge=-1000, le=1000)]
Aim = tuple[Loose, Loose]
"""A point that a finger may have dragged off the field; the rules bring it back on."""
Group = Annotated[tuple[FigureId, ...], Meta(max_length=MOST_IN_A_GROUP)]


class RollOff(Command):
    """A die for each side: to settle a dispute, or the order of setting up."""

    purpose: Literal["dispute", "setup"] = "dispute"
    about: Line = ""


class RollInitiative(Command):
    pass


class ChooseOrder(Command):
    move_first: bool
    attack_first: bool


class Move(Command, omit_defaults=True):
    """Goes by `via` towards `to`, round obstacles, as far as the rules let it.

    A rider's move is its mount's. The `group` keeps its formation, `take` scrounges a dropped
    item on the way, and a Big Fig goes round little enemies unless it is to `ram` them. On the
    floor there is no `to`: the figure is only marked as having moved.
    """

    figure: FigureId
    to: Aim | None = None
    via: Annotated[tuple[Aim, ...], Meta(max_length=MOST_WAYPOINTS)] = ()
    group: Group = ()
    take: Count | None = None
    ram: bool = True


class Attack(Command, omit_defaults=True):
    """Two attackers team up. A preview with no `target` covers every enemy.

    `opportunity` is for the floor, where the rules cannot see a retreat.
    """

    attackers: Attackers
    target: FigureId | None = None
    opportunity: bool = False


class OpportunityAttack(Command, omit_defaults=True):
    """Answers a retreat. With no `attacker` the side takes its best chance.

    `target` picks between a mount and its riders.
    """

    step: Count
    attacker: Attacker | None = None
    target: FigureId | None = None


class LetGo(Command):
    """Passes up an opportunity attack."""

    step: Count


class TakeAttack(Command):
    """The target of a held attack has spent all the powers that it wants to."""

    step: Count


class UseSomething(Command):
    figure: FigureId
    what: Line = ""


class GetOn(Command):
    """Free during setup; afterwards an action."""

    figure: FigureId
    mount: FigureId


class GetOff(Command):
    """Steps down on the side nearest to `to`."""

    figure: FigureId
    to: Aim | None = None


class DoNothing(Command):
    figure: FigureId


class EndPhase(Command):
    """The rest of this side's figures stay put, or do nothing."""

    side: SideId


class Drop(Command):
    """`item` is a place in the figure's list of gadgets."""

    figure: FigureId
    item: Annotated[int, Meta(ge=0, lt=MOST_ITEMS)]


class SpendPower(Command):
    figure: FigureId
    stat: Stat


class AskFirst(Command):
    """Whether attacks on this figure wait for its player to spend a disposable power."""

    figure: FigureId
    ask: bool


class LosePart(Command):
    """`part` is a place in the figure's list of parts. One may go for each block lost."""

    figure: FigureId
    part: Annotated[int, Meta(ge=0, le=63)]


class SetOrders(Command):
    """Standing orders for a side's opportunity attacks."""

    side: SideId
    orders: Orders


class GiveUp(Command):
    side: SideId


class EndBattle(Command):
    pass
