"""A flier's path: straight over terrain and figures, to a place where its base fits."""

from math import atan2, cos, hypot, pi, sin

from gamenight.games.minifigz.model.field.geometry import Point, crossed, cut, length_of
from gamenight.games.minifigz.model.field.paths import BACK_OFF, Disc
from gamenight.games.minifigz.model.field.terrain import Ground

SEARCH_STEP = 0.1
PLACES_ROUND_A_FIGURE = 16


def _can_land(ground: Ground, radius: float, bases: list[Disc], spot: Point) -> bool:
    x, y = spot
    return ground.has_room(x, y, radius) and all(
        hypot(their_x - x, their_y - y) >= apart for their_x, their_y, apart in bases
    )


def landing_near(
    ground: Ground, radius: float, bases: list[Disc], start: Point, goal: Point
) -> Point:
    """The goal or, if a figure is on it, the nearest place beside that one with no wall between.

    `bases` already include the flier's radius.
    """
    for x, y, apart in bases:
        if hypot(goal[0] - x, goal[1] - y) < apart:
            facing = atan2(start[1] - y, start[0] - x)
            for step in range(PLACES_ROUND_A_FIGURE):
                turns = (step + 1) // 2 * (1 if step % 2 else -1) / PLACES_ROUND_A_FIGURE
                angle = facing + 2 * pi * turns
                dx, dy = (apart + BACK_OFF) * cos(angle), (apart + BACK_OFF) * sin(angle)
                spot = (x + dx, y + dy)
                is_free = _can_land(ground, radius, bases, spot)
                if is_free and not crossed(ground.solid, x, y, dx, dy):
                    return spot
    return goal


def inches_flown(
    ground: Ground, radius: float, bases: list[Disc], path: list[Point], limit: float
) -> float:
    """How far along a path the last place to land is, within `limit`."""
    inches = min(limit, length_of(path))
    while inches > 0 and not _can_land(ground, radius, bases, cut(path, inches)[-1]):
        inches -= SEARCH_STEP
    return max(0.0, inches)
