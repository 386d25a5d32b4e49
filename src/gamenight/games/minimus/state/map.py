"""What is saved of the relationship map, and the changes that can be made to it."""

from typing import Annotated, Literal

from msgspec import Meta

from gamenight.core import Id, Line, Name, PictureId, Record, Value
from gamenight.games.minimus.state.people import Notes, Npc, WorstWound

# The two layers of the map are limited apart, so that a full map betrays nothing hidden.
MAX_KNOWN = 100
MAX_HIDDEN = 40
SPARE_HIDDEN = 60
"""Room for those whom players remove, so that a full layer costs the GM no plans."""
MAX_MERGED = 24
MAX_LINKS = 400
MAX_AIMS = 80

Coordinate = Annotated[int, Meta(ge=-3000, le=3000)]
DeskIds = Annotated[list[Id], Meta(max_length=24)]

TieKind = Literal["blood", "romance", "association"]
Feeling = Literal["like", "dislike"]
LinkKind = Literal["blood", "romance", "association", "like", "dislike"]


class MapSpot(Value, frozen=True):
    x: Coordinate = 0
    y: Coordinate = 0


class Person(Record, omit_defaults=True):
    """A character's person has the character's id and portrait.

    `author` is the player who added them. `merged` and `merged_unseen` hold the ids of those who
    turned out to be this person, in the open and in the GM's layer. Notes on them show with this
    person. `numbers`, `notes` and `off_stage` are the GM's alone.
    """

    id: Id
    name: Name
    about: Line = ""
    spot: MapSpot = MapSpot()
    origin: Literal["character", "sheet", "player", "gm"] = "gm"
    author: Id = ""
    hidden: bool = False
    dead: bool = False
    merged: Annotated[list[Id], Meta(max_length=MAX_MERGED)] = []
    merged_unseen: Annotated[list[Id], Meta(max_length=MAX_MERGED)] = []
    picture: PictureId = ""
    wound: WorstWound = 0
    numbers: Line = ""
    """What they roll with: an NPC's line without its name, as in "+2, Defense 3, spear"."""
    notes: Notes = ""
    off_stage: Npc | None = None
    """Their sheet as they last left a scene, which they come back with."""
    namesake: bool = False
    """The GM has said that they are not the other person of their name."""


class Link(Record, omit_defaults=True):
    """A tie, which has no direction, or how `source` feels about `target`.

    A `secret` link lies over the open one, so a friend in public can be an enemy in private.
    One that is also `untold` is no secret in the story: the GM has only yet to show it.
    """

    kind: LinkKind
    source: Id
    target: Id
    reason: Line = ""
    secret: bool = False
    untold: bool = False

    @property
    def is_tie(self) -> bool:
        return self.kind not in ("like", "dislike")

    @property
    def place(self) -> tuple[bool, str, str, bool]:
        """Its key on the map, where two links with the same place cannot both be."""
        ends = (self.source, self.target)
        first, second = sorted(ends) if self.is_tie else ends
        return (self.is_tie, first, second, self.secret)


class Aim(Record):
    """A goal of someone the GM plays. `opposes` holds the ids of characters' goals."""

    id: Id
    person: Id
    text: Line
    opposes: DeskIds = []
    secret: bool = True


class MapSheetLine(Record):
    """A relationship as sheet and map last agreed on it, which shows the one that was edited."""

    character: Id
    relationship: Id
    person: Id
    name: Name
    tie: TieKind | None = None
    feeling: Feeling | None = None


class _MapChange(Record, tag_field="do"):
    pass


class MapDraw(_MapChange, tag="draw"):
    link: Link


class MapErase(_MapChange, tag="erase"):
    link: Link


class MapRevealLink(_MapChange, tag="reveal_link"):
    link: Link


class MapRevealPerson(_MapChange, tag="reveal_person"):
    person: Id


class MapRevealAim(_MapChange, tag="reveal_aim"):
    aim: Id


class MapUnmask(_MapChange, tag="unmask"):
    """The players learn who the antagonist is."""


class MapFate(_MapChange, tag="fate"):
    person: Id
    dead: bool = True


MapChange = (
    MapDraw | MapErase | MapRevealLink | MapRevealPerson | MapRevealAim | MapUnmask | MapFate
)
MapChanges = Annotated[list[MapChange], Meta(max_length=12)]


class Map(Record):
    """`centre` is where the GM sees the antagonist, who stays put for the players till unmasked."""

    people: Annotated[list[Person], Meta(max_length=MAX_KNOWN + MAX_HIDDEN + SPARE_HIDDEN)] = []
    links: Annotated[list[Link], Meta(max_length=2 * MAX_LINKS)] = []
    aims: Annotated[list[Aim], Meta(max_length=MAX_AIMS)] = []
    antagonist: Id = ""
    unmasked: bool = False
    centre: MapSpot = MapSpot()
    copied: Annotated[list[MapSheetLine], Meta(max_length=2000)] = []
    from_sheets: Annotated[int, Meta(ge=0, le=2**53)] = 0
