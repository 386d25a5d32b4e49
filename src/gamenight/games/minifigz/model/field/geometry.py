"""Discs, boxes and line segments, in inches. Plain floats, because this is the hot path.

A segment is given as its start and its extent, and a place on it as a share from 0 to 1.
"""

from math import cos, hypot, radians, sin, sqrt
from typing import NamedTuple

Point = tuple[float, float]
Span = tuple[float, float]
"""The shares of a segment at which it enters and leaves a shape. They may lie outside 0 to 1."""

FAR = 1e9


def disc_span(x: float, y: float, dx: float, dy: float, radius: float) -> Span | None:
    """Where the line from (x, y) along (dx, dy) crosses a disc about the origin."""
    squared = dx * dx + dy * dy
    outside = x * x + y * y - radius * radius
    if squared == 0:
        return (-FAR, FAR) if outside < 0 else None
    along = x * dx + y * dy
    spread = along * along - squared * outside
    if spread <= 0:
        return None
    root = sqrt(spread)
    return (-along - root) / squared, (-along + root) / squared


class Shape(NamedTuple):
    """A turned box, or a disc of radius `half_width`. `extent` is the radius that holds it."""

    x: float
    y: float
    half_width: float
    half_depth: float
    cos: float
    sin: float
    round: bool
    extent: float

    def grown(self, by: float) -> "Shape":
        """The shape with a margin. A box keeps square corners, so a base gives them extra room."""
        width = max(0.0, self.half_width + by)
        depth = max(0.0, self.half_depth + by)
        extent = width if self.round else hypot(width, depth)
        return Shape(self.x, self.y, width, depth, self.cos, self.sin, self.round, extent)

    def holds(self, x: float, y: float) -> bool:
        cx, cy, width, depth, c, s, is_round, _ = self
        x -= cx
        y -= cy
        if is_round:
            return x * x + y * y < width * width
        return abs(x * c + y * s) < width and abs(y * c - x * s) < depth

    def span(self, x: float, y: float, dx: float, dy: float) -> Span | None:
        cx, cy, width, depth, c, s, is_round, _ = self
        x -= cx
        y -= cy
        if is_round:
            return disc_span(x, y, dx, dy, width)
        enter, leave = -FAR, FAR
        for start, step, half in (
            (x * c + y * s, dx * c + dy * s, width),
            (y * c - x * s, dy * c - dx * s, depth),
        ):
            if -1e-12 < step < 1e-12:
                if not -half < start < half:
                    return None
                continue
            near, far = (-half - start) / step, (half - start) / step
            if near > far:
                near, far = far, near
            if near > enter:
                enter = near
            if far < leave:
                leave = far
        return (enter, leave) if enter < leave else None

    def meets(self, x: float, y: float, dx: float, dy: float) -> bool:
        span = self.span(x, y, dx, dy)
        return span is not None and span[0] < 1 and span[1] > 0

    def corners(self) -> list[Point]:
        cx, cy, width, depth, c, s, _, _ = self
        return [
            (cx + u * c - v * s, cy + u * s + v * c)
            for u in (-width, width)
            for v in (-depth, depth)
        ]


def box(x: float, y: float, width: float, depth: float, degrees: float) -> Shape:
    turn = radians(degrees)
    extent = hypot(width, depth) / 2
    return Shape(x, y, width / 2, depth / 2, cos(turn), sin(turn), round=False, extent=extent)


def disc(x: float, y: float, radius: float) -> Shape:
    return Shape(x, y, radius, radius, cos=1.0, sin=0.0, round=True, extent=radius)


def crossed(shapes: tuple[Shape, ...], x: float, y: float, dx: float, dy: float) -> bool:
    """Whether the segment passes through any of the shapes."""
    if shapes:
        half = hypot(dx, dy) / 2
        middle_x, middle_y = x + dx / 2, y + dy / 2
        for shape in shapes:
            near = hypot(shape.x - middle_x, shape.y - middle_y) <= shape.extent + half
            if near and shape.meets(x, y, dx, dy):
                return True
    return False


def length_of(path: list[Point]) -> float:
    """A path's inches.

    >>> length_of([(0, 0), (3, 4), (3, 6)])
    7.0
    """
    total = 0.0
    x, y = path[0]
    for next_x, next_y in path:
        total += hypot(next_x - x, next_y - y)
        x, y = next_x, next_y
    return total


def cut(path: list[Point], inches: float) -> list[Point]:
    """The first `inches` of a path.

    >>> cut([(0, 0), (3, 4), (3, 6)], 6)
    [(0, 0), (3, 4), (3.0, 5.0)]
    """
    x, y = path[0]
    for leg in range(1, len(path)):
        next_x, next_y = path[leg]
        length = hypot(next_x - x, next_y - y)
        if inches < length:
            if inches <= 0:
                return path[:leg]
            share = inches / length
            return [*path[:leg], (x + (next_x - x) * share, y + (next_y - y) * share)]
        inches -= length
        x, y = next_x, next_y
    return path


def first_within(path: list[Point], x: float, y: float, radius: float) -> float | None:
    """How many inches along a path it first comes within `radius` of a point, if it does."""
    gone = 0.0
    from_x, from_y = path[0]
    if hypot(from_x - x, from_y - y) < radius:
        return 0.0
    for to_x, to_y in path[1:]:
        dx, dy = to_x - from_x, to_y - from_y
        span = disc_span(from_x - x, from_y - y, dx, dy, radius)
        if span and span[0] <= 1 and span[1] > 0:
            return gone + max(0.0, span[0]) * hypot(dx, dy)
        gone += hypot(dx, dy)
        from_x, from_y = to_x, to_y
    return None


def tidy(inches: float) -> float:
    """Rounds to the hundredth, for what is shown. Quicker than `round`."""
    return (inches * 100 + 0.5) // 1 / 100


def tidy_path(path: list[Point]) -> list[Point]:
    return [(tidy(x), tidy(y)) for x, y in path]
