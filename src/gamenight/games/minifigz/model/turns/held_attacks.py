"""An attack that waits while its target decides whether to spend a power."""

from gamenight.core import EVERYONE, Context, Refusal
from gamenight.games.minifigz.model.attacking.combat import prepare, resolve
from gamenight.games.minifigz.model.moving.ramming import hold_ram, ram_on_the_floor
from gamenight.games.minifigz.state.battle import Battle, Brace, Figure


def land_held_attack(battle: Battle, ctx: Context, step: Brace) -> None:
    battle.step = step.retreat
    target = battle.figures[step.target]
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


def why_not_change_kit(battle: Battle, figure: Figure) -> str:
    """Why a figure must keep all it carries: a held attack names weapons by their places."""
    step = battle.step
    if isinstance(step, Brace) and any(each.figure == figure.id for each in step.attackers):
        return f"{figure.name} is in the middle of an attack."
    return ""
