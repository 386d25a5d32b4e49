"""Campaigns in Markdown, as the table knows them."""

from gamenight.core import EVERYONE, Context
from gamenight.core.adventure import Adventures
from gamenight.games.d20.adventure.reading.campaign import enter
from gamenight.games.d20.adventure.reading.headings import is_part
from gamenight.games.d20.adventure.writing import write
from gamenight.games.d20.chapters.campaign import setup
from gamenight.games.d20.state import State

SAMPLE = "the-bell-beneath-low-marrow"
SAMPLE_SEATS = ("Brannoch", "Ysolt", "Odo")
"""For trying it alone. The other heroes are left for the GM to run, or for friends to claim."""


def begin(state: State, ctx: Context) -> None:
    players = (seat.id for seat in ctx.seats if not seat.is_host)
    for hero, seat in zip(state.heroes, players, strict=False):
        hero.seat = seat
        hero.away = False
    if state.adventure.premise:
        ctx.tell(EVERYONE, state.adventure.premise, kind="setting", story="beat")


ADVENTURES = Adventures(
    game_id="d20",
    setup=setup,
    enter=enter,
    begin=begin,
    write=write,
    title=lambda state: state.adventure.title,
    is_part=is_part,
)
