"""Making an attack, alone or as a team-up, and showing beforehand its exact odds."""

from contextlib import suppress
from string import digits

from msgspec.structs import replace

from gamenight.core import Chapter, Command, Context, Data, Offer, Refusal, Seat, refuse
from gamenight.games.minifigz.chapters.common import TARGET, Offers, per_occasion
from gamenight.games.minifigz.chapters.play.mounts import mounts_for
from gamenight.games.minifigz.model.attacking.combat import (
    MAX_OPTIONS,
    Strike,
    option_for,
    prepare,
    strike_or_hold,
)
from gamenight.games.minifigz.model.attacking.odds import prospects
from gamenight.games.minifigz.model.attacking.sight import sighting, situation_of
from gamenight.games.minifigz.model.attacking.switches import usual_toggles
from gamenight.games.minifigz.model.figures.roster import living, title
from gamenight.games.minifigz.model.permissions import must_run, why_not_fighting
from gamenight.games.minifigz.model.previews import AttackPreview, Option, Target
from gamenight.games.minifigz.model.turns.occasions import this_phase
from gamenight.games.minifigz.model.turns.order import (
    give_pennies,
    has_the_go,
    why_held_up,
    why_not_act,
    why_not_select,
)
from gamenight.games.minifigz.state.battle import Attacker, Attackers, Battle, Figure, FigureId

chapter = Chapter[Battle]()


class Attack(Command, omit_defaults=True):
    """Attacks `target` with one figure, or with two that team up. It is each one's action.

    Figures are `id`s in the view's `figures`, and attackers must be `ready`. The least is
    `{"attackers": [{"figure": 3}], "target": 9}`, which uses the best weapons, and throws the
    last only if nothing else reaches. A preview gives the exact odds, and with no `target` it
    covers every enemy and says why any cannot be attacked. It lists such a throw among `others`.

    `opportunity` is for the floor, where the rules cannot see a retreat.
    """

    attackers: Attackers
    target: FigureId | None = None
    opportunity: bool = False


def why_no_opportunities(battle: Battle) -> str:
    """Why nobody can call an opportunity attack. On the floor one may, even out of turn."""
    if not battle.floor:
        return "On the battlefield an opportunity attack is offered when someone retreats."
    if battle.phase not in ("move", "attack"):
        return "Nobody can be retreating now."
    return ""


def why_not_attack(battle: Battle, figures: list[Figure], command: Attack) -> str:
    if not command.opportunity:
        return why_not_act(battle, figures)
    if reason := why_no_opportunities(battle):
        return reason
    if len(figures) > 1:
        return "Only one figure makes an opportunity attack."
    return f"{title(figures[0])} has already acted this turn." if figures[0].penny else ""


def declare(battle: Battle, seat: Seat, command: Attack) -> Strike:
    """Readies an attack that may be made now, and spends the attackers' action on it."""
    figures = [living(battle, attacker.figure) for attacker in command.attackers]
    must_run(battle, seat, figures[0].side)
    refuse(
        why_not_fighting(battle) or why_held_up(battle) or why_not_attack(battle, figures, command)
    )
    if command.target is None:
        raise Refusal("Say whom to attack.")
    target = living(battle, command.target)
    strike = prepare(battle, command.attackers, target, command.opportunity)
    if not command.opportunity:
        give_pennies(battle, figures)
    return strike


@chapter.rule
def attack(battle: Battle, seat: Seat, command: Attack, ctx: Context) -> None:
    strike = declare(battle, seat, command)
    strike_or_hold(battle, ctx, strike, command.attackers, opportunity=command.opportunity)


@chapter.preview
def preview_attack(battle: Battle, seat: Seat, command: Attack) -> AttackPreview:
    figures = [living(battle, attacker.figure) for attacker in command.attackers]
    reason = why_not_attack(battle, figures, command)
    if battle.phase == "move" and not command.opportunity:
        battle = replace(battle, phase="attack")  # Show the charge that will count by then.
    if command.target is None:
        enemies = [each for each in battle.figures if each.blocks and each.side != figures[0].side]
    else:
        enemies = [living(battle, command.target)]
    targets = [_target(battle, command, figures[0], enemy) for enemy in enemies]
    return AttackPreview(targets, reason, [mount.id for mount in mounts_for(battle, figures[0])])


def _target(battle: Battle, command: Attack, figure: Figure, enemy: Figure) -> Target:
    seen = None if battle.floor else sighting(battle, figure, enemy)
    try:
        strike = prepare(battle, command.attackers, enemy, command.opportunity, may_disarm=False)
    except Refusal as refusal:
        shown = Target(enemy.id, None, str(refusal), seen, others=[], team_ups=[])
    else:
        option = option_for(strike, command.attackers)
        shown = Target(enemy.id, option, "", seen, others=[], team_ups=[])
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
        for plan, _ in choices[:MAX_OPTIONS]:
            changed = replace(attacker, uses=plan.uses, charge=plan.charge)
            team = [changed if each is attacker else each for each in command.attackers]
            with suppress(Refusal):
                found.append(prepare(battle, team, enemy, command.opportunity, may_disarm=False))
    options: list[Option] = []
    for strike in sorted(found, key=lambda each: -each.outlook.worth):
        if (option := option_for(strike, command.attackers)) not in options:
            options.append(option)
    return options


def _team_ups(battle: Battle, attacker: Attacker, enemy: Figure) -> list[Option]:
    """The attack with each partner who could join in, best first."""
    figure = battle.figures[attacker.figure]
    if battle.active == figure.side and battle.picks == 1:
        return []
    strikes = []
    for partner in _partners(battle, figure):
        team = (attacker, partner)
        with suppress(Refusal):
            strikes.append((prepare(battle, team, enemy, may_disarm=False), team))
    strikes.sort(key=lambda each: -each[0].outlook.worth)
    # On the floor the best may be nowhere near, so nobody is left off.
    shown = strikes if battle.floor else strikes[:MAX_OPTIONS]
    return [option_for(strike, team) for strike, team in shown]


def _partners(battle: Battle, figure: Figure) -> list[Attacker]:
    """Those with an action left. On the floor it is one of each sort, with its own switches."""
    free = [
        each
        for each in battle.figures
        if each.side == figure.side and each.blocks and each.reach and not each.penny
        if each is not figure
    ]
    if not battle.floor:
        return [Attacker(each.id) for each in free]
    sorts: dict[object, Figure] = {}
    for each in free:
        squad = each.name.rstrip(digits)
        sorts.setdefault((squad, each.kit, each.blocks, each.moved, each.riding, each.boost), each)
    return [Attacker(each.id, toggles=usual_toggles(each)) for each in sorts.values()]


_attack_offer = per_occasion(Offer.of(Attack, "Attack", Data("attackers", "Attackers"), TARGET))
_opportunity_offer = per_occasion(
    Offer.of(Attack, "Opportunity attack", Data("attackers", "Attacker"), TARGET, opportunity=True)
)


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    if not has_the_go(battle, seat):
        return ()
    found: Offers = ()
    if not why_not_select(battle):
        found += _attack_offer(this_phase(battle))
    if not why_no_opportunities(battle):
        found += _opportunity_offer(this_phase(battle))
    return found
