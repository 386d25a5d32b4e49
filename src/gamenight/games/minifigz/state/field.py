"""The battlefield and its pieces of terrain. Lengths are in inches."""

from typing import Annotated, Literal

from msgspec import Meta

from gamenight.core import Name, PictureId, Value

MAX_PIECES = 60
SHORTEST_SIDE = 12
LONGEST_SIDE = 240

Coordinate = Annotated[float, Meta(ge=0, le=LONGEST_SIDE)]
Extent = Annotated[float, Meta(ge=0.2, le=LONGEST_SIDE)]
Edge = Annotated[float, Meta(ge=SHORTEST_SIDE, le=LONGEST_SIDE)]
PieceKind = Literal["wall", "building", "tree", "low wall", "rough", "hill"]
Surface = Literal["grass", "sand", "snow", "stone", "moon", "deck"]


class Piece(Value, frozen=True):
    """A box about (x, y), turned clockwise by `turn` degrees, or a disc `width` across.

    Lengths are in inches. `level` is the height of a hill's top.
    """

    kind: PieceKind
    x: Coordinate
    y: Coordinate
    width: Extent
    depth: Extent
    turn: Annotated[float, Meta(ge=-360, le=360)] = 0.0
    round: bool = False
    level: Annotated[int, Meta(ge=1, le=5)] = 1


class Backdrop(Value, frozen=True):
    """A picture on the middle of the field. It keeps its size in inches if the field's changes."""

    picture: PictureId
    width: Edge
    depth: Edge


class Field(Value, frozen=True, cache_hash=True):
    """In inches, with x to the right and y down from the top left corner.

    `flag` is the place to hold, when that is the goal. `ground` and `backdrop` are only looks.
    """

    name: Name
    width: Edge
    depth: Edge
    flag: tuple[Coordinate, Coordinate]
    pieces: Annotated[tuple[Piece, ...], Meta(max_length=MAX_PIECES)] = ()
    ground: Surface = "grass"
    backdrop: Backdrop | None = None
