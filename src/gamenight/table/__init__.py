"""Private: the one path a command takes, and what each seat is sent.

This is the front door. The server and the command line import nothing else from the package.
"""

from gamenight.table.codec import decode, encode
from gamenight.table.commands.decoding import TABLE_COMMANDS
from gamenight.table.commands.types import Faces
from gamenight.table.environment import Chance, Clock, Environment
from gamenight.table.errors import Busy, InternalError, NotFound
from gamenight.table.live.reader import Download, SeatReader
from gamenight.table.saves.export import Export
from gamenight.table.saves.restore import RestoreOutcome
from gamenight.table.table import Table
from gamenight.table.tables import Tables
from gamenight.table.views.wire import (
    Chronicle,
    CreatedTable,
    InvitePreview,
    Link,
    LogPage,
    Replay,
    SeatToken,
    Snapshot,
)

__all__ = [
    "TABLE_COMMANDS",
    "Busy",
    "Chance",
    "Chronicle",
    "Clock",
    "CreatedTable",
    "Download",
    "Environment",
    "Export",
    "Faces",
    "InternalError",
    "InvitePreview",
    "Link",
    "LogPage",
    "NotFound",
    "Replay",
    "RestoreOutcome",
    "SeatReader",
    "SeatToken",
    "Snapshot",
    "Table",
    "Tables",
    "decode",
    "encode",
]
