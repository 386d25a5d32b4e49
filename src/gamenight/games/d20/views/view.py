"""What a seat sees. Hidden monsters, queued events and preparations are in the GM's part only."""

from collections.abc import Iterator

from gamenight.core import Seat
from gamenight.games.d20.chapters.checks import call_odds, check_target
from gamenight.games.d20.chapters.notes import may_edit, notes_for
from gamenight.games.d20.model.campaign import breathers_left, level_at
from gamenight.games.d20.model.fight import turns
from gamenight.games.d20.model.fight.blows import dice_of, hits, threat_of, unrolled
from gamenight.games.d20.model.fight.turns import outcome
from gamenight.games.d20.model.house_rules_file import standard_house_rules
from gamenight.games.d20.model.odds import odds_of
from gamenight.games.d20.model.things.shown import show_thing
from gamenight.games.d20.state import Note, State
from gamenight.games.d20.state.terms import CLASSES, DIFFICULTIES, display_name
from gamenight.games.d20.views.computer import show_computer
from gamenight.games.d20.views.gm import show_gm
from gamenight.games.d20.views.heroes import show_class, show_heroes
from gamenight.games.d20.views.monsters import show_monster
from gamenight.games.d20.views.story import show_story
from gamenight.games.d20.views.types import FightView, HitView, NoteView, RollView, View


def _show_fight(state: State) -> FightView | None:
    if not (fight := state.fight):
        return None
    return FightView(
        name=state.stage.name,
        round=fight.round,
        first=fight.first,
        steps=[fight.first, turns.other_side(fight.first), "events"],
        step=fight.step,
        outcome=outcome(state),
    )


def _show_rolls(state: State) -> Iterator[RollView]:
    for blow in unrolled(state):
        threat = threat_of(state, blow)
        verb = "Resist" if blow.defense == "save" else "Defend against"
        yield RollView(
            command="defend",
            id=blow.id,
            hero=blow.hero,
            title=f"{verb} {blow.source}",
            stakes=f"If it hits: {threat.damage}",
            odds=threat.odds,
            fells=threat.fells,
        )
    for call in state.calls:
        yield RollView(
            command="answer_check",
            id=call.id,
            hero=call.hero,
            title=f"{display_name(call.ability)} check",
            stakes=call.why,
            odds=call_odds(state, call),
        )
    recovery = odds_of([], state.house.conditions.recovery)
    dying = state.house.dying
    for hero in state.heroes:
        if turns.owes_recovery(state, hero):
            yield RollView(
                command="recover",
                id=hero.id,
                hero=hero.id,
                title="Shake it off",
                stakes=f"To stop being {hero.conditions[0]}",
                odds=recovery,
            )
        if turns.owes_death_check(state, hero):
            yield RollView(
                command="death_check",
                id=hero.id,
                hero=hero.id,
                title="Cling to life",
                stakes=f"To stop dying. {dying.failures} failures kill; {hero.failures} so far",
                odds=odds_of([], dying.stable),
            )
    for monster in turns.recovering_monsters(state):
        yield RollView(
            command="monster_recovery",
            id=monster.id,
            hero=monster.rival,
            title=f"Keep {monster.label} {monster.conditions[0]}",
            stakes="If you fail, it recovers",
            odds=recovery,
        )


def _show_note(seat: Seat, note: Note) -> NoteView:
    return NoteView(
        id=note.id,
        title=note.title,
        text=note.text,
        picture=note.picture,
        author=note.author,
        secret=note.secret,
        can_edit=may_edit(seat, note),
    )


def view(state: State, seat: Seat) -> View:
    return View(
        campaign=state.campaign,
        session=state.session,
        sessions=state.options.sessions,
        level=state.level,
        next_level=level_at(state, state.session + 1),
        breathers_left=breathers_left(state),
        shrug=state.options.shrug,
        heroes=show_heroes(state, seat),
        pack=[show_thing(thing, None) for thing in state.pack],
        classes=[show_class(state, hero_class) for hero_class in CLASSES],
        scene=state.scene,
        story=show_story(state, seat),
        fight=_show_fight(state),
        monsters=[
            show_monster(state, monster) for monster in state.stage.monsters if monster.in_sight
        ],
        rolls=list(_show_rolls(state)),
        hits=[HitView(blow.id, blow.hero, blow.source, dice_of(blow)) for blow in hits(state)],
        check_targets={each: check_target(state, each) for each in DIFFICULTIES},
        notes=[_show_note(seat, note) for note in notes_for(state, seat)],
        legends=state.legends,
        house=state.house,
        standard_house=state.house == standard_house_rules(),
        computer=show_computer(state),
        gm=show_gm(state) if seat.is_host else None,
    )
