"""Finding room for a base."""

from collections import defaultdict
from collections.abc import Iterator
from math import cos, hypot, pi, sin

from gamenight.core import Refusal
from gamenight.games.minifigz.model.field.geometry import Point, crossed
from gamenight.games.minifigz.model.field.terrain import ground_of
from gamenight.games.minifigz.model.figures.roster import put, title
from gamenight.games.minifigz.state.battle import Battle, Figure
from gamenight.games.minifigz.state.field import Field

NEARBY = 6.0
SQUARE = 3.0


def on_field(field: Field, x: float, y: float, radius: float) -> Point:
    """The nearest point at which a base is wholly on the field. `min` and `max` are slower."""
    if x < radius:
        x = radius
    elif x > field.width - radius:
        x = field.width - radius
    if y < radius:
        y = radius
    elif y > field.depth - radius:
        y = field.depth - radius
    return x, y


def bases(battle: Battle) -> list[Figure]:
    """The figures that take up ground. Remains are stepped over."""
    return [figure for figure in battle.figures if figure.blocks and figure.riding is None]


def has_room(field: Field, others: list[Figure], figure: Figure, x: float, y: float) -> bool:
    radius = figure.radius
    for other in others:
        if hypot(other.x - x, other.y - y) < other.radius + radius - 1e-9 and other is not figure:
            return False
    return ground_of(field).has_room(x, y, radius)


def spiral(x: float, y: float, furthest: float, facing: float) -> Iterator[Point]:
    """Points ever further from (x, y). Each circle spreads both ways from the angle `facing`."""
    yield x, y
    distance = 0.3
    while distance < furthest:
        steps = min(48, 4 + int(distance * 8))
        for step in range(steps):
            angle = facing + (step + 1) // 2 * (1 if step % 2 else -1) * 2 * pi / steps
            yield x + distance * cos(angle), y + distance * sin(angle)
        distance += max(0.3, distance / 12)


def free_spots(
    field: Field, others: list[Figure], figure: Figure, spots: Iterator[Point]
) -> Iterator[Point]:
    """The spots with room. A crowd means many tries, so other bases are filed by squares."""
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
        for spot in free_spots(field, others, figure, spiral(x, y, NEARBY, facing)):
            if not crossed(solid, x, y, spot[0] - x, spot[1] - y):
                return spot
    everywhere = spiral(x, y, hypot(field.width, field.depth), facing)
    for spot in free_spots(field, others, figure, everywhere):
        return spot
    raise Refusal(f"The field has no room for {title(figure)}: make it bigger, or clear some.")


def make_room(battle: Battle) -> None:
    """Nudges whoever no longer fits, after the field or a base has changed."""
    field = battle.field
    settled: list[Figure] = []
    displaced: list[Figure] = []
    for figure in bases(battle):
        if has_room(field, settled, figure, figure.x, figure.y):
            settled.append(figure)
        else:
            displaced.append(figure)
    for figure in displaced:
        x, y = on_field(field, figure.x, figure.y, figure.radius)
        put(battle, figure, *room_near(field, settled, figure, x, y))
        settled.append(figure)
    for figure in battle.figures:
        if not figure.blocks:
            figure.x, figure.y = on_field(field, figure.x, figure.y, 0.0)
    battle.dropped = [d for d in battle.dropped if d.x <= field.width and d.y <= field.depth]
