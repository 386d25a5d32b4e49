"""A field of one's own: its ground, a picture to play on, and terrain traced over that."""

from typing import Annotated, get_args

from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import (
    EVERYONE,
    Chapter,
    Choice,
    Command,
    Context,
    Data,
    Offer,
    Pick,
    PictureId,
    Refusal,
    Seat,
    Shown,
    refuse,
)
from gamenight.games.minifigz.chapters.common import Aim, Offers
from gamenight.games.minifigz.chapters.setup.battlefield import (
    called,
    edit_by_hand,
    lay_out,
    must_landscape,
)
from gamenight.games.minifigz.model.field.scaling import (
    Mark,
    Unit,
    field_on,
    in_words,
    why_no_scale,
)
from gamenight.games.minifigz.model.field.tracing import Traceable, traced
from gamenight.games.minifigz.model.figures.placing import bases, on_field
from gamenight.games.minifigz.model.permissions import (
    may_arrange,
    why_no_field,
    why_not_setting_up,
)
from gamenight.games.minifigz.model.setup.deployment import is_too_full, starts_in_range
from gamenight.games.minifigz.state.battle import Battle
from gamenight.games.minifigz.state.field import LONGEST_SIDE, MAX_PIECES, Backdrop, Surface

chapter = Chapter[Battle]()

MAX_STROKE = 300
Share = Annotated[float, Meta(ge=0, le=1)]
GROUNDS: dict[Surface, str] = {
    "grass": "grass",
    "sand": "sand",
    "snow": "snow",
    "stone": "stone",
    "moon": "the moon",
    "deck": "a ship's deck",
}


class SetGround(Command):
    """In setup, chooses how the ground looks, in place of any picture. It changes no rule."""

    ground: Surface


@chapter.rule
def set_ground(battle: Battle, seat: Seat, command: SetGround, ctx: Context) -> None:
    must_landscape(battle, seat)
    refuse(why_not_setting_up(battle, "change the ground"))
    battle.field = replace(battle.field, ground=command.ground, backdrop=None)
    text = f"{seat.name} sets the battle on {GROUNDS[command.ground]}."
    ctx.tell(EVERYONE, text, kind="field", rule="terrain")


class UsePicture(Command):
    """In setup, makes a `picture` the field, at the scale that one known `length` on it gives.

    `aspect` is the picture's width over its height. The length runs from `start` to `end`, each
    [x, y] from 0 to 1 across and down the picture. A new picture clears the terrain; the same one
    keeps it, rescaled. A preview gives the size, or says why it will not do.
    """

    picture: PictureId
    aspect: Annotated[float, Meta(ge=0.0001, le=10_000)]
    start: tuple[Share, Share]
    end: tuple[Share, Share]
    length: Annotated[float, Meta(gt=0, le=100_000)]
    unit: Unit = "inches"

    @property
    def mark(self) -> Mark:
        return Mark(self.aspect, self.start, self.end, self.length, self.unit)


class ScalePreview(Shown):
    """`text` gives the field's size and what follows from it, unless there is a `why_not`."""

    text: str
    why_not: str


def why_not_use_picture(battle: Battle, command: UsePicture) -> str:
    if not command.picture:
        return "Choose a picture first."
    if reason := why_not_setting_up(battle, "choose another field") or why_no_scale(command.mark):
        return reason
    if is_too_full(battle, *command.mark.size):
        size = in_words(*command.mark.size, command.unit)
        return f"That makes the field {size}, which is too small for {len(bases(battle))} figures."
    return ""


@chapter.rule
def use_picture(battle: Battle, seat: Seat, command: UsePicture, ctx: Context) -> None:
    must_landscape(battle, seat)
    refuse(why_not_use_picture(battle, command))
    battle.landscaped = True
    backdrop = Backdrop(command.picture, *command.mark.size)
    lay_out(battle, seat, ctx, field_on(backdrop, battle.field))


@chapter.preview
def preview_picture(battle: Battle, seat: Seat, command: UsePicture) -> ScalePreview:
    if reason := why_not_use_picture(battle, command):
        return ScalePreview("", reason)
    width, depth = command.mark.size
    sentences = [f"The field will be {in_words(width, depth, command.unit)}."]
    if starts_in_range(battle, width):
        sentences.append("That is so narrow that the armies will start in range.")
    old = battle.field
    if old.pieces and not (old.backdrop and old.backdrop.picture == command.picture):
        sentences.append("The terrain that is there now will be cleared.")
    return ScalePreview(" ".join(sentences), "")


class Trace(Command):
    """Adds the terrain that a `stroke` of [x, y] points draws. After setup, host only.

    A line makes straight lengths. For rough ground, a ring or a scribble is filled in. A bend of
    up to `wobble` inches is taken for an unsteady hand, and straightened.
    """

    kind: Traceable
    stroke: Annotated[tuple[Aim, ...], Meta(min_length=2, max_length=MAX_STROKE)]
    wobble: Annotated[float, Meta(ge=0, le=LONGEST_SIDE)] = 0.0


@chapter.rule
def trace(battle: Battle, seat: Seat, command: Trace, ctx: Context) -> None:
    must_landscape(battle, seat)
    field = battle.field
    pieces = []
    stroke = [on_field(field, x, y, 0.0) for x, y in command.stroke]
    for piece in traced(command.kind, stroke, command.wobble):
        x, y = on_field(field, piece.x, piece.y, 0.0)
        pieces.append(replace(piece, x=x, y=y))
    if not pieces:
        raise Refusal("That is too small to trace: draw at least an inch on the field.")
    if len(pieces) > (room := MAX_PIECES - len(field.pieces)):
        raise Refusal(
            f"A field holds {MAX_PIECES} pieces of terrain. That line takes {len(pieces)}, and "
            f"there is room for {room}: draw it straighter, or remove some."
        )
    field = replace(field, pieces=(*field.pieces, *pieces))
    edit_by_hand(battle, seat, ctx, field, f"traces {called(pieces[0])}")


def _one_of(field: str, label: str, values: tuple[str, ...]) -> Pick:
    return Pick(field, label, [Choice(value, value.capitalize()) for value in values])


_TRACING = (
    Offer.of(
        Trace,
        "Trace terrain",
        _one_of("kind", "Terrain", get_args(Traceable)),
        Data("stroke", "Line"),
    ),
)
_IN_SETUP = (
    Offer.of(SetGround, "Choose the ground", _one_of("ground", "Ground", get_args(Surface))),
    Offer.of(
        UsePicture,
        "Play on a picture",
        Data("picture", "Picture"),
        Data("aspect", "Width over height"),
        Data("start", "One end"),
        Data("end", "The other end"),
        Data("length", "Length"),
    ),
    *_TRACING,
)


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    if not may_arrange(battle, seat) or why_no_field(battle):
        return ()
    return _IN_SETUP if battle.phase == "setup" else _TRACING
