"""Changing the size of the field."""

from msgspec.structs import replace

from gamenight.core import EVERYONE, Context
from gamenight.games.minifigz.model.figures.placing import on_field
from gamenight.games.minifigz.model.setup.deployment import fits_in_a_ring
from gamenight.games.minifigz.state.battle import Battle
from gamenight.games.minifigz.state.field import LONGEST_SIDE, Field

GROWTH = 4.0


def resized(field: Field, width: float, depth: float) -> Field:
    """The field at another size, about the same middle. Terrain that no longer fits is gone."""
    dx, dy = (width - field.width) / 2, (depth - field.depth) / 2
    moved = (replace(piece, x=piece.x + dx, y=piece.y + dy) for piece in field.pieces)
    pieces = tuple(piece for piece in moved if 0 <= piece.x <= width and 0 <= piece.y <= depth)
    bare = replace(field, width=width, depth=depth, pieces=pieces)
    return replace(bare, flag=on_field(bare, field.flag[0] + dx, field.flag[1] + dy, 0.0))


def resize(battle: Battle, width: float, depth: float) -> None:
    """Resizes the field. Figures keep their places in the terrain, as far as the edges allow."""
    old = battle.field
    battle.field = resized(old, width, depth)
    dx, dy = (width - old.width) / 2, (depth - old.depth) / 2
    for figure in battle.figures:
        figure.x, figure.y = on_field(battle.field, figure.x + dx, figure.y + dy, figure.radius)


def grow_to_fit(battle: Battle, ctx: Context) -> None:
    """Grows the field until three sides or more can line up out of each other's range."""
    if battle.floor or len(battle.sides) < 3 or all(side.placed for side in battle.sides):
        return
    width, depth = battle.field.width, battle.field.depth
    while not fits_in_a_ring(battle, width, depth) and min(width, depth) < LONGEST_SIDE:
        shorter = min(float(LONGEST_SIDE), min(width, depth) + GROWTH)
        width, depth = max(width, shorter), max(depth, shorter)
    if (width, depth) != (battle.field.width, battle.field.depth):
        resize(battle, width, depth)
        text = f"The field grows to {width:g}″ by {depth:g}″, so that the sides start out of range."
        ctx.tell(EVERYONE, text, kind="field", rule="setup")
