"""The shapes of what a seat is shown."""

from typing import Literal

from gamenight.core import Modifier, Shown
from gamenight.games.d20.model.fight.assignments import Assignment
from gamenight.games.d20.model.fight.attack_moves import MoveId
from gamenight.games.d20.model.heroes.scores import ScoreView
from gamenight.games.d20.model.monsters.bestiary import Blueprint
from gamenight.games.d20.model.odds import Odds
from gamenight.games.d20.model.things.shown import ThingView
from gamenight.games.d20.state import Effect, Legend, Scene
from gamenight.games.d20.state.house_rules import ClassRules, HouseRules
from gamenight.games.d20.state.terms import (
    Ability,
    Affliction,
    Backdrop,
    Condition,
    Difficulty,
    Family,
    Health,
    HeroClass,
    Outcome,
    PowerId,
    Shrug,
    Side,
    Step,
)
from gamenight.games.d20.views.computer import ComputerView
from gamenight.games.d20.views.story_types import GmStoryView, StoryView


class BonusView(Shown):
    total: int
    parts: list[Modifier]


class AbilityView(ScoreView):
    ability: Ability
    check: BonusView


class MoveView(Shown):
    """An attack with `slots` targets. `takes` says how many each monster in reach would take."""

    id: MoveId
    bonus: BonusView
    slots: int
    takes: dict[str, int]


class PowerView(Shown):
    """`targets` is 0 for a power that is not an attack. `uses` is 0 until `level`."""

    id: PowerId
    name: str
    text: str
    level: int | None
    targets: int
    uses: int
    left: int
    returns: Literal["fight", "breather"]


class SheetView(Shown):
    hero_class: HeroClass
    level: int
    max_hp: int
    attack: BonusView
    armor_class: BonusView
    save: BonusView
    attack_name: str
    basic: str
    dice: int
    die: int
    extra_damage: BonusView
    talent: str
    powers: list[PowerView]
    corrected: bool


class HeroView(Shown):
    """`plays`: this seat may act for the hero. `to_act`: the hero has an action now.

    `moves` are the attacks that this seat may make with it, so that making one needs no preview.
    A hero who is `standing` takes part and is not down, so monsters may attack them.
    `awaits_damage`: this seat cannot attack with the hero until the GM has rolled some damage.
    """

    id: str
    name: str
    seat: str
    about: str
    picture: str
    initials: str
    plays: bool
    can_rebuild: bool
    abilities: list[AbilityView]
    sheet: SheetView | None
    hp: int
    health: Health
    failures: int
    conditions: list[Condition]
    blessed: bool
    stances: list[str]
    away: bool
    standing: bool
    awaits_damage: bool
    to_act: bool
    acted: bool
    cleaving: bool
    moves: list[MoveView]
    things: list[ThingView]


class ClassView(Shown):
    id: HeroClass
    ability: Ability
    specialty: str
    rules: ClassRules
    talent: str
    powers: list[PowerView]
    taken_by: str | None


class MonsterView(Shown):
    """Its targets are what players roll against now, so they are lower while it is hindered."""

    id: str
    name: str
    label: str
    picture: str
    family: Family
    level: int
    size: int
    hp: int
    max_hp: int
    attack: int
    special_attack: int
    armor_class: int
    save: int
    dice: int
    die: int
    conditions: list[Condition]
    out_of_reach: bool
    challenged: bool


class Targets(Shown):
    attack: int
    special_attack: int
    armor_class: int
    save: int


class GmMonsterView(MonsterView):
    """`namesakes` counts the monsters that a command with `alike` would reach, itself included."""

    special: str
    inflicts: Affliction
    has_special: bool
    notes: str
    hidden: bool
    arrives: int
    in_sight: bool
    unhindered: Targets
    namesakes: int
    when: str


class EncounterView(Shown):
    id: str
    name: str
    notes: str
    text: str
    picture: str
    monsters: list[GmMonsterView]
    effects: list[Effect]
    played: bool
    backdrop: Backdrop
    night: bool
    session: int
    party: int


class KindView(Shown):
    id: str
    name: str
    level: int
    size: int
    about: str
    family: Family


class SessionView(Shown):
    session: int
    level: int


class GmView(Shown):
    """What only the GM sees.

    While the monsters have yet to attack, `attackers` are the ids of those that may, and `plan` is
    the suggested spread of their attacks. `max_failures` bounds a dying hero's failed checks.
    `encounters` are the scenes of this session and those outside the plot; `story` lists them all.
    """

    stage: EncounterView
    encounters: list[EncounterView]
    saved: list[GmMonsterView]
    blueprints: list[Blueprint]
    bestiary: list[KindView]
    plan: list[Assignment] | None
    attackers: list[str]
    max_failures: int
    next_events: int
    later_sessions: list[SessionView]
    story: GmStoryView


class FightView(Shown):
    name: str
    round: int
    first: Side
    steps: list[Step]
    step: Step
    outcome: Outcome | None


class RollView(Shown):
    """A d20 that play is waiting for. `command` makes it, given `id` as its one field."""

    command: Literal["defend", "answer_check", "recover", "death_check", "monster_recovery"]
    id: str
    hero: str
    title: str
    stakes: str
    odds: Odds
    fells: str | None = "0"


class HitView(Shown):
    """A blow that has hit, and waits for the GM's damage dice."""

    id: str
    hero: str
    source: str
    damage: str


class NoteView(Shown):
    id: str
    title: str
    text: str
    picture: str
    author: str
    secret: bool
    can_edit: bool


class View(Shown):
    campaign: int
    session: int
    sessions: int
    level: int
    next_level: int
    breathers_left: int
    shrug: Shrug
    heroes: list[HeroView]
    pack: list[ThingView]
    classes: list[ClassView]
    scene: Scene
    story: StoryView
    fight: FightView | None
    monsters: list[MonsterView]
    rolls: list[RollView]
    hits: list[HitView]
    check_targets: dict[Difficulty, int]
    notes: list[NoteView]
    legends: list[Legend]
    house: HouseRules
    standard_house: bool
    computer: ComputerView
    gm: GmView | None
