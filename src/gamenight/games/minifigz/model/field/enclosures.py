"""Whether any way at all leads to the flag, however long and winding.

Barriers that touch, the field's edges among them, close into rings. Two places are joined unless
one of those rings has the one inside it and the other outside.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, hypot, pi, sin

from gamenight.games.minifigz.model.field.geometry import Point, Shape, box
from gamenight.games.minifigz.model.field.terrain import FLAG_RADIUS, ground_of
from gamenight.games.minifigz.state.field import Field

Loop = list[Point]
TRIED_ROUND_THE_FLAG = 48


@lru_cache(maxsize=1024)
def can_reach_flag(field: Field, spot: Point, radius: float) -> bool:
    return _region(_rings(field, radius), spot) in _regions_at_flag(field, radius)


def can_land_at_flag(field: Field, radius: float) -> bool:
    return bool(_regions_at_flag(field, radius))


@lru_cache(maxsize=64)
def _regions_at_flag(field: Field, radius: float) -> set[tuple[bool, ...]]:
    x, y = field.flag
    ground = ground_of(field)
    angles = [2 * pi * step / TRIED_ROUND_THE_FLAG for step in range(TRIED_ROUND_THE_FLAG)]
    spots = (
        (x + FLAG_RADIUS * share * cos(angle), y + FLAG_RADIUS * share * sin(angle))
        for share in (0.1, 0.4, 0.7, 0.99)
        for angle in angles
    )
    rings = _rings(field, radius)
    return {_region(rings, spot) for spot in spots if ground.has_room(*spot, radius)}


def _region(rings: list[Loop], spot: Point) -> tuple[bool, ...]:
    return tuple(_encloses(ring, *spot) for ring in rings)


def _encloses(ring: Loop, x: float, y: float) -> bool:
    inside = False
    from_x, from_y = ring[-1]
    for to_x, to_y in ring:
        if (from_y > y) != (to_y > y):
            crosses_at = from_x + (to_x - from_x) * (y - from_y) / (to_y - from_y)
            if x < crosses_at:
                inside = not inside
        from_x, from_y = to_x, to_y
    return inside


@lru_cache(maxsize=64)
def _rings(field: Field, radius: float) -> list[Loop]:
    """Spreads from barrier to touching barrier. Meeting one a second time closes a ring."""
    waiting = [*_edges(field, radius), *ground_of(field).barriers(radius)]
    rings = []
    while waiting:
        first = waiting.pop()
        reached = [(first, [(first.x, first.y)])]
        while reached:
            shape, trail = reached.pop(0)
            for other, other_trail in reached:
                if joint := _shared_point(shape, other):
                    rings.append([*trail, joint, *reversed(other_trail)])
            for other in list(waiting):
                if joint := _shared_point(shape, other):
                    waiting.remove(other)
                    reached.append((other, [*trail, joint, (other.x, other.y)]))
    return rings


def _edges(field: Field, radius: float) -> Iterator[Shape]:
    width, depth = field.width, field.depth
    for x in (0, width):
        yield box(x, depth / 2, 2 * radius, depth, 0)
    for y in (0, depth):
        yield box(width / 2, y, width, 2 * radius, 0)


def _shared_point(one: Shape, other: Shape) -> Point | None:
    apart = hypot(one.x - other.x, one.y - other.y)
    if apart >= one.extent + other.extent:
        return None
    if one.round and other.round:
        share = one.extent / (one.extent + other.extent)
        return one.x + (other.x - one.x) * share, one.y + (other.y - one.y) * share
    for shape, met in ((one, other), (other, one)):
        if met.holds(shape.x, shape.y):
            return shape.x, shape.y
        if not shape.round:
            a, b, c, d = shape.corners()
            for (x, y), (to_x, to_y) in ((a, b), (b, d), (d, c), (c, a)):
                span = met.span(x, y, to_x - x, to_y - y)
                if span and span[0] < 1 and span[1] > 0:
                    share = (max(span[0], 0) + min(span[1], 1)) / 2
                    return x + (to_x - x) * share, y + (to_y - y) * share
    return None
