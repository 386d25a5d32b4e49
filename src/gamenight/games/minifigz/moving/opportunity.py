"""Answering a retreat, by hand or by standing orders."""

from gamenight.core import EVERYONE, Chapter, Context, Refusal, Seat
from gamenight.games.minifigz.attacking.combat import (
    MOST_OPTIONS,
    Strike,
    attacks_on,
    option_for,
    prepare,
)
from gamenight.games.minifigz.commands import LetGo, OpportunityAttack, SetOrders
from gamenight.games.minifigz.figures.roster import title
from gamenight.games.minifigz.moving.marching import next_side, open_opportunities, take_opportunity
from gamenight.games.minifigz.permissions import must_own, must_run
from gamenight.games.minifigz.shown import OpportunityPreview
from gamenight.games.minifigz.state import SIDE_NAMES, Battle, Retreat
from gamenight.games.minifigz.turns.flow import settle

CHAPTER = Chapter[Battle]()
ORDERS = {
    "ask": "decides on each opportunity attack",
    "always": "takes every opportunity attack",
    "never": "passes up every opportunity attack",
}


def _retreat(battle: Battle, step: int) -> Retreat:
    if not isinstance(battle.step, Retreat) or battle.step.id != step:
        raise Refusal("That opportunity has passed.")
    return battle.step


@CHAPTER.rule
def opportunity_attack(
    battle: Battle, seat: Seat, command: OpportunityAttack, ctx: Context
) -> None:
    step, attacker = _retreat(battle, command.step), command.attacker
    must_run(battle, seat, step.sides[0])
    strikes = [
        strike
        for strike in open_opportunities(battle, step)
        if command.target in (None, strike.target.id)
        and (attacker is None or attacker.figure == strike.figures[0].id)
    ]
    if not strikes:
        raise Refusal("That figure has no opportunity attack on that target.")
    strike = prepare(battle, [attacker], strikes[0].target, True) if attacker else strikes[0]
    take_opportunity(battle, ctx, step, strike)
    ctx.carry_on()
    settle(battle, seat, ctx)


@CHAPTER.preview
def preview_opportunity(
    battle: Battle, seat: Seat, command: OpportunityAttack
) -> OpportunityPreview:
    strikes = open_opportunities(battle, _retreat(battle, command.step))
    if command.attacker:
        strikes = [
            Strike(figures, (plan,), target, chances)
            for figures, _, target, _ in strikes
            if figures[0].id == command.attacker.figure and command.target in (None, target.id)
            for plan, chances in attacks_on(battle, figures[0], target, fleeing=True)[:MOST_OPTIONS]
        ]
    return OpportunityPreview([option_for(strike) for strike in strikes])


@CHAPTER.rule
def let_go(battle: Battle, seat: Seat, command: LetGo, ctx: Context) -> None:
    step = _retreat(battle, command.step)
    must_run(battle, seat, step.sides[0], or_host=True)
    text = f"{SIDE_NAMES[step.sides[0]]} lets {title(battle.figures[step.march.figure])} go."
    ctx.tell(EVERYONE, text, rule="opportunity")
    next_side(battle, step)
    ctx.carry_on()
    settle(battle, seat, ctx)


@CHAPTER.rule
def set_orders(battle: Battle, seat: Seat, command: SetOrders, ctx: Context) -> None:
    must_own(battle, seat, command.side).orders = command.orders
    text = f"From now on {SIDE_NAMES[command.side]} {ORDERS[command.orders]}."
    ctx.tell(EVERYONE, text, rule="opportunity")
    settle(battle, seat, ctx)
