"""The weapon and armor tables, under everyday names."""

import re
from typing import Annotated, NamedTuple

from msgspec import Meta

from gamenight.core import Context, Name, Record
from gamenight.games.minimus.cast import tidy
from gamenight.games.minimus.people import (
    MAX_ITEM_DETAILS,
    Actor,
    ArmorLevel,
    Detail,
    Item,
    Label,
    Sentence,
    WeaponLevel,
)


class Gear(Record):
    """An item as someone types it. What is left out comes from the tables, if they know it."""

    name: Name
    details: Annotated[list[Sentence], Meta(max_length=MAX_ITEM_DETAILS)] = []
    weapon: WeaponLevel | None = None
    skill: Label = ""
    two_handed: bool | None = None
    armor: ArmorLevel | None = None


class Kind(NamedTuple):
    weapon: int | None = None
    skill: str = ""
    two_handed: bool = False
    armor: int | None = None


_TABLE = {
    "rock, stone, sling": Kind(1, "Throwing"),
    "knife, dagger, dirk": Kind(2, "Knife"),
    "sword, spear, axe, hatchet, mace, club, cudgel, hammer, cutlass, rapier, saber, sabre, "
    "longsword, shortsword, machete, 1h melee": Kind(3, "1H Melee"),
    "javelin": Kind(3, "Throwing"),
    "pistol, revolver, handgun": Kind(3, "Pistol"),
    "bow, longbow, shortbow, crossbow": Kind(3, "Bow"),
    "greatsword, greataxe, great sword, great axe, two handed sword, two handed axe, halberd, "
    "pike, maul, staff, quarterstaff, 2h melee": Kind(4, "2H Melee", two_handed=True),
    "rifle, musket, shotgun, carbine": Kind(4, "Rifle", two_handed=True),
    "cannon, ballista, machine gun, crew served": Kind(5, "Gunnery"),
    "leather, leather armor, leather coat, leather jacket, leathers, gambeson, "
    "flexible armor": Kind(armor=1),
    "mail, chainmail, mail shirt, metal armor": Kind(armor=2),
    "plate, plate armor, plate mail, breastplate, rigid metal armor": Kind(armor=3),
    "high tech armor, power armor": Kind(armor=4),
}
KINDS = {name: kind for names, kind in _TABLE.items() for name in names.split(", ")}
COMMON = (
    *("Rock", "Knife", "Sword", "Spear", "Pistol", "Bow", "Greatsword", "Rifle", "Cannon"),
    *("Leather armor", "Mail", "Plate armor", "High tech armor"),
)
FISTS = Item("fists", "bare fists", weapon=0, skill="Martial Arts")


def kind_of(name: str) -> Kind | None:
    """Goes by how a name ends, since "father's axe" is an axe and "leather bag" is no armor."""
    thing = re.split(r" of |[(,]", name.casefold().replace("armour", "armor"))[0]
    words = re.findall(r"\w+", thing)
    endings = (" ".join(words[start:]) for start in range(len(words)))
    return next((KINDS[ending] for ending in endings if ending in KINDS), None)


def make_item(ctx: Context, gear: Gear) -> Item:
    kind = kind_of(gear.name) or Kind()
    weapon = kind.weapon if gear.weapon is None else gear.weapon
    two_handed = kind.two_handed if gear.two_handed is None else gear.two_handed
    skill = tidy(gear.skill) or kind.skill or ("2H Melee" if two_handed else "1H Melee")
    return Item(
        ctx.new_id(),
        tidy(gear.name),
        weapon=weapon,
        skill="" if weapon is None else skill,
        two_handed=two_handed and weapon is not None,
        armor=kind.armor if gear.armor is None else gear.armor,
        details=[Detail(ctx.new_id(), tidy(text)) for text in gear.details],
    )


def carry(actor: Actor, item: Item) -> None:
    """Armor is put on at once, and so is a first weapon taken in hand."""
    first_weapon = item.weapon is not None and weapon_of(actor) is FISTS
    item.held = first_weapon or (item.weapon is None and item.armor is not None)
    actor.items.append(item)


def wield(actor: Actor, weapon: Item) -> None:
    for item in actor.items:
        if item.weapon is not None:
            item.held = item is weapon


def weapon_of(actor: Actor) -> Item:
    return next((item for item in actor.items if item.held and item.weapon is not None), FISTS)


def armor_of(actor: Actor) -> int:
    return max((item.armor or 0 for item in actor.items if item.held), default=0)


def describe(item: Item) -> str:
    facts = [
        f"weapon {item.weapon}" if item.weapon is not None else "",
        "two-handed" if item.two_handed else "",
        f"armor {item.armor}" if item.armor is not None else "",
    ]
    return ", ".join(filter(None, facts))
