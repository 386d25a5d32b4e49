"""The weapon and armor tables, under everyday names."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta

from gamenight.core import Context, Name, Record
from gamenight.core.text.plurals import singular_forms
from gamenight.core.text.typed_lines import in_digits, phrases_in, without_article
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state.item_kinds import ItemKind
from gamenight.games.minimus.state.people import (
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


NEITHER = Kind()
_TABLE = {
    "rock, stone, sling": Kind(1, "Throwing"),
    "knife, dagger, dirk, stiletto, switchblade": Kind(2, "Knife"),
    "sword, spear, axe, ax, hatchet, mace, club, cudgel, hammer, cutlass, rapier, saber, sabre, "
    "longsword, shortsword, broadsword, scimitar, katana, machete, battleaxe, warhammer, flail, "
    "baton, truncheon, lightsword, lightsaber, lightsabre, 1h melee": Kind(3, "1H Melee"),
    "javelin": Kind(3, "Throwing"),
    "pistol, revolver, handgun, gun, blaster": Kind(3, "Pistol"),
    "bow, longbow, shortbow, crossbow": Kind(3, "Bow"),
    "greatsword, greataxe, great sword, great axe, two handed sword, two handed axe, halberd, "
    "pike, maul, staff, quarterstaff, 2h melee": Kind(4, "2H Melee", two_handed=True),
    "rifle, musket, shotgun, carbine, shot gun": Kind(4, "Rifle", two_handed=True),
    "cannon, ballista, machine gun, crew served": Kind(5, "Gunnery"),
    "leather, leather armor, leather coat, leather jacket, leathers, gambeson, "
    "flexible armor, light armor, padded armor, hide armor": Kind(armor=1),
    "mail, chainmail, mail shirt, chain shirt, metal armor, armor": Kind(armor=2),
    "plate, plate armor, plate mail, platemail, breastplate, rigid metal armor, rigid armor, "
    "heavy armor": Kind(armor=3),
    "high tech armor, power armor, powered armor": Kind(armor=4),
    # The rules give these no level, so nobody need be asked.
    "neither, shield, helmet, arrow, bolt, quiver, bullet, ammo, rope, lantern, lamp, torch, bag, "
    "backpack, purse, coin, key, map, book, letter, cloak, boot, hat, ring, ration, potion, kit, "
    "tool, lockpick, horse, flint and steel": NEITHER,
}
KINDS = {name: kind for names, kind in _TABLE.items() for name in names.split(", ")}
COMMON = (
    *("Rock", "Knife", "Sword", "Spear", "Pistol", "Bow", "Greatsword", "Rifle", "Cannon"),
    *("Leather armor", "Mail", "Plate armor", "High tech armor"),
)
FISTS = Item("fists", "bare fists", weapon=0, skill="Martial Arts")
DEFENSE = "Defense"

_HOLDER = re.compile(r"^(?:\d+ ?[x×]? |(?:pair|brace|set|suit|coat|shirt) of )+| [x×]? ?\d+$")


@lru_cache(maxsize=2048)
def _base_name(name: str) -> str:
    """A name without its article, its quantity, or anything said about it."""
    first = next(iter(phrases_in(name, lambda text: text.casefold() in KINDS)), None)
    text = without_article(in_digits(first.text if first else name))
    return _HOLDER.sub("", text.casefold().replace("armour", "armor"))


def is_same_thing(one: str, other: str) -> bool:
    return not set(singular_forms(_base_name(one))).isdisjoint(singular_forms(_base_name(other)))


def latest_kind_of(name: str, known_kinds: Sequence[ItemKind]) -> ItemKind | None:
    """The latest thing that was said of this item."""
    return next((each for each in reversed(known_kinds) if is_same_thing(each.name, name)), None)


def kind_of(name: str, known_kinds: Sequence[ItemKind] = ()) -> Kind | None:
    """What the tables, or the table's own answers, say that an item is.

    It goes by how a name ends, since "father's axe" is an axe and "leather bag" is no armor.
    """
    words = re.findall(r"\w+", re.split(" (?:of|in) ", _base_name(name))[0])
    for start in range(len(words)):
        for ending in singular_forms(" ".join(words[start:])):
            if ending in KINDS:
                return KINDS[ending]
    return KINDS[found.like] if (found := latest_kind_of(name, known_kinds)) else None


def make_item(ctx: Context, gear: Gear, known_kinds: Sequence[ItemKind] = ()) -> Item:
    kind = kind_of(gear.name, known_kinds) or NEITHER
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
    """Adds an item. Armor is put on at once, and a first weapon is taken in hand."""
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


def with_facts(item: Item) -> str:
    return f"{item.name} ({facts})" if (facts := describe(item)) else item.name
