"""Private notes. They are one person's own, so they are kept outside the game's state."""

from typing import NamedTuple

from gamenight.core.records import Command, Id, Name, PictureId, Prose, Value


class PrivateNote(Value, frozen=True):
    """`subject` is the game's id for what it is about, and `title` its name when last seen."""

    subject: Id
    title: Name
    text: Prose
    picture: PictureId = ""


class NoteEdit(NamedTuple):
    """A text or a picture that is None stays as it was."""

    subject: str
    title: str | None
    text: str | None
    picture: str | None = None


class NoteCommand(Command):
    """Not a move: its rule calls `ctx.keep_note`, and whatever else it does is discarded."""


class Passage(NamedTuple):
    """Something written in a game's view that the table's search finds. `place` is where it is."""

    place: str
    title: str
    text: str
    secret: bool = False
    """Whether it is covered on a screen that others can read."""
