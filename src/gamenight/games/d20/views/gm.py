"""The GM's part of the view: hidden monsters, queued events and preparations."""

from gamenight.games.d20.chapters.fight.defending import why_no_monsters_attack
from gamenight.games.d20.model.campaign import level_at
from gamenight.games.d20.model.fight.assignments import attackers, suggested_attacks
from gamenight.games.d20.model.fight.events import next_events_round
from gamenight.games.d20.model.heroes.wounds import max_failures
from gamenight.games.d20.model.monsters.bestiary import bestiary, blueprint_of
from gamenight.games.d20.model.monsters.families import family_named
from gamenight.games.d20.model.story.scenes import scenes_at_hand
from gamenight.games.d20.state import Encounter, State
from gamenight.games.d20.state.limits import MAX_SESSIONS
from gamenight.games.d20.views.monsters import show_gm_monsters
from gamenight.games.d20.views.story import show_gm_story
from gamenight.games.d20.views.types import EncounterView, GmView, KindView, SessionView


def show_encounter(state: State, encounter: Encounter) -> EncounterView:
    return EncounterView(
        id=encounter.id,
        name=encounter.name,
        notes=encounter.notes,
        text=encounter.text,
        picture=encounter.picture,
        monsters=show_gm_monsters(state, encounter.monsters),
        effects=encounter.effects,
        played=encounter.played,
        backdrop=encounter.backdrop,
        night=encounter.night,
        session=encounter.session,
        party=encounter.party,
    )


def _later_sessions(state: State) -> list[SessionView]:
    """The next session, and the first at each level after that."""
    later: list[SessionView] = []
    last = min(max(state.session + 1, state.options.sessions), MAX_SESSIONS)
    for session in range(state.session + 1, last + 1):
        level = level_at(state, session)
        if not later or level > later[-1].level:
            later.append(SessionView(session, level))
    return later


def show_gm(state: State) -> GmView:
    may_attack = not why_no_monsters_attack(state)
    return GmView(
        stage=show_encounter(state, state.stage),
        encounters=[show_encounter(state, encounter) for encounter in scenes_at_hand(state)],
        saved=show_gm_monsters(state, state.saved),
        blueprints=[blueprint_of(monster) for monster in state.saved],
        bestiary=[
            KindView(
                id=key,
                name=kind.name,
                level=kind.level,
                size=kind.size,
                about=kind.about,
                family=family_named(kind.name) or "beast",
            )
            for key, kind in bestiary().items()
        ],
        plan=suggested_attacks(state) if may_attack else None,
        attackers=[monster.id for monster in attackers(state)] if may_attack else [],
        max_failures=max_failures(state),
        next_events=next_events_round(state),
        later_sessions=_later_sessions(state),
        story=show_gm_story(state),
    )
