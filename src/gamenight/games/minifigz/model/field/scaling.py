"""The size of field that a picture makes, from one known length on it."""

from math import ceil, floor, hypot
from typing import Literal, NamedTuple

from msgspec.structs import replace

from gamenight.games.minifigz.model.field.geometry import Point, tidy
from gamenight.games.minifigz.state.field import LONGEST_SIDE, SHORTEST_SIDE, Backdrop, Field, Piece

Unit = Literal["inches", "feet", "centimetres", "metres"]
INCHES: dict[Unit, float] = {"inches": 1, "feet": 12, "centimetres": 1 / 2.54, "metres": 100 / 2.54}
SHORTEST_MARK = 0.02
"""As a share of the picture's width. On a shorter mark, a finger's slip would change everything."""
THINNEST = 0.2


class Mark(NamedTuple):
    """A length between two points, which are shares of a picture `aspect` times as wide as deep."""

    aspect: float
    start: Point
    end: Point
    length: float
    unit: Unit

    @property
    def share(self) -> float:
        return hypot(self.end[0] - self.start[0], (self.end[1] - self.start[1]) / self.aspect)

    @property
    def size(self) -> tuple[float, float]:
        """The whole picture's width and depth, in inches."""
        width = self.length * INCHES[self.unit] / self.share
        return round(width, 1), round(width / self.aspect, 1)


def in_words(width: float, depth: float, unit: Unit = "inches") -> str:
    """
    >>> in_words(48, 36), in_words(48, 36, "centimetres")
    ('48″ by 36″', '48″ by 36″ (122 by 91.4 centimetres)')
    """
    inches = f"{width:g}″ by {depth:g}″"
    across, down = (float(f"{side / INCHES[unit]:.3g}") for side in (width, depth))
    return inches if unit == "inches" else f"{inches} ({across:g} by {down:g} {unit})"


def why_no_scale(mark: Mark) -> str:
    if max(mark.aspect, 1 / mark.aspect) > LONGEST_SIDE / SHORTEST_SIDE:
        return "That picture is too long and thin to be a field at any scale."
    if mark.share < SHORTEST_MARK:
        return "The two ends are too close together to measure by: drag them further apart."
    size = mark.size
    per_inch_wide = mark.share / INCHES[mark.unit]
    made = f"That makes the field {in_words(*size, mark.unit)}"
    if min(size) < SHORTEST_SIDE:
        least = ceil(SHORTEST_SIDE * max(1, mark.aspect) * per_inch_wide * 100) / 100
        return (
            f"{made}, which is too small: each side must be at least {SHORTEST_SIDE}″. "
            f"The marked length would have to be {least:g} {mark.unit} or more."
        )
    if max(size) > LONGEST_SIDE:
        most = floor(LONGEST_SIDE * min(1, mark.aspect) * per_inch_wide * 100) / 100
        return (
            f"{made}, which is too large: no side may be over {LONGEST_SIDE}″. "
            f"The marked length would have to be {most:g} {mark.unit} or less."
        )
    return ""


def field_on(backdrop: Backdrop, old: Field) -> Field:
    """A field of the picture's size. What was traced on the same picture is scaled with it."""
    width, depth = backdrop.width, backdrop.depth
    bare = Field("Our own field", width, depth, (width / 2, depth / 2), (), old.ground, backdrop)
    if not old.backdrop or old.backdrop.picture != backdrop.picture:
        return bare
    factor = width / old.backdrop.width

    def moved(x: float, y: float) -> Point:
        across, down = (x - old.width / 2) * factor, (y - old.depth / 2) * factor
        return tidy(width / 2 + across), tidy(depth / 2 + down)

    def scaled(piece: Piece) -> Piece:
        x, y = moved(piece.x, piece.y)
        wide, deep = (
            tidy(min(LONGEST_SIDE, max(THINNEST, side * factor)))
            for side in (piece.width, piece.depth)
        )
        return replace(piece, x=x, y=y, width=wide, depth=deep)

    def holds(x: float, y: float) -> bool:
        return 0 <= x <= width and 0 <= y <= depth

    flag = moved(*old.flag)
    pieces = tuple(piece for piece in map(scaled, old.pieces) if holds(piece.x, piece.y))
    return replace(bare, flag=flag if holds(*flag) else bare.flag, pieces=pieces)
