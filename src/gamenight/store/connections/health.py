"""Whether the database can save anything now, found out in seconds even if it never answers."""

import asyncio
import logging
import math
import socket
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any
from weakref import WeakSet

from sqlalchemy import Engine, delete, event, false
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from gamenight.store.connections.engines import file_of
from gamenight.store.connections.live_file import LiveFile
from gamenight.store.errors import (
    DAMAGED,
    FULL,
    HUNG,
    REPLACED,
    Unavailable,
    cause_of,
    explain,
    is_damage,
)
from gamenight.store.schema import revisions

PROBE_SECONDS = 4
QUIET_SECONDS = 0.5
FULL_SECONDS = 10
"""How long a disk counts as full after a write has found it so, unless another succeeds."""
log = logging.getLogger("gamenight")


class Health:
    """Tracks known trouble, so that queries are refused at once rather than queued behind it."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.file: LiveFile | None = None
        self.is_damaged = False
        self._is_hung = False
        self._file_trouble: str | None = None
        self._wrote_at = self._full_at = -math.inf
        self._last_cause = ""
        self._thread = ThreadPoolExecutor(1, "health")
        self._probing: Future[None] | None = None
        self._connections: WeakSet[Any] = WeakSet()
        if not file_of(engine):
            engine.dispose()  # So that every connection from now on is known.
            event.listen(engine, "connect", lambda made, _: self._connections.add(made))

    def watch_file(self) -> None:
        if path := file_of(self._engine):
            self.file = LiveFile(path)

    def close(self) -> None:
        self._thread.shutdown()
        if self.file:
            self.file.close()
            self.file = None

    @property
    def trouble(self) -> str | None:
        if self._file_trouble:
            return self._file_trouble
        if self.is_damaged:
            return DAMAGED
        return HUNG if self._is_hung else None

    @property
    def is_idle(self) -> bool:
        return time.monotonic() - self._wrote_at > QUIET_SECONDS

    def must_be_well(self) -> None:
        if trouble := self.trouble:
            raise Unavailable(trouble)

    def confirm_write(self) -> None:
        """Raises unless the commit went to the file that the next start will open."""
        if self.file and (trouble := self.file.trouble()):
            self._file_trouble = trouble
            raise Unavailable(trouble)
        self._wrote_at = time.monotonic()
        self._full_at = -math.inf
        self._last_cause = ""

    def failed(self, error: SQLAlchemyError) -> Unavailable:
        """Takes note of a query's failure, and puts it in words."""
        if (cause := cause_of(error)) != self._last_cause:
            log.error("The database failed: %s", cause)
            self._last_cause = cause
        if self.file:
            self._file_trouble = self.file.trouble()
            self.is_damaged = self.is_damaged or is_damage(error)
        words = explain(error)
        if words == FULL:
            self._full_at = time.monotonic()
        return Unavailable(self.trouble or words)

    async def check(self) -> None:
        """Raises `Unavailable` unless a command could be saved. Callers share one probe."""
        if self._probing is None or self._probing.done():
            self._probing = self._thread.submit(self._probe)
        probing = self._probing
        waiting = asyncio.wrap_future(probing)
        waiting.add_done_callback(asyncio.Future.exception)  # Seen, even if nobody waits any more.
        await asyncio.wait([waiting], timeout=PROBE_SECONDS)
        if probing.done():
            probing.result()
        else:
            self._is_hung = True
            self._cut_connections()
        self.must_be_well()
        if time.monotonic() - self._full_at < FULL_SECONDS:
            raise Unavailable(FULL)

    def _probe(self) -> None:
        if self.file:
            lost = REPLACED if self.file.has_lost_its_wal() else None
            self._file_trouble = self.file.trouble() or lost
        if self._file_trouble or self.is_damaged:
            return
        started = time.monotonic()
        try:
            # A SQLite that is busy saving is well, and might starve a probe of its lock.
            if self.is_idle or not self.file:
                self._write_nothing()
        except SQLAlchemyError as error:
            if time.monotonic() - started < PROBE_SECONDS / 2:
                self._is_hung = False
            raise self.failed(error) from error
        self._is_hung = False

    def _write_nothing(self, again: bool = True) -> None:
        """Deletes no row, which needs the locks and the rights that a real write needs."""
        started = time.monotonic()
        try:
            with self._engine.begin() as connection:
                if not file_of(self._engine):
                    # Or each probe that we hang up on would go on waiting inside PostgreSQL.
                    connection.exec_driver_sql(f"SET LOCAL lock_timeout='{PROBE_SECONDS + 1}s'")
                connection.execute(delete(revisions).where(false()))
        except DBAPIError as error:
            was_stale = time.monotonic() - started < PROBE_SECONDS / 2
            if not (again and error.connection_invalidated and was_stale):
                raise
            self._write_nothing(again=False)

    def _cut_connections(self) -> None:
        """Frees the threads that wait on PostgreSQL, whose driver has no timeout for a query."""
        for connection in list(self._connections):
            if not connection.closed:
                with suppress(OSError):
                    line = socket.socket(fileno=connection.fileno())
                    try:
                        line.shutdown(socket.SHUT_RDWR)
                    finally:
                        line.detach()
