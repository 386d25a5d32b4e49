"""The battlefield's pieces of terrain, and what each does to moving, sight and height."""

from functools import lru_cache
from math import hypot

from gamenight.games.minifigz.model.field.geometry import Point, Shape, box, disc
from gamenight.games.minifigz.state.field import Field, Piece

SLOPE = 1.0
"""The width of the rim of raised ground, which is climbed. Only the top inside it is higher."""
CLAMBER = 0.5
"""How far to either side of a low wall a figure is climbing it."""
FLAG_RADIUS = 3.0

SOLID = ("wall", "building", "tree")


def shape_of(piece: Piece) -> Shape:
    if piece.round:
        return disc(piece.x, piece.y, piece.width / 2)
    return box(piece.x, piece.y, piece.width, piece.depth, piece.turn)


class Ground:
    """A field's pieces sorted by effect. Get one from `ground_of`."""

    def __init__(self, field: Field) -> None:
        self.width, self.depth = field.width, field.depth
        pieces = field.pieces
        self.solid = tuple(shape_of(piece) for piece in pieces if piece.kind in SOLID)
        low_walls = [shape_of(piece) for piece in pieces if piece.kind == "low wall"]
        # What can hide or cover a figure, and whether it hides.
        self.screens = (*((each, True) for each in self.solid), *((w, False) for w in low_walls))
        hills = [
            (shape_of(p), shape_of(p).grown(-SLOPE), p.level) for p in pieces if p.kind == "hill"
        ]
        self.tops = tuple((top, level) for _, top, level in hills)
        # Each slow area, with the hole in it that is not slow.
        self.slow: tuple[tuple[Shape, Shape | None], ...] = (
            *((shape_of(piece), None) for piece in pieces if piece.kind == "rough"),
            *((wall.grown(CLAMBER), None) for wall in low_walls),
            *((foot, top) for foot, top, _ in hills),
        )
        self._barriers: dict[float, tuple[Shape, ...]] = {}

    def barriers(self, radius: float) -> tuple[Shape, ...]:
        """Where the centre of a base of this radius cannot go."""
        found = self._barriers.get(radius)
        if found is None:
            if len(self._barriers) > 32:
                self._barriers.clear()
            found = self._barriers[radius] = tuple(shape.grown(radius) for shape in self.solid)
        return found

    def has_room(self, x: float, y: float, radius: float) -> bool:
        if not (radius <= x <= self.width - radius and radius <= y <= self.depth - radius):
            return False
        for shape in self.barriers(radius):
            extent = shape.extent
            if abs(shape.x - x) < extent and abs(shape.y - y) < extent and shape.holds(x, y):
                return False
        return True

    def level(self, x: float, y: float) -> int:
        highest = 0
        for top, level in self.tops:
            if level > highest and top.holds(x, y):
                highest = level
        return highest

    def slow_stretches(self, path: list[Point]) -> list[tuple[float, float]]:
        """From and to how many inches along a path speed is halved. Overlaps count once."""
        found: list[tuple[float, float]] = []
        gone = 0.0
        x, y = path[0]
        for to_x, to_y in path[1:]:
            dx, dy = to_x - x, to_y - y
            length = hypot(dx, dy)
            for area, hole in self.slow:
                if hypot(area.x - x, area.y - y) > area.extent + length:
                    continue
                if span := area.span(x, y, dx, dy):
                    gap = hole and hole.span(x, y, dx, dy)
                    parts = ((span[0], gap[0]), (gap[1], span[1])) if gap else (span,)
                    for start, end in parts:
                        start, end = max(start, 0.0), min(end, 1.0)
                        if start < end:
                            found.append((gone + start * length, gone + end * length))
            gone += length
            x, y = to_x, to_y
        merged: list[tuple[float, float]] = []
        for start, end in sorted(found):
            if merged and start <= merged[-1][1]:
                merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
            else:
                merged.append((start, end))
        return merged


@lru_cache(maxsize=512)
def ground_of(field: Field) -> Ground:
    return Ground(field)


def cost_of(inches: float, slow: list[tuple[float, float]]) -> float:
    """The allowance used by the first `inches` of a path with these slow stretches."""
    return inches + sum(min(end, inches) - start for start, end in slow if start < inches)


def inches_for(allowance: float, slow: list[tuple[float, float]]) -> float:
    """How far an allowance goes along a path with these slow stretches.

    >>> inches_for(6, [(2, 3)]), inches_for(6, [(2, 9)])
    (5, 4.0)
    """
    for start, end in slow:
        if allowance <= start:
            break
        if allowance - start < 2 * (end - start):
            return start + (allowance - start) / 2
        allowance -= end - start
    return allowance
