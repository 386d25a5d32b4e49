"""`gamenight` with a fourth game, which has one of everything that a table must handle."""

from pathlib import Path

from gamenight import games

games.__path__.append(str(Path(__file__).parent))
games.GAME_IDS += ("duel",)

if __name__ == "__main__":
    from gamenight.cli.app import main

    main()
