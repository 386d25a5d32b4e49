"""`gamenight` with a card trade that a slow machine cannot run out of, and a stacked deck."""

from itertools import cycle

from gamenight.games.minimus.rounds import deck, trading

SECONDS = 600
TWO, NINE, JOKER, OTHER_NINE = 0, 28, 52, 29

if __name__ == "__main__":
    from gamenight.cli.app import main

    cards = cycle((TWO, NINE, JOKER, OTHER_NINE))
    deck.draw = lambda *_: next(cards)
    trading.TRADE_SECONDS = SECONDS
    main()
