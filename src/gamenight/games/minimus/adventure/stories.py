"""Minimus's adventures, put together from the reader and the writer."""

from gamenight.core import EVERYONE, Context
from gamenight.core.adventure import Adventures
from gamenight.games.minimus import flow
from gamenight.games.minimus.adventure.reader.enter import enter
from gamenight.games.minimus.adventure.reader.headings import is_part
from gamenight.games.minimus.adventure.writer.plot import write
from gamenight.games.minimus.model.characters import sheets
from gamenight.games.minimus.state import State

SAMPLE = "sallow-bridge"


def begin(state: State, ctx: Context) -> None:
    """Reads out the premise, and hands the characters to any players who are seated."""
    if state.desk.theme.premise:
        ctx.tell(EVERYONE, state.desk.theme.premise, kind="setting")
    for character, player in zip(state.characters, state.players, strict=False):
        sheets.hand_to(state, ctx, character, player.seat)
    flow.move_on(state, ctx)


ADVENTURES = Adventures[State](
    game_id="minimus",
    setup=flow.setup,
    enter=enter,
    begin=begin,
    write=write,
    title=lambda state: state.plot_title,
    is_part=is_part,
)
