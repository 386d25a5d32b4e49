"""`gamenight` with seeded dice, and a fourth game with one of all that a table must handle."""

from pathlib import Path

from gamenight import games

games.__path__.append(str(Path(__file__).parent))
games.GAME_IDS += ("duel",)

if __name__ == "__main__":
    from seeded import run_seeded

    run_seeded()
