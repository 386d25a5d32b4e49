"""What a table has said about items that the armory does not know."""

from typing import Annotated, Literal

from msgspec import Meta

from gamenight.core import Name, Record
from gamenight.games.minimus.state.people import MAX_ITEMS

MAX_REMEMBERED = 200

Like = Literal[
    "neither",
    "rock",
    "knife",
    "sword",
    "bow",
    "pistol",
    "greatsword",
    "rifle",
    "cannon",
    "leather",
    "mail",
    "plate",
    "power armor",
]


class ItemKind(Record):
    """The item called `name` has the rules of the weapon or armor that it is `like`."""

    name: Name
    like: Like


class RememberedKind(ItemKind):
    """A `secret` one was said of something that a hidden NPC carries."""

    secret: bool = False


ItemKinds = Annotated[list[ItemKind], Meta(max_length=MAX_ITEMS)]
# Secret ones have a limit of their own, so that they never push out one that players know.
RememberedKinds = Annotated[list[RememberedKind], Meta(max_length=2 * MAX_REMEMBERED)]
