"""Room for a base, and lining sides up just out of range."""

from collections import defaultdict
from collections.abc import Iterator
from math import cos, hypot, pi, sin, tan

from gamenight.core import Refusal
from gamenight.games.minifigz.field.geometry import Point, crossed
from gamenight.games.minifigz.field.terrain import Field, ground_of
from gamenight.games.minifigz.figures.profile import profile
from gamenight.games.minifigz.figures.roster import put, title
from gamenight.games.minifigz.state import Battle, Figure

ELBOW_ROOM = 0.7
LEAST_GAP = 8.0
NEARBY = 6.0
SQUARE = 3.0
FULLEST = 0.4
"""The most of a field that the squares under the bases may cover."""


def on_field(field: Field, x: float, y: float, radius: float) -> Point:
    return (
        radius if x < radius else min(x, field.width - radius),
        radius if y < radius else min(y, field.depth - radius),
    )


def bases(battle: Battle) -> list[Figure]:
    """The figures that take up ground. Remains are stepped over."""
    return [figure for figure in battle.figures if figure.blocks and figure.riding is None]


def has_room(field: Field, others: list[Figure], figure: Figure, x: float, y: float) -> bool:
    radius = figure.radius
    for other in others:
        if hypot(other.x - x, other.y - y) < other.radius + radius - 1e-9 and other is not figure:
            return False
    return ground_of(field).has_room(x, y, radius)


def _spiral(x: float, y: float, furthest: float, facing: float) -> Iterator[Point]:
    yield x, y
    distance = 0.3
    while distance < furthest:
        steps = min(48, 4 + int(distance * 8))
        for step in range(steps):
            angle = facing + (step + 1) // 2 * (1 if step % 2 else -1) * 2 * pi / steps
            yield x + distance * cos(angle), y + distance * sin(angle)
        distance += max(0.3, distance / 12)


def _free_spots(
    field: Field, others: list[Figure], figure: Figure, spots: Iterator[Point]
) -> Iterator[Point]:
    """Files the other bases by the squares that they reach, since a crowd means many tries."""
    squares: dict[tuple[int, int], list[Figure]] = defaultdict(list)
    for other in others:
        apart = other.radius + figure.radius
        for column in range(int((other.x - apart) / SQUARE), int((other.x + apart) / SQUARE) + 1):
            for row in range(int((other.y - apart) / SQUARE), int((other.y + apart) / SQUARE) + 1):
                squares[column, row].append(other)
    for x, y in spots:
        if has_room(field, squares[int(x / SQUARE), int(y / SQUARE)], figure, x, y):
            yield x, y


def room_near(
    field: Field, others: list[Figure], figure: Figure, x: float, y: float, facing: float = 0.0
) -> Point:
    """The nearest place for a figure, on the same side of any wall if there is one close by."""
    solid = ground_of(field).solid
    if not any(shape.holds(x, y) for shape in solid):
        for spot in _free_spots(field, others, figure, _spiral(x, y, NEARBY, facing)):
            if not crossed(solid, x, y, spot[0] - x, spot[1] - y):
                return spot
    everywhere = _spiral(x, y, hypot(field.width, field.depth), facing)
    for spot in _free_spots(field, others, figure, everywhere):
        return spot
    raise Refusal(f"The field has no room for {title(figure)}: make it bigger, or clear some.")


def make_room(battle: Battle) -> None:
    """After the field or a base has changed, nudge whoever no longer fits."""
    field, settled = battle.field, list[Figure]()
    standing = bases(battle)
    displaced: list[Figure] = []
    for figure in standing:
        fits = has_room(field, settled, figure, figure.x, figure.y)
        (settled if fits else displaced).append(figure)
    for figure in displaced:
        x, y = on_field(field, figure.x, figure.y, figure.radius)
        put(battle, figure, *room_near(field, settled, figure, x, y))
        settled.append(figure)
    for figure in battle.figures:
        if not figure.blocks:
            figure.x, figure.y = on_field(field, figure.x, figure.y, 0.0)
    battle.dropped = [d for d in battle.dropped if d.x <= field.width and d.y <= field.depth]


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
    for spot in _free_spots(field, placed, figure, _spiral(x, y, NEARBY, facing)):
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
