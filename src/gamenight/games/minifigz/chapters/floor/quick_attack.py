"""The quick attack: one between bare kits, with no armies."""

from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Data,
    Offer,
    Record,
    Refusal,
    Seat,
    Text,
)
from gamenight.games.minifigz.chapters.common import Offers
from gamenight.games.minifigz.model.attacking.calls import call_for
from gamenight.games.minifigz.model.attacking.damage import (
    Roller,
    blocks_lost,
    describe_swings,
    modifiers_of,
    roll_attack,
)
from gamenight.games.minifigz.model.attacking.odds import (
    Outlook,
    Prospect,
    asked_for,
    best_together,
    explained,
    kill_chance,
)
from gamenight.games.minifigz.model.attacking.sight import situation_between
from gamenight.games.minifigz.model.attacking.swings import Plan
from gamenight.games.minifigz.model.attacking.switches import settled_between
from gamenight.games.minifigz.model.figures.roster import real_dice
from gamenight.games.minifigz.model.kits.notation import format_kit, parse_kit
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.model.log_data import Attacked
from gamenight.games.minifigz.model.previews import KitChoice, QuickPreview
from gamenight.games.minifigz.state.battle import Battle, ChargeBonus, Rules, Toggles, Uses
from gamenight.games.minifigz.state.kit import KIT_LENGTH, KitText

chapter = Chapter[Battle]()
MAX_CHOICES = 12


class Striker(Record, omit_defaults=True):
    """An attacker known only by its kit. Its other fields are as in an `Attacker`."""

    kit: KitText
    uses: Uses | None = None
    charge: ChargeBonus | None = None
    toggles: Toggles = Toggles()


class QuickAttack(Command):
    """Rolls an attack between kits, such as "axe, shield", and changes nothing in the battle.

    Two `attackers` team up, and `fleeing` makes it an opportunity attack. A preview gives the odds.
    """

    is_aside: ClassVar[bool] = True

    attackers: Annotated[tuple[Striker, ...], Meta(min_length=1, max_length=2)]
    defender: KitText
    fleeing: bool = False


def _choices(striker: Striker, command: QuickAttack, rules: Rules) -> tuple[Prospect, ...]:
    defender = parse_kit(command.defender)
    situation = situation_between(
        parse_kit(striker.kit), defender, striker.toggles, command.fleeing
    )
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


def _names(command: QuickAttack) -> tuple[str, ...]:
    return ("Attacker 1", "Attacker 2") if len(command.attackers) > 1 else ("The attacker",)


@chapter.preview
def preview_quick_attack(battle: Battle, seat: Seat, command: QuickAttack) -> QuickPreview:
    armor = profile(command.defender).armor_modifiers
    choices = []
    for striker in command.attackers:
        undecided = replace(striker, uses=None, charge=None)
        best = _choices(undecided, command, battle.rules)[:MAX_CHOICES]
        choices.append(
            [
                KitChoice(plan.uses, plan.charge, explained((plan,), odds, armor))
                for plan, odds in best
            ]
        )
    plans, chances = _prepare(command, battle.rules)
    defender = profile(command.defender)
    call = call_for(plans, _names(command), defender.armor, defender.kit.blocks, battle.rules)
    toggles = [
        settled_between(parse_kit(each.kit), defender.kit, each.toggles)
        for each in command.attackers
    ]
    return QuickPreview(explained(plans, chances, armor), choices, call, toggles)


@chapter.rule
def quick_attack(battle: Battle, seat: Seat, command: QuickAttack, ctx: Context) -> None:
    plans, chances = _prepare(command, battle.rules)
    defender = profile(command.defender)
    team = len(plans) > 1
    *rollers, defending = (
        Roller(name, seat.id, side=name) for name in (*_names(command), "The defender")
    )
    damage, swings = roll_attack(ctx, plans, rollers, defending, real=real_dice(battle))
    lost = blocks_lost(damage, defender.armor, defender.kit.blocks, battle.rules)
    killed = lost == defender.kit.blocks
    what = f"{'; '.join(plan.label for plan in plans)} against {format_kit(defender.kit)}"
    result = describe_swings(swings, "The defender", defender.armor, lost, killed)
    ctx.tell(
        EVERYONE,
        f"Quick attack ({what}): {result}",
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


_DEFENDER = Text("defender", "Defender", max_length=KIT_LENGTH)
_OFFER = (Offer.of(QuickAttack, "Quick attack", Data("attackers", "Attackers"), _DEFENDER),)


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    return _OFFER if battle.floor else ()
