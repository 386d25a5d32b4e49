"""Commits waiting changes together, so that many tables share one wait for the disk."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from gamenight.store.database import Store
from gamenight.store.errors import Conflict
from gamenight.store.rows import Change


class Writer:
    """One commit is under way at a time, and whatever arrives meanwhile forms the next."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._writing: asyncio.Task[None] | None = None

    def append(self, change: Change) -> asyncio.Future[None]:
        """Done once the change is on disk."""
        done: asyncio.Future[None] = asyncio.Future()
        self._waiting.append((change, done))
        if self._writing is None:
            self._writing = asyncio.create_task(self._write())
        return done

    async def close(self) -> None:
        if self._writing:
            await self._writing
        self._thread.shutdown()

    async def _write(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := self._waiting:
            self._waiting = []
            changes = [change for change, _ in batch]
            failures = await loop.run_in_executor(self._thread, self._commit, changes)
            for (_, done), failure in zip(batch, failures, strict=True):
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(None)
        self._writing = None

    def _commit(self, changes: list[Change]) -> list[Exception | None]:
        try:
            self._store.append(changes)
        except Exception as error:
            if isinstance(error, Conflict) and (half := len(changes) // 2):
                # One table's conflict must not fail its neighbours.
                return self._commit(changes[:half]) + self._commit(changes[half:])
            return [error] * len(changes)
        return [None] * len(changes)
