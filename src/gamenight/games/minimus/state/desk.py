"""What the desk saves."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from gamenight.core import Id, Line, Name, PictureId, Prose, Record
from gamenight.games.minimus.state.map import DeskIds, Map, MapChanges
from gamenight.games.minimus.state.people import Notes
from gamenight.games.minimus.state.theme import Theme

MAX_CARDS = 150
MAX_ACTS = 10
MAX_SESSIONS = 30
MAX_TOLD = 30
MAX_TOLD_CHANGES = 30
MAX_HOURS = 12
MAX_PLOT_NOTES = 500_000
STROKES = 4
"""The strokes of the W."""
SessionNumber = Annotated[int, Meta(ge=1, le=MAX_SESSIONS)]
Hours = Annotated[int, Meta(ge=1, le=MAX_HOURS)]
PlotsOwnNotes = Annotated[str, Meta(max_length=MAX_PLOT_NOTES)]
"""Roomier than other notes, as all pasted text that has no other place goes here."""
Stroke = Annotated[int, Meta(ge=0, le=STROKES)]
EndingResult = Literal["no_and", "yes_but"]
"""The results that a card holds ready."""
Result = Literal["no", "no_and", "yes_but", "yes", "open"]
"""The answer to "did they solve the problem?". `open` leaves it unanswered, as a cut scene does."""
HintTopic = Literal[
    "connections",
    "antagonist",
    "flaws",
    "problems",
    "dynamics",
    "cards",
    "scenes",
    "spotlight",
    "goals",
    "antagonist-scenes",
    "cliffhanger",
]

Checksums = Annotated[list[Annotated[int, Meta(ge=0, lt=2**32)]], Meta(max_length=12_000)]
Pasted = Annotated[
    dict[Id, Annotated[dict[Name, Checksums], Meta(max_length=1000)]], Meta(max_length=1000)
]
"""What pasted notes last said of each part of each person or card, as against the GM's edits."""


class Act(Record):
    id: Id
    title: Name
    notes: Notes = ""


class PlotThread(Record):
    """The GM's plans for one character."""

    character: Id
    problem: Line = ""
    flaw_plan: Line = ""
    secret_plan: Line = ""
    notes: Notes = ""


Strokes = Annotated[list[Line], Meta(min_length=STROKES, max_length=STROKES)]


class PlotNotes(Record):
    """`strokes` says what happens on each of the W's four strokes."""

    sessions: SessionNumber = 3
    hours: Hours = 3
    story_so_far: Prose = ""
    strokes: Strokes = field(default_factory=lambda: [""] * STROKES)
    acts: Annotated[list[Act], Meta(max_length=MAX_ACTS)] = []
    threads: Annotated[list[PlotThread], Meta(max_length=200)] = []
    notes: PlotsOwnNotes = ""
    genre: Line = ""

    def thread_of(self, character: str) -> PlotThread:
        """The plans for this character, which are begun if there are none."""
        for thread in self.threads:
            if thread.character == character:
                return thread
        self.threads.append(PlotThread(character))
        return self.threads[-1]


class Ending(Record):
    """An outcome written ahead of time. `leads_to` holds the ids of cards."""

    result: EndingResult
    text: Line = ""
    changes: MapChanges = []
    leads_to: DeskIds = []


class SceneCardText(Record):
    """The six parts: shot, protagonists and want, problem, obstacle, dynamic, tensioner.

    Players get `title`, `shot` and `picture` as the scene opens, and `tensioner` with its outcome.
    `protagonists` and `cast` hold people, `flaws` characters, and `stroke` is 0 off the W.
    """

    title: Name
    shot: Prose = ""
    protagonists: DeskIds = []
    want: Line = ""
    problem: Line = ""
    obstacle: Line = ""
    dynamic: Line = ""
    changes: MapChanges = []
    tensioner: Line = ""
    endings: Annotated[list[Ending], Meta(max_length=4)] = []
    cast: DeskIds = []
    goals: DeskIds = []
    flaws: DeskIds = []
    npcs: Annotated[list[Line], Meta(max_length=12)] = []
    """One-line NPCs, for the GM to bring on. One that names someone in `cast` is their numbers."""
    notes: Notes = ""
    cut: bool = False
    cliffhanger: bool = False
    session: SessionNumber = 1
    act: Id = ""
    stroke: Stroke = 0
    picture: PictureId = ""
    private_title: bool = False
    """The title would give something away, so the table gets "Scene 3" in its place."""
    unseen: DeskIds = []
    """Those on the card who wait until the GM shows them, as when only its notes name them."""


class SceneCard(Record):
    id: Id
    text: SceneCardText
    result: Result | None = None
    """Set once the card has been played, in the plot with the number `plot`."""
    plot: Annotated[int, Meta(ge=0, le=10**6)] = 0


class ToldChange(Record):
    text: Prose
    people: DeskIds
    secret: bool


class PlayedScene(Record):
    """A scene as it was played. Only the latest are kept: the chronicle has them all."""

    scene: Id
    title: Line
    session: Annotated[int, Meta(ge=0, le=10**6)]
    card: Id = ""
    result: Result | None = None
    outcome: Prose = ""
    leads_to: DeskIds = []
    changes: Annotated[list[ToldChange], Meta(max_length=MAX_TOLD_CHANGES)] = []


class Desk(Record):
    theme: Theme = field(default_factory=Theme)
    map: Map = field(default_factory=Map)
    plot: PlotNotes = field(default_factory=PlotNotes)
    cards: Annotated[list[SceneCard], Meta(max_length=MAX_CARDS)] = []
    told: Annotated[list[PlayedScene], Meta(max_length=MAX_TOLD)] = []
    dismissed_hints: Annotated[list[HintTopic], Meta(max_length=len(get_args(HintTopic)))] = []
    last_filed: Id = ""
    """The card that was last added or given an act. A new card starts out beside it."""

    @property
    def live(self) -> PlayedScene | None:
        """The scene in play."""
        return self.told[-1] if self.told and self.told[-1].result is None else None
