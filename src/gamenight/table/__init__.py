"""Private: the one path a command takes, and what each seat is sent.

This is the front door. The server and the command line import nothing else from the package.
"""

from gamenight.table.admin import Admin, ListedTable, TableStatus
from gamenight.table.codec import decode, encode
from gamenight.table.commands.decoding import TABLE_COMMANDS
from gamenight.table.commands.types import Faces
from gamenight.table.environment import Clock, Environment, Randomness
from gamenight.table.errors import Busy, InternalError, NotFound
from gamenight.table.live.arrivals import CodeInvite
from gamenight.table.live.reader import Download, SeatReader
from gamenight.table.pictures.album import Album, Crop
from gamenight.table.saves.access import digest, token_from
from gamenight.table.saves.export import MAX_IMPORT_BYTES, Export
from gamenight.table.saves.restore import RestoreOutcome
from gamenight.table.table import Table
from gamenight.table.tables import Tables
from gamenight.table.views.wire import (
    Chronicle,
    CreatedTable,
    HostSeatRequest,
    InvitePreview,
    Link,
    LogPage,
    Replay,
    SearchResults,
    SeatRequestStatus,
    SeatToken,
    Snapshot,
)

__all__ = [
    "MAX_IMPORT_BYTES",
    "TABLE_COMMANDS",
    "Admin",
    "Album",
    "Busy",
    "Chronicle",
    "Clock",
    "CodeInvite",
    "CreatedTable",
    "Crop",
    "Download",
    "Environment",
    "Export",
    "Faces",
    "HostSeatRequest",
    "InternalError",
    "InvitePreview",
    "Link",
    "ListedTable",
    "LogPage",
    "NotFound",
    "Randomness",
    "Replay",
    "RestoreOutcome",
    "SearchResults",
    "SeatReader",
    "SeatRequestStatus",
    "SeatToken",
    "Snapshot",
    "Table",
    "TableStatus",
    "Tables",
    "decode",
    "digest",
    "encode",
    "token_from",
]
