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
    why_taken,
)
from gamenight.games.d20.chapters.heroes.roster import RetireHero, retire_hero
from gamenight.games.d20.model import computer
from gamenight.games.d20.model.choices import hero_choices, word_choices
from gamenight.games.d20.model.heroes.party import find_hero
from gamenight.games.d20.state import Hero, State
from gamenight.games.d20.state.terms import CLASSES, HeroClass

chapter = Chapter[State]()
NAMES: dict[HeroClass, tuple[str, ...]] = {
    "fighter": ("Garrick", "Maud", "Corwen", "Hesper"),
    "dwarf": ("Dorrin", "Brisa", "Keld", "Ansa"),
    "elf": ("Sael", "Linnet", "Ivo", "Neriel"),
    "wizard": ("Quill", "Orsolya", "Fennick", "Yarrow"),
    "cleric": ("Edda", "Anselm", "Mirren", "Tobit"),
    "paladin": ("Rosamund", "Aldous", "Verity", "Leofric"),
}


class AddCompanion(Command):
    """The computer rolls a hero of this class, and plays them."""

    hero_class: HeroClass


class DismissCompanion(Command):
    """A hero who has no player leaves the party for good, which frees their class."""

    hero: Id


def why_no_change(state: State) -> str:
    if not computer.is_gm(state):
        return "The GM makes and retires the heroes who have no player."
    return "The party cannot change in a fight." if state.fight else ""


def why_no_companion(state: State, hero_class: HeroClass) -> str:
    return (
        why_no_change(state) or why_no_new_hero(state, COMPUTER_GM) or why_taken(state, hero_class)
    )


@chapter.rule
def add_companion(state: State, seat: Seat, command: AddCompanion, ctx: Context) -> None:
    refuse(why_no_companion(state, command.hero_class))
    used = {hero.name for hero in state.heroes} | {legend.name for legend in state.legends}
    name = min(NAMES[command.hero_class], key=lambda name: name in used)
    new_hero(state, COMPUTER_GM, NewHero(name), ctx)
    claim = ClaimClass(command.hero_class, arrange=True, hero=state.heroes[-1].id)
    claim_class(state, COMPUTER_GM, claim, ctx)


def why_no_dismissal(state: State, hero: Hero) -> str:
    return why_no_change(state) or (f"{hero.name} has a player." if hero.seat else "")


@chapter.rule
def dismiss_companion(state: State, seat: Seat, command: DismissCompanion, ctx: Context) -> None:
    refuse(why_no_dismissal(state, find_hero(state, command.hero)))
    retire_hero(state, COMPUTER_GM, RetireHero(command.hero), ctx)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if why_no_change(state):
        return
    if classes := [each for each in CLASSES if not why_no_companion(state, each)]:
        which = Pick("hero_class", "Class", word_choices(classes))
        yield Offer.of(AddCompanion, "Add a companion", which, menu=MENU)
    if companions := [hero for hero in state.heroes if not why_no_dismissal(state, hero)]:
        who = Pick("hero", "Companion", hero_choices(companions))
        yield Offer.of(DismissCompanion, "Part with a companion", who, menu=MENU)
