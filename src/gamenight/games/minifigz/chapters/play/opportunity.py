"""Answering a retreat, by hand or by standing orders."""

from functools import cache, partial

from gamenight.core import (
    EVERYONE,
    Chapter,
    Choice,
    Command,
    Context,
    Offer,
    Pick,
    Refusal,
    Seat,
    Wait,
)
from gamenight.games.minifigz.chapters.common import MENU, Offers, side_blank
from gamenight.games.minifigz.model.attacking.combat import (
    MAX_OPTIONS,
    Strike,
    attacks_on,
    option_for,
    prepare,
)
from gamenight.games.minifigz.model.figures.roster import title
from gamenight.games.minifigz.model.moving.marching import (
    next_side,
    open_opportunities,
    take_opportunity,
)
from gamenight.games.minifigz.model.permissions import must_own, must_run, runs, sides_owned
from gamenight.games.minifigz.model.previews import OpportunityPreview
from gamenight.games.minifigz.model.turns.occasions import this_step
from gamenight.games.minifigz.model.turns.waiting import wait_for
from gamenight.games.minifigz.state.battle import (
    SIDE_NAMES,
    Attacker,
    Battle,
    Count,
    FigureId,
    Orders,
    Retreat,
    SideId,
)

chapter = Chapter[Battle]()
ORDERS = {
    "ask": "is asked each time an enemy runs away",
    "always": "strikes at every enemy that runs away",
    "never": "lets enemies run away",
}


def _retreat(battle: Battle, step: int) -> Retreat:
    if not isinstance(battle.step, Retreat) or battle.step.id != step:
        raise Refusal("That opportunity has passed.")
    return battle.step


class OpportunityAttack(Command, omit_defaults=True):
    """Strikes at a figure that is retreating. It is the attacker's action for the turn.

    `step` is the `id` of the view's `step`, whose `attackers` may strike. With no `attacker` the
    side takes its best chance. `target` picks between a mount and its riders, by figure `id`.
    """

    step: Count
    attacker: Attacker | None = None
    target: FigureId | None = None


@chapter.rule
def opportunity_attack(
    battle: Battle, seat: Seat, command: OpportunityAttack, ctx: Context
) -> None:
    step = _retreat(battle, command.step)
    must_run(battle, seat, step.sides[0])
    strikes = _strikes_meant(battle, step, command)
    if not strikes:
        raise Refusal("That figure has no opportunity attack on that target.")
    strike = strikes[0]
    if command.attacker:
        strike = prepare(battle, [command.attacker], strike.target, fleeing=True)
    take_opportunity(battle, ctx, step, strike)
    ctx.carry_on()


def _strikes_meant(battle: Battle, step: Retreat, command: OpportunityAttack) -> list[Strike]:
    return [
        strike
        for strike in open_opportunities(battle, step)
        if command.target in (None, strike.target.id)
        and (command.attacker is None or command.attacker.figure == strike.figures[0].id)
    ]


@chapter.preview
def preview_opportunity(
    battle: Battle, seat: Seat, command: OpportunityAttack
) -> OpportunityPreview:
    step = _retreat(battle, command.step)
    if command.attacker is None:
        return OpportunityPreview([option_for(each) for each in open_opportunities(battle, step)])
    options = []
    for figures, _, target, _ in _strikes_meant(battle, step, command):
        for plan, chances in attacks_on(battle, figures[0], target, fleeing=True)[:MAX_OPTIONS]:
            options.append(option_for(Strike(figures, (plan,), target, chances)))
    return OpportunityPreview(options)


class LetGo(Command):
    """Passes up an opportunity attack. `step` is the `id` of the view's `step`."""

    step: Count


@chapter.rule
def let_go(battle: Battle, seat: Seat, command: LetGo, ctx: Context) -> None:
    step = _retreat(battle, command.step)
    must_run(battle, seat, step.sides[0], or_host=True)
    text = f"{SIDE_NAMES[step.sides[0]]} lets {title(battle.figures[step.march.figure])} go."
    ctx.tell(EVERYONE, text, rule="opportunity")
    next_side(battle, step)
    ctx.carry_on()


class SetOrders(Command):
    """Sets whether a side is asked about each opportunity attack, or always or never takes it.

    `side` is a place in the view's `sides`.
    """

    side: SideId
    orders: Orders


@chapter.rule
def set_orders(battle: Battle, seat: Seat, command: SetOrders, ctx: Context) -> None:
    side = must_own(battle, seat, command.side)
    side.orders = command.orders
    text = f"From now on {SIDE_NAMES[command.side]} {ORDERS[command.orders]}."
    ctx.tell(EVERYONE, text, rule="opportunity")


@cache
def _orders_offer(sides: tuple[int, ...]) -> Offers:
    if not sides:
        return ()
    orders = Pick(
        "orders", "Strike at enemies who run away", [Choice(each, each.title()) for each in ORDERS]
    )
    return (Offer.of(SetOrders, "Standing orders", side_blank(sides), orders, menu=MENU),)


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    if battle.floor:  # Nobody is seen to retreat there.
        return ()
    found = _orders_offer(sides_owned(battle, seat))
    step = battle.step
    if isinstance(step, Retreat) and runs(battle, seat, battle.sides[step.sides[0]]):
        answer = partial(Offer.of, step=step.id, answers=this_step(step))
        found += (
            answer(OpportunityAttack, "Make an opportunity attack"),
            answer(LetGo, "Let it go"),
        )
    return found


@chapter.waits()
def waits(battle: Battle) -> list[Wait]:
    step = battle.step
    if not isinstance(step, Retreat):
        return []
    return wait_for(battle, step.sides[0], this_step(step), LetGo(step.id))
