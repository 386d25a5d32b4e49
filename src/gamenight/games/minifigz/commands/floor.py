"""What players report from the floor."""

from typing import Annotated

from msgspec import Meta

from gamenight.core import Command, Record
from gamenight.games.minifigz.armies.army import KitText
from gamenight.games.minifigz.figures.kit import Item
from gamenight.games.minifigz.state import (
    MOST_AT_A_TABLE,
    ChargeBonus,
    FigureId,
    Toggles,
    Uses,
)


class Striker(Record, omit_defaults=True):
    """An attacker known only by its kit."""

    kit: KitText
    uses: Uses | None = None
    charge: ChargeBonus | None = None
    toggles: Toggles = Toggles()


class QuickAttack(Command):
    """Rolls an attack between kits, and changes nothing. `fleeing` makes it an opportunity one."""

    attackers: Annotated[tuple[Striker, ...], Meta(min_length=1, max_length=2)]
    defender: KitText
    fleeing: bool = False


class Ram(Command):
    figure: FigureId
    victims: Annotated[tuple[FigureId, ...], Meta(min_length=1, max_length=MOST_AT_A_TABLE)]


class Scrounge(Command):
    figure: FigureId
    item: Item
