"""Wakes each open room when its timer runs out or its bot is due."""

import asyncio
from collections.abc import Callable

from gamenight.core import Problem
from gamenight.table.errors import NotFound
from gamenight.table.live.room import Room
from gamenight.table.live.scheduled_moves import act_if_due
from gamenight.table.live.tasks import BackgroundTasks
from gamenight.table.live.workers import Workers
from gamenight.table.views import countdown

BOT_SECONDS = 60
DEFER_SECONDS = 1.0
"""How long a process leaves a bot's move to the process that made the move before it."""
MARGIN_SECONDS = 0.002
"""An event loop may wake a little early, when nothing is due yet."""
MAX_LATENESS_SECONDS = 0.5


class Scheduler:
    def __init__(
        self, tasks: BackgroundTasks, has_peers: bool, close_room: Callable[[Room, Problem], None]
    ) -> None:
        """With `has_peers`, other server processes may have the same tables open."""
        self._tasks = tasks
        self._has_peers = has_peers
        self._close_room = close_room
        self._bots = Workers(BOT_SECONDS)
        self._wake_ups: dict[str, asyncio.TimerHandle] = {}
        self._acting: set[str] = set()

    def has_in_hand(self, table_id: str) -> bool:
        return table_id in self._wake_ups or table_id in self._acting

    def schedule(self, room: Room) -> None:
        """Sets a room's next wake-up, in place of any earlier one."""
        self.cancel(room)
        if (delay := self._delay(room)) is not None and room.id not in self._acting:
            self._wake_ups[room.id] = asyncio.get_running_loop().call_later(
                delay + MARGIN_SECONDS, lambda: self._tasks.start(self._act(room))
            )

    def schedule_if_missed(self, room: Room) -> None:
        """Sets a wake-up again after a failure, or if the machine's clock has jumped past it."""
        if (delay := self._delay(room)) is None:
            return
        wake_up = self._wake_ups.get(room.id)
        latest = asyncio.get_running_loop().time() + delay + MAX_LATENESS_SECONDS
        if wake_up is None or wake_up.when() > latest:
            self.schedule(room)

    def cancel(self, room: Room) -> None:
        if wake_up := self._wake_ups.pop(room.id, None):
            wake_up.cancel()

    def cancel_all(self) -> None:
        for wake_up in self._wake_ups.values():
            wake_up.cancel()

    def _delay(self, room: Room) -> float | None:
        timer = countdown.timer_left(room.current.metadata, room.clock)
        bot = countdown.bot_left(room.current.metadata, room.clock)
        if bot is not None and self._has_peers and not room.moved_here:
            bot += DEFER_SECONDS
        return min((left for left in (timer, bot) if left is not None), default=None)

    async def _act(self, room: Room) -> None:
        self._acting.add(room.id)
        revision = room.current.revision
        try:
            await act_if_due(room, self._bots)
        except NotFound as gone:
            self._close_room(room, gone)
        finally:
            self._acting.discard(room.id)
            self._wake_ups.pop(room.id, None)
            # After a failure the next poll tries again, rather than a tight loop.
            if room.current.revision != revision:
                self.schedule(room)
