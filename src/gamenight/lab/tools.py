"""Every tool, by the topic that owns it: `dice` or a game's id."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from gamenight.core import Tool
from gamenight.games import GAME_IDS

TOPICS = ("dice", *GAME_IDS)


@cache
def tools_of(topic: str) -> dict[str, Tool]:
    """A topic's tools are the `TOOLS` of `lab/<topic>/tools.py`, if it has that file."""
    package = f"gamenight.lab.{topic}"
    if topic not in TOPICS or not find_spec(package) or not find_spec(f"{package}.tools"):
        return {}
    return {tool.name: tool for tool in import_module(f"{package}.tools").TOOLS}
