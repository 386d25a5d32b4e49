"""Minimus, put together from its parts."""

from gamenight.core import Game
from gamenight.games.minimus import flow, validate
from gamenight.games.minimus.adventure.stories import ADVENTURES, SAMPLE
from gamenight.games.minimus.chapters import CHAPTERS
from gamenight.games.minimus.chapters.rounds import trading
from gamenight.games.minimus.state import Options, State, upgrades
from gamenight.games.minimus.views.documents import DOCUMENTS
from gamenight.games.minimus.views.passages import passages
from gamenight.games.minimus.views.view import View, view

GAME = Game(
    id="minimus",
    title="Minimus",
    blurb="A storytelling game of goals, ties and secrets, with a d20 and a deck of cards.",
    has_gm=True,
    options_type=Options,
    state_type=State,
    view_type=View,
    upgrades=[upgrades.to_format_2],
    setup=flow.setup,
    adventures=ADVENTURES,
    sample=ADVENTURES.sample(SAMPLE),
    sample_seats=("Player 1", "Player 2", "Player 3", "Player 4"),
    chapters=[*CHAPTERS, ADVENTURES.chapter],
    view=view,
    flow=flow.FLOW,
    faults=validate.faults,
    reseat=flow.reseat,
    timer=trading.timer,
    silence=flow.why_silent,
    sealed=flow.why_sealed,
    documents=DOCUMENTS,
    passages=passages,
)
