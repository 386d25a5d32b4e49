"""Heroes come and go: who plays one, who sits out, and who leaves for good."""

from collections.abc import Iterator

from gamenight.core import EVERYONE, Chapter, Command, Context, Flag, Id, Offer, Pick, Seat, refuse
from gamenight.games.d20.model.campaign import add_legend
from gamenight.games.d20.model.choices import hero_choices
from gamenight.games.d20.model.heroes.party import (
    find_hero,
    own_hero,
    plays,
    why_damage_comes_first,
)
from gamenight.games.d20.model.heroes.wounds import withdraw
from gamenight.games.d20.model.things.holding import leave_things
from gamenight.games.d20.state import Hero, State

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


def why_no_claim(seat: Seat, hero: Hero, player: str = "Somebody") -> str:
    """Why this seat cannot take the hero. `player` names whoever has them now."""
    if seat.is_host:
        return "The GM already runs every hero who has no player."
    if hero.seat:
        return f"{player} already plays {hero.name}."
    return f"{hero.name} is dead." if hero.health == "dead" else ""


@chapter.rule
def claim_hero(state: State, seat: Seat, command: ClaimHero, ctx: Context) -> None:
    hero = find_hero(state, command.hero)
    refuse(why_no_claim(seat, hero, player=ctx.name_of(hero.seat)))
    hero.seat = seat.id
    hero.away = False
    hero.computer = False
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
    leave_things(state, hero, ctx)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if free := [hero for hero in state.heroes if not why_no_claim(seat, hero)]:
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
