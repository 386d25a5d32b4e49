"""An attack whose dice the players read for themselves: what to roll, and how it ended."""

from typing import get_args

from msgspec.structs import replace

from gamenight.core import (
    Chapter,
    Choice,
    Command,
    Context,
    Data,
    Offer,
    Pick,
    Refusal,
    Seat,
    counted,
    refuse,
)
from gamenight.games.minifigz.chapters.common import TARGET, Offers, per_occasion
from gamenight.games.minifigz.chapters.play.attacking import Attack, declare, preview_attack
from gamenight.games.minifigz.model.attacking.calls import call_for
from gamenight.games.minifigz.model.attacking.combat import (
    Strike,
    armor_value,
    land,
    prepare,
    tell_attack,
    terms_of,
)
from gamenight.games.minifigz.model.attacking.odds import kill_chance
from gamenight.games.minifigz.model.attacking.switches import settled, usual_toggles
from gamenight.games.minifigz.model.figures.roster import living, title
from gamenight.games.minifigz.model.log_data import Attacked
from gamenight.games.minifigz.model.previews import Call, CalledPreview, Ending, Result
from gamenight.games.minifigz.model.turns.occasions import this_phase
from gamenight.games.minifigz.model.turns.order import has_the_go, why_not_select
from gamenight.games.minifigz.state.battle import Attackers, Battle, Blocks, FigureId

chapter = Chapter[Battle]()


class ReportAttack(Command, omit_defaults=True):
    """On the floor: says how an attack ended, for players who read their own dice.

    `attackers`, `target` and `opportunity` are as in an `Attack`, except that a shooter with no
    `toggles` shoots from afar. A target that `survived` may have `blocks_lost`. A preview needs no
    `result`: it says what to roll, and lists the endings that the dice allow.
    """

    attackers: Attackers
    target: FigureId
    opportunity: bool = False
    result: Result | None = None
    blocks_lost: Blocks = 0


def _as_attack(battle: Battle, command: ReportAttack) -> Attack:
    if not battle.floor:
        raise Refusal("On the battlefield the table reads the dice.")
    attackers = tuple(
        each
        if each.toggles or command.opportunity
        else replace(each, toggles=usual_toggles(living(battle, each.figure)))
        for each in command.attackers
    )
    return Attack(attackers, command.target, command.opportunity)


def _call(battle: Battle, strike: Strike) -> Call:
    names = [figure.name for figure in strike.figures]
    target = strike.target
    return call_for(strike.plans, names, armor_value(target), target.blocks, battle.rules)


@chapter.preview
def preview_report_attack(battle: Battle, seat: Seat, command: ReportAttack) -> CalledPreview:
    attack = _as_attack(battle, command)
    shown = preview_attack(battle, seat, attack)
    [aimed] = shown.targets
    target = battle.figures[command.target]
    call = None
    if aimed.attack:
        call = _call(battle, prepare(battle, attack.attackers, target, attack.opportunity))
    toggles = [
        settled(battle, battle.figures[each.figure], target, each.toggles)
        for each in attack.attackers
    ]
    return CalledPreview(aimed, call, toggles, shown.why_not)


def why_not_end_so(call: Call, ending: Ending) -> str:
    if ending in call.endings:
        return ""
    if ending.result == "missed" and not ending.blocks_lost:
        return "That attack cannot miss."
    if ending.result == "down":
        return "No roll of that attack knocks the target down."
    loss = counted(ending.blocks_lost, "block")
    return f"No roll of that attack ends as “{ending.result}” with {loss} lost."


@chapter.rule
def report_attack(battle: Battle, seat: Seat, command: ReportAttack, ctx: Context) -> None:
    if command.result is None:
        raise Refusal("Say how the attack ended: missed, survived or down.")
    strike = declare(battle, seat, _as_attack(battle, command))
    target = strike.target
    lost = target.blocks if command.result == "down" else command.blocks_lost
    refuse(why_not_end_so(_call(battle, strike), Ending(command.result, lost)))
    harm = f"loses {counted(lost, 'block')}" if lost else "is unhurt"
    words = {
        "missed": "a miss.",
        "survived": f"a hit. {title(target)} {harm}.",
        "down": f"a hit. {title(target)} falls.",
    }
    attacked = Attacked(
        attackers=[figure.id for figure in strike.figures],
        target=target.id,
        swings=[],
        damage=0,
        armor=armor_value(target),
        blocks_lost=lost,
        killed=command.result == "down",
        opportunity=command.opportunity,
        chance=kill_chance(strike.outlook),
        reported=command.result,
    )
    terms = terms_of(strike)
    tell_attack(battle, ctx, strike, terms, attacked, words[command.result])
    land(battle, ctx, strike, terms, lost)


_BLANKS = (
    Data("attackers", "Attackers"),
    TARGET,
    Pick("result", "Result", [Choice(each, each.title()) for each in get_args(Result)]),
)
_attack_offer = per_occasion(Offer.of(ReportAttack, "Report an attack", *_BLANKS))
_opportunity_offer = per_occasion(
    Offer.of(ReportAttack, "Report an opportunity attack", *_BLANKS, opportunity=True)
)


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    if not battle.floor or not has_the_go(battle, seat):
        return ()
    found = () if why_not_select(battle) else _attack_offer(this_phase(battle))
    return found + _opportunity_offer(this_phase(battle))
