"""An attack between bare kits, with no armies: for the floor, the calculator and the terminal."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from gamenight.core import EVERYONE, Chapter, Context, Malformed, Refusal, Seat
from gamenight.games.minifigz.armies.notation import format_kit, parse_kit
from gamenight.games.minifigz.attacking.damage import (
    BLOCK,
    Roller,
    blocks_lost,
    modifiers_of,
    roll_attack,
    told,
)
from gamenight.games.minifigz.attacking.odds import (
    Outlook,
    Prospect,
    asked_for,
    best_together,
    explained,
    kill_chance,
    prospects,
)
from gamenight.games.minifigz.attacking.swings import APART, IN_REACH, Plan, Situation
from gamenight.games.minifigz.commands import QuickAttack, Striker
from gamenight.games.minifigz.figures.kit import Kit, allowance, is_big, weapons
from gamenight.games.minifigz.figures.profile import profile
from gamenight.games.minifigz.figures.roster import real_dice
from gamenight.games.minifigz.shown import Attacked, AttackOdds, Chance, KitChoice, QuickPreview
from gamenight.games.minifigz.state import Battle, ChargeBonus, Rules, Toggles

CHAPTER = Chapter[Battle]()
MOST_CHOICES = 12


def _situation(attacker: Kit, defender: Kit, said: Toggles, fleeing: bool) -> Situation:
    return Situation(
        reach=APART if said.distant else IN_REACH,
        band=1,
        moved=said.moved,
        engaged=said.engaged or not (said.distant or fleeing),
        above=said.above or (attacker.mounted and not defender.mounted),
        cover=said.cover,
        charged=said.charged,
        outrun=fleeing and allowance(defender) > allowance(attacker),
        riding=attacker.mounted,
        big=is_big(attacker),
    )


def _choices(striker: Striker, command: QuickAttack, rules: Rules) -> tuple[Prospect, ...]:
    defender = parse_kit(command.defender)
    situation = _situation(parse_kit(striker.kit), defender, striker.toggles, command.fleeing)
    return asked_for(
        striker.kit,
        command.defender,
        defender.blocks,
        situation,
        rules,
        striker.uses,
        striker.charge,
    )


def _prepare(command: QuickAttack, rules: Rules) -> tuple[tuple[Plan, ...], Outlook]:
    choices = [_choices(striker, command, rules) for striker in command.attackers]
    for striker, found in zip(command.attackers, choices, strict=True):
        if not found and striker.toggles.distant:
            raise Refusal("That attacker has nothing that it can shoot or throw now.")
        if not found:
            raise Refusal("Only a hero or a Big Fig can hurt that target with bare hands.")
    defender = profile(command.defender)
    return best_together(choices, defender.armor, defender.kit.blocks, rules)


def quick_odds(command: QuickAttack, rules: Rules) -> QuickPreview:
    armor = profile(command.defender).armor_modifiers
    choices = [
        [
            KitChoice(plan.uses, plan.charge, explained((plan,), chances, armor))
            for plan, chances in _choices(free, command, rules)[:MOST_CHOICES]
        ]
        for free in (replace(each, uses=None, charge=None) for each in command.attackers)
    ]
    return QuickPreview(explained(*_prepare(command, rules), armor), choices)


@CHAPTER.preview
def preview_quick_attack(battle: Battle, seat: Seat, command: QuickAttack) -> QuickPreview:
    return quick_odds(command, battle.rules)


@CHAPTER.rule
def quick_attack(battle: Battle, seat: Seat, command: QuickAttack, ctx: Context) -> None:
    plans, chances = _prepare(command, battle.rules)
    defender, team = profile(command.defender), len(plans) > 1
    names = ("The first attacker", "The second attacker") if team else ("The attacker",)
    rollers = [(Roller(name, seat.id), plan) for name, plan in zip(names, plans, strict=True)]
    damage, swings = roll_attack(ctx, rollers, Roller("The defender", seat.id), real_dice(battle))
    lost = blocks_lost(damage, defender.armor, defender.kit.blocks, battle.rules)
    killed = lost == defender.kit.blocks
    what = f"{'; '.join(plan.label for plan in plans)} against {format_kit(defender.kit)}"
    ctx.tell(
        EVERYONE,
        f"Quick attack ({what}): {told(swings, 'The defender', defender.armor, lost, killed)}",
        kind="attack",
        rule="team-up" if team else "attacking",
        modifiers=modifiers_of(swings, defender.armor_modifiers),
        data=Attacked(
            attackers=[],
            target=None,
            swings=swings,
            damage=damage,
            armor=defender.armor,
            blocks_lost=lost,
            killed=killed,
            opportunity=command.fleeing,
            chance=kill_chance(chances),
        ),
    )


def kit_odds(
    attackers: Sequence[Kit],
    defender: Kit,
    *,
    thrown: bool = False,
    moved: bool = False,
    engaged: bool = False,
    above: bool = False,
    cover: bool = False,
    charge: ChargeBonus | None = None,
    rules: Rules = Rules(),  # noqa: B008 (frozen)
) -> AttackOdds:
    """The odds when each attacker uses all the weapons it can, at whatever distance suits them.

    A charge is a move. With no weapon that it can use, an attacker punches if it is in reach.
    """
    if not 1 <= len(attackers) <= 2:
        raise Malformed("An attack takes one attacker, or two for a team-up.")
    said = Toggles(thrown, moved or bool(charge), engaged, above, cover, bool(charge))
    text, choices = format_kit(defender), []
    for kit in attackers:
        situation = replace(_situation(kit, defender, said, False), engaged=engaged)
        found = [
            each
            for each in prospects(format_kit(kit), text, defender.blocks, situation, rules)
            if (thrown or not each.plan.thrown) and each.plan.charge in (None, charge)
        ]
        if weapons(kit) and not (engaged or charge):
            found = [each for each in found if each.plan.uses]
        if found:
            most = max(len(each.plan.uses) for each in found)
            fullest = (each for each in found if len(each.plan.uses) == most)
            choices.append(tuple(sorted(fullest, key=lambda each: -each.outlook.worth)))
    target = profile(text)
    if choices:
        best = best_together(choices, target.armor, defender.blocks, rules)
        return explained(*best, target.armor_modifiers)
    never, always = Chance.of(Fraction(0)), Chance.of(Fraction(1))
    lost = [always, *[never] * defender.blocks]
    needs = BLOCK + target.armor
    return AttackOdds(
        "No attack is possible", never, never, lost, [], target.armor_modifiers, needs
    )
