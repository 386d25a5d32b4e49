"""A thing as every seat sees it."""

from typing import Literal

from gamenight.core import Shown, listed
from gamenight.games.d20.model.heroes.thing_bonuses import from_things, is_working, rolls_of
from gamenight.games.d20.model.things.writing import boost_name, effect, is_money, label, thing_line
from gamenight.games.d20.state import Hero
from gamenight.games.d20.state.things import Thing

Look = Literal["money", "keepsake", "remedy", "weapon", "armor", "charm"]


class ThingView(Shown):
    """`holder` is a hero's id, or empty for the pack. `line` would make it again.

    `outdone` says which of its bonuses do not count, because the hero has one as good.
    """

    id: str
    holder: str
    name: str
    label: str
    count: int
    look: Look
    effect: str
    outdone: str
    notes: str
    line: str


def _look(thing: Thing) -> Look:
    if not thing.is_magic:
        return "money" if is_money(thing) else "keepsake"
    if thing.uses or thing.active:
        return "remedy"
    if thing.bonuses.keys() & {"attack", "damage"}:
        return "weapon"
    return "armor" if "armor_class" in thing.bonuses else "charm"


def _outdone(thing: Thing, hero: Hero | None) -> str:
    if not hero or not is_working(thing):
        return ""
    rivals = [
        f"{name} counts for {boost_name(boost)}"
        for boost, value in thing.bonuses.items()
        for name, best in from_things(hero, *rolls_of(boost))
        if best / value >= 1 and (name, best) != (thing.name, value)
    ]
    return f"{listed(rivals)} instead." if rivals else ""


def show_thing(thing: Thing, holder: Hero | None) -> ThingView:
    return ThingView(
        id=thing.id,
        holder=holder.id if holder else "",
        name=thing.name,
        label=label(thing),
        count=thing.count,
        look=_look(thing),
        effect=effect(thing),
        outdone=_outdone(thing, holder),
        notes=thing.notes,
        line=thing_line(thing),
    )
