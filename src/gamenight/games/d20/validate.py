"""Rejects an imported state that play could not have produced."""

from collections.abc import Iterator

from gamenight.core import has_repeats
from gamenight.core.records import NAME_LENGTH
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import living, standing
from gamenight.games.d20.model.heroes.scores import POSSIBLE_SCORES, score_of
from gamenight.games.d20.model.monsters.scene_monsters import STAGE, every_encounter, every_monster
from gamenight.games.d20.model.story.scenes import every_beat, scene_with_id, steps_of
from gamenight.games.d20.model.things.holding import every_thing
from gamenight.games.d20.state import Hero, State
from gamenight.games.d20.state.limits import MAX_MONSTERS, MAX_SIZE, MAX_WAITING_BLOWS, SCORE_DICE
from gamenight.games.d20.state.script import CheckStep, ChoiceStep
from gamenight.games.d20.state.things import MAX_THINGS


def faults(state: State) -> Iterator[str]:
    places = every_encounter(state)
    monsters = every_monster(state)
    effects = [effect for place in places for effect in place.effects]
    groups = (places, monsters, effects, state.heroes, state.blows, state.calls, state.notes)
    ids = [each.id for group in groups for each in group]
    things = [thing for thing, _ in every_thing(state)]
    ids += [thing.id for thing in things]
    if len(things) > MAX_THINGS or any(thing.uses > 1 and thing.count > 1 for thing in things):
        yield "the party has more things than it can"
    if has_repeats([*ids, ""]) or state.stage.id != STAGE:
        yield "an id is missing or used twice"
    if has_repeats(hero.hero_class for hero in living(state)):
        yield "two living heroes share a class"
    for hero in state.heroes:
        yield from _hero_faults(state, hero)

    standing_ids = {hero.id for hero in standing(state)}
    owing_ids = {blow.hero for blow in state.blows} | {call.hero for call in state.calls}
    if owing_ids - standing_ids:
        yield "a roll waits for a hero who cannot make it"
    if any(blow.hit and not blow.dice for blow in state.blows):
        yield "a hit waits for no dice"
    for monster in monsters:
        if monster.hp > monster.max_hp or has_repeats(monster.conditions):
            yield "a monster has impossible hit points or conditions"
        if monster.rival and monster.rival not in standing_ids:
            yield "a monster refers to a hero who is not in the fight"
    if any(not encounter.name.strip() for encounter in state.encounters):
        yield "an encounter has no name"
    yield from _story_faults(state)
    if state.fight and not state.fight.round:
        yield "the fight has no round"
    max_blows = 2 * MAX_WAITING_BLOWS
    if state.fight and state.fight.attacked:
        max_blows += MAX_MONSTERS * MAX_SIZE
    if len(state.blows) > max_blows:
        yield "too many rolls are waiting"


def _story_faults(state: State) -> Iterator[str]:
    progress = state.progress
    if any(
        place and not scene_with_id(state, place.scene) for place in (progress.at, progress.back)
    ):
        yield "the story is at a scene that does not exist"
    scene = scene_with_id(state, progress.at.scene) if progress.at else None
    steps = dict(enumerate(steps_of(scene))) if scene else {}
    if progress.attempt and not isinstance(steps.get(progress.attempt.step), CheckStep):
        yield "the story waits for a check that its scene does not have"
    if poll := progress.vote:
        step = steps.get(poll.step)
        if (
            not isinstance(step, ChoiceStep)
            or len(poll.sources) != len(poll.options)
            or any(source >= len(step.options) for source in poll.sources)
            or any(ballot.option >= len(poll.options) for ballot in poll.ballots)
        ):
            yield "the players vote on choices that their scene does not have"
    beats = (beat for each in state.encounters for beat in every_beat(each))
    if any(beat.kind == "remember" and not beat.text[:NAME_LENGTH].strip() for beat in beats):
        yield "a scene remembers something without a name"


def _hero_faults(state: State, hero: Hero) -> Iterator[str]:
    for score in hero.scores.values():
        fits = not score.dice or (len(score.dice) == SCORE_DICE and score_of(score.dice) == score)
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
