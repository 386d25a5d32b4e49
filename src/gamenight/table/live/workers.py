"""Heavy work, done in other processes so that it never holds up a table."""

import os
from collections.abc import Callable
from functools import cache
from typing import TypeVar

import anyio
import anyio.to_process

from gamenight.table.errors import Busy

T = TypeVar("T")


class Workers:
    """A job that overruns, or whose caller gives up, has its process killed."""

    def __init__(self, seconds: int, max_waiting: int | None = None) -> None:
        self._seconds = seconds
        self._slots = anyio.CapacityLimiter(max(2, min(8, (os.cpu_count() or 2) - 1)))
        # Jobs queue for a slot, so that their time limit starts only when a process is free.
        self._processes = anyio.CapacityLimiter(self._slots.total_tokens)
        self._max_waiting = max_waiting

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        waiting = self._slots.statistics().tasks_waiting
        if self._max_waiting is not None and waiting >= self._max_waiting:
            raise Busy("The server is busy with other calculations; try again in a moment.")
        async with self._slots:
            with anyio.move_on_after(self._seconds):
                return await anyio.to_process.run_sync(
                    _at_low_priority, job, *arguments, cancellable=True, limiter=self._processes
                )
        raise Busy(
            f"That took over {self._seconds} seconds to work out; ask for something smaller."
        )


@cache
def _lower_priority() -> None:
    if hasattr(os, "nice"):
        os.nice(5)


def _at_low_priority(job: Callable[..., T], *arguments: object) -> T:
    _lower_priority()
    return job(*arguments)
