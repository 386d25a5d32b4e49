"""Scenes, prepared or in play, with their monsters and room effects."""

from typing import Annotated

from msgspec import Meta

from gamenight.core import Id, Line, Name, PictureId, Prose, Record, Value
from gamenight.games.d20.state.limits import (
    MAX_EFFECTS,
    MAX_MONSTERS,
    MAX_PARTY,
    Bonus,
    Conditions,
    DiceCount,
    Die,
    HitPoints,
    MaxHitPoints,
    MonsterLevel,
    MonsterStats,
    RoundNumber,
    SceneSession,
    Size,
    Target,
    Title,
)
from gamenight.games.d20.state.script import Script, When
from gamenight.games.d20.state.terms import (
    Affliction,
    Backdrop,
    Family,
)


class Quirks(Value, frozen=True, omit_defaults=True):
    """How a kind differs from the house monster. `bulk` is a percentage of its hit points."""

    bulk: Annotated[int, Meta(ge=1, le=1000)] = 100
    attack: Bonus = 0
    armor_class: Bonus = 0
    save: Bonus = 0


class Monster(Record, omit_defaults=True):
    """`dice` is the damage of one attack, and it makes `size` of them.

    It is queued until the end of round `arrives`, if that is set. It gets its `number` only when
    players first see it, because a gap in the numbers would betray a hidden one. `rival` is the
    hero who last gave it a condition, and so rolls its recovery checks. Its numbers follow
    the house rules and its `quirks`, but for those that the GM has `typed`. In a prepared scene
    it may be there only `when` a condition holds.
    """

    id: Id
    name: Name
    level: MonsterLevel
    size: Size
    hp: HitPoints
    max_hp: MaxHitPoints
    attack: Target
    special_attack: Target
    armor_class: Target
    save: Target
    dice: DiceCount
    die: Die
    special: Title = ""
    inflicts: Affliction = "none"
    notes: Line = ""
    number: Annotated[int, Meta(ge=0, le=999)] = 0
    hidden: bool = False
    out_of_reach: bool = False
    arrives: RoundNumber = 0
    conditions: Conditions = []
    challenged: bool = False
    checked: bool = False
    rival: Id = ""
    quirks: Quirks = Quirks()
    typed: MonsterStats = []
    picture: PictureId = ""
    family: Family | None = None
    when: When = []

    @property
    def label(self) -> str:
        return f"{self.name} {self.number}" if self.number else self.name

    @property
    def in_sight(self) -> bool:
        return not (self.hidden or self.arrives)

    @property
    def has_special(self) -> bool:
        return bool(self.special) or self.inflicts != "none"


class Effect(Record):
    """A room effect, due at the end of `round`. With no dice or condition it is only told.

    Its target follows the house rules, unless the GM has `typed` it.
    """

    id: Id
    name: Name
    round: RoundNumber
    repeats: bool
    target: Target
    dice: DiceCount
    die: Die
    inflicts: Affliction
    typed: bool = False
    when: When = []


class Scene(Record):
    """Where the party is, as everyone sees it. Without a picture, its `backdrop` is drawn."""

    title: Title = ""
    text: Prose = ""
    picture: PictureId = ""
    backdrop: Backdrop = "none"
    night: bool = False


class Encounter(Record):
    """A prepared scene, with its fight. Its name, `text` and picture are shown when it opens.

    `notes` and `steps` are the GM's alone. `session` is 0 for one outside the plot. Its fight is
    scaled if it was written for a `party` of some size, and is fought as it is if that is 0.
    """

    id: Id
    name: Title = ""
    notes: Prose = ""
    monsters: Annotated[list[Monster], Meta(max_length=MAX_MONSTERS)] = []
    effects: Annotated[list[Effect], Meta(max_length=MAX_EFFECTS)] = []
    played: bool = False
    text: Prose = ""
    picture: PictureId = ""
    backdrop: Backdrop = "none"
    night: bool = False
    session: SceneSession = 0
    party: Annotated[int, Meta(ge=0, le=MAX_PARTY)] = 0
    steps: Script = []
