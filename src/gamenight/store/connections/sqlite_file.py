"""A SQLite database as files on disk: making one, checking it, and setting it aside.

SQLite lays any `-wal` that it finds over the file beside it, and never asks whether the two belong
together. So the server counts its checkpoints in the file's header, and notes the count in a
`-count` file. A file whose count is behind that note is an older copy, and the `-wal` is not its.
"""

import logging
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from gamenight.store.errors import Damaged, is_damage

HEADER_BYTES = 100
INCREMENTAL = 2
log = logging.getLogger("gamenight")


@dataclass(frozen=True)
class Header:
    """What a database file says of itself. A backup never `has_wal`."""

    size: int
    has_wal: bool
    checkpoints: int

    @classmethod
    def of(cls, data: bytes) -> "Header | None":
        """None if these are not the first bytes of a database."""
        if len(data) < HEADER_BYTES or not data.startswith(b"SQLite format 3\0"):
            return None
        return cls(
            size=int.from_bytes(data[16:18]) * int.from_bytes(data[28:32]),
            has_wal=data[18] == 2,
            checkpoints=int.from_bytes(data[60:64]),
        )

    def is_a_copy(self, checkpoints: int) -> bool:
        """Whether this file has taken the place of one that had reached `checkpoints`."""
        return not self.has_wal or self.checkpoints < checkpoints


def beside(path: Path, suffix: str) -> Path:
    """SQLite keeps its other files beside the real one, and not beside a link to it."""
    real = path.resolve()
    return real.with_name(real.name + suffix)


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def uri(path: Path, mode: str) -> str:
    """An address that opens the file, `ro` or `rw`, and never makes it."""
    return f"file:{_quoted(path)}?mode={mode}"


def _quoted(path: Path) -> str:
    # The empty authority keeps a Windows share's name in the path, where SQLite wants it.
    address = path.absolute().as_uri().removeprefix("file:")
    return address if address.startswith("///") else f"//{address}"


def prepare(path: Path) -> None:
    """Makes the file if there is none, and parts it from another file's `-wal`."""
    if not path.exists():
        _set_wal_aside(path)
        create(path)
    elif size_of(beside(path, "-wal")) or beside(path, "-count").exists():
        # The note is read first, or a running server's checkpoint could put it ahead of the header.
        noted = _noted_checkpoints(path)
        with path.open("rb") as file:
            header = Header.of(file.read(HEADER_BYTES))
        if header and header.is_a_copy(noted):
            _set_wal_aside(path)


def create(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)  # It holds the GM's secrets.
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA auto_vacuum={INCREMENTAL}")


def _noted_checkpoints(path: Path) -> int:
    try:
        return int(beside(path, "-count").read_bytes())
    except (OSError, ValueError):
        return 0


def _set_wal_aside(path: Path) -> None:
    wal = beside(path, "-wal")
    if size_of(wal):
        aside = wal.replace(beside(path, f".stale-{time.time_ns()}-wal"))
        log.warning("%s belonged to an earlier database file, and is now %s.", wal, aside.name)
    for suffix in ("-wal", "-shm", "-count"):
        beside(path, suffix).unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Renames a damaged database, with its `-wal`, and says where it now is."""
    aside = beside(path, f".damaged-{time.time_ns()}")
    with suppress(FileNotFoundError):
        beside(path, "-wal").replace(beside(aside, "-wal"))
    path.resolve().replace(aside)
    _set_wal_aside(path)
    return aside


def must_be_sound(path: Path) -> None:
    """Reads every page, and changes none."""
    # Opening an empty file would delete its -wal.
    if size_of(path) < HEADER_BYTES:
        raise Damaged("the file is empty")
    try:
        with closing(sqlite3.connect(uri(path, "ro"), uri=True, timeout=10)) as connection:
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        if is_damage(error):
            raise Damaged(str(error)) from error
        raise
    if verdict != "ok":
        raise Damaged("some of its pages cannot be read")


def shrink(path: Path) -> None:
    """Gives every free page back. A file from an earlier release is rebuilt once to allow it."""
    try:
        with closing(sqlite3.connect(uri(path, "rw"), uri=True, timeout=2)) as connection:
            if connection.execute("PRAGMA auto_vacuum").fetchone() != (INCREMENTAL,):
                connection.executescript(f"PRAGMA auto_vacuum={INCREMENTAL}; VACUUM")
            connection.executescript("PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(TRUNCATE)")
    except sqlite3.Error as error:
        log.warning("The database could not be made smaller this time: %s.", error)
