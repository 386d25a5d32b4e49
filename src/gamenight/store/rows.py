"""What goes into the store and comes out of it."""

from typing import NamedTuple

from msgspec import Struct


class Row(Struct, kw_only=True):
    """One revision of one table.

    `played` marks a move in the game, which an undo strikes; `story` marks one with a line for
    the chronicle. `state` is None where the game did not change, and where it was pruned.
    The column `told` holds the log entries, and `register` the table's metadata.
    """

    table_id: str
    revision: int
    command_key: bytes
    at: int
    played: bool = False
    story: bool = False
    struck: bool = False
    format: int | None = None
    told: bytes | None = None
    command: bytes | None = None
    register: bytes | None = None
    state: bytes | None = None


class PictureRow(Struct, kw_only=True):
    """`space` is what it counts as. Once `held_until` has passed, it may go if nothing names it."""

    table_id: str
    id: str
    uploader: str
    held_until: float
    space: int
    small: bytes
    large: bytes


class Mention(NamedTuple):
    """A log line names this picture, and `hearer` is in its audience."""

    picture: str
    hearer: str
    revision: int


class JournalRow(NamedTuple):
    writer: str
    item: bytes


class Change(Struct, kw_only=True):
    """A row, and whatever must be committed with it or not at all."""

    row: Row
    keys: dict[bytes, bytes] = {}
    notes: dict[tuple[str, str], bytes | None] = {}
    """By owner and subject. None erases one."""
    mentions: set[Mention] = set()
    journal: dict[str, JournalRow | None] = {}
    """By id. None erases one."""
    strike: list[int] = []
    unstrike: list[int] = []
    prune: range | None = None
    """The revisions whose states are dropped."""
    due_changed: bool = False
    due: float | None = None
    """When the table next acts by itself."""
