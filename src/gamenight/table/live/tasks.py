"""Jobs that run beside the requests, and end with the server."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from gamenight.store.errors import Unavailable
from gamenight.table.errors import NotFound

log = logging.getLogger("gamenight")


class BackgroundTasks:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()

    def start(self, job: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, NotFound | Unavailable):
            log.error("A background job failed.", exc_info=error)

    async def cancel_all(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
