"""Who runs what: the GM's chair, the monsters and each hero can pass to the computer, and back."""

from collections.abc import Iterator

from gamenight.core import EVERYONE, Chapter, Command, Context, Flag, Id, Offer, Seat, refuse
from gamenight.games.d20.model import computer
from gamenight.games.d20.model.heroes.party import find_hero, party, plays
from gamenight.games.d20.state import Hero, State

chapter = Chapter[State]()
MENU = "The computer"


class TakeGmChair(Command):
    """The host takes over from the computer, and from then on sees all that a GM sees."""

    spoilers: bool = False
    """It must be true, to say that the host has been warned."""


class LeaveGmChair(Command):
    """The computer becomes the GM, and the host a player."""


class HandOverMonsters(Command):
    """The computer moves the monsters and starts each round, or the GM takes that back."""

    computer: bool = True


class HandOverHero(Command):
    """The computer plays a hero, or gives them back. The hero's player keeps them either way."""

    hero: Id
    computer: bool = True


WARNING = "You will see the rest of the story and every hidden monster, and the log will say so."


def why_no_chair(state: State) -> str:
    return "" if computer.is_gm(state) else "The host is already the GM."


@chapter.rule
def take_gm_chair(state: State, seat: Seat, command: TakeGmChair, ctx: Context) -> None:
    seat.must_run_table("take the GM's chair")
    refuse(why_no_chair(state))
    refuse("" if command.spoilers else f"{WARNING} Agree to that first.")
    # The chair is often taken only to correct a number, so the companions play on.
    for hero in state.heroes:
        hero.computer = computer.plays(state, hero)
    state.options.gm = "host"
    state.computer.monsters = False
    ctx.reveal()
    text = f"{seat.name} takes the GM's chair, and can see what lies ahead."
    ctx.tell(EVERYONE, text, kind="correction")


@chapter.rule
def leave_gm_chair(state: State, seat: Seat, command: LeaveGmChair, ctx: Context) -> None:
    refuse("The computer is already the GM." if computer.is_gm(state) else "")
    seat.must_be_host("make the computer the GM")
    state.options.gm = "computer"
    state.computer.picked = True
    text = f"{seat.name} leaves the GM's chair to the computer, and is a player now."
    ctx.tell(EVERYONE, text)


@chapter.rule
def hand_over_monsters(state: State, seat: Seat, command: HandOverMonsters, ctx: Context) -> None:
    seat.must_be_host("hand over the monsters")
    who = "The computer" if command.computer else "The GM"
    if command.computer == computer.runs_monsters(state):
        refuse(f"{who} already runs the monsters.")
    state.computer.monsters = command.computer
    ctx.tell(EVERYONE, f"{who} runs the monsters now.")


def why_no_hand_over(state: State, seat: Seat, hero: Hero, to_computer: bool) -> str:
    # Without a GM the host may be the one who has gone, so anyone can keep play moving.
    if not (plays(seat, hero) or computer.is_gm(state)):
        return f"{hero.name} is not your hero."
    if hero not in party(state):
        return f"{hero.name} is not in the party."
    if to_computer == computer.plays(state, hero):
        return f"The computer {'already plays' if to_computer else 'does not play'} {hero.name}."
    if not hero.seat and computer.is_gm(state):
        return f"{hero.name} has no player to go back to; claim the hero instead."
    return ""


@chapter.rule
def hand_over_hero(state: State, seat: Seat, command: HandOverHero, ctx: Context) -> None:
    hero = find_hero(state, command.hero)
    refuse(why_no_hand_over(state, seat, hero, command.computer))
    hero.computer = command.computer
    text = "hands {} to the computer" if hero.computer else "takes {} back from the computer"
    ctx.tell(EVERYONE, f"{seat.name} {text.format(hero.name)}.")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    for hero in state.heroes:
        wanted = not hero.computer
        if not why_no_hand_over(state, seat, hero, wanted):
            label = f"Let the computer play {hero.name}" if wanted else f"Take {hero.name} back"
            yield Offer.of(HandOverHero, label, hero=hero.id, computer=wanted, menu=MENU)
    if computer.is_gm(state):
        if seat.runs_table:
            warning = Flag("spoilers", f"I understand. {WARNING}")
            yield Offer.of(TakeGmChair, "Take the GM's chair", warning, menu=MENU)
    elif seat.is_host:
        wanted = not state.computer.monsters
        label = "Let the computer run the monsters" if wanted else "Take the monsters back"
        yield Offer.of(HandOverMonsters, label, computer=wanted, menu=MENU)
        yield Offer.of(LeaveGmChair, "Let the computer be the GM", menu=MENU)
