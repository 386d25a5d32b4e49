"""A monster's numbers follow its level, its size and the house rules, unless the GM typed them."""

from fractions import Fraction
from math import ceil

from gamenight.games.d20.model.monsters.scene_monsters import every_encounter, every_monster
from gamenight.games.d20.state import Monster, Quirks, State
from gamenight.games.d20.state.house_rules import HouseRules
from gamenight.games.d20.state.limits import MAX_DICE, MAX_DIE, MAX_HP, MAX_TARGET, MIN_DIE, clamp
from gamenight.games.d20.state.terms import TARGETS, MonsterStat

Numbers = dict[MonsterStat, int]
_BOUNDS: dict[MonsterStat, tuple[int, int]] = {
    "max_hp": (1, MAX_HP),
    "dice": (0, MAX_DICE),
    "die": (MIN_DIE, MAX_DIE),
    **dict.fromkeys(TARGETS, (0, MAX_TARGET)),
}


def _bounded(numbers: Numbers) -> Numbers:
    return {stat: clamp(numbers[stat], low, high) for stat, (low, high) in _BOUNDS.items()}


def usual_numbers(house: HouseRules, level: int, size: int, quirks: Quirks) -> Numbers:
    rules = house.monsters
    return _bounded(
        {
            "max_hp": max(1, rules.hit_points[level] * quirks.bulk // 100) * size,
            "attack": rules.attack + level + quirks.attack,
            "special_attack": rules.special_attack + level,
            "armor_class": rules.armor_class + level + quirks.armor_class,
            "save": rules.save + level + quirks.save,
            "dice": rules.dice[level],
            "die": rules.die,
        }
    )


def refit(
    house: HouseRules, monster: Monster, level: int, size: int, quirks: Quirks | None = None
) -> None:
    """Gives it the numbers of this level, size and quirks, and keeps its share of wounds.

    A typed number moves only by as much as the change of level or size moves the usual one.
    """
    was = usual_numbers(house, monster.level, monster.size, monster.quirks)
    monster.quirks = quirks or monster.quirks
    numbers = usual_numbers(house, level, size, monster.quirks)
    for stat in set(monster.typed):
        if stat == "max_hp":
            numbers[stat] = monster.max_hp * numbers[stat] // was[stat]
        else:
            numbers[stat] += getattr(monster, stat) - was[stat]
    numbers = _bounded(numbers)
    monster.hp = ceil(Fraction(monster.hp * numbers["max_hp"], monster.max_hp))
    for stat, number in numbers.items():
        setattr(monster, stat, number)
    monster.level = level
    monster.size = size


def follow_house_rules(state: State, old: HouseRules) -> None:
    """Refits every monster and room effect of the table after its house rules have changed."""
    for monster in every_monster(state):
        refit(state.house, monster, monster.level, monster.size)
    shift = state.house.monsters.special_attack - old.monsters.special_attack
    for encounter in every_encounter(state):
        for effect in encounter.effects:
            if not effect.typed:
                effect.target = clamp(effect.target + shift, 0, MAX_TARGET)
