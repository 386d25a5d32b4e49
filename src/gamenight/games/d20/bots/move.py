"""A command that the computer has chosen, and how long people get to take in what came before."""

from typing import NamedTuple

from gamenight.core import Command

AT_ONCE = 0.3
BRIEF = 0.7
BEAT = 1.2
LONG = 2.5


class Move(NamedTuple):
    command: Command
    seconds: float
    """The pause before it, at the normal pace."""
