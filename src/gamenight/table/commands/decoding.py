"""Reads a command, which may be the table's own or its game's."""

from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from gamenight.core import Command
from gamenight.games import game_named
from gamenight.table.codec import decode_printable
from gamenight.table.commands import types

TABLE_COMMANDS = tuple(
    kind
    for kind in vars(types).values()
    if isinstance(kind, type) and kind.__module__ == types.__name__
)


@cache
def command_type(game_id: str) -> Any:
    return reduce(or_, (*TABLE_COMMANDS, *game_named(game_id).rules))


def decode_command(game_id: str, data: bytes | msgspec.Raw) -> Command:
    command: Command = decode_printable(data, command_type(game_id), "That command")
    return command
