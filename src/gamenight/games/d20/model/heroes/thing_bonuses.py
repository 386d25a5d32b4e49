"""What a hero's things add to a roll."""

from gamenight.games.d20.model.odds import Parts
from gamenight.games.d20.state import Hero
from gamenight.games.d20.state.terms import Boost
from gamenight.games.d20.state.things import Thing


def is_working(thing: Thing) -> bool:
    """Whether it changes its carrier's rolls as it is, without being used."""
    return bool(thing.bonuses) and not thing.uses


def from_things(hero: Hero, *boosts: Boost) -> Parts:
    """The best bonus and the worst penalty, each named for its thing. Others do not add to them."""
    if not hero.things:
        return []
    best = worst = ("", 0)
    for thing in filter(is_working, hero.things):
        for boost in boosts:
            value = thing.bonuses.get(boost, 0)
            if value > best[1]:
                best = (thing.name, value)
            elif value < worst[1]:
                worst = (thing.name, value)
    return [part for part in (best, worst) if part[1]]


def rolls_of(boost: Boost) -> tuple[Boost, ...]:
    """It and any boost that it competes with: one ability's checks are checks too."""
    return (boost,) if boost in ("attack", "damage", "armor_class", "save") else (boost, "checks")


def gain(hero: Hero, thing: Thing) -> int:
    """How much its bonuses would better those that the hero has."""
    return sum(
        max(0, value - max([0, *(had for _, had in from_things(hero, *rolls_of(boost)))]))
        for boost, value in thing.bonuses.items()
    )
