"""`gamenight` with a card trade that a slow machine cannot run out of."""

from gamenight.games.minimus.rounds import trading

SECONDS = 600

if __name__ == "__main__":
    from gamenight.cli.app import main

    trading.TRADE_SECONDS = SECONDS
    main()
