"""Bending the tape measure: a short path for a round base among discs and boxes.

The search is A* over corners that it discovers as it goes. It tries the straight line, and
only what blocks a line offers ways round itself, so an open field costs one test.
"""

from collections.abc import Sequence
from functools import lru_cache
from heapq import heappop, heappush
from math import atan2, hypot, sqrt
from typing import NamedTuple

from gamenight.games.minifigz.model.field.geometry import Point, Shape
from gamenight.games.minifigz.model.field.terrain import Ground

Disc = tuple[float, float, float]
"""x, y and radius."""
Obstacle = Disc | Shape

CLEARANCE = 0.03
BACK_OFF = 0.01
OVERSHOOT = 0.45
"""How far past its tangent a path runs before turning, in radii. Less would cut into the disc."""
MAX_TESTS = 160
GOAL = (0, 0)
"""The key of the goal. That of any other point is its obstacle and its number round it."""


class _Corner(NamedTuple):
    x: float
    y: float
    inches: float
    before: "_Corner | None"


@lru_cache(maxsize=256)
def _terrain(ground: Ground, radius: float) -> tuple[list[Disc], list[Shape]]:
    barriers = ground.barriers(radius)
    discs = [(shape.x, shape.y, shape.half_width) for shape in barriers if shape.round]
    return discs, [shape for shape in barriers if not shape.round]


def _first_in_the_way(
    discs: list[Disc], boxes: list[Shape], x: float, y: float, dx: float, dy: float
) -> tuple[float, Obstacle | None]:
    """The share of a segment that is free, and what ends it there, if anything."""
    first = 1.0
    found: Obstacle | None = None
    squared = dx * dx + dy * dy
    for disc in discs:
        cx, cy, radius = disc
        cx -= x
        cy -= y
        along = cx * dx + cy * dy
        if along > 0:
            off = cx * dy - cy * dx
            spread = radius * radius * squared - off * off
            if spread > 0 and (share := (along - sqrt(spread)) / squared) < first:
                first = share
                found = disc
    if boxes:
        length = sqrt(squared)
        for shape in boxes:
            if abs((shape.x - x) * dy - (shape.y - y) * dx) < shape.extent * length:
                span = shape.span(x, y, dx, dy)
                if span and span[0] < first and span[1] > 1e-9:
                    first = span[0]
                    found = shape
    return first, found


def _ways_round(obstacle: Obstacle, x: float, y: float) -> list[tuple[float, float, int]]:
    """Points to make for from (x, y), each with a number that is the same for like points."""
    if isinstance(obstacle, Shape):
        return [(px, py, n) for n, (px, py) in enumerate(obstacle.grown(CLEARANCE).corners())]
    cx, cy, radius = obstacle
    distance = hypot(cx - x, cy - y)
    ux, uy = (cx - x) / distance, (cy - y) / distance
    sin = min(1.0, (radius + CLEARANCE) / distance)
    cos = sqrt(1 - sin * sin)
    length = distance * cos + radius * OVERSHOOT
    ways = []
    for turn in (sin, -sin):
        px, py = x + (ux * cos - uy * turn) * length, y + (uy * cos + ux * turn) * length
        ways.append((px, py, int((atan2(py - cy, px - cx) + 4) * 2)))
    return ways


def _holds(obstacle: Obstacle, x: float, y: float) -> bool:
    if isinstance(obstacle, Shape):
        return obstacle.holds(x, y)
    cx, cy, radius = obstacle
    return hypot(cx - x, cy - y) < radius


def _up_to(corner: _Corner, goal: Point, share: float) -> list[Point]:
    """The corners that lead here, then as much of the line to the goal as is free."""
    path: list[Point] = []
    dx, dy = goal[0] - corner.x, goal[1] - corner.y
    if share >= 1:
        path.append(goal)
    elif (share := share - BACK_OFF / hypot(dx, dy)) > 0:
        path.append((corner.x + dx * share, corner.y + dy * share))
    while corner.before:
        path.append((corner.x, corner.y))
        corner = corner.before
    return path[::-1]


def find_path(
    ground: Ground, radius: float, bases: Sequence[Disc], start: Point, goal: Point
) -> tuple[list[Point], bool]:
    """The points after `start`, and whether they get to `goal` or up to what stands on it.

    `bases` already include the mover's radius. With no way through, it gets as near as it can.
    """
    trees, boxes = _terrain(ground, radius)
    discs = [*bases, *trees]
    goal_x, goal_y = goal
    right, bottom = ground.width - radius, ground.depth - radius
    root = _Corner(start[0], start[1], 0.0, None)
    # Each line to try: its estimate, a tie-breaker, its end (x, y), its start, and its end's key.
    frontier: list[tuple[float, int, float, float, _Corner, tuple[int, int]]] = []
    frontier.append((0.0, 0, goal_x, goal_y, root, GOAL))
    reached: set[tuple[int, int]] = set()
    tried: set[tuple[float, float, int]] = set()
    nearest = root
    nearest_share = 0.0
    nearest_miss = 1e9
    count = 0
    tests = 0
    while frontier and tests < MAX_TESTS:
        _, _, x, y, corner, key = heappop(frontier)
        if key in reached:
            continue
        tests += 1
        from_x, from_y, inches, _ = corner
        share, obstacle = _first_in_the_way(discs, boxes, from_x, from_y, x - from_x, y - from_y)
        if key is GOAL:
            if obstacle is None or _holds(obstacle, x, y):
                return _up_to(corner, goal, share), True
            if (miss := (1 - share) * hypot(x - from_x, y - from_y) + inches / 20) < nearest_miss:
                nearest = corner
                nearest_share = share
                nearest_miss = miss
        if obstacle is None:
            reached.add(key)
            inches += hypot(x - from_x, y - from_y)
            count += 1
            estimate = inches + hypot(goal_x - x, goal_y - y)
            heappush(frontier, (estimate, count, *goal, _Corner(x, y, inches, corner), GOAL))
        elif (attempt := (from_x, from_y, id(obstacle))) not in tried:
            tried.add(attempt)
            for x, y, number in _ways_round(obstacle, from_x, from_y):
                if radius <= x <= right and radius <= y <= bottom:
                    count += 1
                    estimate = hypot(x - from_x, y - from_y) + hypot(goal_x - x, goal_y - y)
                    key = (id(obstacle), number)
                    heappush(frontier, (inches + estimate, count, x, y, corner, key))
    return _up_to(nearest, goal, nearest_share), False
