"""Minifigz, as a table sees it."""

from gamenight.core import Game
from gamenight.games.minifigz.adventure.sample import set_up_sample
from gamenight.games.minifigz.bots.seating import AT_THE_TABLE
from gamenight.games.minifigz.chapters import CHAPTERS
from gamenight.games.minifigz.flow import FLOW, reseat
from gamenight.games.minifigz.model.log_data import Attacked, Moved, Pictured, Rammed, Ranked
from gamenight.games.minifigz.model.permissions import opponents
from gamenight.games.minifigz.model.setup.opening import set_up
from gamenight.games.minifigz.state.battle import Battle
from gamenight.games.minifigz.state.options import Options
from gamenight.games.minifigz.state.upgrades import to_format_2
from gamenight.games.minifigz.validate import faults
from gamenight.games.minifigz.views.types import BattleView
from gamenight.games.minifigz.views.view import view

GAME = Game[Battle](
    id="minifigz",
    title="Minifigz",
    blurb="A skirmish between toy figures, on screen or on the floor with real bricks.",
    has_gm=False,
    options_type=Options,
    state_type=Battle,
    view_type=BattleView,
    entry_data=(Moved, Attacked, Rammed, Ranked, Pictured),
    upgrades=(to_format_2,),
    setup=set_up,
    sample=set_up_sample,
    sample_seats=("Guest",),
    chapters=CHAPTERS,
    flow=FLOW,
    view=view,
    open_view=True,
    faults=faults,
    reseat=reseat,
    opponents=opponents,
    bots=AT_THE_TABLE,
)
