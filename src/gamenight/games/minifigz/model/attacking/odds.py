"""The exact odds of an attack, and the choice of the best one."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from gamenight.core import Modifier, Refusal
from gamenight.games.minifigz.model.attacking.damage import BLOCK, blocks_lost
from gamenight.games.minifigz.model.attacking.swings import (
    Plan,
    Situation,
    SwingDice,
    check_uses,
    plan_for,
    sensible_uses,
    total,
)
from gamenight.games.minifigz.model.kits.profile import Profile, profile
from gamenight.games.minifigz.model.previews import AttackOdds, Chance, SwingOdds, Threat
from gamenight.games.minifigz.state.battle import ChargeBonus, Rules, Use

CHARGE_BONUSES: tuple[ChargeBonus, ...] = ("attack", "damage")
TEAM_SHORTLIST = 4


@dataclass(frozen=True, slots=True)
class Outlook:
    """`ways[n]` of the `falls` of the dice take n blocks. `worth` ranks the attacks."""

    ways: tuple[int, ...]
    falls: int
    kill: float
    mean: float
    worth: float


class Prospect(NamedTuple):
    plan: Plan
    outlook: Outlook


def hits_in_36(net: int) -> int:
    """In how many of the 36 falls of two dice an attack hits. The attacker wins ties.

    >>> [hits_in_36(net) for net in range(-2, 3)]
    [10, 15, 21, 26, 30]
    """
    return sum(max(0, min(6, attack + net)) for attack in range(1, 7))


def _added(one: Sequence[int], other: Sequence[int]) -> tuple[int, ...]:
    """The ways to roll each total of two rolls, from the ways to roll each total of either."""
    ways = [0] * (len(one) + len(other) - 1)
    for low, some in enumerate(one):
        if some:
            for high, more in enumerate(other, low):
                ways[high] += some * more
    return tuple(ways)


@lru_cache(maxsize=4096)
def damage_ways(rolls: tuple[SwingDice, ...]) -> tuple[int, ...]:
    """For each total of damage from 0 up, the number of ways to roll it."""
    if len(rolls) > 1:
        return _added(damage_ways(rolls[:1]), damage_ways(rolls[1:]))
    net, dice, bonus, keep_lower = rolls[0]
    # The ways to roll each face from 0, on the lower of two dice or on one.
    die = (0, 11, 9, 7, 5, 3, 1) if keep_lower else (0, 1, 1, 1, 1, 1, 1)
    ways: tuple[int, ...] = (*[0] * bonus, 1)
    for _ in range(dice):
        ways = _added(ways, die)
    hits = hits_in_36(net)
    return ((36 - hits) * sum(ways), *(hits * each for each in ways[1:]))


@lru_cache(maxsize=8192)
def outlook(rolls: tuple[SwingDice, ...], armor: int, blocks: int, rules: Rules) -> Outlook:
    ways = [0] * (blocks + 1)
    damage_in_all = 0
    for damage, count in enumerate(damage_ways(rolls)):
        ways[blocks_lost(damage, armor, blocks, rules)] += count
        damage_in_all += damage * count
    falls = sum(ways)
    kill = ways[-1] / falls
    mean = sum(lost * count for lost, count in enumerate(ways)) / falls
    # Raw damage only breaks ties, as when nothing alone gets through the armor.
    worth = (kill + mean / blocks) / 2 + damage_in_all / falls * 1e-7
    return Outlook(tuple(ways), falls, kill, mean, worth)


def armor_in(defender: Profile, situation: Situation) -> int:
    return defender.armor + (situation.their_boost.armor if situation.their_boost else 0)


@lru_cache(maxsize=4096)
def prospects(
    attacker: str, defender: str, blocks: int, situation: Situation, rules: Rules
) -> tuple[Prospect, ...]:
    """Every sensible attack of one kit on another, best first. Throws come last, as they disarm."""
    return _ranked(profile(attacker), profile(defender), blocks, situation, rules)


def _ranked(
    attacker: Profile,
    defender: Profile,
    blocks: int,
    situation: Situation,
    rules: Rules,
    uses: tuple[Use, ...] | None = None,
    charge: ChargeBonus | None = None,
) -> tuple[Prospect, ...]:
    armor = armor_in(defender, situation)
    weapon_choices = sensible_uses(attacker, defender, situation) if uses is None else (uses,)
    bonuses = (charge,) if charge else CHARGE_BONUSES
    found = []
    for each in weapon_choices:
        for bonus in bonuses:
            plan = plan_for(attacker, defender, situation, rules, each, bonus)
            found.append(Prospect(plan, outlook(plan.rolls, armor, blocks, rules)))
            if plan.charge is None:
                break
    return tuple(sorted(found, key=lambda each: (bool(each.plan.thrown), -each.outlook.worth)))


@lru_cache(maxsize=1024)
def asked_for(
    attacker: str,
    defender: str,
    blocks: int,
    situation: Situation,
    rules: Rules,
    uses: tuple[Use, ...] | None,
    charge: ChargeBonus | None,
) -> tuple[Prospect, ...]:
    """The `prospects` that fit what a player has settled. Illegal weapons are refused."""
    if uses is None and charge is None:
        return prospects(attacker, defender, blocks, situation, rules)
    if uses is not None:
        check_uses(profile(attacker), profile(defender), situation, uses)
    return _ranked(profile(attacker), profile(defender), blocks, situation, rules, uses, charge)


def best_together(
    choices: Sequence[tuple[Prospect, ...]], armor: int, blocks: int, rules: Rules
) -> tuple[tuple[Plan, ...], Outlook]:
    """One plan for each attacker. What is best alone may not be best once damage is pooled."""
    if not all(choices):
        raise Refusal("There is nothing to attack with.")
    if len(choices) == 1:
        plan, alone = choices[0][0]
        return (plan,), alone
    shortlists = (
        [
            plan
            for plan, _ in each[:TEAM_SHORTLIST]
            if bool(plan.thrown) == bool(each[0].plan.thrown)
        ]
        for each in choices
    )
    teams = (
        ((one, other), outlook(one.rolls + other.rolls, armor, blocks, rules))
        for one, other in product(*shortlists)
    )
    return max(teams, key=lambda team: team[1].worth)


@lru_cache(maxsize=1024)
def explained(plans: tuple[Plan, ...], chances: Outlook, armor: tuple[Modifier, ...]) -> AttackOdds:
    lost = [Fraction(ways, chances.falls) for ways in chances.ways]
    label = " + ".join(plan.label for plan in plans)
    return AttackOdds(
        label=label[:1].upper() + label[1:],
        kill=Chance.of(lost[-1]),
        hurt=Chance.of(1 - lost[0]),
        blocks_lost=[Chance.of(each) for each in lost],
        swings=[
            SwingOdds(
                by=by,
                weapon=swing.weapon,
                how=swing.how,
                attack=swing.attack,
                defense=swing.defense,
                hit=Chance.of(Fraction(hits_in_36(swing.roll.net), 36)),
                dice=swing.roll.dice,
                keep_lower=swing.roll.keep_lower,
                damage=swing.damage,
            )
            for by, plan in enumerate(plans)
            for swing in plan.swings
        ],
        armor=armor,
        needs=BLOCK + total(armor),
    )


def kill_chance(chances: Outlook) -> Chance:
    return Chance.of(Fraction(chances.ways[-1], chances.falls))


def threat(figure: int, chances: Outlook) -> Threat:
    hurt = Chance.of(1 - Fraction(chances.ways[0], chances.falls))
    return Threat(figure, kill_chance(chances), hurt)
