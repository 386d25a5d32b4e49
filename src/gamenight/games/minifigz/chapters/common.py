"""The fields and blanks that several chapters share, and a way to keep offers ready-made.

The server asks for every seat's offers after every command, so a chapter builds an offer once: as
a constant, or in a small cached function of what it depends on. That is why an offer lists no
figures. The view does.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import Choice, Data, Number, Offer, Pick
from gamenight.games.minifigz.state.battle import MAX_AT_A_TABLE, SIDE_NAMES, FigureId

MAX_IN_A_GROUP = 40
MENU = "Battle"

Group = Annotated[tuple[FigureId, ...], Meta(max_length=MAX_IN_A_GROUP)]
LooseCoordinate = Annotated[float, Meta(ge=-1000, le=1000)]
Aim = Annotated[
    tuple[LooseCoordinate, LooseCoordinate],
    Meta(
        description="[x, y] in inches from the field's top left corner, x to the right and y "
        "down. A point off the field means the nearest one on it."
    ),
]
"""A point that a finger may have dragged off the field; the rules bring it back on."""

Offers = tuple[Offer, ...]


def figure_blank(field: str, label: str) -> Number:
    """A blank for a figure's `id` in the view."""
    return Number(field, label, 0, MAX_AT_A_TABLE - 1)


FIGURE = figure_blank("figure", "Figure")
TARGET = figure_blank("target", "Target")
TO = Data("to", "Where to")


def figure_of(sides: tuple[int, ...]) -> Number:
    """The blank for a figure, which must be on one of these sides."""
    return replace(FIGURE, where={"side": sides})


def side_blank(sides: Sequence[int], *, optional: bool = False) -> Pick:
    choices = [Choice(side, SIDE_NAMES[side]) for side in sides]
    return Pick("side", "Side", choices, value=None if optional else sides[0], optional=optional)


def per_occasion(*offers: Offer) -> Callable[[str], Offers]:
    """A cached function that gives these offers with `answers` set to an occasion."""

    @lru_cache(maxsize=256)
    def answering(occasion: str) -> Offers:
        return tuple(
            replace(offer, command={**offer.command, "answers": occasion}) for offer in offers
        )

    return answering
