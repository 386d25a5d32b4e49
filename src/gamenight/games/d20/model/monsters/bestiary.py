"""A monster's numbers from its level and size, and our ready-made kinds."""

from functools import cache
from importlib.resources import files

import msgspec
from msgspec.structs import replace

from gamenight.core import Line, Name, Record, Value
from gamenight.games.d20.model.monsters.families import family_of
from gamenight.games.d20.model.monsters.monster_numbers import usual_numbers
from gamenight.games.d20.state import Monster, Quirks
from gamenight.games.d20.state.house_rules import HouseRules
from gamenight.games.d20.state.limits import (
    DiceCount,
    Die,
    MaxHitPoints,
    MonsterLevel,
    MonsterStats,
    Size,
    Target,
    Title,
)
from gamenight.games.d20.state.terms import MONSTER_STATS, Affliction, Family


class Kind(Value, frozen=True):
    """A kind of monster, as the bestiary lists it.

    Numbers are differences from the house monster, so they follow a GM's own house rules.
    `bands` name the company that it keeps.
    """

    name: str
    level: int
    about: str = ""
    size: int = 1
    special: str = ""
    inflicts: Affliction = "none"
    bulk: int = 100
    attack: int = 0
    armor_class: int = 0
    save: int = 0
    bands: tuple[str, ...] = ()


class Blueprint(Record):
    """A saved monster apart from any table, so that a GM can carry it to another.

    There, the numbers that are not `typed` follow that table's house rules. It has no picture,
    since a picture belongs to one table.
    """

    name: Name
    level: MonsterLevel
    size: Size
    max_hp: MaxHitPoints
    attack: Target
    special_attack: Target
    armor_class: Target
    save: Target
    dice: DiceCount
    die: Die
    special: Title
    inflicts: Affliction
    notes: Line
    quirks: Quirks = Quirks()
    typed: MonsterStats = msgspec.field(default_factory=lambda: list(MONSTER_STATS))
    family: Family | None = None


def blueprint_of(monster: Monster) -> Blueprint:
    fields = {name: getattr(monster, name) for name in Blueprint.__struct_fields__}
    return replace(Blueprint(**fields), family=family_of(monster))


def monster_from(blueprint: Blueprint) -> Monster:
    monster = Monster(id="", hp=blueprint.max_hp, **msgspec.structs.asdict(blueprint))
    unchosen = replace(monster, family=None)
    return unchosen if family_of(unchosen) == monster.family else monster


@cache
def bestiary() -> dict[str, Kind]:
    text = files(__package__).joinpath("bestiary.toml").read_text(encoding="utf-8")
    return msgspec.toml.decode(text, type=dict[str, Kind])


def invent(house: HouseRules, kind: Kind) -> Monster:
    """Makes a monster of this kind. It has no id until it is placed."""
    quirks = Quirks(
        bulk=kind.bulk, attack=kind.attack, armor_class=kind.armor_class, save=kind.save
    )
    numbers = usual_numbers(house, kind.level, kind.size, quirks)
    return Monster(
        id="",
        name=kind.name,
        level=kind.level,
        size=kind.size,
        hp=numbers["max_hp"],
        max_hp=numbers["max_hp"],
        attack=numbers["attack"],
        special_attack=numbers["special_attack"],
        armor_class=numbers["armor_class"],
        save=numbers["save"],
        dice=numbers["dice"],
        die=numbers["die"],
        special=kind.special,
        inflicts=kind.inflicts,
        notes=kind.about,
        quirks=quirks,
    )


def fresh_copy(monster: Monster, new_id: str) -> Monster:
    """An unhurt copy, with nothing left of where the monster stood or what befell it."""
    return replace(
        monster,
        id=new_id,
        number=0,
        hidden=False,
        out_of_reach=False,
        arrives=0,
        hp=monster.max_hp,
        conditions=[],
        challenged=False,
        checked=False,
        rival="",
        when=[],
    )
