"""Everything that a seat can send."""

# ruff: noqa: F403
from gamenight.games.minifigz.commands.bots import *
from gamenight.games.minifigz.commands.corrections import *
from gamenight.games.minifigz.commands.floor import *
from gamenight.games.minifigz.commands.play import *
from gamenight.games.minifigz.commands.setup import *
