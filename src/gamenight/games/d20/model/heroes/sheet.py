"""The numbers on a hero's sheet, worked out from the house rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from gamenight.games.d20.model.heroes.scores import MODS
from gamenight.games.d20.model.heroes.thing_bonuses import from_things
from gamenight.games.d20.model.odds import Parts
from gamenight.games.d20.state import Hero, State
from gamenight.games.d20.state.house_rules import ClassRules, Power, Strike
from gamenight.games.d20.state.limits import MAX_DICE, MAX_DIE, MAX_HP, MAX_LEVEL, MIN_DIE, clamp
from gamenight.games.d20.state.terms import ABILITY_OF, Ability, HeroClass, PowerId, Stat

POWERS_OF: dict[HeroClass, tuple[PowerId, PowerId, PowerId]] = {
    "fighter": ("mighty_blow", "whirlwind", "final_cut"),
    "dwarf": ("shield_bash", "shield_wall", "stone_stance"),
    "elf": ("volley", "pinning_shot", "heartseeker"),
    "wizard": ("fireburst", "frost_lance", "tempest"),
    "cleric": ("heal", "inspire", "dawn_hymn"),
    "paladin": ("smite", "ordeal", "judgement"),
}


def class_of(hero: Hero) -> HeroClass:
    assert hero.hero_class, "Only a hero with a class has a sheet"
    return hero.hero_class


def class_rules(state: State, hero: Hero) -> ClassRules:
    rules: ClassRules = getattr(state.house.classes, class_of(hero))
    return rules


def mod(hero: Hero, ability: Ability) -> int:
    return MODS[hero.scores[ability].value]


def _corrected(hero: Hero, stat: Stat, value: int, low: int, high: int) -> int:
    if stat in hero.corrections:
        value += hero.corrections[stat]
    return value if low <= value <= high else clamp(value, low, high)


def level(state: State, hero: Hero) -> int:
    usual = hero.died_at or state.level
    return _corrected(hero, "level", usual, 1, MAX_LEVEL) if hero.corrections else usual


def max_hp(state: State, hero: Hero) -> int:
    per_die = class_rules(state, hero).hit_points + mod(hero, "constitution")
    hit_dice = level(state, hero) + state.house.heroes.extra_dice
    return _corrected(hero, "max_hp", per_die * hit_dice, 1, MAX_HP)


def dice(state: State, hero: Hero) -> int:
    return _corrected(hero, "dice", level(state, hero) + state.house.heroes.extra_dice, 0, MAX_DICE)


def die(state: State, hero: Hero) -> int:
    return _corrected(hero, "die", class_rules(state, hero).die, MIN_DIE, MAX_DIE)


def _bonus(
    state: State,
    hero: Hero,
    stat: Literal["attack", "armor_class", "save"],
    base: tuple[str, int],
    ability: Ability,
) -> Parts:
    return [
        ("Level", level(state, hero)),
        base,
        (ability.capitalize(), mod(hero, ability)),
        ("Set by the GM", hero.corrections.get(stat, 0)),
        *from_things(hero, stat),
    ]


def attack(state: State, hero: Hero) -> Parts:
    training = ("Training", state.house.heroes.attack)
    return _bonus(state, hero, "attack", training, ABILITY_OF[class_of(hero)])


def casts_spells(hero: Hero) -> bool:
    """Whether their attacks are special ones: against the save, and half damage on a miss."""
    return hero.hero_class == "wizard"


def armor_class(state: State, hero: Hero) -> Parts:
    armor = ("Armor", class_rules(state, hero).armor)
    return _bonus(state, hero, "armor_class", armor, "dexterity")


def save(state: State, hero: Hero) -> Parts:
    return _bonus(state, hero, "save", ("Training", state.house.heroes.save), "wisdom")


def hindrance(state: State, hero: Hero) -> Parts:
    return [("Hindered", -state.house.conditions.hindered)] if "hindered" in hero.conditions else []


def power_rules(state: State, power: PowerId) -> Power:
    rules: Power = getattr(state.house.powers, power)
    return rules


def power_die(power: Strike, correction: int) -> int:
    """A power's die. One that the GM has made bigger, as for a magic weapon, is so here too."""
    return clamp(power.die + correction, MIN_DIE, MAX_DIE)


def uses(state: State, hero: Hero, power: PowerId) -> int:
    if power not in POWERS_OF[class_of(hero)]:
        return 0
    return power_rules(state, power).uses[level(state, hero) - 1]


def uses_left(state: State, hero: Hero, power: PowerId) -> int:
    left = uses(state, hero, power) - hero.spent.get(power, 0)
    return left if left > 0 else 0


@contextmanager
def keeping_wounds(state: State) -> Iterator[None]:
    """Keeps each hero's wounds across a change that can move maximum hit points.

    It fells nobody and raises nobody.
    """
    wounds = {hero.id: max_hp(state, hero) - hero.hp for hero in state.heroes if hero.hero_class}
    yield
    for hero in state.heroes:
        if hero.hero_class and hero.health == "up":
            hero.hp = max(1, max_hp(state, hero) - wounds.get(hero.id, 0))
