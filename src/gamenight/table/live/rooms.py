"""The rooms that this process has open."""

import asyncio
import re

from gamenight.core import Problem
from gamenight.store.database import Store
from gamenight.store.errors import Unavailable
from gamenight.store.writer import Writer
from gamenight.table.environment import Environment
from gamenight.table.errors import no_such_table
from gamenight.table.live.room import Room
from gamenight.table.live.scheduler import Scheduler
from gamenight.table.live.tasks import BackgroundTasks
from gamenight.table.saves.loading import load


class Rooms:
    def __init__(self, store: Store, environment: Environment, tasks: BackgroundTasks) -> None:
        self._store = store
        self._environment = environment
        self._tasks = tasks
        self._writer = Writer(store)
        self._open: dict[str, Room] = {}
        self.scheduler = Scheduler(
            tasks, has_peers=store.notifications.is_shared, close_room=self.close
        )

    def all(self) -> list[Room]:
        return list(self._open.values())

    def find(self, table_id: str) -> Room | None:
        """A table's room, if it is open."""
        return self._open.get(table_id)

    async def open(self, table_id: str) -> Room:
        """A table's room, which is loaded if it is not open."""
        if room := self._open.get(table_id):
            room.last_used = room.clock.steady()
            return room
        if not re.fullmatch(r"\w{1,40}", table_id, re.ASCII):
            raise no_such_table()
        current = await asyncio.to_thread(load, self._store, table_id)
        if table_id not in self._open:  # Another request may have opened it meanwhile.
            room = Room(
                self._store,
                self._writer,
                self._environment,
                current,
                on_change=self.scheduler.schedule,
            )
            self._open[table_id] = room
            self.scheduler.schedule(room)
        return self._open[table_id]

    async def refresh(self, room: Room) -> None:
        """Catches a room up, or closes it if its table has gone or can no longer be read."""
        try:
            await room.refresh()
        except Unavailable:
            raise
        except Problem as problem:
            self.close(room, problem)

    def close(self, room: Room, why: Problem) -> None:
        self._open.pop(room.id, None)
        self.scheduler.cancel(room)
        for listener in room.listeners:
            listener.end(why)

    async def shut_down(self) -> None:
        """Stops whatever runs by itself, and waits for the last commit."""
        self.scheduler.cancel_all()
        await self._tasks.cancel_all()
        await self._writer.close()
