"""What a table remembers apart from its game. A copy is saved with every revision."""

from typing import Annotated, Any

from msgspec import Meta, Raw, field

from gamenight.core import HOST, Audience, Id, Name, Record, Refusal, Roll, Seat

FORMAT = 2
"""Format 2 only adds fields with defaults, so a register of format 1 reads as it is."""


class Chair(Record, omit_defaults=True):
    """Raising `generation` revokes every link to this seat."""

    id: Id
    name: Name
    real_dice: bool = False
    generation: int = 0


class Action(Record):
    """What an undo takes back: the moves from revision `first`, to the state saved at `before`.

    `audience` may read `text`, and `heard` saw some entry of it. With `rolled`, the move that
    `text` tells of rolled dice, so it stays in the log when it is undone.
    """

    first: int
    before: int
    seat: str
    free: bool
    text: str
    audience: Audience
    heard: Audience
    rolled: bool = False


class UndoRequest(Record):
    """`revision` is the one that asked, so that an answer can name the request."""

    seat: str
    awaited: list[str]
    revision: int = 0


class Undone(Record):
    """What a redo puts back: `action` with its `moves`, and the state saved at `after`.

    `seat` asked for the undo. The register at `after` holds the undo before this one.
    """

    action: Action
    moves: list[int]
    after: int
    seat: str


class Fall(Record):
    """Dice that fell in a paused command, whose they were, and who may see them."""

    roll: Roll
    seat: str | None
    audience: Audience = ()


class Paused(Record):
    """A command of `actor`, stopped until `seat` types real dice. It will be run again.

    A `free` roll holds nobody else up. `audience` may know that the roll is being made.
    `held` is what the fallen dice were rolled against. `follows` is the action that it finishes.
    `began` is the revision at which it first ran.
    """

    step: str
    actor: str
    by: str
    command: Raw
    free: bool
    audience: Audience
    fallen: list[Fall]
    on_screen: list[str]
    seat: str
    what: str
    sides: int
    count: int
    held: dict[str, Any] = {}
    follows: int = 0
    began: int = 0


class SavedTimer(Record):
    """`due` is None for a timer whose command failed."""

    id: str
    seconds: float
    due: float | None


class Register(Record, omit_defaults=True):
    title: str
    host: str
    chairs: list[Chair]
    state_revision: int
    format: Annotated[int, Meta(ge=1, le=FORMAT)]
    invites_open: bool = True
    invite_generation: int = 0
    watch_generation: int = 0
    removed: list[str] = field(default_factory=list)
    """The seats that the host removed most recently."""
    action: Action | None = None
    undo_request: UndoRequest | None = None
    undone: Undone | None = None
    paused: list[Paused] = field(default_factory=list)
    clock: SavedTimer | None = None
    bot_due: float | None = None
    thinned: int = 0

    @property
    def paused_moves(self) -> list[Paused]:
        return [paused for paused in self.paused if not paused.free]

    @property
    def alarm(self) -> float | None:
        """When the table next acts by itself. A bot waits for real dice like anyone else."""
        dues = (self.clock and self.clock.due, None if self.paused_moves else self.bot_due)
        return min((due for due in dues if due), default=None)

    def seats(self) -> list[Seat]:
        return [self.seat_in(chair) for chair in self.chairs]

    def seat_in(self, chair: Chair, stand_in: bool = False) -> Seat:
        return Seat(chair.id, chair.name, "host" if chair.id == self.host else "player", stand_in)

    def find(self, seat_id: str | None) -> Chair | None:
        wanted = self.host if seat_id == HOST else seat_id
        for chair in self.chairs:
            if chair.id == wanted:
                return chair
        return None

    def chair(self, seat_id: str) -> Chair:
        if chair := self.find(seat_id):
            return chair
        raise Refusal("There is no such seat at this table.")
