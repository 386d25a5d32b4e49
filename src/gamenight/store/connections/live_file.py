"""The SQLite file under a running server: keeps it whole, and notices when it is interfered with.

SQLite itself goes on writing to a file that has been deleted or overwritten, and reports success.
"""

import os
import sqlite3
import threading
from contextlib import suppress
from pathlib import Path

from gamenight.store.connections.sqlite_file import HEADER_BYTES, Header, beside, size_of, uri
from gamenight.store.errors import DAMAGED, GONE, READ_ONLY, REPLACED

PAGES_FREED_AT_ONCE = 2000


class LiveFile:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._wal_path = beside(path, "-wal")
        self.connection = sqlite3.connect(
            uri(path, "rw"), uri=True, timeout=0, isolation_level=None, check_same_thread=False
        )
        """It never waits for a lock, and it can still read a file that has been deleted."""
        self.connection.executescript(
            "PRAGMA busy_timeout=10000; PRAGMA fullfsync=ON; SELECT 1 FROM tables LIMIT 1;"
            "PRAGMA busy_timeout=0"
        )
        # Held until the end: closing any handle on a file drops this process's locks on it.
        self._file = self.path.open("rb", buffering=0)
        self._wal = self._wal_path.open("r+b", buffering=0)
        self._opened = self._seen = os.fstat(self._file.fileno())
        self._checkpoints = 0
        self._spoiled: str | None = None
        self._reading = threading.Lock()

    def trouble(self) -> str | None:
        """Why the file cannot be trusted with a commit. It usually costs one system call."""
        checkpoints = self._checkpoints
        try:
            now = self.path.stat()
        except OSError:
            return GONE
        if not os.path.samestat(now, self._opened):
            return REPLACED
        if (now.st_mtime_ns, now.st_size) != (self._seen.st_mtime_ns, self._seen.st_size):
            header = self._header()
            # A checkpoint writes the header first, so only a file that has shrunk is cut short.
            if header is None or now.st_size < min(self._seen.st_size, header.size):
                self._spoiled = DAMAGED
            elif header.is_a_copy(checkpoints):
                self._spoiled = REPLACED
            self._seen = now
        return self._spoiled or (None if now.st_mode & 0o222 else READ_ONLY)

    def has_lost_its_wal(self) -> bool:
        return not os.fstat(self._wal.fileno()).st_nlink

    def _header(self) -> Header | None:
        with self._reading:
            self._file.seek(0)
            return Header.of(self._file.read(HEADER_BYTES))

    def _number(self, pragma: str) -> int:
        return int(self.connection.execute(f"PRAGMA {pragma}").fetchone()[0])

    def checkpoint_if_idle(self) -> None:
        """Moves the `-wal` into the file, and gives free pages back. It yields to any writer."""
        if self.trouble():
            return
        with suppress(sqlite3.OperationalError, OSError):
            if self._number("freelist_count") and self._number("auto_vacuum"):
                self.connection.executescript(f"PRAGMA incremental_vacuum({PAGES_FREED_AT_ONCE})")
            if os.fstat(self._wal.fileno()).st_size:
                self._checkpoint()

    def _checkpoint(self) -> None:
        with self.connection:
            self.connection.execute("BEGIN IMMEDIATE")
            count = self._number("user_version") + 1
            self.connection.execute(f"PRAGMA user_version={count}")
        # The long part holds no writer up, and leaves little for the part that does.
        self._number("wal_checkpoint(PASSIVE)")
        if not self._number("wal_checkpoint(TRUNCATE)"):
            self._checkpoints = count
            beside(self.path, "-count").write_text(str(count), encoding="ascii")

    def close(self) -> None:
        """Call it after every other connection has closed."""
        header = self._header()
        if header and header.is_a_copy(self._checkpoints):
            # Closing would write the old file's last pages into the copy that replaced it.
            self._wal.truncate(0)
        self._wal.close()
        self.connection.close()
        self._file.close()
        if not size_of(self._wal_path):
            with suppress(OSError):
                beside(self.path, "-count").unlink()
