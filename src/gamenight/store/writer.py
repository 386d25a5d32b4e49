"""Commits waiting changes together, so that many tables share one wait for the disk."""

import asyncio
import threading
from queue import SimpleQueue

from gamenight.store.database import Store
from gamenight.store.errors import Conflict
from gamenight.store.rows import Change

Waiting = tuple[Change, asyncio.Future[None]]


class Writer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[Waiting | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def append(self, change: Change) -> asyncio.Future[None]:
        """Done once the change is on disk."""
        done = self._loop.create_future()
        self._queue.put((change, done))
        return done

    async def close(self) -> None:
        self._queue.put(None)
        await asyncio.to_thread(self._thread.join)

    def _work(self) -> None:
        while True:
            taken = [self._queue.get()]
            while not self._queue.empty():
                taken.append(self._queue.get())
            if batch := [waiting for waiting in taken if waiting]:
                self._commit(batch)
            if len(batch) < len(taken):
                return

    def _commit(self, batch: list[Waiting]) -> None:
        failure: Exception | None = None
        try:
            self._store.append([change for change, _ in batch])
        except Exception as error:
            if isinstance(error, Conflict) and len(batch) > 1:
                # One table's conflict must not fail its neighbours.
                self._commit(batch[: len(batch) // 2])
                self._commit(batch[len(batch) // 2 :])
                return
            failure = error
        self._loop.call_soon_threadsafe(_settle, batch, failure)


def _settle(batch: list[Waiting], failure: Exception | None) -> None:
    for _, done in batch:
        if done.cancelled():
            continue
        if failure:
            done.set_exception(failure)
        else:
            done.set_result(None)
