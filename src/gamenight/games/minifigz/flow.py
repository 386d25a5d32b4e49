"""What follows every command, and a change of seats."""

from gamenight.core import Command, Context, Flow, Seat
from gamenight.games.minifigz.model.figures.roster import in_play, wants_warning
from gamenight.games.minifigz.model.moving.marching import carry_out_marches
from gamenight.games.minifigz.model.turns.goals import end_if_decided
from gamenight.games.minifigz.model.turns.held_attacks import land_held_attack
from gamenight.games.minifigz.model.turns.order import can_act, can_move, next_to_act, next_to_move
from gamenight.games.minifigz.state.battle import Battle, Brace


def follow_up(battle: Battle, seat: Seat, command: Command, ctx: Context) -> None:
    """Moves play on. A person's command also ends any pause or hurry of the bots.

    Nothing follows a command whose class sets `is_aside`, since it is no move in the game.
    """
    if getattr(command, "is_aside", False):
        return
    if seat.role != "bot":
        battle.paused = False
        battle.hurry = False
    play_on(battle, ctx)


def play_on(battle: Battle, ctx: Context) -> None:
    """Runs play on until someone must decide."""
    if battle.phase in ("setup", "over"):
        return
    while isinstance(battle.step, Brace):
        if wants_warning(battle.figures[battle.step.target]):
            return
        land_held_attack(battle, ctx, battle.step)
    if battle.step or battle.marches:
        carry_out_marches(battle, ctx)
    if battle.step or end_if_decided(battle, ctx):
        return
    if battle.phase == "choose" and battle.active not in in_play(battle):
        battle.phase = "initiative"
        battle.active = None
    if battle.phase == "move" and not can_move(battle, battle.active):
        next_to_move(battle, ctx)
    elif battle.phase == "attack" and not (battle.picks and can_act(battle, battle.active)):
        next_to_act(battle, ctx)


FLOW = Flow[Battle](follow_up=follow_up)


def reseat(battle: Battle, ctx: Context) -> None:
    """Opens a side whose player has left, and gives a newcomer the first open side."""
    seated = [seat.id for seat in ctx.seats]
    for side in battle.sides:
        if side.seat not in seated:
            side.seat = None
    for seat in seated:
        if seat not in battle.greeted and all(side.seat != seat for side in battle.sides):
            free = (side for side in battle.sides if side.seat is None and side.bot is None)
            if found := next(free, None):
                found.seat = seat
    battle.greeted = seated
