"""Losing blocks and falling: remains, spilt gadgets, thrown riders, and morale."""

from math import atan2, cos, sin

from gamenight.core import EVERYONE, Context, listed
from gamenight.games.minifigz.model.field.geometry import Point, tidy
from gamenight.games.minifigz.model.figures.placing import bases, on_field, room_near
from gamenight.games.minifigz.model.figures.roster import (
    base_of,
    dice_seat,
    put,
    real_dice,
    riders_of,
    roll_call,
    title,
)
from gamenight.games.minifigz.model.kits.gadgets import GADGETS
from gamenight.games.minifigz.model.kits.profile import BASE_RADIUS, profile
from gamenight.games.minifigz.state.battle import (
    MAX_DROPPED,
    SIDE_NAMES,
    Battle,
    Dropped,
    Figure,
    March,
)
from gamenight.games.minifigz.state.kit import Item

FLEES_ON = 2


def leave_item(battle: Battle, item: Item, by: Figure, angle: float | None = None) -> None:
    """Lays a gadget at the edge of a figure's base."""
    if battle.floor:
        return
    number = battle.next_id()
    # Its id scatters it, so that several do not lie on one spot.
    angle = number * 2.4 if angle is None else angle + (number % 3 - 1) * 0.4
    x, y = on_field(battle.field, by.x + by.radius * cos(angle), by.y + by.radius * sin(angle), 0.1)
    battle.dropped.append(Dropped(number, item, tidy(x), tidy(y)))
    del battle.dropped[:-MAX_DROPPED]


def dismount(battle: Battle, rider: Figure, towards: Point | None = None) -> None:
    rider.riding = None
    rider.radius = BASE_RADIUS[profile(rider.kit).kit.body]
    if rider.blocks and not battle.floor:
        facing = atan2(towards[1] - rider.y, towards[0] - rider.x) if towards else 0.0
        put(battle, rider, *room_near(battle.field, bases(battle), rider, rider.x, rider.y, facing))


def is_notable(figure: Figure) -> bool:
    kit = profile(figure.kit).kit
    return kit.hero or kit.leader or figure.big


def wound(battle: Battle, ctx: Context, figure: Figure, lost: int) -> None:
    """Takes blocks off. Call it after telling of the blow: a fall can have more to tell."""
    figure.blocks -= lost
    if figure.blocks or not lost:
        return
    figure.fell_with = lost
    figure.boost = None
    figure.charged = ()
    if figure.riding is not None:
        dismount(battle, figure)
    kit = profile(figure.kit).kit
    for item in kit.items:
        if GADGETS[item.gadget].kind != "worn":
            leave_item(battle, item, figure)
    if riders := riders_of(battle, figure):
        for rider in riders:
            dismount(battle, rider)
        if ctx.listening:
            verb = "is" if len(riders) == 1 else "are"
            ctx.tell(EVERYONE, f"{listed(map(title, riders))} {verb} on foot.", rule="mounts")
    if battle.rules.morale and (kit.hero or kit.leader) and battle.phase != "over":
        _check_morale(battle, ctx, figure)


def _check_morale(battle: Battle, ctx: Context, fallen: Figure) -> None:
    followers = [f for f in battle.figures if f.side == fallen.side and f.blocks and f.reach]
    if not followers:
        return
    side = SIDE_NAMES[fallen.side]
    names = roll_call([each.name for each in followers])
    what = f"{side}'s morale, with {fallen.name} down: one die each for {names}"
    seat = dice_seat(battle, fallen.side)
    if real_dice(battle):
        ctx.cue(f"{side} rolls for morale")
    faces = ctx.roll(6, len(followers), what[:300], seat, real=real_dice(battle))
    fleeing = [each for each, face in zip(followers, faces, strict=True) if face <= FLEES_ON]
    for figure in fleeing:
        figure.penny = True
        mover = base_of(battle, figure)
        if mover is not figure and mover.reach:
            continue  # A passenger cowers, but cannot turn the vehicle round.
        if battle.phase == "move":
            for each in (mover, *riders_of(battle, mover)):
                each.moved = True
        if not battle.floor:
            battle.marches = [march for march in battle.marches if march.figure != mover.id]
            battle.marches.append(March(mover.id, ram=False, fleeing=True))
    if ctx.listening:
        text = f"{title(fallen)} is down, but {side} holds firm."
        if fleeing:
            who = roll_call([each.name for each in fleeing])
            text = f"With {title(fallen)} down, {who} must flee a full move."
        ctx.tell(EVERYONE, text, kind="morale", rule="morale", story="beat")
