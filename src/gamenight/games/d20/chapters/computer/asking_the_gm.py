"""What players would ask of a GM, and simply do when the computer is one."""

from collections.abc import Iterator

from gamenight.core import COMPUTER_GM, Chapter, Command, Context, Offer, Seat, refuse
from gamenight.games.d20.chapters.campaign import (
    NewCampaign,
    TakeBreather,
    new_campaign,
    take_breather,
    why_busy,
    why_no_breather,
    why_no_more_campaigns,
)
from gamenight.games.d20.chapters.computer.handing_over import MENU
from gamenight.games.d20.chapters.story.successors import BringHeroes, bring_heroes, why_no_cast
from gamenight.games.d20.model import computer, occasions
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import party
from gamenight.games.d20.model.story.beats import show
from gamenight.games.d20.state import State

chapter = Chapter[State]()


class RestNow(Command):
    """Without a GM, any player calls a breather."""


class PlayAgain(Command):
    """Without a GM, the host starts the campaign over once it has ended, with new heroes."""


def why_no_rest(state: State) -> str:
    if not computer.is_gm(state):
        return "The GM calls the breathers."
    is_needed = any(hero.spent or hero.hp < sheet.max_hp(state, hero) for hero in party(state))
    return why_no_breather(state) or ("" if is_needed else "Nobody needs a breather.")


@chapter.rule
def rest_now(state: State, seat: Seat, command: RestNow, ctx: Context) -> None:
    refuse(why_no_rest(state))
    take_breather(state, COMPUTER_GM, TakeBreather(), ctx)
    show(state, "news", "The party takes a breather.")


def why_not_again(state: State) -> str:
    if not computer.is_gm(state):
        return "The GM starts a new campaign."
    if not state.progress.ending:
        return "The campaign is not over yet."
    return why_busy(state) or why_no_more_campaigns(state)


@chapter.rule
def play_again(state: State, seat: Seat, command: PlayAgain, ctx: Context) -> None:
    seat.must_run_table("start the campaign over")
    refuse(why_not_again(state))
    new_campaign(state, COMPUTER_GM, NewCampaign(), ctx)
    state.computer.picked = False
    if not why_no_cast(state):
        bring_heroes(state, COMPUTER_GM, BringHeroes(), ctx)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not why_no_rest(state):
        yield Offer.of(RestNow, "Take a breather", answers=occasions.rest(state), menu=MENU)
    if seat.runs_table and not why_not_again(state):
        yield Offer.of(PlayAgain, "Play again with new heroes", answers=occasions.session(state))
