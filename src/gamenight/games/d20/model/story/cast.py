"""The campaign's ready-made heroes, which are kept apart so that it can be played again."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Literal

from gamenight.core import Context
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import holder_of, party
from gamenight.games.d20.model.heroes.wounds import withdraw
from gamenight.games.d20.state import Hero, State
from gamenight.games.d20.state.limits import MAX_HEROES, USUAL_PARTY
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


def bring(state: State, model: Hero, ctx: Context) -> None:
    """A ready-made hero whom the party does not need sits out, until somebody plays them."""
    is_spare = len(party(state)) >= USUAL_PARTY
    join(state, model, ctx).away = is_spare


def _is_untouched(hero: Hero) -> bool:
    return not hero.seat and not hero.veteran and hero.health == "up"


def ready_made(state: State) -> list[Hero]:
    """The campaign's, and those that the GM has made or changed on screen before any play."""
    heroes = {hero.name: hero for hero in state.adventure.heroes}
    for hero in state.heroes:
        if _is_untouched(hero) or (not hero.seat and hero.hp and hero.name not in heroes):
            heroes[hero.name] = hero
    return list(heroes.values())


def update_cast(
    state: State, models: list[Hero], ctx: Context
) -> Iterator[tuple[str, Literal["added", "updated", "left"]]]:
    """Seats heroes who have just been read. A party that has already fought is not added to."""
    has_fought = any(hero.veteran for hero in state.heroes)
    for model in models:
        old = next((hero for hero in state.heroes if hero.name == model.name), None)
        holder = holder_of(state, model.hero_class)
        if old and (not _is_untouched(old) or state.fight or holder not in (None, old)):
            yield model.name, "left"
        elif old:
            withdraw(state, old)
            place = state.heroes.index(old)
            state.heroes.remove(old)
            hero = join(state, model, ctx)
            hero.id = old.id
            hero.away = old.away
            hero.picture = hero.picture or old.picture
            state.heroes.insert(place, state.heroes.pop())
            yield model.name, "updated"
        else:
            if not (has_fought or holder or len(state.heroes) == MAX_HEROES):
                bring(state, model, ctx)
            yield model.name, "added"
