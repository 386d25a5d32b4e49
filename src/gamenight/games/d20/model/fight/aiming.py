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
    hit, slots = Fraction(roll.chance), ego.slots(monster, move.targets)
    die = die_against(state, hero, move, monster)
    affected = ego.affected_chance(monster) if can_shrug(state, move, monster) else Fraction(1)
    through = affected if state.options.shrug == "whole" else 1
    defeats = Fraction(0)
    for hits in range(slots + 1 if move.dice <= odds.MAX_EXACT_DICE else 0):
        chance = comb(slots, hits) * hit**hits * (1 - hit) ** (slots - hits)
        damage = partial(move.damage, hits=hits, misses=slots - hits)
        defeats += chance * odds.damage_chance(move.dice, die, damage, monster.hp)
    harm = [f"{move.percent}% of " * (move.percent < 100) + f"{move.dice}d{die}"]
    harm += ["half on a miss"] * move.half_on_miss
    harm += [f"leaves it {move.condition}"] * (move.condition != "none")
    return Aim(
        monster=monster.id,
        odds=roll,
        slots=slots,
        damage=", ".join(harm),
        shrug=str(1 - affected),
        lands=str((1 - (1 - hit) ** slots) * through),
        defeats=str(defeats * through) if move.dice <= odds.MAX_EXACT_DICE else None,
        why_not=why_out_of_reach(state, hero, monster),
    )
