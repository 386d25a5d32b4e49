"""The ready-made battlefields, and a random one. Each looks the same from both ends."""

from math import hypot

from msgspec.structs import replace

from gamenight.core import RandBelow, Refusal, listed
from gamenight.core.text.typed_lines import quoted
from gamenight.games.minifigz.model.field.terrain import FLAG_RADIUS, shape_of
from gamenight.games.minifigz.state.field import Field, Piece, PieceKind

WIDTH = 40.0
DEPTH = 28.0


def _box(kind: PieceKind, x: float, y: float, width: float, depth: float, turn: float = 0) -> Piece:
    return Piece(kind, float(x), float(y), float(width), float(depth), float(turn))


def _disc(kind: PieceKind, x: float, y: float, across: float) -> Piece:
    return Piece(kind, float(x), float(y), float(across), float(across), round=True)


def _mirrored(name: str, *half: Piece, width: float = WIDTH, depth: float = DEPTH) -> Field:
    """A field where each piece has a twin across the centre, unless it stands on the centre."""
    twins = (replace(piece, x=width - piece.x, y=depth - piece.y) for piece in half)
    return Field(name, width, depth, (width / 2, depth / 2), tuple(dict.fromkeys([*half, *twins])))


FIELDS = {
    "open": _mirrored("Open ground"),
    "village": _mirrored(
        "Village green",
        _box("building", 15.5, 6, 5, 4),
        _box("building", 25.5, 4.5, 4, 4, 15),
        _box("low wall", 15, 14.5, 0.4, 5),
        _box("low wall", 19.5, 22.5, 3, 0.4),
        _disc("tree", 20, 9.5, 1.6),
        _disc("tree", 5, 24, 2),
        _box("rough", 7, 3.5, 7, 4),
    ),
    "forest": _mirrored(
        "Old forest",
        _disc("rough", 17, 21, 7),
        _disc("tree", 14, 5, 2.2),
        _disc("tree", 18, 9, 1.8),
        _disc("tree", 14.5, 13.5, 2),
        _disc("tree", 21, 3, 1.6),
        _disc("tree", 13, 23.5, 1.8),
        _disc("tree", 17.5, 18, 1.4),
        _disc("tree", 4, 4, 2.4),
    ),
    "ruins": _mirrored(
        "Castle ruins",
        _box("wall", 15, 8, 0.6, 5),
        _box("wall", 17.2, 5.5, 5, 0.6),
        _box("wall", 15, 21, 0.6, 3),
        _box("low wall", 15, 14.5, 0.4, 4),
        _box("rough", 18, 22, 4, 4, 20),
        _disc("tree", 5, 25, 2),
        _disc("building", 24.5, 2.2, 3),
    ),
    "hill": _mirrored(
        "King of the hill",
        _disc("hill", 20, 14, 10),
        _box("hill", 12, 4, 7, 5, -15),
        _box("low wall", 13, 19, 0.4, 4, -25),
        _disc("tree", 20, 4, 2),
        _disc("rough", 13, 24.5, 5),
    ),
    "marsh": _mirrored(
        "Marsh crossing",
        _box("rough", 20, 5.5, 6, 11),
        _box("low wall", 15.5, 14, 0.4, 3),
        _box("hill", 6, 23, 7, 6),
        _disc("tree", 14.5, 8, 1.8),
        _disc("tree", 15, 23, 1.6),
    ),
    "crossroads": _mirrored(
        "Crossroads (large, for many sides)",
        _disc("hill", 32, 30, 9),
        _box("building", 23, 22, 5, 4),
        _box("building", 41, 21, 4, 5),
        _box("low wall", 32, 19, 6, 0.4),
        _box("low wall", 20, 30, 0.4, 6),
        _disc("rough", 13, 17, 7),
        _disc("tree", 32, 11, 2),
        _disc("tree", 50, 18, 2),
        width=64.0,
        depth=60.0,
    ),
}

# For each kind: its least and most width, then depth, in half inches.
_SIZES: dict[PieceKind, tuple[int, int, int, int]] = {
    "building": (6, 10, 6, 8),
    "wall": (6, 12, 1, 1),
    "low wall": (6, 12, 1, 1),
    "tree": (3, 5, 0, 0),
    "rough": (8, 13, 0, 0),
    "hill": (10, 15, 0, 0),
}
_MIX: tuple[PieceKind, ...] = (*_SIZES, "tree", "tree", "low wall")
_AISLE = 3.2
"""Kept clear between solid pieces, so that even a tank gets through."""


def _between(below: RandBelow, least: int, most: int) -> float:
    """Random inches, between two numbers of half inches."""
    return (least + below(most - least + 1)) / 2


def _too_close(one: Piece, other: Piece) -> bool:
    solid = all(piece.kind in ("wall", "building", "tree") for piece in (one, other))
    apart = hypot(one.x - other.x, one.y - other.y) - shape_of(one).extent - shape_of(other).extent
    return apart < (_AISLE if solid else 0.2)


def random_field(below: RandBelow) -> Field:
    half: list[Piece] = []
    wanted = 4 + below(3)
    flag = _disc("rough", WIDTH / 2, DEPTH / 2, FLAG_RADIUS)
    for _ in range(80):
        kind = _MIX[below(len(_MIX))]
        least, most, shallowest, deepest = _SIZES[kind]
        x = _between(below, 22, 58)
        y = _between(below, 5, 28)
        width = _between(below, least, most)
        piece = _disc(kind, x, y, width)
        if deepest:
            piece = _box(kind, x, y, width, _between(below, shallowest, deepest), 15 * below(12))
        others = [flag, *_mirrored("Trial", *half).pieces, *_mirrored("Trial", piece).pieces[1:]]
        if not any(_too_close(piece, other) for other in others):
            half.append(piece)
        if len(half) == wanted:
            break
    return _mirrored("Random field", *half)


def field_for(choice: Field | str, below: RandBelow) -> Field:
    if isinstance(choice, Field):
        x, y = choice.flag
        return replace(choice, flag=(min(x, choice.width), min(y, choice.depth)))
    if choice == "random":
        return random_field(below)
    if choice not in FIELDS:
        known = listed([*FIELDS, "random"], "or")
        raise Refusal(f"There is no field called {quoted(choice)}: choose {known}.")
    return FIELDS[choice]
