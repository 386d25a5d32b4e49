"""The campaign's ready-made heroes, which are kept apart so that it can be played again."""

from copy import deepcopy

from gamenight.core import Context
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import holder_of
from gamenight.games.d20.state import Hero, State
from gamenight.games.d20.state.limits import MAX_HEROES
from gamenight.games.d20.state.things import MAX_THINGS


def waiting_cast(state: State) -> list[Hero]:
    """Those who are not at the table, whose classes are free, and who have not left this story."""
    gone = {legend.name for legend in state.legends if legend.campaign == state.campaign}
    names = gone | {hero.name for hero in state.heroes}
    free = {
        hero.hero_class: hero
        for hero in reversed(state.adventure.heroes)
        if hero.name not in names and not holder_of(state, hero.hero_class)
    }
    return [*reversed(free.values())][: MAX_HEROES - len(state.heroes)]


def join(state: State, model: Hero, ctx: Context) -> Hero:
    """Adds a copy of a hero to the party, unhurt."""
    hero = deepcopy(model)
    hero.id = ctx.new_id()
    carried = len(state.pack) + sum(len(each.things) for each in state.heroes)
    hero.things = hero.things[: MAX_THINGS - carried]
    for thing in hero.things:
        thing.id = ctx.new_id()
    hero.hp = sheet.max_hp(state, hero) if hero.hero_class else 0
    state.heroes.append(hero)
    return hero
