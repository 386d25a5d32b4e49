"""What a table of the d20 game saves."""

from typing import Annotated

from msgspec import Meta, field

from gamenight.core import Id, Line, Name, PictureId, Prose, Record
from gamenight.core.records import PROSE_LENGTH
from gamenight.games.d20.state.computer import Computer, Gm
from gamenight.games.d20.state.fights import Blow, Call, Fight
from gamenight.games.d20.state.heroes import Hero, Legend, Score, Turn
from gamenight.games.d20.state.house_rules import HouseRules
from gamenight.games.d20.state.limits import (
    MAX_BLOWS,
    MAX_CALLS,
    MAX_ENCOUNTERS,
    MAX_EVENINGS,
    MAX_HEROES,
    MAX_LEGENDS,
    MAX_NOTES,
    MAX_SAVED,
    MAX_SESSIONS,
    MAX_TREASURE,
    Count,
    Level,
    Session,
    SmallCount,
    Title,
)
from gamenight.games.d20.state.progress import Progress
from gamenight.games.d20.state.scenes import Effect, Encounter, Monster, Quirks, Scene
from gamenight.games.d20.state.terms import (
    Shrug,
)
from gamenight.games.d20.state.things import Thing, Things

__all__ = [
    "Adventure",
    "Blow",
    "Call",
    "Effect",
    "Encounter",
    "Evening",
    "Fight",
    "Hero",
    "Legend",
    "Monster",
    "Note",
    "Options",
    "Quirks",
    "Scene",
    "Score",
    "State",
    "Turn",
]

Checksums = Annotated[list[Annotated[int, Meta(ge=0, lt=2**32)]], Meta(max_length=PROSE_LENGTH)]
Pasted = Annotated[dict[Line, Checksums], Meta(max_length=3000)]
"""What the pasted text last said of each part of a scene or note, as against the GM's edits."""


class Options(Record):
    sessions: Session = 6
    shrug: Shrug = "whole"
    gm: Gm = "host"


class Evening(Record):
    """A session as it was prepared. Its `text` is read as it opens, and `notes` are the GM's."""

    session: Session
    title: Title = ""
    text: Prose = ""
    notes: Prose = ""


class Adventure(Record):
    """What is prepared apart from scenes, monsters and notes. Its title and premise are public.

    Its `heroes` and `treasure` are models, which play only copies. It was written for this many
    `sessions`, if it says.
    """

    title: Title = ""
    premise: Prose = ""
    genre: Title = ""
    sessions: Annotated[int, Meta(ge=0, le=MAX_SESSIONS)] = 0
    evenings: Annotated[list[Evening], Meta(max_length=MAX_EVENINGS)] = []
    heroes: Annotated[list[Hero], Meta(max_length=MAX_HEROES)] = []
    treasure: Annotated[list[Thing], Meta(max_length=MAX_TREASURE)] = []


class Note(Record):
    id: Id
    title: Name
    text: Prose
    seat: Id
    author: Title
    secret: bool = False
    picture: PictureId = ""


class State(Record):
    """`stage` holds the monsters and room effects of the present scene, in a fight or before it.

    `fights` counts those begun, and `asked` the times that rolls were asked for: see `occasions`.
    """

    options: Options
    house: HouseRules
    stage: Encounter
    campaign: Session = 1
    session: Session = 1
    level: Level = 1
    breathers: SmallCount = 0
    computer: Computer = field(default_factory=Computer)
    heroes: Annotated[list[Hero], Meta(max_length=MAX_HEROES)] = []
    fight: Fight | None = None
    blows: Annotated[list[Blow], Meta(max_length=MAX_BLOWS)] = []
    calls: Annotated[list[Call], Meta(max_length=MAX_CALLS)] = []
    encounters: Annotated[list[Encounter], Meta(max_length=MAX_ENCOUNTERS)] = []
    saved: Annotated[list[Monster], Meta(max_length=MAX_SAVED)] = []
    notes: Annotated[list[Note], Meta(max_length=MAX_NOTES)] = []
    legends: Annotated[list[Legend], Meta(max_length=MAX_LEGENDS)] = []
    fights: Count = 0
    asked: Count = 0
    scene: Scene = field(default_factory=Scene)
    pack: Things = []
    adventure: Adventure = field(default_factory=Adventure)
    progress: Progress = field(default_factory=Progress)
    pasted: Pasted = {}
