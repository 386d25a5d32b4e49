"""Monsters that have kept out of reach come down to fight."""

from collections.abc import Iterator

from gamenight.core import EVERYONE, Chapter, Command, Context, Offer, Seat, refuse
from gamenight.games.d20.model.monsters.scene_monsters import foes, names_with_counts
from gamenight.games.d20.state import Monster, State

chapter = Chapter[State]()


class CloseIn(Command):
    """Every monster in sight that is out of reach comes within it."""


def _distant(state: State) -> list[Monster]:
    return [monster for monster in foes(state) if monster.out_of_reach]


def why_no_closing_in(state: State) -> str:
    return "" if _distant(state) else "No monster in sight is out of reach."


@chapter.rule
def close_in(state: State, seat: Seat, command: CloseIn, ctx: Context) -> None:
    seat.must_be_host("move the monsters")
    refuse(why_no_closing_in(state))
    monsters = _distant(state)
    for monster in monsters:
        monster.out_of_reach = False
    ctx.tell(EVERYONE, f"Now within reach: {names_with_counts(monsters)}.", kind="event")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if seat.is_host and not why_no_closing_in(state):
        yield Offer.of(CloseIn, "Bring the monsters within reach", menu="Corrections")
