"""Making an attack, alone or as a team-up, and showing beforehand its exact odds."""

from contextlib import suppress

from msgspec.structs import replace

from gamenight.core import Chapter, Context, Refusal, Seat
from gamenight.games.minifigz.attacking.combat import (
    MOST_OPTIONS,
    Strike,
    attacks_on,
    option_for,
    prepare,
    strike_or_hold,
)
from gamenight.games.minifigz.attacking.odds import kill_chance, prospects
from gamenight.games.minifigz.commands import Attack, EndPhase
from gamenight.games.minifigz.field.sight import HAIR, gap_between, sighting, situation_of
from gamenight.games.minifigz.figures.profile import profile
from gamenight.games.minifigz.figures.roster import living, title
from gamenight.games.minifigz.moving.mounts import mounts_for
from gamenight.games.minifigz.permissions import must_run
from gamenight.games.minifigz.shown import AttackPreview, Option, PhasePreview, Target, Threat
from gamenight.games.minifigz.state import Attacker, Battle, Figure
from gamenight.games.minifigz.turns.flow import give_pennies, must_be_free, settle, why_not_act

CHAPTER = Chapter[Battle]()


def _why_not_opportunity(battle: Battle, figures: list[Figure]) -> str:
    """On the floor a player calls an opportunity attack, out of turn and in either phase."""
    if not battle.floor:
        return "On the battlefield an opportunity attack is offered when someone retreats."
    if battle.phase not in ("move", "attack"):
        return "Nobody can be retreating now."
    if len(figures) > 1:
        return "Only one figure makes an opportunity attack."
    return f"{title(figures[0])} already has a penny." if figures[0].penny else ""


@CHAPTER.rule
def attack(battle: Battle, seat: Seat, command: Attack, ctx: Context) -> None:
    figures = [living(battle, attacker.figure) for attacker in command.attackers]
    must_run(battle, seat, figures[0].side)
    must_be_free(battle)
    if reason := (_why_not_opportunity if command.opportunity else why_not_act)(battle, figures):
        raise Refusal(reason)
    if command.target is None:
        raise Refusal("Say whom to attack.")
    target = living(battle, command.target)
    strike = prepare(battle, command.attackers, target, command.opportunity)
    if not command.opportunity:
        give_pennies(battle, figures)
    strike_or_hold(battle, ctx, strike, command.attackers, command.opportunity)
    settle(battle, seat, ctx)


@CHAPTER.preview
def preview_attack(battle: Battle, seat: Seat, command: Attack) -> AttackPreview:
    figures = [living(battle, attacker.figure) for attacker in command.attackers]
    reason = (_why_not_opportunity if command.opportunity else why_not_act)(battle, figures)
    if battle.phase == "move" and not command.opportunity:
        battle = replace(battle, phase="attack")  # Show the charge that will count by then.
    if command.target is None:
        enemies = [each for each in battle.figures if each.blocks and each.side != figures[0].side]
    else:
        enemies = [living(battle, command.target)]
    targets = [_target(battle, command, figures[0], enemy) for enemy in enemies]
    return AttackPreview(targets, reason, [mount.id for mount in mounts_for(battle, figures[0])])


@CHAPTER.preview
def preview_end_phase(battle: Battle, seat: Seat, command: EndPhase) -> PhasePreview:
    later, chances = replace(battle, phase="attack"), []
    enemies = [each for each in battle.figures if each.blocks and each.side != command.side]
    for figure in battle.figures:
        if figure.side == command.side and figure.blocks and figure.reach and not figure.penny:
            within = max(figure.reach, profile(figure.kit).range) + HAIR
            near = sorted(enemies, key=lambda enemy: gap_between(figure, enemy))[:MOST_OPTIONS]
            if not battle.rulings:
                near = [enemy for enemy in near if gap_between(figure, enemy) <= within]
            if found := [each[0] for enemy in near if (each := attacks_on(later, figure, enemy))]:
                best = max((each.outlook for each in found), key=lambda each: each.worth)
                chances.append(Threat(figure.id, kill_chance(best)))
    return PhasePreview(chances)


def _target(battle: Battle, command: Attack, figure: Figure, enemy: Figure) -> Target:
    seen = None if battle.floor else sighting(battle, figure, enemy)
    try:
        strike = prepare(battle, command.attackers, enemy, command.opportunity)
    except Refusal as refusal:
        shown = Target(enemy.id, None, str(refusal), seen, [], [])
    else:
        shown = Target(enemy.id, option_for(strike, command.attackers), "", seen, [], [])
    if command.target is not None and enemy.side != figure.side and figure.reach:
        shown.others = [each for each in _others(battle, command, enemy) if each != shown.attack]
        if shown.attack and len(command.attackers) == 1 and not command.opportunity:
            shown.team_ups = _team_ups(battle, command.attackers[0], enemy)
    return shown


def _others(battle: Battle, command: Attack, enemy: Figure) -> list[Option]:
    """The other choices of each attacker, with its partner's left as it was asked for."""
    found: list[Strike] = []
    for attacker in command.attackers:
        figure = battle.figures[attacker.figure]
        situation = situation_of(battle, figure, enemy, command.opportunity, attacker.toggles)
        choices = prospects(figure.kit, enemy.kit, enemy.blocks, situation, battle.rules)
        for plan, _ in choices[:MOST_OPTIONS]:
            changed = replace(attacker, uses=plan.uses, charge=plan.charge)
            team = [changed if each is attacker else each for each in command.attackers]
            with suppress(Refusal):
                found.append(prepare(battle, team, enemy, command.opportunity))
    options: list[Option] = []
    for strike in sorted(found, key=lambda each: -each.outlook.worth):
        if (option := option_for(strike, command.attackers)) not in options:
            options.append(option)
    return options


def _team_ups(battle: Battle, attacker: Attacker, enemy: Figure) -> list[Option]:
    figure, found = battle.figures[attacker.figure], []
    if battle.active == figure.side and battle.picks == 1:
        return []
    for partner in battle.figures:
        free = partner.blocks and partner.reach and not partner.penny
        if free and partner.side == figure.side and partner is not figure:
            team = (attacker, Attacker(partner.id, toggles=attacker.toggles))
            with suppress(Refusal):
                found.append((prepare(battle, team, enemy), team))
    found.sort(key=lambda each: -each[0].outlook.worth)
    return [option_for(strike, team) for strike, team in found[:MOST_OPTIONS]]
