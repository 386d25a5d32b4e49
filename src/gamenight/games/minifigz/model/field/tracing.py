"""Turning a finger's stroke into pieces of terrain."""

from itertools import pairwise
from math import atan2, cos, degrees, dist, hypot, pi, radians, sin
from typing import Literal, NamedTuple

from gamenight.games.minifigz.model.field.geometry import Point, length_of, tidy
from gamenight.games.minifigz.state.field import LONGEST_SIDE, Piece

Traceable = Literal["wall", "low wall", "rough"]
THICKNESS: dict[Traceable, float] = {"wall": 0.6, "low wall": 0.4, "rough": 2.0}
SHORTEST_STROKE = 1.0
WOBBLE = 0.5
"""The least that a finger strays from the straight line that it means."""
MOST_BANDS = 6
NARROWEST_BAND = 2.0

Span = tuple[float, float]


class Frame(NamedTuple):
    """A stroke measured `along` a direction of `turn` degrees, and `across` it."""

    turn: float
    points: list[Point]
    along: Span
    across: Span

    @property
    def size(self) -> tuple[float, float]:
        return self.along[1] - self.along[0], self.across[1] - self.across[0]

    def piece(self, along: Span, across: Span, *, round: bool = False) -> Piece:
        a, b, angle = sum(along) / 2, sum(across) / 2, radians(self.turn)
        middle = a * cos(angle) - b * sin(angle), a * sin(angle) + b * cos(angle)
        width, depth = along[1] - along[0], across[1] - across[0]
        if round:
            width = depth = (width + depth) / 2
        return _piece("rough", middle, width, depth, self.turn, round=round)


def traced(kind: Traceable, stroke: list[Point], wobble: float = 0.0) -> list[Piece]:
    """A line becomes straight lengths. Rough ground that is ringed or scribbled on is filled."""
    length = length_of(stroke)
    if length < SHORTEST_STROKE:
        return []
    if kind == "rough" and dist(stroke[0], stroke[-1]) < length / 3:
        return _filling(stroke)
    thick = THICKNESS[kind]
    corners = _corners(stroke, max(WOBBLE, thick / 2, wobble))
    return [_length(kind, *ends, thick) for ends in pairwise(corners)]


def _piece(
    kind: Traceable, middle: Point, width: float, depth: float, turn: float, *, round: bool = False
) -> Piece:
    width, depth = (tidy(min(LONGEST_SIDE, max(THICKNESS["low wall"], n))) for n in (width, depth))
    return Piece(kind, tidy(middle[0]), tidy(middle[1]), width, depth, tidy(turn), round)


def _length(kind: Traceable, start: Point, end: Point, thick: float) -> Piece:
    """It overhangs both ends, so that nothing is seen through a corner."""
    (x, y), (to_x, to_y) = start, end
    turn = degrees(atan2(to_y - y, to_x - x))
    return _piece(kind, ((x + to_x) / 2, (y + to_y) / 2), dist(start, end) + thick, thick, turn)


def _corners(stroke: list[Point], wobble: float) -> list[Point]:
    """The ends and the corners of a stroke, by Ramer, Douglas and Peucker's method."""
    first, last = stroke[0], stroke[-1]
    off, at = max((_off_line(point, first, last), n) for n, point in enumerate(stroke))
    if off <= wobble:
        return [first, last] if first != last else [first]
    return _corners(stroke[: at + 1], wobble)[:-1] + _corners(stroke[at:], wobble)


def _off_line(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    x, y = point[0] - start[0], point[1] - start[1]
    share = min(1.0, max(0.0, (x * dx + y * dy) / (dx * dx + dy * dy or 1.0)))
    return hypot(x - share * dx, y - share * dy)


def _framed(stroke: list[Point], turn: float) -> Frame:
    c, s = cos(radians(turn)), sin(radians(turn))
    points = [(x * c + y * s, y * c - x * s) for x, y in stroke]
    along, across = zip(*points, strict=True)
    return Frame(turn, points, (min(along), max(along)), (min(across), max(across)))


def _filling(stroke: list[Point]) -> list[Piece]:
    """One box or one disc where that fits, and otherwise bands side by side."""
    frames = (_framed(stroke, turn) for turn in range(-90, 90, 5))
    frame = min(frames, key=lambda each: (tidy(each.size[0] * each.size[1]), -each.size[0]))
    long, short = frame.size
    edges = list(pairwise([*frame.points, frame.points[0]]))
    area = abs(sum(x * to_y - to_x * y for (x, y), (to_x, to_y) in edges)) / 2
    scribbled = length_of(stroke) > 3 * (long + short)
    if short < NARROWEST_BAND or area > 0.87 * long * short:
        return [frame.piece(frame.along, frame.across)]
    middle = sum(frame.along) / 2, sum(frame.across) / 2
    radii = [dist(middle, point) for point in frame.points]
    if min(radii) > 0.75 * max(radii) and area > 0.7 * pi * max(radii) ** 2:
        return [frame.piece(frame.along, frame.across, round=True)]
    count = max(1, min(MOST_BANDS, int(long / NARROWEST_BAND)))
    bands: list[tuple[Span, Span]] = []
    for band in pairwise(frame.along[0] + long * n / count for n in range(count + 1)):
        inside = [] if scribbled else _inside(edges, sum(band) / 2)
        for span in inside or _extent(edges, band):
            alike = (b for b in bands if b[0][1] == band[0] and dist(b[1], span) < 2 * WOBBLE)
            if before := next(alike, None):
                bands[bands.index(before)] = (before[0][0], band[1]), before[1]
            else:
                bands.append((band, span))
    return [frame.piece(*band) for band in bands]


def _crossings(edges: list[tuple[Point, Point]], at: float) -> list[float]:
    return sorted(
        y + (to_y - y) * (at - x) / (to_x - x)
        for (x, y), (to_x, to_y) in edges
        if (x <= at) != (to_x <= at)
    )


def _inside(edges: list[tuple[Point, Point]], at: float) -> list[Span]:
    """The stretches of a line across a ring that are inside it, without slivers."""
    crossings = _crossings(edges, at)
    spans = zip(crossings[::2], crossings[1::2], strict=True)
    return [(low, high) for low, high in spans if high - low > WOBBLE]


def _extent(edges: list[tuple[Point, Point]], band: Span) -> list[Span]:
    """From side to side of a scribble, or of a ring where it is pinched, within a band."""
    reached = [y for (x, y), _ in edges if band[0] <= x <= band[1]]
    reached += _crossings(edges, sum(band) / 2)
    return [(min(reached), max(reached))]
