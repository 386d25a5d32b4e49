"""Whose go it is, and how play moves on after each command."""

from gamenight.core import EVERYONE, Context, Refusal, Seat
from gamenight.games.minifigz.attacking.combat import prepare, resolve
from gamenight.games.minifigz.figures.roster import base_of, in_play, title, wants_warning
from gamenight.games.minifigz.moving.marching import carry_out_marches
from gamenight.games.minifigz.moving.ramming import hold_ram, ram_on_the_floor
from gamenight.games.minifigz.permissions import must_be_fighting
from gamenight.games.minifigz.state import SIDE_NAMES, Battle, Brace, Figure, Retreat
from gamenight.games.minifigz.turns.goals import end_if_decided, score_turn

PICKS = 2


def answering_side(battle: Battle) -> int | None:
    """The side that an interrupt waits for or, with none, the side whose go it is."""
    step = battle.step
    if step is None:
        return battle.active
    return step.sides[0] if isinstance(step, Retreat) else battle.figures[step.target].side


def is_ready(battle: Battle, figure: Figure) -> bool:
    """Whether a figure can be selected now. A steed's second phase is its rider's."""
    if figure.side != battle.active or not figure.blocks or battle.step:
        return False
    if battle.phase == "move":
        return not base_of(battle, figure).moved
    return battle.phase == "attack" and not figure.penny and figure.reach > 0


def why_not_now(battle: Battle, side: int) -> str:
    """Why a side cannot move or act, if it cannot."""
    if battle.step:
        waits = "an opportunity attack" if isinstance(battle.step, Retreat) else "a defender"
        return f"Play is waiting for {waits}."
    if battle.phase not in ("move", "attack"):
        return {
            "setup": "The battle has not started.",
            "over": "The battle is over.",
            "initiative": "Roll initiative first.",
        }.get(battle.phase, "The winner of the initiative has yet to choose.")
    if battle.active is not None and side != battle.active:
        return f"It is {SIDE_NAMES[battle.active]}'s go."
    return ""


def why_not_act(battle: Battle, figures: list[Figure]) -> str:
    """Why these figures cannot be selected for a second-phase action, if they cannot."""
    if reason := why_not_now(battle, figures[0].side):
        return reason
    if battle.phase != "attack":
        return "That has to wait for Mostly Attacking."
    for figure in figures:
        if figure.penny:
            return f"{title(figure)} already has a penny."
        if not figure.reach:
            return f"{title(figure)} only carries: it acts through a rider."
    if len(figures) > battle.picks:
        return f"{SIDE_NAMES[figures[0].side]} can select only {battle.picks} more this go."
    return ""


def select(battle: Battle, figures: list[Figure]) -> None:
    """Spend the figures' second-phase action."""
    if reason := why_not_act(battle, figures):
        raise Refusal(reason)
    give_pennies(battle, figures)


def give_pennies(battle: Battle, figures: list[Figure]) -> None:
    for figure in figures:
        figure.penny = True
    battle.picks -= len(figures)


def must_be_free(battle: Battle) -> None:
    must_be_fighting(battle)
    if battle.step:
        raise Refusal(why_not_now(battle, 0))


def settle(battle: Battle, seat: Seat, ctx: Context) -> None:
    """Ends every command that could change who acts: runs play on until someone must decide."""
    if seat.role != "bot":
        battle.paused = battle.hurry = False
    if battle.phase in ("setup", "over"):
        return
    while isinstance(step := battle.step, Brace):
        if wants_warning(battle.figures[step.target]):
            return
        land_held_attack(battle, ctx, step)
    if battle.step or battle.marches:
        carry_out_marches(battle, ctx)
    if battle.step or end_if_decided(battle, ctx):
        return
    if battle.phase == "choose" and battle.active not in in_play(battle):
        battle.phase, battle.active = "initiative", None
    if battle.phase == "move" and not can_move(battle, battle.active):
        next_to_move(battle, ctx)
    elif battle.phase == "attack" and not (battle.picks and can_act(battle, battle.active)):
        next_to_act(battle, ctx)


def land_held_attack(battle: Battle, ctx: Context, step: Brace) -> None:
    battle.step, target = step.retreat, battle.figures[step.target]
    if step.rammed:  # On the field its march is still to be carried out.
        rammer = battle.figures[step.attackers[0].figure]
        if not hold_ram(battle, ctx, rammer, step.rammed, step.target) and battle.floor:
            ram_on_the_floor(battle, ctx, rammer, step.rammed)
        return
    try:
        strike = prepare(battle, step.attackers, target, step.opportunity)
    except Refusal as refusal:  # Something was dropped or corrected during the wait.
        ctx.tell(EVERYONE, f"The attack comes to nothing. {refusal}", rule="attacking")
        return
    if target.blocks:
        resolve(battle, ctx, strike, step.opportunity)


def _unlisted(battle: Battle, side: int | None) -> bool:
    """A side on the floor with no army entered. It says for itself when it has finished."""
    return battle.floor and side in battle.order and battle.sides[side].army is None


def can_move(battle: Battle, side: int | None) -> bool:
    for figure in battle.figures:
        if figure.side == side and figure.blocks and not figure.moved and figure.riding is None:
            return figure.reach > 0 or side in in_play(battle)
    return _unlisted(battle, side)


def can_act(battle: Battle, side: int | None) -> bool:
    for figure in battle.figures:
        if figure.side == side and figure.blocks and not figure.penny and figure.reach:
            return True
    return _unlisted(battle, side)


def order_for(battle: Battle, winner_first: bool) -> list[int]:
    """The winner of the initiative goes first or last, and the rest by their rolls."""
    winner, *rest = battle.ranking
    playing = in_play(battle)
    return [s for s in ([winner, *rest] if winner_first else [*rest, winner]) if s in playing]


def _place_after_active(battle: Battle) -> int:
    return battle.order.index(battle.active) + 1 if battle.active in battle.order else 0


def next_to_move(battle: Battle, ctx: Context) -> None:
    for side in battle.order[_place_after_active(battle) :]:
        if can_move(battle, side):
            battle.active = side
            return
    battle.phase, battle.active = "attack", None
    battle.order = order_for(battle, battle.attack_first)
    ctx.tell(EVERYONE, "Mostly Attacking begins.", kind="phase", rule="actions")
    next_to_act(battle, ctx)


def next_to_act(battle: Battle, ctx: Context) -> None:
    place = _place_after_active(battle)
    for side in battle.order[place:] + battle.order[:place]:
        if can_act(battle, side):
            battle.active, battle.picks = side, PICKS
            return
    if not score_turn(battle, ctx):
        begin_turn(battle, battle.turn + 1)
        if ctx.listening:
            ctx.tell(EVERYONE, f"Turn {battle.turn} begins.", kind="turn", rule="initiative")


def begin_turn(battle: Battle, turn: int) -> None:
    battle.turn, battle.phase, battle.active, battle.picks = turn, "initiative", None, 0
    battle.order, battle.ranking, battle.rulings = [], [], []
    for figure in battle.figures:
        figure.penny = figure.moved = False
        figure.charged = ()
