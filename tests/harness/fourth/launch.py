"""`gamenight` with seeded dice, and a fourth game with one of all that a table must handle."""

import sys
from pathlib import Path

from gamenight import games

games.__path__.append(str(Path(__file__).parent))
games.GAME_IDS += ("duel",)

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parents[3]))  # A script cannot otherwise find `tests`.
    from tests.harness.fourth.seeded import run_seeded

    run_seeded()
