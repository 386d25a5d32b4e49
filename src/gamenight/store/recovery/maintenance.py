"""What a running server does for its database: watches it, checkpoints it and backs it up."""

import asyncio
import contextlib
import logging
import threading
import time
from collections.abc import AsyncIterator

from gamenight.store.database import Store
from gamenight.store.errors import GONE, Damaged, Unavailable, Unusable, cause_of
from gamenight.store.recovery.automatic_backups import AutomaticBackups, HasRevoked

CHECK_SECONDS = 0.5
BACKUP_ROUND_SECONDS = 60
RETRY_SECONDS = 600
REST_FACTOR = 20
"""A large database rests this many times as long as its backup took."""
log = logging.getLogger("gamenight")


class Maintenance:
    def __init__(self, store: Store, has_revoked: HasRevoked) -> None:
        self._has_revoked = has_revoked
        self._store = store
        self._health = store.health
        self._backups = AutomaticBackups(store.location)
        self._stop = threading.Event()
        self._reported: str | None = None

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._health.watch_file()
        backing_up = threading.Thread(target=self._keep_backing_up, name="backups", daemon=True)
        backing_up.start()
        stopped = asyncio.Event()
        checking = asyncio.create_task(self._keep_checking(stopped))
        try:
            yield
        finally:
            stopped.set()
            self._stop.set()
            await checking
            if self._health.file:
                await asyncio.to_thread(self._finish, backing_up)

    async def _keep_checking(self, stopped: asyncio.Event) -> None:
        while not stopped.is_set():
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(stopped.wait(), CHECK_SECONDS)
            try:
                await self._check()
            except Exception:
                log.exception("Looking after the database failed.")

    async def _check(self) -> None:
        with contextlib.suppress(Unavailable):
            await self._health.check()
        await asyncio.to_thread(self._report_and_checkpoint)

    def _report_and_checkpoint(self) -> None:
        file = self._health.file
        trouble = self._health.trouble
        if trouble != self._reported:
            self._reported = trouble
            if trouble:
                log.error("%s", trouble)
            else:
                log.info("The database is working again.")
            if file and trouble == GONE:
                try:
                    path = self._backups.rescue(file.connection)
                    log.error("Everything up to now was rescued to %s.", path)
                except Unusable as problem:
                    log.error("The deleted database could not be rescued: %s", problem)
        if file and self._health.is_idle and not self._health.is_damaged:
            file.checkpoint_if_idle()

    def _finish(self, backing_up: threading.Thread) -> None:
        """Checkpoints, and only then backs up, since a closing console allows a few seconds."""
        if self._health.file and not self._health.is_damaged:
            self._health.file.checkpoint_if_idle()
        backing_up.join()
        self._back_up("stop")

    def _keep_backing_up(self) -> None:
        pause = self._back_up("start")
        while not self._stop.wait(pause):
            pause = self._back_up(None)

    def _back_up(self, reason: str | None) -> float:
        """Backs up; without a reason, only if due. Returns the seconds to wait before the next."""
        if self._health.trouble:
            return BACKUP_ROUND_SECONDS
        started = time.monotonic()
        try:
            if reason := reason or self._backups.why_due(self._store, self._has_revoked):
                self._backups.take_if_changed(self._store, reason)
        except Unavailable:
            pass  # Health reports it.
        except (Unusable, OSError) as error:
            log.error("No automatic backup was made. %s.", cause_of(error))
            # Play goes on without a backup, but not on a damaged file.
            if isinstance(error, Damaged) and self._health.file:
                self._health.is_damaged = True
            return RETRY_SECONDS
        return max(BACKUP_ROUND_SECONDS, REST_FACTOR * (time.monotonic() - started))
