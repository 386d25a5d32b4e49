"""Refusing an imported battle that play could not have produced."""

from collections.abc import Iterator
from math import hypot

from gamenight.core import has_repeats
from gamenight.games.minifigz.model.armies.army import muster
from gamenight.games.minifigz.model.field.terrain import ground_of
from gamenight.games.minifigz.model.figures.placing import bases
from gamenight.games.minifigz.model.figures.roster import has_bots, in_play
from gamenight.games.minifigz.model.kits.gadgets import EVERYDAY_NAMES
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.model.moving.marching import open_opportunities
from gamenight.games.minifigz.model.turns.order import can_act, can_move
from gamenight.games.minifigz.state.battle import (
    MAX_AT_A_TABLE,
    Battle,
    Brace,
    Figure,
    Post,
    Retreat,
)

SLACK = 1e-4


def faults(battle: Battle) -> Iterator[str]:
    for part in (_references, _figures, _positions, _turn):
        yield from part(battle)


def _references(battle: Battle) -> Iterator[str]:
    if len(battle.figures) > MAX_AT_A_TABLE:
        yield f"it has more than {MAX_AT_A_TABLE} figures"
    step = battle.step
    sides = [*battle.ranking, *battle.order, battle.active, battle.winner]
    sides += [figure.side for figure in battle.figures]
    figures = [march.figure for march in battle.marches]
    figures += [each for ruling in battle.rulings for each in (ruling.figure, ruling.target)]
    for figure in battle.figures:
        figures += [*figure.charged, figure.riding or 0]
    if isinstance(step, Brace):
        figures += [step.target, *step.rammed, *(attacker.figure for attacker in step.attackers)]
        if step.rammed and step.target not in step.rammed:
            yield "a ram waits for a figure that is not in its way"
        step = step.retreat
    if step:
        sides += step.sides
        figures += [step.march.figure, *step.fled]
    if battle.floor and (step or battle.marches):
        yield "a figure is on its way somewhere, and the floor knows no positions"
    if any(side is not None and side >= len(battle.sides) for side in sides):
        yield "it names a side that does not exist"
    if any(figure >= len(battle.figures) for figure in figures):
        yield "it names a figure that does not exist"
    if has_repeats(battle.ranking) or has_repeats(battle.order):
        yield "a side has two places in the order"
    items = [dropped.item for dropped in battle.dropped]
    if any(item.called and EVERYDAY_NAMES.get(item.called) != item.gadget for item in items):
        yield "an item on the ground has a name that the game does not know"
    for number, side in enumerate(battle.sides):
        issued = sum(2 if kit.mounted else 1 for _, kit in muster(side.army)) if side.army else 0
        if issued != sum(figure.side == number for figure in battle.figures):
            yield "its figures do not match its armies"
    if battle.floor and has_bots(battle):
        yield "a bot plays on the floor"


def _figures(battle: Battle) -> Iterator[str]:
    for place, figure in enumerate(battle.figures):
        kit = profile(figure.kit).kit
        side = battle.sides[figure.side]
        if figure.id != place:
            yield "a figure is out of place"
        if kit.mounted or figure.blocks > kit.blocks or (figure.blocks and side.gave_up):
            yield "a figure does not match its kit or its side"
        if figure.riding is not None and not _rides_well(battle, figure):
            yield "a figure rides what cannot carry it"
        if figure.post and not _began_well(battle, figure, figure.post):
            yield "a figure began the battle as none could"


def _began_well(battle: Battle, figure: Figure, post: Post) -> bool:
    if post.riding is not None and post.riding >= len(battle.figures):
        return False
    mount = figure if post.riding is None else battle.figures[post.riding]
    return (
        battle.phase != "setup" and mount.side == figure.side and not profile(post.kit).kit.mounted
    )


def _rides_well(battle: Battle, rider: Figure) -> bool:
    mount = battle.figures[rider.riding or 0]
    return (
        bool(rider.blocks and mount.blocks)
        and mount.riding is None
        and mount.side == rider.side
        and (mount.x, mount.y) == (rider.x, rider.y)
        and sum(each.riding == mount.id for each in battle.figures) <= mount.seats
    )


def _positions(battle: Battle) -> Iterator[str]:
    if battle.floor:
        return
    ground = ground_of(battle.field)
    standing = bases(battle)
    for place, figure in enumerate(standing):
        x, y = figure.x, figure.y
        radius = figure.radius - SLACK
        if not ground.has_room(x, y, radius):
            yield "a figure stands in a wall or off the field"
        if any(hypot(o.x - x, o.y - y) < o.radius + radius for o in standing[:place]):
            yield "two figures overlap"


def _turn(battle: Battle) -> Iterator[str]:
    phase = battle.phase
    step = battle.step
    if phase in ("setup", "over") and (step or battle.marches):
        yield "something is waiting outside a battle"
    if phase not in ("setup", "over") and not step and (len(in_play(battle)) < 2 or battle.marches):
        yield "it should have moved on"
    if (battle.active is None) == (phase in ("choose", "move", "attack")):
        yield "it is nobody's go"
    if phase in ("choose", "move", "attack") and not battle.ranking:
        yield "initiative has not been rolled"
    if phase in ("move", "attack") and not step and battle.active not in battle.order:
        yield "the side to act is not in the order"
    if phase == "attack" and not step and not (battle.picks and can_act(battle, battle.active)):
        yield "the side to act has nobody left to select"
    if phase == "move" and not step and not can_move(battle, battle.active):
        yield "the side to move has nobody left to move"
    if isinstance(step, Retreat) and not (step.sides and open_opportunities(battle, step)):
        yield "a retreat waits for nobody"
