"""`gamenight` with a card trade that a slow machine cannot run out of, and a stacked deck."""

from itertools import cycle

from gamenight.games.minimus.model.rounds import deck, trading
from tests.harness.fourth.seeded import run_seeded

SECONDS = 600
TWO = 0
NINE = 28
JOKER = 52
OTHER_NINE = 29

if __name__ == "__main__":
    cards = cycle((TWO, NINE, JOKER, OTHER_NINE))
    deck.draw = lambda *_: next(cards)
    trading.TRADE_SECONDS = SECONDS
    run_seeded()
