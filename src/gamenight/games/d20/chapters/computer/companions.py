"""Without a GM, the players say which of the computer's heroes come along."""

from collections.abc import Iterator

from gamenight.core import (
    COMPUTER_GM,
    Chapter,
    Command,
    Context,
    Id,
    Offer,
    Pick,
    Seat,
    refuse,
)
from gamenight.games.d20.chapters.computer.handing_over import MENU
from gamenight.games.d20.chapters.heroes.new_heroes import (
    ClaimClass,
    NewHero,
    claim_class,
    new_hero,
    why_no_new_hero,
)
from gamenight.games.d20.chapters.heroes.roster import SitOut, sit_out
from gamenight.games.d20.chapters.story.successors import unused_name
from gamenight.games.d20.model import computer
from gamenight.games.d20.model.choices import hero_choices, word_choices
from gamenight.games.d20.model.heroes.party import find_hero, holder_of, living, why_absent
from gamenight.games.d20.model.heroes.wounds import withdraw
from gamenight.games.d20.model.things.holding import leave_things
from gamenight.games.d20.state import Hero, State
from gamenight.games.d20.state.limits import USUAL_PARTY
from gamenight.games.d20.state.terms import CLASSES, HeroClass

chapter = Chapter[State]()


class AddCompanion(Command):
    """A companion of this class comes along: one who was sitting out, or a newly rolled one."""

    hero_class: HeroClass


class DismissCompanion(Command):
    """A hero who has no player stays behind, and leaves their things in the party's pack."""

    hero: Id


def fill_party(state: State) -> None:
    """Until the story begins or people pick their own, companions make the party up to four."""
    if not computer.is_gm(state) or state.computer.picked or state.progress.trail or state.fight:
        return
    room = USUAL_PARTY - sum(bool(hero.seat) for hero in state.heroes)
    companions = [hero for hero in living(state) if not hero.seat]
    for place, hero in enumerate(companions):
        hero.away = place >= room
        if hero.away:
            withdraw(state, hero)


def why_no_change(state: State) -> str:
    if not computer.is_gm(state):
        return "The GM makes and retires the heroes who have no player."
    return "The party cannot change in a fight." if state.fight else ""


def why_no_companion(state: State, hero_class: HeroClass) -> str:
    holder = holder_of(state, hero_class)
    if not holder:
        return why_no_new_hero(state, COMPUTER_GM)
    return f"{holder.name} is already the {hero_class}." if holder.seat or not holder.away else ""


@chapter.rule
def add_companion(state: State, seat: Seat, command: AddCompanion, ctx: Context) -> None:
    refuse(why_no_change(state) or why_no_companion(state, command.hero_class))
    state.computer.picked = True
    if holder := holder_of(state, command.hero_class):
        sit_out(state, COMPUTER_GM, SitOut(away=False, hero=holder.id), ctx)
        return
    new_hero(state, COMPUTER_GM, NewHero(unused_name(state)), ctx)
    claim = ClaimClass(command.hero_class, arrange=True, hero=state.heroes[-1].id)
    claim_class(state, COMPUTER_GM, claim, ctx)


def why_no_dismissal(hero: Hero) -> str:
    return f"{hero.name} has a player." if hero.seat else why_absent(hero)


@chapter.rule
def dismiss_companion(state: State, seat: Seat, command: DismissCompanion, ctx: Context) -> None:
    hero = find_hero(state, command.hero)
    refuse(why_no_change(state) or why_no_dismissal(hero))
    state.computer.picked = True
    sit_out(state, COMPUTER_GM, SitOut(hero=hero.id), ctx)
    leave_things(state, hero, ctx)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if why_no_change(state):
        return
    if classes := [each for each in CLASSES if not why_no_companion(state, each)]:
        which = Pick("hero_class", "Class", word_choices(classes))
        yield Offer.of(AddCompanion, "Add a companion", which, menu=MENU)
    if companions := [hero for hero in state.heroes if not why_no_dismissal(hero)]:
        who = Pick("hero", "Companion", hero_choices(companions))
        yield Offer.of(DismissCompanion, "Leave a companion behind", who, menu=MENU)
