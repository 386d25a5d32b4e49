"""Heroes come and go: who plays one, who sits out, and who leaves for good."""

from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Flag,
    Id,
    Offer,
    Pick,
    Refusal,
    Seat,
    refuse,
)
from gamenight.games.d20.model.campaign import add_legend
from gamenight.games.d20.model.choices import hero_choices
from gamenight.games.d20.model.heroes.party import (
    find_hero,
    own_hero,
    plays,
    why_damage_comes_first,
)
from gamenight.games.d20.model.heroes.wounds import withdraw
from gamenight.games.d20.state import State

chapter = Chapter[State]()


class ClaimHero(Command):
    """A player takes over a hero whom nobody plays."""

    hero: Id


class SitOut(Command):
    """A hero who is `away` takes no part in fights, as when their player misses an evening."""

    away: bool = True
    hero: Id = ""


class RetireHero(Command):
    """The hero leaves the party for good, which frees their class."""

    hero: Id = ""


@chapter.rule
def claim_hero(state: State, seat: Seat, command: ClaimHero, ctx: Context) -> None:
    hero = find_hero(state, command.hero)
    if seat.is_host:
        raise Refusal("The GM already runs every hero who has no player.")
    if hero.seat:
        raise Refusal(f"{ctx.name_of(hero.seat)} already plays {hero.name}.")
    if hero.health == "dead":
        raise Refusal(f"{hero.name} is dead.")
    hero.seat, hero.away = seat.id, False
    ctx.tell(EVERYONE, f"{seat.name} plays {hero.name}.")


@chapter.rule
def sit_out(state: State, seat: Seat, command: SitOut, ctx: Context) -> None:
    hero = own_hero(state, seat, command.hero)
    if command.away and state.fight:
        seat.must_be_host("take a hero out of a fight")
    refuse(why_damage_comes_first(state, seat, hero))
    hero.away = command.away
    if hero.away:
        withdraw(state, hero)
    ctx.tell(EVERYONE, f"{hero.name} {'sits out' if hero.away else 'is with the party'}.")


@chapter.rule
def retire_hero(state: State, seat: Seat, command: RetireHero, ctx: Context) -> None:
    hero = own_hero(state, seat, command.hero)
    if state.fight and hero.hero_class:
        seat.must_be_host("take a hero out of a fight")
    refuse(why_damage_comes_first(state, seat, hero))
    if hero.health != "dead":
        withdraw(state, hero)
    add_legend(state, hero)
    state.heroes.remove(hero)
    how = "is laid to rest" if hero.health == "dead" else "leaves the party"
    ctx.tell(EVERYONE, f"{hero.name} {how}.", story="beat" if hero.hero_class else None)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    free = [hero for hero in state.heroes if not hero.seat and hero.health != "dead"]
    if free and not seat.is_host:
        yield Offer.of(
            ClaimHero, "Play a ready-made hero", Pick("hero", "Hero", hero_choices(free))
        )
    own = [
        hero
        for hero in state.heroes
        if plays(seat, hero) and not why_damage_comes_first(state, seat, hero)
    ]
    if own and (seat.is_host or not state.fight):
        who = Pick("hero", "Hero", hero_choices(own))
        yield Offer.of(SitOut, "Sit out or come back", who, Flag("away", "Sitting out"))
        yield Offer.of(RetireHero, "Retire a hero", who)
    elif away := [hero for hero in own if hero.away]:
        yield Offer.of(SitOut, "Come back", Pick("hero", "Hero", hero_choices(away)), away=False)
