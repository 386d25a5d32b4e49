"""The d20 game, as a table sees it."""

from gamenight.core import Document, Game
from gamenight.games.d20.adventure.campaigns import ADVENTURES, SAMPLE, SAMPLE_SEATS
from gamenight.games.d20.bots.seating import AT_THE_TABLE
from gamenight.games.d20.chapters import CHAPTERS
from gamenight.games.d20.chapters.campaign import setup
from gamenight.games.d20.flow import FLOW, reseat
from gamenight.games.d20.model.house_rules_file import write_house_rules
from gamenight.games.d20.model.odds import Result
from gamenight.games.d20.state import Options, State
from gamenight.games.d20.state.upgrades import to_format_2
from gamenight.games.d20.validate import faults
from gamenight.games.d20.views import scene_preview
from gamenight.games.d20.views.passages import passages
from gamenight.games.d20.views.types import View
from gamenight.games.d20.views.view import view

GAME = Game(
    id="d20",
    title="The d20 game",
    blurb="A fantasy campaign in six evenings. Players roll every d20, and the GM invents "
    "monsters on the spot.",
    has_gm=True,
    options_type=Options,
    state_type=State,
    view_type=View,
    entry_data=[Result],
    upgrades=[to_format_2],
    setup=setup,
    sample=ADVENTURES.sample(SAMPLE),
    adventures=ADVENTURES,
    sample_seats=SAMPLE_SEATS,
    chapters=[*CHAPTERS, scene_preview.chapter, ADVENTURES.chapter],
    view=view,
    passages=passages,
    flow=FLOW,
    faults=faults,
    reseat=reseat,
    bots=AT_THE_TABLE,
    documents={
        "house.toml": Document("application/toml", lambda seen, *_: write_house_rules(seen.house))
    },
)
