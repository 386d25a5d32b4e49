"""The exact odds of a hero's attack, shown before it is rolled."""

from fractions import Fraction
from functools import partial
from math import comb

from gamenight.core import (
    Chapter,
    Seat,
    Shown,
)
from gamenight.games.d20 import ego, odds, turns
from gamenight.games.d20.attacks import Attack
from gamenight.games.d20.odds import Odds
from gamenight.games.d20.party import own_hero, refuse, why_absent
from gamenight.games.d20.stage import foes
from gamenight.games.d20.state import Hero, Monster, State
from gamenight.games.d20.swings import (
    Move,
    Swing,
    can_shrug,
    die_against,
    swing_of,
    target_of,
    targets_named,
    why_out_of_reach,
)

chapter = Chapter[State]()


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


class AttackPreview(Shown):
    hero: str
    power: Move
    against: str
    slots: int
    aims: list[Aim]


@chapter.preview
def preview_attack(state: State, seat: Seat, command: Attack) -> AttackPreview:
    hero = own_hero(state, seat, command.hero)
    refuse(why_absent(hero))
    if command.power != "basic":
        refuse(turns.why_no_use(state, hero, command.power))
    swing = swing_of(state, hero, command.power)
    monsters = targets_named(state, hero, swing, command.targets) or foes(state)
    against = "save" if hero.hero_class == "wizard" else "armor class"
    aims = [_aim(state, hero, swing, monster) for monster in monsters]
    return AttackPreview(hero.id, command.power, against, swing.targets, aims)


def _aim(state: State, hero: Hero, swing: Swing, monster: Monster) -> Aim:
    roll = odds.odds_of(swing.parts, target_of(state, hero, monster))
    hit, slots = Fraction(roll.chance), ego.slots(monster, swing.targets)
    die = die_against(state, hero, swing, monster)
    affected = ego.affected_chance(monster) if can_shrug(state, swing, monster) else Fraction(1)
    through = affected if state.options.shrug == "whole" else 1
    defeats = Fraction(0)
    for hits in range(slots + 1 if swing.dice <= odds.MOST_DICE else 0):
        chance = comb(slots, hits) * hit**hits * (1 - hit) ** (slots - hits)
        damage = partial(swing.damage, hits=hits, misses=slots - hits)
        defeats += chance * odds.damage_chance(swing.dice, die, damage, monster.hp)
    harm = [f"{swing.percent}% of " * (swing.percent < 100) + f"{swing.dice}d{die}"]
    harm += ["half on a miss"] * swing.half_on_miss
    harm += [f"leaves it {swing.condition}"] * (swing.condition != "none")
    return Aim(
        monster=monster.id,
        odds=roll,
        slots=slots,
        damage=", ".join(harm),
        shrug=str(1 - affected),
        lands=str((1 - (1 - hit) ** slots) * through),
        defeats=str(defeats * through) if swing.dice <= odds.MOST_DICE else None,
        why_not=why_out_of_reach(state, hero, monster),
    )
