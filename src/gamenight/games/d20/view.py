"""What a seat sees. Hidden monsters, queued events and preparations are in the GM's part only."""

from collections.abc import Iterator
from typing import Literal

from gamenight.core import Seat, Shown
from gamenight.games.d20 import turns
from gamenight.games.d20.bestiary import Blueprint, bestiary, blueprint_of
from gamenight.games.d20.campaign import breathers_left, next_level
from gamenight.games.d20.checks import call_odds
from gamenight.games.d20.defending import Assignment, spread, threat_of
from gamenight.games.d20.events import next_events
from gamenight.games.d20.hero_view import ClassView, HeroView, show_class, show_hero
from gamenight.games.d20.house import House
from gamenight.games.d20.house_file import our_house
from gamenight.games.d20.notes import may_edit, notes_for
from gamenight.games.d20.odds import Odds, odds_of
from gamenight.games.d20.rounds import outcome
from gamenight.games.d20.state import Effect, Encounter, Legend, Monster, State, Step
from gamenight.games.d20.terms import CLASSES, Affliction, Condition, Shrug, spoken


class MonsterView(Shown):
    id: str
    name: str
    label: str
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


class GmMonsterView(MonsterView):
    special: str
    inflicts: Affliction
    has_special: bool
    notes: str
    hidden: bool
    arrives: int


class EncounterView(Shown):
    id: str
    name: str
    notes: str
    monsters: list[GmMonsterView]
    effects: list[Effect]
    played: bool


class KindView(Shown):
    id: str
    name: str
    level: int
    size: int
    about: str


class GmView(Shown):
    """`plan` is the suggested spread of the monsters' attacks, while they have yet to attack."""

    stage: EncounterView
    encounters: list[EncounterView]
    saved: list[GmMonsterView]
    blueprints: list[Blueprint]
    bestiary: list[KindView]
    plan: list[Assignment] | None
    next_events: int


class FightView(Shown):
    name: str
    round: int
    first: Literal["heroes", "monsters"]
    step: Step
    outcome: Literal["won", "lost"] | None


class RollView(Shown):
    """A d20 that play is waiting for. `command` makes it, given `id` as its one field."""

    command: Literal["defend", "answer_check", "recover", "death_check", "monster_recovery"]
    id: str
    hero: str
    title: str
    stakes: str
    odds: Odds
    fells: str | None = "0"


class NoteView(Shown):
    id: str
    title: str
    text: str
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
    classes: list[ClassView]
    fight: FightView | None
    monsters: list[MonsterView]
    rolls: list[RollView]
    notes: list[NoteView]
    legends: list[Legend]
    house: House
    standard_house: bool
    gm: GmView | None


def _monster(monster: Monster) -> MonsterView:
    return MonsterView(*(getattr(monster, name) for name in MonsterView.__struct_fields__))


def _gm_monster(monster: Monster) -> GmMonsterView:
    return GmMonsterView(*(getattr(monster, name) for name in GmMonsterView.__struct_fields__))


def _encounter(it: Encounter) -> EncounterView:
    monsters = [_gm_monster(monster) for monster in it.monsters]
    return EncounterView(it.id, it.name, it.notes, monsters, it.effects, it.played)


def _gm(state: State) -> GmView:
    fight = state.fight
    return GmView(
        stage=_encounter(state.stage),
        encounters=[_encounter(encounter) for encounter in state.encounters],
        saved=[_gm_monster(monster) for monster in state.saved],
        blueprints=[blueprint_of(monster) for monster in state.saved],
        bestiary=[KindView(key, k.name, k.level, k.size, k.about) for key, k in bestiary().items()],
        plan=spread(state) if fight and fight.step == "monsters" and not fight.attacked else None,
        next_events=next_events(state),
    )


def _fight(state: State) -> FightView | None:
    if not (fight := state.fight):
        return None
    return FightView(state.stage.name, fight.round, fight.first, fight.step, outcome(state))


def _rolls(state: State) -> Iterator[RollView]:
    for blow in state.blows:
        threat = threat_of(state, blow)
        title = f"{spoken(blow.defense)} against {blow.source}"
        stakes = f"If it hits: {threat.damage}"
        yield RollView("defend", blow.id, blow.hero, title, stakes, threat.odds, threat.fells)
    for call in state.calls:
        title = f"{spoken(call.ability)} check"
        yield RollView("answer_check", call.id, call.hero, title, call.why, call_odds(state, call))
    recovery, dying = odds_of([], state.house.conditions.recovery), state.house.dying
    for hero in state.heroes:
        if turns.owes_recovery(state, hero):
            stakes = f"To stop being {hero.conditions[0]}"
            yield RollView("recover", hero.id, hero.id, "Recovery check", stakes, recovery)
        if turns.owes_death_check(state, hero):
            stakes = f"To become stable. Failures: {hero.failures} of {dying.failures}"
            stable = odds_of([], dying.stable)
            yield RollView("death_check", hero.id, hero.id, "Death check", stakes, stable)
    for monster in turns.recovering_monsters(state):
        title, stakes = f"{monster.label}'s recovery check", f"To keep it {monster.conditions[0]}"
        yield RollView("monster_recovery", monster.id, monster.rival, title, stakes, recovery)


def view(state: State, seat: Seat) -> View:
    return View(
        campaign=state.campaign,
        session=state.session,
        sessions=state.options.sessions,
        level=state.level,
        next_level=next_level(state),
        breathers_left=breathers_left(state),
        shrug=state.options.shrug,
        heroes=[show_hero(state, seat, hero) for hero in state.heroes],
        classes=[show_class(state, hero_class) for hero_class in CLASSES],
        fight=_fight(state),
        monsters=[_monster(monster) for monster in state.stage.monsters if monster.in_sight],
        rolls=list(_rolls(state)),
        notes=[
            NoteView(note.id, note.title, note.text, note.author, note.secret, may_edit(seat, note))
            for note in notes_for(state, seat)
        ],
        legends=state.legends,
        house=state.house,
        standard_house=state.house == our_house(),
        gm=_gm(state) if seat.is_host else None,
    )
