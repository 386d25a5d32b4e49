"""Everything that a table needs to know about a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct

from gamenight.core.chapter import Chapter, Offerer, Preview, Rule, Waiter, register
from gamenight.core.context import Context, RandBelow
from gamenight.core.errors import Malformed, Stale, refuse
from gamenight.core.notes import Passage, PrivateNote
from gamenight.core.offers import Offer
from gamenight.core.records import Command
from gamenight.core.seats import BOT, COMPUTER_GM, HostRole, Seat
from gamenight.core.waiting import Timer, Wait

if TYPE_CHECKING:  # Rolling a die need not load a Markdown parser.
    from gamenight.core.adventure import Adventures

S = TypeVar("S", bound=Struct)


def _nothing(*_: object) -> None:
    return None


@dataclass(frozen=True)
class Document:
    """A file made from one seat's view and notes, so it can hold nothing that they do not.

    `render` is also given a function that turns a picture in that view into a `data:` address.
    """

    media_type: str
    render: Callable[[Any, Sequence[PrivateNote], Callable[[str], str]], str]


@dataclass(frozen=True)
class Flow(Generic[S]):
    """What happens around every command, so that no rule has to remember it."""

    follow_up: Rule[S, Command]
    """Runs after each rule, and moves play on until someone must decide."""
    lead_in: Rule[S, Command] | None = None
    """Runs before each rule."""
    why_barred: Callable[[S, Seat, str], str] | None = None
    """Why a seat may now send no command of this `type`. Such a command is not offered either."""


@dataclass(frozen=True)
class Bots(Generic[S]):
    """Computer players. Their commands are sent as `Game.bot_seat`."""

    due: Callable[[S], float | None]
    """Seconds to pause before a bot acts, or None while no bot has anything to do."""
    choose: Callable[[S, RandBelow], Command]
    """Runs in a worker process, with chance of its own."""
    pause: Callable[[S], None]
    """Called after an undo or a bot's fault, so that the bot does not at once act again."""
    is_gm: Callable[[S], bool] = lambda state: False
    """Whether the computer has the GM's chair, so that the host is a player."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S]):
    id: str
    title: str
    blurb: str
    has_gm: bool

    options_type: type[Struct]
    state_type: type[S]
    view_type: type[Struct]
    entry_data: Sequence[type[Struct]] = ()
    """The types that rules put in an entry's `data`, so that the client's types include them."""
    upgrades: Sequence[Callable[[dict[str, Any]], dict[str, Any]]] = ()
    """Steps from each older state format to the next. The first format is 1."""

    setup: Callable[[Any, Context], S]
    sample: Callable[[Any, Context], S]
    """The ready-made example. It hands its characters or sides to any players already seated."""
    sample_seats: Sequence[str] = ()
    """The players' seats that one person gets to try the sample alone."""
    adventures: "Adventures[S] | None" = None
    """Markdown in and out. Its `chapter` must be among `chapters`."""

    chapters: Sequence[Chapter[S]]
    flow: Flow[S]
    view: Callable[[S, Seat], Struct]
    open_view: bool = False
    """Every seat gets the same view, so it is made once, and past views can be replayed."""
    faults: Callable[[S], Iterable[str]]
    """What is wrong with a state that play could not have produced. Only the first is read."""

    reseat: Callable[[S, Context], None] = _nothing
    """Fits the state to `ctx.seats`: after setup, an undo, an import and each change of seats."""
    timer: Callable[[S], Timer | None] = _nothing
    silence: Callable[[S], str | None] = _nothing
    """Why chat is paused, if it is."""
    sealed: Callable[[S], str | None] = _nothing
    """Why even the host may not export now, if the state holds a secret kept from the host."""
    opponents: Callable[[S, Seat], Iterable[str] | None] = _nothing
    """Without a GM: the seats that must agree to this seat's undo. None means all the others."""
    bots: Bots[S] | None = None
    passages: Callable[[Any], Iterable[Passage]] = lambda view: ()
    """What search reads of a seat's view, so it can find nothing that the seat may not know."""
    documents: Mapping[str, Document] = field(default_factory=dict)

    @property
    def format(self) -> int:
        return len(self.upgrades) + 1

    @property
    def bot_seat(self) -> Seat:
        return COMPUTER_GM if self.has_gm else BOT

    def role_of_host(self, state: S) -> HostRole:
        return "playing host" if self.bots and self.bots.is_gm(state) else "host"

    @cached_property
    def rules(self) -> dict[type[Command], Rule[S, Any]]:
        rules: dict[type[Command], Rule[S, Any]] = {}
        for chapter in self.chapters:
            for kind, rule in chapter.rules.items():
                register(rules, kind, rule)
        return rules

    @cached_property
    def previews(self) -> dict[type[Command], Preview[S, Any, object]]:
        previews: dict[type[Command], Preview[S, Any, object]] = {}
        for chapter in self.chapters:
            for kind, look in chapter.previews.items():
                register(previews, kind, look)
        return previews

    @cached_property
    def _offerers(self) -> list[Offerer[S]]:
        return [offerer for chapter in self.chapters for offerer in chapter.offerers]

    @cached_property
    def _waiters(self) -> list[Waiter[S]]:
        found = [each for chapter in self.chapters for each in chapter.waiters]
        return [waiter for _, waiter in sorted(found, key=lambda each: -each[0])]

    def act(self, state: S, seat: Seat, command: Command, ctx: Context) -> None:
        if command.answers and not ctx.resumed and not self._is_asked(state, seat, command):
            raise Stale
        flow = self.flow
        if flow.why_barred and not ctx.resumed:
            refuse(flow.why_barred(state, seat, command.type_name()))
        if flow.lead_in:
            flow.lead_in(state, seat, command, ctx)
        self.rules[type(command)](state, seat, command, ctx)
        flow.follow_up(state, seat, command, ctx)

    def _is_asked(self, state: S, seat: Seat, command: Command) -> bool:
        return any(
            offer.command.get("answers") == command.answers
            and offer.command["type"] == command.type_name()
            for offer in self.offers(state, seat)
        )

    def preview(self, state: S, seat: Seat, command: Command) -> object:
        """An empty answer means that the command has no cost or odds to show."""
        look = self.previews.get(type(command))
        return look(state, seat, command) if look else {}

    def offers(self, state: S, seat: Seat) -> list[Offer]:
        if seat.role == "watcher":
            return []
        offers: list[Offer] = []
        for offerer in self._offerers:
            offers += offerer(state, seat)
        if why_barred := self.flow.why_barred:
            return [each for each in offers if not why_barred(state, seat, each.command["type"])]
        return offers

    def waiting(self, state: S) -> list[Wait]:
        return [wait for waiter in self._waiters for wait in waiter(state)]

    def check(self, state: S) -> None:
        """Refuses an imported state that play could not have produced."""
        for fault in self.faults(state):
            raise Malformed(f"This saved game is damaged: {fault}.")
