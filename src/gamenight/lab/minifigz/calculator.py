"""The odds of one kit, or a team of two, against another."""

from fractions import Fraction
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import Malformed, Record, Shown
from gamenight.games.minifigz.model.attacking.damage import BLOCK
from gamenight.games.minifigz.model.attacking.odds import (
    Prospect,
    best_together,
    explained,
    prospects,
)
from gamenight.games.minifigz.model.attacking.sight import situation_between
from gamenight.games.minifigz.model.kits.gadgets import weapons
from gamenight.games.minifigz.model.kits.notation import format_kit, is_kit, parse_kit
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.model.previews import AttackOdds, Chance
from gamenight.games.minifigz.state.battle import ChargeBonus, Rules, Toggles
from gamenight.games.minifigz.state.kit import Kit, KitText

USUAL_RULES = Rules()


class Duel(Record):
    attackers: Annotated[tuple[KitText, ...], Meta(min_length=1, max_length=2)]
    defender: KitText
    thrown: bool = False
    moved: bool = False
    engaged: bool = False
    above: bool = False
    cover: bool = False
    charge: ChargeBonus | None = None


class DuelOdds(Shown):
    """There are no `odds` while a kit is half typed; its own field says what is wrong."""

    odds: AttackOdds | None


def odds_of(duel: Duel, rules: Rules = USUAL_RULES) -> AttackOdds:
    """The odds when each attacker uses all the weapons it can, at whatever distance suits them.

    A charge is a move. With no weapon that it can use, an attacker punches if it is in reach.
    """
    if not 1 <= len(duel.attackers) <= 2:
        raise Malformed("An attack takes one attacker, or two for a team-up.")
    attackers = [parse_kit(kit) for kit in duel.attackers]
    defender = parse_kit(duel.defender)
    choices = [
        found for kit in attackers if (found := _fullest_attacks(kit, defender, duel, rules))
    ]
    target = profile(format_kit(defender))
    if choices:
        best = best_together(choices, target.armor, defender.blocks, rules)
        return explained(*best, target.armor_modifiers)
    never = Chance.of(Fraction(0))
    always = Chance.of(Fraction(1))
    return AttackOdds(
        label="No attack is possible",
        kill=never,
        hurt=never,
        blocks_lost=[always, *[never] * defender.blocks],
        swings=[],
        armor=target.armor_modifiers,
        needs=BLOCK + target.armor,
    )


def _fullest_attacks(kit: Kit, defender: Kit, duel: Duel, rules: Rules) -> tuple[Prospect, ...]:
    """The attacks that suit the duel and use the most weapons, the best first."""
    charging = duel.charge is not None
    toggles = Toggles(
        distant=duel.thrown,
        moved=duel.moved or charging,
        engaged=duel.engaged,
        above=duel.above or (kit.mounted and not defender.mounted),
        cover=duel.cover,
        charged=charging,
    )
    situation = situation_between(kit, defender, toggles, fleeing=False)
    situation = replace(situation, engaged=duel.engaged)
    found = [
        each
        for each in prospects(
            format_kit(kit), format_kit(defender), defender.blocks, situation, rules
        )
        if (duel.thrown or not each.plan.thrown) and each.plan.charge in (None, duel.charge)
    ]
    if weapons(kit) and not (duel.engaged or charging):
        found = [each for each in found if each.plan.uses]
    most_weapons = max((len(each.plan.uses) for each in found), default=0)
    fullest = (each for each in found if len(each.plan.uses) == most_weapons)
    return tuple(sorted(fullest, key=lambda each: -each.outlook.worth))


def duel(request: Duel) -> DuelOdds:
    readable = all(map(is_kit, (*request.attackers, request.defender)))
    return DuelOdds(odds_of(request) if readable else None)
