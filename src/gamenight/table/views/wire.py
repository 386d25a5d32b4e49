"""What a seat is sent."""

from typing import Any, Literal

from gamenight.core import Modifier, Offer, PrivateNote, Roll, Shown, Story


class SeatView(Shown):
    id: str
    name: str
    initials: str
    """No two seats have the same."""
    host: bool
    real_dice: bool
    online: bool


class WaitView(Shown):
    """Reads "Waiting for <seats> <what>". With `can_force` the host may send `force_step`.

    In a wait for real dice, `so_far` are the action's dice that have already fallen.
    """

    id: str
    seats: list[str]
    what: str
    can_force: bool
    so_far: list[Roll] = []


class TimerView(Shown):
    id: str
    seconds: float
    remaining: float


class TableView(Shown):
    """The same for every seat. `silence` says why chat is paused.

    `has_gm`: the host is the GM. With `gm_is_computer` the host is a player, and sees no secrets.

    With `tv_code`, a TV shows the table's short code, and `tv_handout` is the revision of the
    handout that it shows, or 0. The journal last changed at `journal_revision`.
    """

    id: str
    game: str
    title: str
    has_gm: bool
    gm_is_computer: bool
    seats: list[SeatView]
    waiting: list[WaitView]
    timer: TimerView | None
    silence: str | None
    invites_open: bool
    invite_generation: int
    watch_generation: int
    tv_code: bool
    tv_handout: int
    journal_revision: int


class UndoView(Shown):
    """What `undo` would take back. Unless it is `free`, sending it asks for consent."""

    action: int
    text: str
    free: bool


class RedoView(Shown):
    """What `redo` would put back."""

    action: int
    text: str


class UndoRequestView(Shown):
    """`seat` asked. The `awaited` seats send `undo_answer`; the host may force step `undo`.

    Either may give `id` as its `answers`, so that it cannot land on a later request.
    """

    id: str
    seat: str
    text: str
    awaited: list[str]


class DicePrompt(Shown):
    """Real dice are wanted from `seat`. The host may answer for anyone.

    A game may give a `heading`, such as "Hit! Red rolls damage".
    """

    step: str
    seat: str
    what: str
    sides: int
    count: int
    so_far: list[Roll]
    can_cancel: bool
    secret: bool
    heading: str = ""


class SeatRequestView(Shown):
    """Someone asks for `seat` back or, without one, for a new seat. It lasts `remaining` seconds.

    The host sends `seat_request_answer`. The asker's screen shows `number` too.
    """

    id: str
    name: str
    seat: str | None
    number: int
    remaining: int


class LogEntry(Shown, omit_defaults=True):
    """An entry of the log. `at` is in Unix seconds, and `by` names a host who stood in.

    The table's own kinds are `say` and `roll`, whose `data` is the bare text or the roll's
    dice, `table`, and `undo` and `redo`, whose `data` lists the revisions struck or put back.
    A handout's kind is `show`, with `picture` and `text` in its `data`. For a whisper, or a handout
    for chosen seats, `to` lists who got it besides `seat`; `tv` stands for the TVs.
    """

    revision: int
    text: str
    at: int
    seat: str
    kind: str = ""
    rule: str = ""
    rolls: tuple[Roll, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    story: Story | None = None
    data: Any = None
    secret: bool = False
    struck: bool = False
    by: str = ""
    to: list[str] | None = None


class Snapshot(Shown):
    """`me` is None for a spectator. `entries` are the new ones or, on connecting, the latest.

    With `log_changed`, lines that this seat was sent before have been struck, withdrawn or put
    back, so it should read the log again. `notes` are this seat's own. Only the host is
    sent `seat_requests`. `unseen` are the revisions of handouts that await `handout_seen`.
    """

    revision: int
    view: Any
    offers: list[Offer]
    entries: list[LogEntry]
    log_changed: bool
    table: TableView
    me: str | None
    stand_in: bool
    undo: UndoView | None
    redo: RedoView | None
    undo_request: UndoRequestView | None
    dice: list[DicePrompt]
    notes: list[PrivateNote]
    seat_requests: list[SeatRequestView]
    unseen: list[int]


class LogPage(Shown):
    """Oldest first. `more` says that there are further entries in the direction asked for."""

    entries: list[LogEntry]
    more: bool


class ReplayFrame(Shown):
    revision: int
    view: Any
    entries: list[LogEntry]


class Replay(Shown):
    frames: list[ReplayFrame]
    more: bool


class JournalLine(Shown):
    """A line of the story, a recap or a thread. `id` is empty for a line that the rules wrote.

    `by` names whoever wrote it in their own words. A `prepared` line is the GM's text, not play.
    The rules' own lines are not `markdown`: they hold names, in which a star is only a star.
    """

    text: str
    id: str = ""
    by: str = ""
    secret: bool = False
    prepared: bool = False
    markdown: bool = False
    done: bool = False
    can_edit: bool = False
    can_remove: bool = False


class ChronicleScene(Shown):
    """The beats before an evening's first scene have an empty title."""

    title: str
    beats: list[JournalLine]


class Evening(Shown):
    """`id` is the revision that it starts at. Unless the rules `named` it, its title is its day."""

    id: int
    title: str
    started: int
    ended: int
    scenes: list[ChronicleScene]
    recap: JournalLine | None = None
    named: bool = False


class Handout(Shown):
    """`revisions` are the times that it was shown. `to` is null once everyone has had it."""

    picture: str
    text: str
    at: int
    revisions: list[int]
    to: list[str] | None


class Chronicle(Shown):
    """A seat's journal. The newest of its `handouts` is first."""

    title: str
    evenings: list[Evening]
    threads: list[JournalLine]
    handouts: list[Handout]


class SearchHit(Shown):
    """`excerpt` is the part of `text` around the first word that was found."""

    place: str
    title: str
    text: str
    excerpt: str = ""
    picture: str = ""
    secret: bool = False


class SearchResults(Shown):
    hits: list[SearchHit]
    more: bool


class SeatToken(Shown):
    seat: str
    token: str
    name: str


class CreatedTable(Shown):
    """`others` are the seats of a solo sample."""

    table: str
    seat: str
    token: str
    invite: str
    others: list[SeatToken]


class InvitePreview(Shown):
    """What an invite shows before joining."""

    game: str
    title: str
    seats: list[SeatView]


class Link(Shown):
    """An invite or spectator link works while `generation` is the table's and `maker` is seated."""

    token: str
    generation: int
    maker: str


class SeatRequestStatus(Shown):
    """What the maker of a request is told. One that has `ended` ran out or was withdrawn.

    While it is `waiting` it has `request`, and `host` is who must answer. Once `allowed`, `seated`.
    """

    state: Literal["waiting", "allowed", "declined", "ended"]
    request: SeatRequestView | None = None
    host: SeatView | None = None
    seated: SeatToken | None = None


class HostSeatRequest(Shown):
    """A request for a table's host's seat, which the server's owner may answer."""

    table: str
    title: str
    request: SeatRequestView
