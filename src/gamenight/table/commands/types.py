"""The commands that every table takes, whatever its game."""

from typing import Annotated

from msgspec import Meta

from gamenight.core import Command, Id, Name, PictureId, Prose
from gamenight.table.saves.journal import JournalKind
from gamenight.table.saves.metadata import MAX_SEATS

Faces = Annotated[list[Annotated[int, Meta(ge=-(10**9), le=10**9)]], Meta(max_length=1000)]
Receivers = Annotated[list[Id], Meta(max_length=MAX_SEATS + 1)]
Revision = Annotated[int, Meta(ge=0, le=2**40)]


class Say(Command):
    """Chat. A secret line reaches only its sender and the host.

    With `to` it is a whisper, which reaches its sender and those seats, and not even the host.
    """

    text: Prose
    secret: bool = False
    to: Receivers | None = None


class Roll(Command):
    """A free roll in dice notation. `secret` and `to` are as for `say`."""

    expression: Prose
    secret: bool = False
    to: Receivers | None = None


class Show(Command):
    """The host shows a handout: a picture, a Markdown text, or both.

    Without `to` it is for everyone, TVs included. In `to`, `tv` stands for the TVs.
    """

    picture: PictureId = ""
    text: Prose = ""
    to: Receivers | None = None


class HandoutSeen(Command):
    """This seat has looked at a handout, so it leaves the snapshot's `unseen`."""

    revision: Revision


class HandoutTakeDown(Command):
    """The host takes the handout off the TVs."""


class JournalAdd(Command):
    """Add a line to the story. The host may add a `thread`, which is private until it is shown,
    or the `recap` of the `evening` with this id.
    """

    text: Prose
    kind: JournalKind = "line"
    evening: Revision = 0


class JournalStar(Command):
    """Add a line of the log to the story, for those who heard it.

    `place` counts from 0 among the lines of that revision which this seat was sent.
    """

    revision: Revision
    place: Annotated[int, Meta(ge=0, le=10**6)] = 0


class JournalEdit(Command):
    """Change the text of an item of the journal, or whether a thread is `shown` or `done`."""

    id: Id
    text: Prose | None = None
    shown: bool | None = None
    done: bool | None = None


class JournalRemove(Command):
    """Erase an item of the journal: one's own or, for the host, any that they can read."""

    id: Id


class Undo(Command):
    """Take back the last action, or ask to. `action` guards against undoing a newer one."""

    action: Annotated[int, Meta(ge=0, le=2**53)] | None = None


class Redo(Command):
    """Put back what the last undo took, dice included. `action` guards against another one."""

    action: Annotated[int, Meta(ge=0, le=2**53)] | None = None


class UndoAnswer(Command):
    """Agree to the undo that was asked for, or turn it down. The asker may withdraw it."""

    agree: bool


class DiceFaces(Command):
    """Answer a prompt for real dice. Without `faces` the screen rolls the rest of the action."""

    step: Id
    faces: Faces | None = None


class DiceCancel(Command):
    """Drop the action that a prompt belongs to. Once a die has fallen, only the host can."""

    step: Id


class ForceStep(Command):
    """The host moves on from a wait by taking its default."""

    step: Annotated[str, Meta(max_length=200)]


class SeatDice(Command):
    """Choose real dice or the screen's for one's own seat."""

    real: bool


class SeatRename(Command):
    seat: Id
    name: Name


class SeatOrder(Command):
    """Match the seats to the chairs. Each seat has the next one on its left."""

    seats: Annotated[list[Id], Meta(max_length=MAX_SEATS)]


class SeatRemove(Command):
    """The host removes a seat, which also replaces the invite, or a player leaves."""

    seat: Id
    keep_invite: bool = False


class SeatHost(Command):
    """Pass on the host's role, and with it the GM's secrets."""

    seat: Id


class TableRename(Command):
    title: Name


class InvitesClose(Command):
    """Every invite link stops working. Making a new invite opens the table again."""


class WatchersClose(Command):
    """Every spectator link stops working."""


class SeatRequestAnswer(Command):
    """The host lets in someone who waits in the snapshot's `seat_requests`, or turns them down."""

    request: Id
    allow: bool


class TvCode(Command):
    """The host puts the table's short code on its TVs, or takes it off."""

    shown: bool
