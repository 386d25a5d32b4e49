"""Bots by name: those that ship, or a user's own class as `module:Class`.

Loading a class runs its code. Names with a colon therefore come from the command line alone: a
web request's bot is a `BotName`, which cannot hold one.
"""

import os
import sys
import traceback
from functools import cache, partial
from importlib import import_module
from inspect import isabstract
from pathlib import Path

from gamenight.core import Command, Malformed, RandBelow, listed, one_line
from gamenight.core.text.typed_lines import quoted
from gamenight.games.minifigz.bots.own import Bot, OwnBot
from gamenight.games.minifigz.bots.seating import BOTS
from gamenight.games.minifigz.bots.spender import Spender
from gamenight.games.minifigz.state.battle import Battle
from gamenight.lab.minifigz.match import BotMaker

LAB_BOTS: dict[str, BotMaker] = {**BOTS, "spender": Spender}
PACKAGE = str(Path(__file__).parents[2]) + os.sep
LIBRARY = str(Path(traceback.__file__).parent) + os.sep


@cache
def bot_named(name: str) -> BotMaker:
    if name in LAB_BOTS:
        return LAB_BOTS[name]
    module, _, class_name = name.partition(":")
    if not (module and class_name):
        known = listed([*LAB_BOTS, "module:Class"], "or")
        raise Malformed(f"There is no bot called {quoted(name)}: choose {known}.")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        found = getattr(import_module(module.removesuffix(".py")), class_name, None)
    except Exception as error:
        raise _failure(f"The bot {quoted(name)} could not be loaded", error) from None
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise Malformed(f"{quoted(name)} is not a class that extends gamenight.bots.Bot.")
    if isabstract(found):
        raise Malformed(f"The bot {quoted(name)} needs a method called choose.")
    return partial(_GuardedBot, found)


def _failure(what: str, error: Exception) -> Malformed:
    """An error that names the last line of the user's own code that was running."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [f for f in frames if not f.filename.startswith(("<", PACKAGE, LIBRARY))]
    where = f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else ""
    return Malformed(f"{what}: {type(error).__name__}: {one_line(str(error)).rstrip('.')}{where}.")


class _GuardedBot(OwnBot):
    """A user's bot, with its faults reported in a sentence that says where they lie."""

    def __init__(self, kind: type[Bot], below: RandBelow) -> None:
        try:
            super().__init__(kind, below)
        except Exception as error:
            raise _failure(f"The bot {kind.__name__} could not be made", error) from None

    def decide(self, battle: Battle, side: int) -> Command:
        try:
            return super().decide(battle, side)
        except Malformed:
            raise
        except Exception as error:
            raise _failure(f"The bot {self.name} failed in turn {battle.turn}", error) from None
