"""Private: the rules of each game. They import no clock, randomness or I/O."""

from importlib import import_module
from typing import Any

from gamenight.core import Game

GAME_IDS: tuple[str, ...] = ("minimus", "d20", "minifigz")


def game_named(game_id: str) -> Game[Any]:
    """Loaded on first use, so that a command about one game does not pay for the others."""
    game: Game[Any] = import_module(f"{__name__}.{game_id}.game").GAME
    return game
