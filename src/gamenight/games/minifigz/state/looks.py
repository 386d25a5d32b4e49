"""What a figure can be drawn as, and in which colours. None of it changes a rule or a price."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from gamenight.core import Value
from gamenight.core.records import PictureId

MAX_COLOURS = 2

PersonLook = Literal[
    "knight",
    "archer",
    "king",
    "princess",
    "wizard",
    "witch",
    "viking",
    "ninja",
    "pirate",
    "pirate captain",
    "sailor",
    "mermaid",
    "trooper",
    "astronaut",
    "star knight",
    "alien",
    "robot",
    "cowboy",
    "sheriff",
    "bandit",
    "soldier",
    "police officer",
    "skeleton",
    "zombie",
    "ghost",
    "goblin",
]
ThingLook = Literal[
    "dragon",
    "dinosaur",
    "troll",
    "giant robot",
    "wolf",
    "spider",
    "shark",
    "catapult",
    "cannon",
    "ship",
    "spaceship",
    "helicopter",
    "truck",
]
LookName = Literal["plain", PersonLook, ThingLook]
"""A `plain` figure is drawn from its kit alone."""

Colour = Literal[
    "red",
    "orange",
    "yellow",
    "green",
    "blue",
    "purple",
    "pink",
    "brown",
    "black",
    "grey",
    "white",
    "gold",
]
Colours = Annotated[tuple[Colour, ...], Meta(max_length=MAX_COLOURS)]
PhotoKey = Annotated[str, Meta(max_length=12, pattern=r"^(?:[0-9a-f]{12})?$(?!\n)")]
"""Names a photo that a device keeps. Empty for none."""

PERSON_LOOKS: tuple[PersonLook, ...] = get_args(PersonLook)
LOOKS: tuple[LookName, ...] = get_args(LookName)
COLOURS: tuple[Colour, ...] = get_args(Colour)


class Photo(Value, frozen=True):
    """A table's copy of the photo that a kit names by `key`."""

    key: PhotoKey
    picture: PictureId
