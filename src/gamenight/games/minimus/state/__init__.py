"""Everything that a Minimus table saves."""

from typing import Annotated, Literal

from msgspec import Meta, field

from gamenight.core import Id, Name, Record
from gamenight.games.minimus.state.desk import Desk, Pasted
from gamenight.games.minimus.state.item_kinds import RememberedKinds
from gamenight.games.minimus.state.people import Character, Count, Label, Npc
from gamenight.games.minimus.state.steps import (
    DECK_SIZE,
    MAX_DETAILS,
    MAX_PEOPLE,
    Call,
    Card,
    Claim,
    Clash,
    Contest,
    Proposal,
    Round,
    Scene,
    Use,
    Words,
)

MAX_CHARACTERS = 60
MAX_NPCS = 60
MAX_CONTESTS = 400
MAX_USES = 12
MAX_CLAIMS = 60

Rounding = Literal["down", "nearest"]


class Options(Record):
    rounding: Rounding = "down"
    out_at: Literal[9, 8] = 9
    goal_payout: Literal["each", "flat"] = "each"
    deck: Literal["screen", "real"] = "screen"


class Player(Record):
    seat: Id
    name: Name
    late: bool = False
    """They joined while the sheets that are going round were already in others' hands."""
    gave_up: Id | None = None
    """The first character that they gave up, having had its secret to read."""


class State(Record):
    options: Options = field(default_factory=Options)
    players: Annotated[list[Player], Meta(max_length=MAX_PEOPLE)] = []
    """The seats other than the GM's. Each has the next one on its left."""
    characters: Annotated[list[Character], Meta(max_length=MAX_CHARACTERS)] = []
    npcs: Annotated[list[Npc], Meta(max_length=MAX_NPCS)] = []

    plot: Count = 0
    """How many plots have begun. `session` and `scenes` count likewise, across plots."""
    plot_title: Label = ""
    in_plot: bool = False
    session: Count = 0
    plot_sessions: Count = 0
    """How many play sessions have begun in this plot."""
    in_session: bool = False
    scenes: Count = 0
    scene: Scene | None = None

    words: Annotated[list[Words], Meta(max_length=MAX_DETAILS)] = []
    calls: Annotated[list[Call], Meta(max_length=MAX_CHARACTERS)] = []
    contests: Annotated[list[Contest], Meta(max_length=MAX_CONTESTS)] = []
    """Each actor's latest roll, and any that has yet to land, oldest first."""
    in_hand: Id | None = None
    """The roll that the last command touched, so that standing on it is the same action."""
    round: Round | None = None
    drawn: Annotated[list[Card], Meta(max_length=DECK_SIZE)] = []
    """The cards out of the deck. The rest have no order, so none can leak."""
    uses: Annotated[list[Use], Meta(max_length=MAX_USES)] = []
    clash: Clash | None = None
    claims: Annotated[list[Claim], Meta(max_length=MAX_CLAIMS)] = []
    proposals: Annotated[list[Proposal], Meta(max_length=MAX_CHARACTERS)] = []
    desk: Desk = field(default_factory=Desk)
    item_kinds: RememberedKinds = []
    pasted: Pasted = {}
