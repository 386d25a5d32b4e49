"""What a table of the d20 game saves."""

from typing import Annotated, Literal

from msgspec import Meta, field

from gamenight.core import Id, Line, Name, PictureId, Prose, Record, Value
from gamenight.games.d20.state.computer import Computer, Gm
from gamenight.games.d20.state.house_rules import HouseRules
from gamenight.games.d20.state.limits import (
    MAX_BLOWS,
    MAX_CALLS,
    MAX_DICE,
    MAX_EFFECTS,
    MAX_ENCOUNTERS,
    MAX_EVENINGS,
    MAX_HEROES,
    MAX_LEGENDS,
    MAX_MONSTERS,
    MAX_NOTES,
    MAX_PARTY,
    MAX_SAVED,
    MAX_SESSIONS,
    MAX_SIZE,
    MAX_TARGET,
    MAX_TREASURE,
    SCORE_DICE,
    Bonus,
    Conditions,
    Correction,
    Count,
    DiceCount,
    Die,
    HitPoints,
    Label,
    Level,
    MaxHitPoints,
    MonsterLevel,
    MonsterStats,
    Percent,
    RoundNumber,
    ScoreFace,
    ScoreValue,
    Session,
    Size,
    SmallCount,
    Target,
    Title,
)
from gamenight.games.d20.state.progress import Progress
from gamenight.games.d20.state.script import Script, When
from gamenight.games.d20.state.terms import (
    Ability,
    Affliction,
    AidId,
    Backdrop,
    Family,
    Health,
    HeroClass,
    PowerId,
    Shrug,
    Side,
    Stat,
    Step,
)
from gamenight.games.d20.state.things import Thing, Things


class Options(Record):
    sessions: Session = 6
    shrug: Shrug = "whole"
    gm: Gm = "host"


class Score(Record):
    """`dice` are the faces as they fell. A score that was typed in has none."""

    value: ScoreValue
    dice: Annotated[list[ScoreFace], Meta(max_length=SCORE_DICE)] = []


class Turn(Record, omit_defaults=True):
    """What a hero has done this round. `helped` is a blessing or a challenge."""

    acted: bool = False
    cleaving: bool = False
    helped: bool = False
    checked: bool = False
    guards: Annotated[int, Meta(ge=0, le=99)] = 0


class Hero(Record, omit_defaults=True):
    """The GM runs a hero without a `seat`. `corrections` are differences, so they level too.

    `died_at` is the party's level when the hero died, since the dead gain no more.
    `checks` counts their recovery and death checks: see `occasions`.
    `computer`: they have been handed to the computer for now.
    """

    id: Id
    name: Name
    scores: Annotated[dict[Ability, Score], Meta(min_length=6, max_length=6)]
    seat: Id = ""
    hero_class: HeroClass | None = None
    about: Prose = ""
    hp: HitPoints = 0
    health: Health = "up"
    failures: SmallCount = 0
    conditions: Conditions = []
    spent: Annotated[dict[PowerId, SmallCount], Meta(max_length=3)] = {}
    corrections: Annotated[dict[Stat, Correction], Meta(max_length=7)] = {}
    blessed: bool = False
    stances: Annotated[list[AidId], Meta(max_length=2)] = []
    turn: Turn = field(default_factory=Turn)
    veteran: bool = False
    away: bool = False
    computer: bool = False
    died_at: Level | None = None
    checks: Count = 0
    picture: PictureId = ""
    things: Things = []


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
    session: Annotated[int, Meta(ge=0, le=MAX_SESSIONS)] = 0
    party: Annotated[int, Meta(ge=0, le=MAX_PARTY)] = 0
    steps: Script = []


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


class Fight(Record):
    """`attacked`: the monsters' attacks are assigned. `lingering`: the heroes have just acted."""

    round: RoundNumber = 0
    first: Side = "heroes"
    step: Step = "heroes"
    attacked: bool = False
    lingering: bool = False


class Blow(Record):
    """An attack that waits for its hero to defend. `percent` of the dice's total lands.

    Once it has `hit`, it waits only for the GM's damage dice, less the percentage `ignored`.
    Its `number` tells its dice from those of another like it.
    """

    id: Id
    hero: Id
    source: Label
    defense: Literal["armor_class", "save"]
    target: Annotated[int, Meta(ge=-20, le=MAX_TARGET)]
    dice: Annotated[int, Meta(ge=0, le=MAX_DICE * MAX_SIZE)]
    die: Die
    percent: Percent = 100
    inflicts: Affliction = "none"
    can_guard: bool = False
    hit: bool = False
    ignored: Percent = 0
    number: Count = 1


class Call(Record):
    """A check that the GM has asked for. Its `number` tells it from another like it."""

    id: Id
    hero: Id
    ability: Ability
    target: Target
    why: Title
    number: Count = 1


class Note(Record):
    id: Id
    title: Name
    text: Prose
    seat: Id
    author: Title
    secret: bool = False
    picture: PictureId = ""


class Legend(Record):
    """A hero who has left the story, and stays in the world's memory."""

    name: Name
    hero_class: HeroClass
    level: Level
    campaign: Session
    died: bool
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
