"""Handing sides to the computer, and setting its pace."""

from gamenight.core import Command
from gamenight.games.minifigz.state import (
    BotName,
    SideId,
)


class SetBot(Command):
    """Hands a side to a bot or, with no `bot`, takes it back."""

    side: SideId
    bot: BotName | None = None


class PauseBots(Command):
    paused: bool


class HurryBots(Command):
    """The bots stop pausing between commands, until a person next acts."""
