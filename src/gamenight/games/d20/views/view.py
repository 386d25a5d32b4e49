"""What a seat sees. Hidden monsters, queued events and preparations are in the GM's part only."""

from collections.abc import Iterator
from typing import Any

from gamenight.core import Seat
from gamenight.games.d20.chapters.checks import call_odds, check_target
from gamenight.games.d20.chapters.notes import may_edit, notes_for
from gamenight.games.d20.model.campaign import breathers_left, level_at
from gamenight.games.d20.model.fight import turns
from gamenight.games.d20.model.fight.assignments import suggested_attacks
from gamenight.games.d20.model.fight.blows import dice_of, hits, threat_of, unrolled
from gamenight.games.d20.model.fight.events import next_events
from gamenight.games.d20.model.fight.turns import outcome
from gamenight.games.d20.model.house_rules_file import standard_house_rules
from gamenight.games.d20.model.monsters.bestiary import bestiary, blueprint_of
from gamenight.games.d20.model.monsters.scene_monsters import current_target, namesakes
from gamenight.games.d20.model.odds import odds_of
from gamenight.games.d20.state import Encounter, Monster, State
from gamenight.games.d20.state.limits import MAX_SESSIONS
from gamenight.games.d20.state.terms import CLASSES, DIFFICULTIES, TARGETS, display_name
from gamenight.games.d20.views.heroes import show_class, show_hero
from gamenight.games.d20.views.types import (
    EncounterView,
    FightView,
    GmMonsterView,
    GmView,
    HitView,
    KindView,
    MonsterView,
    NoteView,
    RollView,
    SessionView,
    Targets,
    View,
)


def _shown(state: State, monster: Monster) -> dict[str, Any]:
    fields = {name: getattr(monster, name) for name in MonsterView.__struct_fields__}
    return fields | {target: current_target(state, monster, fields[target]) for target in TARGETS}


def _gm_monsters(state: State, place: list[Monster]) -> list[GmMonsterView]:
    return [
        GmMonsterView(
            **_shown(state, monster),
            special=monster.special,
            inflicts=monster.inflicts,
            has_special=monster.has_special,
            notes=monster.notes,
            hidden=monster.hidden,
            arrives=monster.arrives,
            unhindered=Targets(*(getattr(monster, target) for target in TARGETS)),
            namesakes=len(namesakes(monster, place)),
        )
        for monster in place
    ]


def _encounter(state: State, it: Encounter) -> EncounterView:
    monsters = _gm_monsters(state, it.monsters)
    return EncounterView(it.id, it.name, it.notes, monsters, it.effects, it.played)


def _later_sessions(state: State) -> list[SessionView]:
    """The next one, and the first at each level after that."""
    later: list[SessionView] = []
    last = min(max(state.session + 1, state.options.sessions), MAX_SESSIONS)
    for session in range(state.session + 1, last + 1):
        level = level_at(state, session)
        if not later or level > later[-1].level:
            later.append(SessionView(session, level))
    return later


def _gm(state: State) -> GmView:
    fight = state.fight
    return GmView(
        stage=_encounter(state, state.stage),
        encounters=[_encounter(state, encounter) for encounter in state.encounters],
        saved=_gm_monsters(state, state.saved),
        blueprints=[blueprint_of(monster) for monster in state.saved],
        bestiary=[KindView(key, k.name, k.level, k.size, k.about) for key, k in bestiary().items()],
        plan=suggested_attacks(state)
        if fight and fight.step == "monsters" and not fight.attacked
        else None,
        next_events=next_events(state),
        later_sessions=_later_sessions(state),
    )


def _fight(state: State) -> FightView | None:
    if not (fight := state.fight):
        return None
    return FightView(state.stage.name, fight.round, fight.first, fight.step, outcome(state))


def _rolls(state: State) -> Iterator[RollView]:
    for blow in unrolled(state):
        threat = threat_of(state, blow)
        title = f"{display_name(blow.defense)} against {blow.source}"
        stakes = f"If it hits: {threat.damage}"
        yield RollView("defend", blow.id, blow.hero, title, stakes, threat.odds, threat.fells)
    for call in state.calls:
        title = f"{display_name(call.ability)} check"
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
        next_level=level_at(state, state.session + 1),
        breathers_left=breathers_left(state),
        shrug=state.options.shrug,
        heroes=[show_hero(state, seat, hero) for hero in state.heroes],
        classes=[show_class(state, hero_class) for hero_class in CLASSES],
        fight=_fight(state),
        monsters=[MonsterView(**_shown(state, m)) for m in state.stage.monsters if m.in_sight],
        rolls=list(_rolls(state)),
        hits=[HitView(blow.id, blow.hero, blow.source, dice_of(blow)) for blow in hits(state)],
        check_targets={each: check_target(state, each) for each in DIFFICULTIES},
        notes=[
            NoteView(note.id, note.title, note.text, note.author, note.secret, may_edit(seat, note))
            for note in notes_for(state, seat)
        ],
        legends=state.legends,
        house=state.house,
        standard_house=state.house == standard_house_rules(),
        gm=_gm(state) if seat.is_host else None,
    )
