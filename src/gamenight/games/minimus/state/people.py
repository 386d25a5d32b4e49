"""What is written on a character sheet, or on the GM's note about an NPC."""

from typing import Annotated, Literal

from msgspec import Meta

from gamenight.core import Id, Line, Name, PictureId, Prose, Record

MAX_RANK = 12
MAX_GOAL_BENNIES = 4
MAX_ITEM_DETAILS = 3
MAX_BENNIES = 999
MAX_COUNT = 1_000_000
MAX_SKILLS = 40
MAX_ABILITIES = 12
MAX_ITEMS = 30
MAX_WOUNDS = 60
MAX_EVENTS = 60
MAX_RELATIONSHIPS = 20
MAX_GOALS = 6
MAX_NOTES_LENGTH = 40_000

Rank = Annotated[int, Meta(ge=0, le=MAX_RANK)]
Bennies = Annotated[int, Meta(ge=0, le=MAX_BENNIES)]
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
WeaponLevel = Annotated[int, Meta(ge=0, le=5)]
ArmorLevel = Annotated[int, Meta(ge=0, le=4)]
WoundLevel = Annotated[int, Meta(ge=1, le=3)]
WorstWound = Annotated[int, Meta(ge=0, le=3)]
Notes = Annotated[str, Meta(max_length=MAX_NOTES_LENGTH)]
"""The GM's private notes, which no other seat is ever sent."""
Label = Annotated[str, Meta(max_length=80)]
Sentence = Annotated[str, Meta(min_length=1, max_length=400, pattern=r"\S")]

Tie = Literal["blood", "romance", "association"]
Attitude = Literal["likes", "dislikes"]
Condition = Literal["able", "out", "may-be-dead", "dead"]
Stage = Literal["events", "skills", "abilities", "choice", "ranks", "ties", "ready"]


class Skill(Record):
    """`boosts` counts the bennies spent on it in this scene."""

    name: Name
    rank: Rank = 0
    boosts: Annotated[int, Meta(ge=0, le=2)] = 0


class Ability(Record):
    """`uses` and `at_will` last for one play session."""

    name: Name
    uses: Count = 0
    at_will: bool = False


class Detail(Record):
    """Worth +1 to a roll that works it in. Only an item's details are ever `used`."""

    id: Id
    text: Sentence
    used: bool = False


class Item(Record):
    """`held` means in hand or worn. `two_handed` marks what makes its holder defend badly."""

    id: Id
    name: Name
    weapon: WeaponLevel | None = None
    skill: Label = ""
    two_handed: bool = False
    armor: ArmorLevel | None = None
    held: bool = False
    details: Annotated[list[Detail], Meta(max_length=MAX_ITEM_DETAILS)] = []


class Wound(Record):
    """`fells` is what it did to someone who has not been back on their feet since."""

    id: Id
    level: WoundLevel
    words: Line = ""
    fells: Literal["out", "may-be-dead"] | None = None


class Relationship(Record):
    """`attitude` is how this person feels about the character. None was erased on the map."""

    id: Id
    name: Name
    tie: Tie | None
    attitude: Attitude | None
    can_do: Line = ""


class Goal(Record):
    """`acted_in` is the last play session in which it earned a bennie."""

    id: Id
    text: Sentence
    bennies: Annotated[int, Meta(ge=0, le=MAX_GOAL_BENNIES)] = 0
    acted_in: Count = 0


class Actor(Record, kw_only=True):
    """Anyone who can roll. `bennies` are general ones."""

    id: Id
    name: Name
    picture: PictureId = ""
    skills: Annotated[list[Skill], Meta(max_length=MAX_SKILLS)] = []
    abilities: Annotated[list[Ability], Meta(max_length=MAX_ABILITIES)] = []
    items: Annotated[list[Item], Meta(max_length=MAX_ITEMS)] = []
    goals: Annotated[list[Goal], Meta(max_length=MAX_GOALS)] = []
    wounds: Annotated[list[Wound], Meta(max_length=MAX_WOUNDS)] = []
    condition: Condition = "able"
    bennies: Bennies = 0


class OnMap(Record):
    """Who an NPC is on the map, as scene and map last agreed, which shows the one that changed."""

    person: Id
    name: Name
    picture: PictureId = ""
    wound: WorstWound = 0
    dead: bool = False
    hidden: bool = False
    numbers: Line = ""


class Npc(Actor, kw_only=True):
    """`bonus` is its rank in every skill not listed. Only the GM knows of a `hidden` one."""

    bonus: Rank = 0
    hidden: bool = False
    on_map: OnMap | None = None
    extra: bool = False
    """It is nobody on the map, whatever its name."""
    for_scene: Id = ""
    """The scene that it came on for, and leaves with."""
    card_numbers: bool = False
    """Its numbers are a card's, which take the place of a person's own for one scene."""


class Character(Actor, kw_only=True):
    """With no `seat` it is free to claim. Everything but the two secrets is public."""

    seat: Id | None = None
    stage: Stage = "ready"
    passed_to: Id | None = None
    """The seat that was handed the sheet, while it is away from its owner."""
    role: Label = ""
    events: Annotated[list[Sentence], Meta(max_length=MAX_EVENTS)] = []
    relationships: Annotated[list[Relationship], Meta(max_length=MAX_RELATIONSHIPS)] = []
    introduction: Prose = ""
    """The problem that this plot starts them with."""

    flaw: Line = ""
    awaits_flaw: bool = False
    flaw_used_in: Count = 0
    """The last play session with a scene that involved the flaw."""

    secret: Line = ""
    secret_known_to: Literal["gm", "owner", "table"] = "owner"
    second_secret: Line = ""
    second_secret_known_to: Literal["gm", "owner", "table"] = "gm"

    staked_for: Count = 0
    """The last plot whose three bennies they were given."""
    started_playing: bool = False
    """They have rolled or used an ability in this play session, so its start is past."""
    awards: Count = 0
    """How many bennies the table has nominated them for, or the GM has given them."""
    noble: bool = False
    death_judged: bool = False
    """The GM has said whether the death was noble."""
    heir: Id | None = None
    """After death, the character who took over their bennies."""
