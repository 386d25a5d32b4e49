"""Rejects an imported state that play could not have produced."""

from collections.abc import Iterator

from gamenight.core import has_repeats
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.scores import POSSIBLE_SCORES, score_of
from gamenight.games.d20.model.monsters.scene_monsters import STAGE
from gamenight.games.d20.state import Hero, State
from gamenight.games.d20.state.limits import MAX_MONSTERS, MAX_SIZE, MAX_WAITING_BLOWS


def faults(state: State) -> Iterator[str]:
    places = [state.stage, *state.encounters]
    monsters = [*state.saved, *(monster for place in places for monster in place.monsters)]
    effects = [effect for place in places for effect in place.effects]
    groups = (places, monsters, effects, state.heroes, state.blows, state.calls, state.notes)
    ids = [each.id for group in groups for each in group]
    if has_repeats([*ids, ""]) or state.stage.id != STAGE:
        yield "an id is missing or used twice"
    if has_repeats([h.hero_class for h in state.heroes if h.hero_class and h.health != "dead"]):
        yield "two living heroes share a class"
    for hero in state.heroes:
        yield from _hero_faults(state, hero)

    standing = {hero.id for hero in state.heroes if hero.hp and not hero.away}
    if {blow.hero for blow in state.blows} - standing or {c.hero for c in state.calls} - standing:
        yield "a roll waits for a hero who cannot make it"
    if any(blow.hit and not blow.dice for blow in state.blows):
        yield "a hit waits for no dice"
    for monster in monsters:
        if monster.hp > monster.max_hp or has_repeats(monster.conditions):
            yield "a monster has impossible hit points or conditions"
        if monster.rival and monster.rival not in standing:
            yield "a monster refers to a hero who is not in the fight"
    if any(not encounter.name.strip() for encounter in state.encounters):
        yield "an encounter has no name"
    if state.fight and not state.fight.round:
        yield "the fight has no round"
    attacked = state.fight is not None and state.fight.attacked
    if len(state.blows) > 2 * MAX_WAITING_BLOWS + MAX_MONSTERS * MAX_SIZE * attacked:
        yield "too many rolls are waiting"


def _hero_faults(state: State, hero: Hero) -> Iterator[str]:
    for score in hero.scores.values():
        fits = not score.dice or (len(score.dice) == 3 and score_of(score.dice) == score)
        if score.value not in POSSIBLE_SCORES or not fits:
            yield f"{hero.name} has a score that the dice cannot give"
    if not hero.hero_class:
        if hero.hp or hero.health != "up" or hero.spent or hero.conditions or hero.stances:
            yield f"{hero.name} has been adventuring without a class"
        return
    if hero.hp > sheet.max_hp(state, hero) or (hero.hp > 0) != (hero.health == "up"):
        yield f"{hero.name} has impossible hit points"
    if hero.died_at and hero.health != "dead":
        yield f"{hero.name} has died and yet lives"
    if not {*hero.spent, *hero.stances} <= set(sheet.POWERS_OF[hero.hero_class]):
        yield f"{hero.name} has another class's power"
    if has_repeats(hero.conditions) or has_repeats(hero.stances):
        yield f"{hero.name} has the same condition twice"
