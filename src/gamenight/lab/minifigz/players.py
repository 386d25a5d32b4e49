"""Bots by name: those that ship, or a user's own class as `module:Class`.

Loading a class runs its code. Names with a colon therefore come from the command line alone: a
web request's bot is a `BotName`, which cannot hold one.
"""

import sys
import traceback
from functools import cache
from importlib import import_module
from inspect import isabstract
from pathlib import Path

from gamenight.core import Below, Command, Malformed, listed, one_line
from gamenight.games.minifigz.armies.wording import quoted
from gamenight.games.minifigz.bots.base import Bot
from gamenight.games.minifigz.bots.match import BotMaker
from gamenight.games.minifigz.bots.seating import BOTS
from gamenight.games.minifigz.state import Battle


@cache
def bot_named(name: str) -> BotMaker:
    if name in BOTS:
        return BOTS[name]
    module, _, class_name = name.partition(":")
    if not (module and class_name):
        known = listed([*BOTS, "module:Class"], "or")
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
        raise Malformed(f"The bot {quoted(name)} needs a method called decide.")
    return _guarded(found)


def _failure(what: str, error: Exception) -> Malformed:
    place = traceback.extract_tb(error.__traceback__)[-1]
    inside = not place.filename.startswith("<") and place.filename != __file__
    where = f" ({Path(place.filename).name}, line {place.lineno})" if inside else ""
    return Malformed(f"{what}: {type(error).__name__}: {one_line(str(error))}{where}.")


def _guarded(kind: type[Bot]) -> BotMaker:
    """The user's class, with its faults reported in a sentence that says where they lie."""

    def decide(bot: Bot, battle: Battle, side: int) -> Command:
        try:
            return kind.decide(bot, battle, side)
        except Exception as error:
            raise _failure(f"The bot {kind.__name__} failed in turn {battle.turn}", error) from None

    guarded: type[Bot] = type(kind.__name__, (kind,), {"decide": decide})

    def make(below: Below) -> Bot:
        try:
            return guarded(below)
        except Exception as error:
            raise _failure(f"The bot {kind.__name__} could not be made", error) from None

    return make
