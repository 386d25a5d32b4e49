"""The d20 game, as a table sees it."""

from gamenight.core import Document, Flow, Game
from gamenight.games.d20 import (
    aiming,
    attacks,
    campaign,
    checks,
    classes,
    corrections,
    defending,
    encounters,
    hazards,
    heroes,
    monsters,
    notes,
    owed_rolls,
    recovery,
    reshaping,
    roster,
    rounds,
    settings,
    validity,
    waiting,
)
from gamenight.games.d20.house_file import write_house
from gamenight.games.d20.odds import Result
from gamenight.games.d20.sample import SEATS, sample
from gamenight.games.d20.state import Options, State
from gamenight.games.d20.upgrades import to_format_2
from gamenight.games.d20.view import View, view

CHAPTERS = (
    heroes,
    roster,
    attacks,
    aiming,
    classes,
    defending,
    recovery,
    rounds,
    checks,
    owed_rolls,
    waiting,
    monsters,
    reshaping,
    encounters,
    hazards,
    campaign,
    notes,
    corrections,
    settings,
)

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
    setup=campaign.setup,
    sample=sample,
    sample_seats=SEATS,
    chapters=[module.chapter for module in CHAPTERS],
    view=view,
    flow=Flow(lambda *_: None),
    faults=validity.faults,
    reseat=roster.reseat,
    documents={
        "house.toml": Document("application/toml", lambda seen, notes: write_house(seen.house))
    },
)
