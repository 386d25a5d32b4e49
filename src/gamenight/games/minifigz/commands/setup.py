"""Setting a battle up, and the options that a table starts with."""

from typing import Annotated

from msgspec import Meta

from gamenight.core import Command, Id, Value
from gamenight.games.minifigz.armies.army import Army
from gamenight.games.minifigz.commands.play import Aim, Group
from gamenight.games.minifigz.field.terrain import MOST_PIECES, Edge, Field, Piece
from gamenight.games.minifigz.state import (
    MOST_SIDES,
    BotName,
    FigureId,
    Rules,
    SideId,
)

PieceId = Annotated[int, Meta(ge=0, lt=MOST_PIECES)]


class SideOptions(Value, frozen=True):
    """`army` is a whole army, or the id of a ready-made one, or "random" for any of those."""

    army: Army | Id | None = None
    bot: BotName | None = None


class Options(Rules, frozen=True):
    """With `start`, and an army for every side, the table opens at the first initiative roll."""

    floor: bool = False
    field: Field | Id = "open"
    sides: Annotated[tuple[SideOptions, ...], Meta(max_length=MOST_SIDES)] = ()
    start: bool = False


class SetMode(Command):
    floor: bool


class AddSide(Command):
    """In mid-battle the new side joins in once it has an army."""

    army: Army | Id | None = None
    bot: BotName | None = None


class RemoveSide(Command):
    side: SideId


class SetArmy(Command):
    side: SideId
    army: Army | Id


class AssignSide(Command):
    """Take an open side, give one's own away, or with no `seat` leave it open."""

    side: SideId
    seat: Id | None = None


class SetField(Command):
    """A whole field, the id of a ready-made one, or "random"."""

    field: Field | Id


class ResizeField(Command):
    width: Edge
    depth: Edge


class PutPiece(Command):
    """Adds a piece of terrain, or replaces the one at `index`."""

    piece: Piece
    index: PieceId | None = None


class RemovePiece(Command):
    index: PieceId


class PlaceFlag(Command):
    to: Aim


class Place(Command):
    """Deploy by hand. The `group` keeps its formation. In mid-battle it is a host's correction."""

    figure: FigureId
    to: Aim
    group: Group = ()


class Deploy(Command):
    """Line a side up just out of range."""

    side: SideId


class Start(Command):
    pass


class Rematch(Command):
    """The same armies and field. With `start` it skips setting up."""

    start: bool = False
