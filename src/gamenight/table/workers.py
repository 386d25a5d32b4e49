"""Heavy work, done in other processes so that it never holds up a table."""

import os
from collections.abc import Callable
from functools import cache
from typing import TypeVar

import anyio
import anyio.to_process

from gamenight.core import Below
from gamenight.games import game_named
from gamenight.table.errors import Busy
from gamenight.table.saves import decode_state, encode

T = TypeVar("T")


class Workers:
    """A job that overruns, or whose caller gives up, has its process killed."""

    def __init__(self, seconds: int, most_waiting: int | None = None) -> None:
        self._seconds = seconds
        self._slots = anyio.CapacityLimiter(max(2, min(8, (os.cpu_count() or 2) - 1)))
        self._free = anyio.CapacityLimiter(self._slots.total_tokens)
        self._most_waiting = most_waiting

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        waiting = self._slots.statistics().tasks_waiting
        if self._most_waiting is not None and waiting >= self._most_waiting:
            raise Busy("The server is busy with other calculations; try again in a moment.")
        async with self._slots:
            with anyio.move_on_after(self._seconds):
                return await anyio.to_process.run_sync(
                    _politely, job, *arguments, cancellable=True, limiter=self._free
                )
        raise Busy(
            f"That took over {self._seconds} seconds to work out; ask for something smaller."
        )


@cache
def _give_way() -> None:
    if hasattr(os, "nice"):
        os.nice(5)


def _politely(job: Callable[..., T], *arguments: object) -> T:
    _give_way()
    return job(*arguments)


def bot_move(game_id: str, saved_state: bytes, below: Below) -> bytes:
    game = game_named(game_id)
    assert game.bots
    return encode(game.bots.choose(decode_state(game, saved_state), below))
