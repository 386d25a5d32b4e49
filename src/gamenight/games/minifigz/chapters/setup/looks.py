"""How a figure looks at a table, and the table's copies of photos. None of it bears on play."""

from functools import cache
from typing import ClassVar

from msgspec.structs import replace

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Forbidden,
    Offer,
    PictureBlank,
    Refusal,
    Seat,
    Text,
    counted,
    listed,
)
from gamenight.core.records import PictureId
from gamenight.games.minifigz.chapters.common import Offers, figure_of
from gamenight.games.minifigz.model.figures.photos import photo_of, photos_in_use
from gamenight.games.minifigz.model.figures.roster import figure_at, title
from gamenight.games.minifigz.model.kits.look import suggested_look
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.model.permissions import must_own, sides_owned
from gamenight.games.minifigz.model.setup.veterans import correct_kit
from gamenight.games.minifigz.state.battle import Battle, Figure, FigureId
from gamenight.games.minifigz.state.looks import Colours, LookName, Photo, PhotoKey

chapter = Chapter[Battle]()


class ChangeLook(Command):
    """Changes how a `figure`, an `id` in the view's `figures`, is drawn, in rematches too.

    Give at least one of: its `look`; its `colours`; and the key of its `photo`, or "" for none.
    With `alike`, all of its side that share its entry in the view's `kits` change with it.
    """

    is_aside: ClassVar[bool] = True

    figure: FigureId
    look: LookName | None = None
    colours: Colours | None = None
    photo: PhotoKey | None = None
    alike: bool = False


def _sort_of(figure: Figure) -> tuple[int, str, LookName]:
    return figure.side, figure.kit, suggested_look(figure.name)


def _in_words(command: ChangeLook) -> list[str]:
    said = []
    if command.look is not None:
        said.append(f"the {command.look} look")
    if command.colours is not None:
        said.append(f"{' and '.join(command.colours) or 'the usual'} paint")
    if command.photo is not None:
        said.append("a photo" if command.photo else "no photo")
    return said


@chapter.rule
def change_look(battle: Battle, seat: Seat, command: ChangeLook, ctx: Context) -> None:
    figure = figure_at(battle, command.figure)
    must_own(battle, seat, figure.side)
    given = {"look": command.look, "colours": command.colours, "photo": command.photo}
    changes = {name: value for name, value in given.items() if value is not None}
    if not changes:
        raise Refusal("Give a look, colours or a photo.")
    changed = [figure]
    if command.alike:
        changed = [each for each in battle.figures if _sort_of(each) == _sort_of(figure)]
    for each in changed:
        correct_kit(battle, each, replace(profile(each.kit).kit, **changes))
    who = title(figure)
    if len(changed) > 1:
        who += f" and {counted(len(changed) - 1, 'other')}"
    ctx.tell(EVERYONE, f"{seat.name} gives {who} {listed(_in_words(command))}.", rule="setup")


class AddPhoto(Command):
    """Gives the table an uploaded `picture` for the photo that a kit names by `key`.

    A browser that keeps the photo sends this by itself.
    """

    is_aside: ClassVar[bool] = True

    key: PhotoKey
    picture: PictureId


@chapter.rule
def add_photo(battle: Battle, seat: Seat, command: AddPhoto, ctx: Context) -> None:
    sides = {each.side for each in battle.figures if command.key and photo_of(each) == command.key}
    if not sides:
        raise Refusal("No figure has that photo now.")
    if sides.isdisjoint(sides_owned(battle, seat)):
        raise Forbidden("Only a figure's player or the host can add its photo.")
    if not command.picture:
        raise Refusal("Upload the photo first, and give its picture.")
    others = [photo for photo in photos_in_use(battle) if photo.key != command.key]
    battle.photos = [*others, Photo(command.key, command.picture)]
    # As a step of its own it would be sent again as soon as it was undone.
    ctx.carry_on()


@cache
def _offers(sides: tuple[int, ...]) -> Offers:
    key = Text("key", "Its key", max_length=12)
    return (
        Offer.of(ChangeLook, "Change a figure's look", figure_of(sides)),
        Offer.of(AddPhoto, "Add a figure's photo", key, PictureBlank("picture", "Photo")),
    )


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    sides = sides_owned(battle, seat)
    return _offers(sides) if sides and battle.figures else ()
