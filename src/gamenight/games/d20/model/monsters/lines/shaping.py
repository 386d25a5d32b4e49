"""Gives a monster the traits of its line, and refuses those that clash or are out of bounds."""

from typing import Any

from msgspec.structs import replace

from gamenight.core import Malformed
from gamenight.core.records import LINE_LENGTH, NAME_LENGTH
from gamenight.core.text.typed_lines import doubt
from gamenight.games.d20.model.monsters.lines.traits import VERBS, Trait, usual_condition
from gamenight.games.d20.model.monsters.monster_numbers import refit
from gamenight.games.d20.state import Monster
from gamenight.games.d20.state import limits as most
from gamenight.games.d20.state.house_rules import HouseRules
from gamenight.games.d20.state.terms import MONSTER_STATS

EGO_SIZE = 2
QUIRKS = ("bulk", "attack", "armor_class", "save")
# What a number is called, and its bounds.
_NUMBERS = {
    "count": ("number", 1, most.MAX_MONSTERS),
    "level": ("level", 0, most.MAX_MONSTER_LEVEL),
    "size": ("ego's size", 1, most.MAX_SIZE),
    "arrives": ("round to arrive after", 0, most.MAX_ROUND),
    "rounds_on": ("number of rounds to wait", 1, most.MAX_ROUND),
    "bulk": ("percentage of hit points", 1, 1000),
    "max_hp": ("hit points", 1, most.MAX_HP),
    "attack": ("attack", 0, most.MAX_TARGET),
    "special_attack": ("special attack", 0, most.MAX_TARGET),
    "armor_class": ("armor class", 0, most.MAX_TARGET),
    "save": ("save", 0, most.MAX_TARGET),
    "dice": ("number of damage dice", 0, most.MAX_DICE),
    "die": ("damage die", most.MIN_DIE, most.MAX_DIE),
}
_OTHER_NAMES = {"special": "special attack", "inflicts": "condition", "family": "picture"}


def _within(key: str, number: int) -> int:
    what, low, high = _NUMBERS[key]
    if not low <= number <= high:
        raise Malformed(f"The {what} must be from {low} to {high}, not {number}.")
    return number


def settled(traits: list[Trait]) -> dict[str, Any]:
    """The traits by their keys. Differences add up, and anything else may be said one way only."""
    said: dict[str, Any] = {}
    for key, value in traits:
        if key == "condition":
            if "special" not in said:
                verb = next(verb for condition, verb in VERBS.items() if condition == value)
                raise doubt(str(value), (f"an attack that leaves a hero {value}", verb))
            key = "inflicts"
        if key.endswith("+"):
            value = said.get(key, 0) + value
        elif said.get(key, value) != value:
            what = _NUMBERS[key][0] if key in _NUMBERS else _OTHER_NAMES[key]
            raise Malformed(f"The {what} is given twice: {said[key]}, and then {value}.")
        elif key in _NUMBERS:
            _within(key, int(value))
        said[key] = value
    if "arrives" in said and "rounds_on" in said:
        raise Malformed("The line says twice when they arrive.")
    return said


def shape(house: HouseRules, monster: Monster, said: dict[str, Any], this_round: int) -> None:
    _shape_numbers(house, monster, said)
    if "no_special" in said:
        monster.special = ""
        monster.inflicts = "none"
    if "special" in said:
        monster.special = said["special"]
        if "no_special" not in said:
            monster.inflicts = usual_condition(monster.special) or monster.inflicts
    for key in ("inflicts", "hidden", "out_of_reach", "arrives", "family", "notes"):
        setattr(monster, key, said.get(key, getattr(monster, key)))
    if "rounds_on" in said:
        monster.arrives = _within("arrives", this_round + said["rounds_on"] - 1)
    for what, text, length in (
        ("A name", monster.name, NAME_LENGTH),
        ("A special attack's name", monster.special, NAME_LENGTH),
        ("A note", monster.notes, LINE_LENGTH),
    ):
        if len(text) > length:
            raise Malformed(f"{what} has at most {length} letters, and this has {len(text)}.")


def _shape_numbers(house: HouseRules, monster: Monster, said: dict[str, Any]) -> None:
    quirks = {key: getattr(monster.quirks, key) + said.get(f"{key}+", 0) for key in QUIRKS}
    quirks["bulk"] = _within("bulk", said.get("bulk", quirks["bulk"]))
    if any(abs(quirks[key]) > most.MAX_BONUS for key in QUIRKS if key != "bulk"):
        raise Malformed(f"A number can be at most {most.MAX_BONUS} above or below the usual one.")
    size = said.get("size", max(monster.size, EGO_SIZE) if "ego" in said else monster.size)
    level = said.get("level", monster.level)
    refit(house, monster, level, size, replace(monster.quirks, **quirks))
    typed = set(monster.typed)
    for stat in MONSTER_STATS:
        difference = 0 if stat in QUIRKS else said.get(f"{stat}+", 0)
        if stat in said or difference:
            setattr(
                monster, stat, _within(stat, said.get(stat, getattr(monster, stat)) + difference)
            )
            typed.add(stat)
    monster.typed = [stat for stat in MONSTER_STATS if stat in typed]
    monster.hp = monster.max_hp
