"""What a table remembers apart from its game. A copy is saved with every revision."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, field, json

from gamenight.core import COMPUTER_GM, HOST, Audience, Id, Name, Record, Refusal, Roll, Seat
from gamenight.core.seats import HostRole

FORMAT = 2
"""Format 2 only adds fields with defaults, so metadata of format 1 reads as it is."""
MAX_SEATS = 24


class SeatRecord(Record, omit_defaults=True):
    """A seat as it is saved. Raising `generation` revokes every link to it."""

    id: Id
    name: Name
    real_dice: bool = False
    generation: int = 0
    unseen: list[int] = []
    """The revisions of the handouts that have yet to open on this seat's screen."""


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
    """An undo that awaits consent. An answer names it by `revision`, the one that asked."""

    seat: str
    awaited: list[str]
    revision: int = 0


class Undone(Record):
    """What a redo puts back: `action` with its `moves`, and the state saved at `after`.

    `seat` asked for the undo. The metadata at `after` holds the undo before this one.
    """

    action: Action
    moves: list[int]
    after: int
    seat: str


class RolledDice(Record):
    """Dice that fell in a pending roll, whose they were, and who may see them."""

    roll: Roll
    seat: str | None
    audience: Audience = ()


class PendingRoll(Record):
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
    fallen: list[RolledDice]
    on_screen: list[str]
    seat: str
    what: str
    sides: int
    count: int
    held: dict[str, Any] = {}
    follows: int = 0
    began: int = 0
    heading: str = ""
    whispered: bool = False
    """Nobody but its roller may know that it waits, not even the host."""

    def is_hidden_from(self, seat: Seat) -> bool:
        return self.whispered and (seat.id != self.actor or seat.stand_in)


class SavedTimer(Record):
    """The game's running timer. `due` is None once its command has failed."""

    id: str
    seconds: float
    due: float | None


class SeatRequest(Record, omit_defaults=True):
    """Someone who waits to be let in: back to `seat`, or else to a new seat called `name`.

    `key` is the digest, in hex, of the token that a yes makes work. The request ends with the
    invites of `generation`, or at `expires`. One that is `declined` is kept so its maker hears.
    """

    key: str
    generation: int
    expires: float
    name: str = ""
    seat: str = ""
    declined: bool = False

    @property
    def id(self) -> str:
        return self.key[:16]

    @property
    def number(self) -> int:
        """Both screens show it, so that the host can tell two requests for one seat apart."""
        return 100 + int(self.id, 16) % 900


class Metadata(Record, omit_defaults=True):
    """It is saved in the column `register`. `chairs` are the seats, in their order."""

    title: str
    host: str
    chairs: list[SeatRecord]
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
    paused: list[PendingRoll] = field(default_factory=list)
    clock: SavedTimer | None = None
    bot_due: float | None = None
    thinned: int = 0
    """The states before this revision have been pruned."""
    imported: int = 0
    """When it was imported from a file, in Unix seconds."""
    seat_requests: list[SeatRequest] = field(default_factory=list)
    tv_code: Literal["until play", "shown", "hidden"] = "until play"
    """Whether TVs show the table's short code."""
    tv_handout: int = 0
    """The revision of the handout that TVs show, if any."""
    journal_revision: int = 0
    """When the journal last changed, so that an open screen knows to read it again."""
    host_role: HostRole = "host"
    """The game's word on it, stamped whenever its state changes."""

    @property
    def gm_is_computer(self) -> bool:
        return self.host_role == "playing host"

    @property
    def pending_moves(self) -> list[PendingRoll]:
        return [pending for pending in self.paused if not pending.free]

    @property
    def next_due(self) -> float | None:
        """When the table next acts by itself. A bot waits for real dice like anyone else."""
        timer_due = self.clock.due if self.clock else None
        bot_due = None if self.pending_moves else self.bot_due
        return min((due for due in (timer_due, bot_due) if due), default=None)

    def live_requests(self, now: float) -> list[SeatRequest]:
        """The requests that have not expired, and whose invite and seat are still there."""
        return [
            request
            for request in self.seat_requests
            if request.expires > now
            and request.generation == self.invite_generation
            and (not request.seat or self.find(request.seat))
        ]

    def seats(self) -> list[Seat]:
        return [self.seat_in(record) for record in self.chairs]

    def seat_in(self, record: SeatRecord, stand_in: bool = False) -> Seat:
        return Seat(
            record.id, record.name, self.host_role if record.id == self.host else "player", stand_in
        )

    def gm_seat(self) -> Seat:
        """Who sends the commands that only a GM may."""
        return COMPUTER_GM if self.gm_is_computer else self.seat_in(self.seat_record(HOST))

    def find(self, seat_id: str | None) -> SeatRecord | None:
        wanted = self.host if seat_id == HOST else seat_id
        for record in self.chairs:
            if record.id == wanted:
                return record
        return None

    def seat_record(self, seat_id: str) -> SeatRecord:
        if record := self.find(seat_id):
            return record
        raise Refusal("There is no such seat at this table.")


decode_metadata = json.Decoder(Metadata).decode
