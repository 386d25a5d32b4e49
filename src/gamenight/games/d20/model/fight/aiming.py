"""The exact odds of a hero's attack, shown before it is rolled."""

from fractions import Fraction
from functools import partial
from math import comb

from gamenight.core import Shown
from gamenight.games.d20.model import odds
from gamenight.games.d20.model.fight.attack_moves import (
    AttackMove,
    can_shrug,
    defense_of,
    die_against,
    why_out_of_reach,
)
from gamenight.games.d20.model.monsters import ego
from gamenight.games.d20.model.odds import Odds
from gamenight.games.d20.state import Hero, Monster, State


class Aim(Shown):
    """The chances against one monster. `lands` counts a shrug; `defeats` counts the damage dice."""

    monster: str
    odds: Odds
    slots: int
    damage: str
    shrug: str
    lands: str
    defeats: str | None
    why_not: str


def aim_at(state: State, hero: Hero, move: AttackMove, monster: Monster) -> Aim:
    roll = odds.odds_of(move.parts, defense_of(state, hero, monster))
    hit = Fraction(roll.chance)
    slots = ego.slots(monster, move.targets)
    die = die_against(state, hero, move, monster)
    affected = ego.affected_chance(monster) if can_shrug(state, move, monster) else Fraction(1)
    gets_through = affected if state.options.shrug == "whole" else 1
    defeats = None
    if move.dice <= odds.MAX_EXACT_DICE:
        defeats = str(_defeat_chance(move, die, slots, hit, monster.hp) * gets_through)
    any_hit = 1 - (1 - hit) ** slots
    return Aim(
        monster=monster.id,
        odds=roll,
        slots=slots,
        damage=_describe_damage(move, die),
        shrug=str(1 - affected),
        lands=str(any_hit * gets_through),
        defeats=defeats,
        why_not=why_out_of_reach(state, hero, monster),
    )


def _defeat_chance(move: AttackMove, die: int, slots: int, hit: Fraction, hp: int) -> Fraction:
    """The chance that `slots` rolls, each of which may `hit`, deal `hp` damage or more."""
    total = Fraction(0)
    for hits in range(slots + 1):
        misses = slots - hits
        chance = comb(slots, hits) * hit**hits * (1 - hit) ** misses
        damage = partial(move.damage, hits=hits, misses=misses)
        total += chance * odds.damage_chance(move.dice, die, damage, hp)
    return total


def _describe_damage(move: AttackMove, die: int) -> str:
    words = f"{move.dice}d{die} damage"
    if move.extra:
        words += f" ({', '.join(odds.in_words(move.extra))})"
    if move.percent < 100:
        words = f"{move.percent}% of {words}"
    if move.half_on_miss:
        words += ", half on a miss"
    if move.condition != "none":
        words += f", leaves it {move.condition}"
    return words
