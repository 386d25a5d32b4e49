"""Lining sides up just out of range."""

from math import cos, pi, sin, tan

from gamenight.core import Refusal
from gamenight.games.minifigz.field.geometry import Point
from gamenight.games.minifigz.field.placing import (
    NEARBY,
    bases,
    free_spots,
    has_room,
    on_field,
    room_near,
    spiral,
)
from gamenight.games.minifigz.field.terrain import Field
from gamenight.games.minifigz.figures.profile import profile
from gamenight.games.minifigz.figures.roster import put
from gamenight.games.minifigz.state import Battle, Figure

ELBOW_ROOM = 0.7
LEAST_GAP = 8.0
FULLEST = 0.4
"""The most of a field that the squares under the bases may cover."""


def deploy(battle: Battle, sides: list[int]) -> None:
    """Lines face the middle from evenly round it, as far apart as the longest range and an inch."""
    field, count = battle.field, len(battle.sides)
    everyone = bases(battle)
    if sum(4 * figure.radius**2 for figure in everyone) > FULLEST * field.width * field.depth:
        raise Refusal(f"The field is too small for {len(everyone)} figures: make it bigger first.")
    ranges = (max(profile(figure.kit).range, figure.reach) for figure in battle.figures)
    gap = max(LEAST_GAP, max(ranges, default=0) + 1.0)
    frontage = field.depth - 4 if count == 2 else min(field.width, field.depth) / count * 1.2
    lines = [_ranks([f for f in everyone if f.side == side], frontage) for side in range(count)]
    wing = max((abs(across) for slots, _ in lines for _, across, _ in slots), default=0.0)
    front = gap / 2 / sin(pi / count) + (wing / tan(pi / count) if count > 2 else 0)
    placed = [figure for figure in everyone if figure.side not in sides]
    for side in sides:
        facing = pi + 2 * pi * side / count + (pi / 4 if count == 4 else 0)
        out_x, out_y = cos(facing), sin(facing)
        slots, deep = lines[side]
        edge = min(field.width / (abs(out_x) + 1e-9), field.depth / (abs(out_y) + 1e-9)) / 2
        line = max(1.0, min(front, edge - deep))
        for figure, across, back in slots:
            x = field.width / 2 + out_x * (line + back) - out_y * across
            y = field.depth / 2 + out_y * (line + back) + out_x * across
            x, y = on_field(field, round(x, 2), round(y, 2), figure.radius)
            if not has_room(field, placed, figure, x, y):
                x, y = _room_behind(field, placed, figure, x, y, facing)
            put(battle, figure, x, y)
            placed.append(figure)


def _room_behind(
    field: Field, placed: list[Figure], figure: Figure, x: float, y: float, facing: float
) -> Point:
    """Stepping back from terrain keeps a figure out of range, where stepping forward might not."""
    for spot in free_spots(field, placed, figure, spiral(x, y, NEARBY, facing)):
        if (spot[0] - x) * cos(facing) + (spot[1] - y) * sin(facing) > -0.1:
            return spot
    return room_near(field, placed, figure, x, y, facing)


def _ranks(
    figures: list[Figure], frontage: float
) -> tuple[list[tuple[Figure, float, float]], float]:
    """Each figure's offset across and behind the line, filled from the middle; and the depth."""
    slots = []
    left = right = back = deepest = 0.0
    for figure in figures:
        width = 2 * figure.radius + ELBOW_ROOM
        if right and left + right + width > frontage:
            left, right, back, deepest = 0.0, 0.0, back + deepest, 0.0
        if not right:
            across, left, right = 0.0, width / 2, width / 2
        elif right <= left:
            across, right = right + width / 2, right + width
        else:
            across, left = -left - width / 2, left + width
        deepest = max(deepest, width)
        slots.append((figure, across, back + figure.radius))
    return slots, back + deepest
