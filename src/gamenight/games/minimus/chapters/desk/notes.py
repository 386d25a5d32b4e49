"""Private notes on the map. The table keeps them, outside the game's state."""

from collections.abc import Iterator

from gamenight.core import (
    Chapter,
    Context,
    Forbidden,
    Id,
    Name,
    NoteCommand,
    Offer,
    PictureId,
    Prose,
    Seat,
    Text,
)
from gamenight.games.minimus.model.map import graph
from gamenight.games.minimus.state import State

chapter = Chapter[State]()

WHOLE_MAP = "The map"


class WriteNote(NoteCommand):
    """Keep a note on one person, or with none on the whole map. Only its writer reads it.

    `title` is the person's name as the writer last saw it, in case they have left the map since.
    A `text` or `picture` that is left out stays as it is, and a note with neither is erased.
    """

    text: Prose | None = None
    person: Id = ""
    title: Name | None = None
    picture: PictureId | None = None


@chapter.rule
def write_note(state: State, seat: Seat, command: WriteNote, ctx: Context) -> None:
    if seat.stand_in:
        raise Forbidden("A player’s notes are their own, even while you act for them.")
    person = graph.find(state.desk.map, command.person)
    title = command.title
    if not command.person:
        title = WHOLE_MAP
    elif person and (seat.is_host or not person.hidden):
        title = person.name
    ctx.keep_note(command.person, title, command.text, command.picture)


@chapter.offers
def note_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.stand_in:
        yield Offer.of(WriteNote, "Keep a note", Text("text", "Note"))
