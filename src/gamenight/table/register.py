"""What a table remembers apart from its game. A copy is saved with every revision."""

from typing import Literal

from msgspec import Raw, field

from gamenight.core import HOST, Audience, Id, Name, Record, Refusal, Roll, Seat


class Chair(Record, omit_defaults=True):
    """Raising `generation` revokes every link to this seat."""

    id: Id
    name: Name
    real_dice: bool = False
    generation: int = 0


class Action(Record):
    """What an undo takes back: the moves from revision `first`, to the state saved at `before`.

    `audience` may read `text`, and `heard` saw some entry of it.
    """

    first: int
    before: int
    seat: str
    free: bool
    text: str
    audience: Audience
    heard: Audience


class UndoRequest(Record):
    seat: str
    awaited: list[str]


class Fall(Record):
    """Dice that fell in a paused command, and whose they were."""

    roll: Roll
    seat: str | None


class Paused(Record):
    """A command of `actor`, stopped until `seat` types real dice. It will be run again.

    A `free` roll holds nobody else up. `audience` may know that the roll is being made.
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


class Clock(Record):
    """`due` is None for a timer whose command failed."""

    id: str
    seconds: float
    due: float | None


class Register(Record, omit_defaults=True):
    title: str
    host: str
    chairs: list[Chair]
    state_revision: int
    format: Literal[1]
    invites_open: bool = True
    invite_generation: int = 0
    watch_generation: int = 0
    action: Action | None = None
    undo_request: UndoRequest | None = None
    paused: list[Paused] = field(default_factory=list)
    clock: Clock | None = None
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
