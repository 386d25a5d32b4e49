"""Which weapons an attack can use, and every modifier of each one's rolls."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from msgspec import Struct

from gamenight.core import Modifier, Refusal, listed, refuse
from gamenight.games.minifigz.model.kits.gadgets import HANDS, PLAIN, Weapon, weapons
from gamenight.games.minifigz.model.kits.profile import OUT_OF_RANGE, Profile, named
from gamenight.games.minifigz.model.previews import How
from gamenight.games.minifigz.state.battle import Boost, ChargeBonus, Rules, Use

# How near a target is. Only a huge weapon strikes one at `LONG_REACH`.
APART = 0
LONG_REACH = 1
IN_REACH = 2

POOR_AIM = -2
NO_BOOST = Boost()
FISTS = Weapon("bare hands", None, melee=True, range=0, shield_needed=PLAIN)


class Situation(Struct, frozen=True, gc=False):
    """All that bears on one figure's attack besides the two kits.

    A shot or throw needs a range of `band`. `outrun` is a retreat by a faster figure.
    """

    reach: int = APART
    band: int = OUT_OF_RANGE
    moved: bool = False
    engaged: bool = False
    above: bool = False
    cover: bool = False
    charged: bool = False
    outrun: bool = False
    riding: bool = False
    big: bool = False
    boost: Boost | None = None
    their_boost: Boost | None = None


class SwingDice(NamedTuple):
    """A swing as the dice see it. `net` is attack less defense; the rest is for damage."""

    net: int
    dice: int
    bonus: int
    keep_lower: bool


@dataclass(frozen=True, slots=True)
class Swing:
    """One weapon's attack roll."""

    weapon: str
    how: How
    attack: tuple[Modifier, ...]
    defense: tuple[Modifier, ...]
    damage: tuple[Modifier, ...]
    roll: SwingDice


@dataclass(frozen=True, slots=True, eq=False)
class Plan:
    """One figure's part in an attack. `thrown` are the places in its kit of what it lets go."""

    uses: tuple[Use, ...]
    charge: ChargeBonus | None
    swings: tuple[Swing, ...]
    rolls: tuple[SwingDice, ...]
    thrown: tuple[int, ...]

    @property
    def label(self) -> str:
        names = [f"thrown {s.weapon}" if s.how == "thrown" else s.weapon for s in self.swings]
        if len(names) == 2 and names[0] == names[1]:
            names = [f"{names[0]} ×2"]
        return listed(names) + (f", charging for +1 {self.charge}" if self.charge else "")


def total(modifiers: tuple[Modifier, ...]) -> int:
    return sum(modifier.value for modifier in modifiers)


def why_not_use(weapon: Weapon, thrown: bool, situation: Situation) -> str:
    if thrown and not (weapon.melee and weapon.range):
        return f"The {weapon.name} cannot be thrown."
    if weapon.melee and not thrown:
        reaches = situation.reach >= (LONG_REACH if weapon.long else IN_REACH)
        return "" if reaches else f"The target is out of reach of the {weapon.name}."
    if weapon.range < situation.band:
        return f"The target is out of sight, or past the {weapon.name}'s {weapon.range}″."
    if weapon.slow_to_load and situation.moved:
        return f"A {weapon.name} cannot shoot in a turn when its figure has moved."
    return ""


def _can_punch(attacker: Profile, defender: Profile, situation: Situation) -> bool:
    return not defender.kit.fistproof or attacker.kit.hero or situation.big


def sensible_uses(
    attacker: Profile, defender: Profile, situation: Situation
) -> Iterator[tuple[Use, ...]]:
    """Each weapon alone, each handful with every big weapon, and bare hands.

    Past the second, a weapon costs nothing more, so no other set can be better.
    """
    held = weapons(attacker.kit, situation.riding)
    usable = [
        Use(place, thrown)
        for place, weapon in enumerate(held)
        for thrown in (False, True)
        if not why_not_use(weapon, thrown, situation)
    ]
    big = tuple(use for use in usable if not held[use.weapon].hands)
    carried = [use for use in usable if held[use.weapon].hands]
    pairs = [
        (one, other)
        for one, other in combinations(carried, 2)
        if one.weapon != other.weapon and held[one.weapon].hands + held[other.weapon].hands <= HANDS
    ]
    sets = [(use,) for use in usable] + [(*pair, *big) for pair in pairs]
    if big:
        sets += [big, *((use, *big) for use in carried)]
    seen = set()
    for uses in sets:
        alike = tuple(sorted((held[use.weapon].sort, use.thrown) for use in uses))
        if alike not in seen:
            seen.add(alike)
            yield uses
    if situation.reach == IN_REACH and _can_punch(attacker, defender, situation):
        yield ()


def check_uses(
    attacker: Profile, defender: Profile, situation: Situation, uses: tuple[Use, ...]
) -> None:
    held = weapons(attacker.kit, situation.riding)
    if not uses:
        if situation.reach != IN_REACH:
            raise Refusal("The target is out of reach of bare hands.")
        if not _can_punch(attacker, defender, situation):
            raise Refusal("Only a hero or a Big Fig can hurt that target with bare hands.")
    if any(use.weapon >= len(held) for use in uses):
        raise Refusal("The figure has no such weapon.")
    if len({use.weapon for use in uses}) < len(uses):
        raise Refusal("A weapon attacks only once.")
    if sum(held[use.weapon].hands for use in uses) > HANDS:
        raise Refusal("Those weapons need more than two hands.")
    for use in uses:
        refuse(why_not_use(held[use.weapon], use.thrown, situation))


def plan_for(
    attacker: Profile,
    defender: Profile,
    situation: Situation,
    rules: Rules,
    uses: tuple[Use, ...],
    charge: ChargeBonus | None,
) -> Plan:
    held = weapons(attacker.kit, situation.riding)
    chosen = [(held[use.weapon], use.thrown) for use in uses] or [(FISTS, False)]
    if not situation.charged or not any(weapon.melee and not thrown for weapon, thrown in chosen):
        charge = None
    several = len(chosen) > 1
    swings = tuple(
        _swing(
            attacker,
            defender,
            situation,
            rules,
            weapon,
            thrown=thrown,
            several=several,
            charge=charge,
        )
        for weapon, thrown in chosen
    )
    let_go = tuple(weapon.item for weapon, thrown in chosen if thrown and weapon.item is not None)
    return Plan(uses, charge, swings, tuple(swing.roll for swing in swings), let_go)


def _poor_aim(situation: Situation, rules: Rules) -> list[tuple[str, int]]:
    reasons = []
    if situation.moved:
        reasons.append(("Poor aim: moved", POOR_AIM))
    if situation.engaged:
        reasons.append(("Poor aim: enemy in reach", POOR_AIM))
    return reasons if rules.poor_aim == "stacks" else reasons[:1]


def _swing(
    attacker: Profile,
    defender: Profile,
    situation: Situation,
    rules: Rules,
    weapon: Weapon,
    *,
    thrown: bool,
    several: bool,
    charge: ChargeBonus | None,
) -> Swing:
    kit = attacker.kit
    melee = weapon.melee and not thrown
    fists = weapon is FISTS
    boost = situation.boost or NO_BOOST
    their_boost = situation.their_boost or NO_BOOST
    attack = named(
        (weapon.name, weapon.attack),
        ("Attack power", kit.attack),
        ("Disposable power", boost.attack),
        ("Above", int(situation.above)),
        ("Charge", int(melee and charge == "attack")),
        ("Several weapons", -1 if several else 0),
        *(() if melee else _poor_aim(situation, rules)),
    )
    defense = named(
        (defender.shield, int(defender.shield_grade >= weapon.shield_needed)),
        *defender.defense_powers,
        ("Kung Fu", int(melee and defender.kit.kung_fu and not defender.hands_full)),
        ("Disposable power", their_boost.defense),
        ("Cover", int(situation.cover)),
        ("Faster retreat", int(melee and situation.outrun)),
    )
    # A power adds to every die; a weapon's bonus and a charge add once.
    damage = named(
        (weapon.name, weapon.damage),
        ("Damage power", kit.damage * weapon.dice),
        ("Disposable power", boost.damage * weapon.dice),
        ("Charge", int(melee and charge == "damage")),
    )
    name = "Kung Fu" if fists and kit.kung_fu else weapon.name
    roll = SwingDice(
        net=total(attack) - total(defense),
        dice=weapon.dice,
        bonus=total(damage),
        keep_lower=fists and not kit.kung_fu,
    )
    return Swing(name, _how(weapon, thrown), attack, defense, damage, roll)


def _how(weapon: Weapon, thrown: bool) -> How:
    if weapon is FISTS:
        return "fists"
    if thrown:
        return "thrown"
    return "melee" if weapon.melee else "shot"


def armor_of(defender: Profile, boost: Boost | None) -> tuple[Modifier, ...]:
    return defender.armor_modifiers + named(("Disposable power", boost.armor if boost else 0))
