"""Keeps the open rooms in step with the database, and with other server processes."""

import asyncio
import contextlib
import itertools
import logging
import threading
from collections.abc import Iterator

from gamenight.store.connections.notifications import Notification
from gamenight.store.database import Store
from gamenight.store.errors import Unavailable
from gamenight.table.environment import Clock
from gamenight.table.errors import NotFound, no_such_table
from gamenight.table.live.presence import REPEAT_SECONDS
from gamenight.table.live.room import Room
from gamenight.table.live.rooms import Rooms
from gamenight.table.live.tasks import BackgroundTasks

POLL_SECONDS = 1
IDLE_SECONDS = 120
log = logging.getLogger("gamenight")


class Sync:
    def __init__(self, store: Store, clock: Clock, rooms: Rooms, tasks: BackgroundTasks) -> None:
        self._store = store
        self._clock = clock
        self._rooms = rooms
        self._tasks = tasks
        self._damaged: set[str] = set()

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        loop = asyncio.get_running_loop()
        stop = threading.Event()

        def hand_over(notification: Notification) -> None:
            loop.call_soon_threadsafe(self._receive, notification)

        if self._store.notifications.is_shared:
            listen = self._store.notifications.listen
            threading.Thread(target=listen, args=(hand_over, stop), daemon=True).start()
        self._tasks.start(self._keep_polling())
        try:
            yield
        finally:
            stop.set()

    def announce_presence(self, room: Room, ask: bool = False) -> None:
        """Tells screens and other processes who is here. With `ask`, those answer in kind."""
        room.presence.update()
        if self._store.notifications.is_shared:
            here = room.presence.here()
            self._tasks.start(asyncio.to_thread(self._store.notify_online, room.id, here, ask))

    def _receive(self, notification: Notification) -> None:
        for table_id in notification.changed:
            if (room := self._rooms.find(table_id)) and room.listeners:
                self._tasks.start(self._rooms.refresh(room))
        if room := self._rooms.find(notification.table):
            room.presence.report(notification.sender, notification.online)
            if notification.ask and room.listeners:
                self.announce_presence(room)

    async def _keep_polling(self) -> None:
        """Polls slowly behind the notifications. It also finds timers after a restart."""
        for number in itertools.count():
            with contextlib.suppress(Unavailable):
                await self._open_due_tables()
                await self._refresh_watched_rooms()
            for room in self._rooms.all():
                self._rooms.scheduler.schedule_if_missed(room)
                if room.listeners and number % REPEAT_SECONDS == 0:
                    self.announce_presence(room)
                elif not room.listeners and self._clock.steady() - room.last_used > IDLE_SECONDS:
                    self._rooms.close(room, no_such_table())
            await asyncio.sleep(POLL_SECONDS)

    async def _open_due_tables(self) -> None:
        scheduler = self._rooms.scheduler
        soon = self._clock.wall() + POLL_SECONDS
        for table_id in await asyncio.to_thread(self._store.tables_due_before, soon):
            if scheduler.has_in_hand(table_id) or table_id in self._damaged:
                continue
            try:
                room = await self._rooms.open(table_id)
                await self._rooms.refresh(room)
                scheduler.schedule(room)
            except (NotFound, Unavailable):
                continue
            except Exception:
                self._damaged.add(table_id)
                log.exception("Table %s cannot be opened, so its timers will not run.", table_id)

    async def _refresh_watched_rooms(self) -> None:
        watched = {room: room.current.revision for room in self._rooms.all() if room.listeners}
        if not watched:
            return
        saved = await asyncio.to_thread(self._store.latest_revisions, [room.id for room in watched])
        for room, before in watched.items():
            # The room may have made revisions of its own during the query.
            if not before <= saved.get(room.id, -1) <= room.current.revision:
                self._tasks.start(self._rooms.refresh(room))
