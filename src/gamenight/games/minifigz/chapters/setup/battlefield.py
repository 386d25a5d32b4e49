"""Choosing the field, and editing it."""

from functools import cache
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Data,
    Id,
    Number,
    Offer,
    Refusal,
    Seat,
    one_line,
    refuse,
)
from gamenight.games.minifigz.chapters.common import TO, Aim, Offers
from gamenight.games.minifigz.model.field.geometry import tidy
from gamenight.games.minifigz.model.field.ready_made import field_for
from gamenight.games.minifigz.model.figures.placing import make_room, on_field
from gamenight.games.minifigz.model.log_data import Pictured
from gamenight.games.minifigz.model.permissions import (
    may_arrange,
    must_arrange,
    why_no_field,
    why_not_setting_up,
)
from gamenight.games.minifigz.model.setup.muster import line_up
from gamenight.games.minifigz.model.setup.sizing import grow_to_fit, resize
from gamenight.games.minifigz.model.turns.goals import keeping_the_flag_in_reach
from gamenight.games.minifigz.state.battle import Battle
from gamenight.games.minifigz.state.field import (
    LONGEST_SIDE,
    MAX_PIECES,
    SHORTEST_SIDE,
    Edge,
    Field,
    Piece,
)

chapter = Chapter[Battle]()

PieceId = Annotated[int, Meta(ge=0, lt=MAX_PIECES)]


def must_landscape(battle: Battle, seat: Seat) -> None:
    refuse(why_no_field(battle))
    must_arrange(battle, seat, "change the field")


def edit_by_hand(battle: Battle, seat: Seat, ctx: Context, field: Field, what: str) -> None:
    with keeping_the_flag_in_reach(battle):
        battle.field = field
        battle.landscaped = True
        _stand_on_it(battle)
    ctx.tell(EVERYONE, f"{seat.name} {what}.", kind="field", rule="terrain")


def _stand_on_it(battle: Battle) -> None:
    if battle.phase == "setup":
        line_up(battle)
    make_room(battle)


class SetField(Command):
    """In setup, lays out a whole field, an `id` from the view's `catalogue.fields`, or "random"."""

    field: Field | Id


@chapter.rule
def set_field(battle: Battle, seat: Seat, command: SetField, ctx: Context) -> None:
    must_landscape(battle, seat)
    refuse(why_not_setting_up(battle, "choose another field"))
    field = field_for(command.field, ctx.below)
    battle.landscaped = isinstance(command.field, Field)
    if not battle.landscaped:
        field = replace(field, ground=battle.field.ground)
    lay_out(battle, seat, ctx, field)


def lay_out(battle: Battle, seat: Seat, ctx: Context, field: Field) -> None:
    battle.field = field
    text = f"{seat.name} lays out the field: {one_line(field.name)}."
    data = field.backdrop and Pictured(field.backdrop.picture)
    ctx.tell(EVERYONE, text, kind="field", rule="terrain", data=data)
    grow_to_fit(battle, ctx)
    _stand_on_it(battle)


class ResizeField(Command):
    """In setup, makes the field `width` (along x) by `depth` (along y) inches, about its middle."""

    width: Edge
    depth: Edge


@chapter.rule
def resize_field(battle: Battle, seat: Seat, command: ResizeField, ctx: Context) -> None:
    must_landscape(battle, seat)
    refuse(why_not_setting_up(battle, "resize the field"))
    resize(battle, command.width, command.depth)
    what = f"makes the field {command.width:g}″ by {command.depth:g}″"
    edit_by_hand(battle, seat, ctx, battle.field, what)


class PutPiece(Command):
    """Adds a piece of terrain, or replaces the one at `index` in the view's `field.pieces`.

    Its centre and size are in inches, from the field's top left corner. After setup, host only.
    """

    piece: Piece
    index: PieceId | None = None


def why_no_piece(field: Field, index: int) -> str:
    return "" if index < len(field.pieces) else "That piece of terrain is no longer there."


def called(piece: Piece) -> str:
    return "rough ground" if piece.kind == "rough" else f"a {piece.kind}"


@chapter.rule
def put_piece(battle: Battle, seat: Seat, command: PutPiece, ctx: Context) -> None:
    must_landscape(battle, seat)
    field = battle.field
    pieces = list(field.pieces)
    x, y = on_field(field, command.piece.x, command.piece.y, 0.0)
    piece = replace(command.piece, x=x, y=y)
    if command.index is not None:
        refuse(why_no_piece(field, command.index))
        pieces[command.index] = piece
    elif len(pieces) < MAX_PIECES:
        pieces.append(piece)
    else:
        raise Refusal(f"A field holds at most {MAX_PIECES} pieces of terrain.")
    verb = "adds" if command.index is None else "changes"
    edit_by_hand(battle, seat, ctx, replace(field, pieces=tuple(pieces)), f"{verb} {called(piece)}")


class RemovePiece(Command):
    """Removes the piece at this `index` in the view's `field.pieces`. After setup, host only."""

    index: PieceId


@chapter.rule
def remove_piece(battle: Battle, seat: Seat, command: RemovePiece, ctx: Context) -> None:
    must_landscape(battle, seat)
    refuse(why_no_piece(battle.field, command.index))
    pieces = list(battle.field.pieces)
    what = f"removes {called(pieces.pop(command.index))}"
    edit_by_hand(battle, seat, ctx, replace(battle.field, pieces=tuple(pieces)), what)


class PlaceFlag(Command):
    """Moves the flag `to` [x, y], in inches from the top left corner. After setup, host only."""

    to: Aim


@chapter.rule
def place_flag(battle: Battle, seat: Seat, command: PlaceFlag, ctx: Context) -> None:
    must_landscape(battle, seat)
    x, y = command.to
    flag = on_field(battle.field, tidy(x), tidy(y), 0.0)
    edit_by_hand(battle, seat, ctx, replace(battle.field, flag=flag), "moves the flag")


_SETUP_OFFERS = (
    Offer.of(SetField, "Choose a field", Data("field", "Field")),
    Offer.of(
        ResizeField,
        "Resize the field",
        Number("width", "Width", SHORTEST_SIDE, LONGEST_SIDE),
        Number("depth", "Depth", SHORTEST_SIDE, LONGEST_SIDE),
    ),
)


@cache
def _editing_offers(pieces: int) -> Offers:
    index = Number("index", "Piece", 0, max(0, pieces - 1))
    return (
        Offer.of(PutPiece, "Put down terrain", Data("piece", "Piece")),
        Offer.of(RemovePiece, "Remove terrain", index, answers=f"{pieces} pieces"),
        Offer.of(PlaceFlag, "Move the flag", TO),
    )


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    if not may_arrange(battle, seat) or why_no_field(battle):
        return ()
    found = _editing_offers(len(battle.field.pieces))
    return _SETUP_OFFERS + found if battle.phase == "setup" else found
