"""The story outlives its heroes: another takes a dead one's place, and the ready-made come back."""

from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Id,
    Offer,
    Seat,
    Text,
    listed,
    refuse,
)
from gamenight.core.records import NAME_LENGTH
from gamenight.games.d20.model.campaign import add_legend
from gamenight.games.d20.model.heroes.party import holder_of, own_hero, plays
from gamenight.games.d20.model.story.cast import bring, join, waiting_cast
from gamenight.games.d20.state import Hero, State
from gamenight.games.d20.state.limits import Title

chapter = Chapter[State]()
NAMES = ("Aldous", "Bryony", "Corin", "Dunna", "Edric", "Fenna", "Garrow", "Hesper", "Ilse", "Jory")


class ReplaceHero(Command):
    """A newcomer takes a dead hero's place, with the same class, scores, things and player."""

    hero: Id
    name: Title = ""


class BringHeroes(Command):
    """The campaign's ready-made heroes join the party, where their classes are free."""


def why_no_successor(state: State, hero: Hero) -> str:
    if hero.health != "dead":
        return f"{hero.name} is not dead."
    if holder := holder_of(state, hero.hero_class):
        return f"{holder.name} is the party's {hero.hero_class} now."
    if hero.seat and any(each.seat == hero.seat and each.health != "dead" for each in state.heroes):
        return f"{hero.name}'s player has another hero."
    return "End the fight first." if state.fight else ""


def unused_name(state: State) -> str:
    taken = {each.name for each in state.heroes} | {each.name for each in state.legends}
    return next((each for each in NAMES if each not in taken), NAMES[0])


def _succeed(state: State, hero: Hero, name: str, ctx: Context) -> None:
    name = name or unused_name(state)
    add_legend(state, hero)
    state.heroes.remove(hero)
    heir = Hero("", name, hero.scores, hero.seat, hero.hero_class, things=hero.things)
    heir.computer = hero.computer
    join(state, heir, ctx)
    ctx.tell(EVERYONE, f"{hero.name} is laid to rest, and {name} takes their place.", story="beat")


def replace_dead(state: State, ctx: Context) -> None:
    for hero in state.heroes[::-1]:
        if not why_no_successor(state, hero):
            _succeed(state, hero, "", ctx)


@chapter.rule
def replace_hero(state: State, seat: Seat, command: ReplaceHero, ctx: Context) -> None:
    hero = own_hero(state, seat, command.hero)
    refuse(why_no_successor(state, hero))
    _succeed(state, hero, command.name.strip(), ctx)


def why_no_cast(state: State) -> str:
    return "" if waiting_cast(state) else "No ready-made hero can join the party."


@chapter.rule
def bring_heroes(state: State, seat: Seat, command: BringHeroes, ctx: Context) -> None:
    seat.must_be_host("bring the ready-made heroes")
    refuse(why_no_cast(state))
    heroes = waiting_cast(state)
    for hero in heroes:
        bring(state, hero, ctx)
    ctx.tell(EVERYONE, f"Ready to be played: {listed(hero.name for hero in heroes)}.")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    for hero in state.heroes:
        if plays(seat, hero) and not why_no_successor(state, hero):
            name = Text("name", "Name", optional=True, max_length=NAME_LENGTH)
            yield Offer.of(ReplaceHero, f"Someone takes {hero.name}'s place", name, hero=hero.id)
    if seat.is_host and not why_no_cast(state):
        yield Offer.of(BringHeroes, "Bring the ready-made heroes", menu="Heroes")
