"""The tables of bodies and gadgets, a kit's weapons, and what fits in two hands."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Literal

from msgspec.structs import replace

from gamenight.games.minifigz.state.kit import Body, GadgetName, Item, Kit

HANDS = 2
DEFLECTION = 2


# A shield helps against a weapon when its grade is at least the weapon's `shield_needed`.
PLAIN = 1
RIOT = 2
FORCE = 3


@dataclass(frozen=True, slots=True)
class BodyRules:
    allowance: int
    price: int
    big: bool = False
    seats: int = 0  # how many minifigs can get on, the rider or driver included


BODIES: dict[Body, BodyRules] = {
    "minifig": BodyRules(allowance=6, price=4),
    "horse": BodyRules(allowance=10, price=4, seats=1),
    "horse and cart": BodyRules(allowance=5, price=12, seats=4),  # a horse and a vehicle
    "cycle": BodyRules(allowance=18, price=8, seats=1),
    "car": BodyRules(allowance=18, price=8, big=True, seats=4),
    "old tank": BodyRules(allowance=4, price=8, big=True, seats=4),
    "modern tank": BodyRules(allowance=10, price=8, big=True, seats=4),
    "big fig": BodyRules(allowance=6, price=8, big=True),
}


@dataclass(frozen=True, slots=True)
class Gadget:
    """A row of the gadget table. The `range` of a melee weapon is how far it can be thrown."""

    kind: Literal["melee", "ranged", "shield", "worn"]
    hands: int = 0
    attack: int = 0
    damage: int = 0
    range: int = 0
    long: bool = False  # has the longer melee reach
    slow_to_load: bool = False  # cannot shoot after a first-phase move
    shield_needed: int = PLAIN
    shield_grade: int = 0


GADGETS: dict[GadgetName, Gadget] = {
    "makeshift weapon": Gadget("melee", hands=1, range=3),
    "small weapon": Gadget("melee", hands=1, attack=1, range=6),
    "large weapon": Gadget("melee", hands=1, damage=1, range=6),
    "huge weapon": Gadget("melee", hands=2, attack=1, damage=1, long=True),
    "lance": Gadget("melee", hands=2, attack=1, damage=1, long=True),
    "lightsword": Gadget("melee", hands=1, damage=1, range=6, shield_needed=FORCE),
    "bow": Gadget("ranged", hands=2, range=12),
    "crossbow": Gadget("ranged", hands=2, damage=1, range=12, slow_to_load=True),
    "pistol": Gadget("ranged", hands=1, attack=1, range=12, shield_needed=RIOT),
    "rifle": Gadget("ranged", hands=2, attack=1, damage=1, range=18, shield_needed=RIOT),
    "laser pistol": Gadget("ranged", hands=1, attack=1, range=12, shield_needed=FORCE),
    "laser rifle": Gadget("ranged", hands=2, attack=1, damage=1, range=18, shield_needed=FORCE),
    "shield": Gadget("shield", hands=1, shield_grade=PLAIN),
    "riot shield": Gadget("shield", hands=1, shield_grade=RIOT),
    "force shield": Gadget("shield", hands=1, shield_grade=FORCE),
    "armor": Gadget("worn"),
    "helmet": Gadget("worn"),
}

EVERYDAY_NAMES: dict[str, GadgetName] = {
    "brick": "makeshift weapon",
    "rock": "makeshift weapon",
    "frying pan": "makeshift weapon",
    "stop sign": "makeshift weapon",
    "club": "makeshift weapon",
    "shortsword": "small weapon",
    "hatchet": "small weapon",
    "dagger": "small weapon",
    "knife": "small weapon",
    "cutlass": "small weapon",
    "axe": "large weapon",
    "spear": "large weapon",
    "longsword": "large weapon",
    "sword": "large weapon",
    "halberd": "huge weapon",
    "revolver": "pistol",
    "musket": "rifle",
    "wand": "laser pistol",
}


@dataclass(frozen=True, slots=True)
class Weapon:
    """An item or a big weapon, as an attack sees it. Bonuses leave out the figure's powers."""

    name: str
    item: int | None  # its place in `Kit.items`; None for a big weapon
    melee: bool
    range: int  # of a shot, or of a throw if it is also `melee`; 0 for neither
    hands: int = 0
    attack: int = 0
    damage: int = 0
    dice: int = 1
    long: bool = False
    slow_to_load: bool = False
    shield_needed: int = PLAIN
    sort: str = ""  # the same for weapons that nothing tells apart


def is_big(kit: Kit) -> bool:
    return BODIES[kit.body].big


def seats_of(kit: Kit) -> int:
    return BODIES[kit.body].seats if kit.seats is None else kit.seats


def mount_of(kit: Kit) -> Kit:
    """What a `mounted` figure rides, as it is priced."""
    return kit.mount_kit or Kit(kit.mount)


def on_foot(kit: Kit) -> Kit:
    return replace(kit, mounted=False, mount="horse", mount_kit=None)


def astride(kit: Kit, mount: Kit) -> Kit:
    """The figure on a mount, in place of any that it had."""
    more = None if mount == Kit(mount.body) else mount
    return replace(kit, mounted=True, mount=mount.body, mount_kit=more)


def rider_and_horse(kit: Kit) -> tuple[Kit, Kit]:
    """Splits a `mounted` kit in two. An agreed move is the mount's; all else is the rider's."""
    mount = mount_of(kit)
    if kit.agreed_move is not None:
        mount = replace(mount, agreed_move=kit.agreed_move)
    return replace(on_foot(kit), agreed_move=None), mount


def allowance(kit: Kit) -> int:
    """Inches in one move. Gadgets slow only people on foot, and never an agreed move."""
    if kit.mounted:
        return allowance(rider_and_horse(kit)[1])
    if kit.agreed_move is not None:
        return kit.agreed_move + kit.move
    load = len(kit.items) if kit.body == "minifig" else 0
    return max(1, BODIES[kit.body].allowance - load + kit.move)


def carrying(kit: Kit, item: Item) -> Kit:
    """The kit with one more gadget."""
    return replace(kit, items=(*kit.items, item))


def hands_for(item: Item, riding: bool = False) -> int:
    return 1 if riding and item.gadget == "lance" else GADGETS[item.gadget].hands


def hands_full(kit: Kit, riding: bool = False) -> int:
    """How many hands it would take to hold everything at once, shields included."""
    return sum(hands_for(item, riding or kit.mounted) for item in kit.items)


def armor_bonus(kit: Kit) -> int:
    """Armor, helmet and armor powers. A second helmet or suit of armor adds nothing."""
    return kit.armor + len({i.gadget for i in kit.items if GADGETS[i.gadget].kind == "worn"})


def shield_grade(kit: Kit) -> int:
    """The grade of the best shield carried, or 0. Only one shield counts."""
    return max((GADGETS[item.gadget].shield_grade for item in kit.items), default=0)


@lru_cache(maxsize=2048)
def weapons(kit: Kit, riding: bool = False) -> tuple[Weapon, ...]:
    """Carried weapons in the order of `items`, then big weapons. Bare hands are not listed."""
    carried = [
        Weapon(
            name=item.name,
            item=place,
            melee=gadget.kind == "melee",
            range=gadget.range,
            hands=hands_for(item, riding or kit.mounted),
            attack=gadget.attack,
            damage=gadget.damage,
            long=gadget.long,
            slow_to_load=gadget.slow_to_load,
            shield_needed=gadget.shield_needed,
            sort=f"{item.name}, {item.gadget}",
        )
        for place, item in enumerate(kit.items)
        if (gadget := GADGETS[item.gadget]).kind in ("melee", "ranged")
    ]
    big = [
        Weapon(
            name=weapon.named or "big weapon",
            item=None,
            melee=not weapon.range,
            range=weapon.range,
            dice=weapon.dice,
            shield_needed=RIOT if weapon.range else PLAIN,
            sort=f"{weapon.named}, {weapon.dice}, {bool(weapon.range)}",
        )
        for weapon in kit.big_weapons
    ]
    return (*carried, *big)


@lru_cache(maxsize=2048)
def weapon_sets(kit: Kit, riding: bool = False) -> tuple[tuple[int, ...], ...]:
    """Every set of weapons that one attack may use, as places in `weapons`, smallest first.

    A shield is slung for the moment of an attack, so it takes no hand from one.
    """
    held = weapons(kit, riding)
    return tuple(
        chosen
        for size in range(1, HANDS + len(kit.big_weapons) + 1)
        for chosen in combinations(range(len(held)), size)
        if sum(held[place].hands for place in chosen) <= HANDS
    )
