"""What a figure is and carries. A kit is saved as its text, and a dropped gadget as an `Item`."""

from typing import Annotated, Literal

from msgspec import Meta

from gamenight.core import Value
from gamenight.games.minifigz.state.looks import Colours, LookName, PhotoKey

MAX_ITEMS = 12
MAX_BIG_WEAPONS = 4
MAX_BIG_DICE = 10
MAX_BLOCKS = 20
MAX_BONUS = 10
MAX_DISPOSABLES = 3
MAX_INCHES = 120
MAX_PRICE = 9999
MAX_SEATS = 12
ATTACK_NAME_LENGTH = 24
KIT_LENGTH = 1200

Body = Literal[
    "minifig", "horse", "horse and cart", "cycle", "car", "old tank", "modern tank", "big fig"
]
GadgetName = Literal[
    "makeshift weapon",
    "small weapon",
    "large weapon",
    "huge weapon",
    "lance",
    "lightsword",
    "bow",
    "crossbow",
    "pistol",
    "rifle",
    "laser pistol",
    "laser rifle",
    "shield",
    "riot shield",
    "force shield",
    "armor",
    "helmet",
]
Stat = Literal["attack", "defense", "armor", "damage", "move"]
STATS: tuple[Stat, ...] = ("attack", "defense", "armor", "damage", "move")
Bonus = Annotated[int, Meta(ge=0, le=MAX_BONUS)]
Inches = Annotated[int, Meta(ge=0, le=MAX_INCHES)]
NOT_IN_A_NAME = r""",;:#|/*$"“”„()\[\]{}\uff0c\uff1a\x00-\x1f\x7f-\x9f\u2028\u2029"""
"""These would end an attack's name early in a list, or in a spreadsheet's cell."""
AttackName = Annotated[
    str, Meta(max_length=ATTACK_NAME_LENGTH, pattern=rf"^[^{NOT_IN_A_NAME}]*$(?!\n)")
]
KitText = Annotated[str, Meta(max_length=KIT_LENGTH)]


class Item(Value, frozen=True, omit_defaults=True):
    """A gadget that a figure carries.

    `called` is its everyday name, and `named` what its owner calls an attack with it.
    """

    gadget: GadgetName
    called: Annotated[str, Meta(max_length=20)] = ""
    named: AttackName = ""

    @property
    def word(self) -> str:
        return self.called or self.gadget

    @property
    def name(self) -> str:
        return self.named or self.called or self.gadget


class BigWeapon(Value, frozen=True):
    """A catapult, a cannon, a bite. With no range it is a melee weapon."""

    dice: Annotated[int, Meta(ge=1, le=MAX_BIG_DICE)]
    range: Inches = 0
    named: AttackName = ""


class Kit(Value, frozen=True, omit_defaults=True, cache_hash=True):
    """A figure as its army list gives it. The five stats are permanent powers.

    With no `seats` it has its body's, and with no `look` the one that its name suggests.
    """

    body: Body = "minifig"
    mounted: bool = False
    items: Annotated[tuple[Item, ...], Meta(max_length=MAX_ITEMS)] = ()
    big_weapons: Annotated[tuple[BigWeapon, ...], Meta(max_length=MAX_BIG_WEAPONS)] = ()
    blocks: Annotated[int, Meta(ge=1, le=MAX_BLOCKS)] = 1
    attack: Bonus = 0
    defense: Bonus = 0
    armor: Bonus = 0
    damage: Bonus = 0
    move: Bonus = 0
    deflect: bool = False  # only names two points of `defense`, which already counts them
    kung_fu: bool = False
    disposables: Annotated[int, Meta(ge=0, le=MAX_DISPOSABLES)] = 0
    hero: bool = False
    leader: bool = False
    fistproof: bool = False
    agreed_move: Inches | None = None
    agreed_price: Annotated[int, Meta(ge=0, le=MAX_PRICE)] | None = None
    mount: Body = "horse"  # the body of what a `mounted` figure rides
    mount_kit: "Kit | None" = None  # all of that mount, if it is more than a body
    seats: Annotated[int, Meta(ge=0, le=MAX_SEATS)] | None = None
    flying: bool = False
    look: LookName | None = None
    colours: Colours = ()
    photo: PhotoKey = ""
