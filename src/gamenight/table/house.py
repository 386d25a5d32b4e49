"""All the rooms that this process has open, and the rounds that keep them current."""

import asyncio
import contextlib
import itertools
import logging
import re
import threading
from collections.abc import AsyncIterator, Coroutine
from typing import Any

from gamenight.core import Problem
from gamenight.store.automatic_backups import delete_table
from gamenight.store.database import Store
from gamenight.store.errors import Unavailable
from gamenight.store.news import Notice
from gamenight.store.writer import Writer
from gamenight.table import alarms, countdown
from gamenight.table.environment import Environment
from gamenight.table.errors import Busy, Missing, no_such_table
from gamenight.table.listener import Listener
from gamenight.table.opening import Opening
from gamenight.table.presence import REPEAT_SECONDS
from gamenight.table.room import Room
from gamenight.table.saves import load
from gamenight.table.workers import Workers

ROUND_SECONDS = 1
IDLE_SECONDS = 120
BOT_SECONDS = 60
DEFER_SECONDS = 1.0
"""How long a process leaves a bot's move to the process that made the move before it."""
log = logging.getLogger("gamenight")


class House:
    def __init__(self, store: Store, environment: Environment, max_tables: int) -> None:
        self.environment = environment
        self.store, self._max_tables = store, max_tables
        self._writer = Writer(store)
        self._bots = Workers(BOT_SECONDS)
        self._rooms: dict[str, Room] = {}
        self._alarms: dict[str, asyncio.TimerHandle] = {}
        self._ringing: set[str] = set()
        self._damaged: set[str] = set()
        self._tasks: set[asyncio.Task[object]] = set()
        self._loop = asyncio.get_running_loop()

    @contextlib.asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        stop = threading.Event()
        if self.store.news.is_shared:
            arguments = (lambda notice: self._loop.call_soon_threadsafe(self._hear, notice), stop)
            threading.Thread(target=self.store.news.listen, args=arguments, daemon=True).start()
        self.start(self._make_rounds())
        try:
            yield
        finally:
            stop.set()
            for alarm in self._alarms.values():
                alarm.cancel()
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            await self._writer.close()

    def start(self, job: Coroutine[Any, Any, object]) -> None:
        task = self._loop.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Missing | Unavailable):
            log.error("A background job failed.", exc_info=error)

    async def room(self, table_id: str) -> Room:
        if room := self._rooms.get(table_id):
            room.used = self.environment.clock.steady()
            return room
        if not re.fullmatch(r"\w{1,40}", table_id, re.ASCII):
            raise no_such_table()
        head = await asyncio.to_thread(load, self.store, table_id)
        if table_id not in self._rooms:
            self._rooms[table_id] = Room(
                self.store, self._writer, self.environment, head, self._set_alarm
            )
            self._set_alarm(self._rooms[table_id])
        return self._rooms[table_id]

    async def add(self, opening: Opening) -> None:
        if await asyncio.to_thread(self.store.count) >= self._max_tables:
            raise Busy(f"This server holds its limit of {self._max_tables:,} tables; delete one.")
        await asyncio.to_thread(self.store.create, opening.game_id, opening.history, opening.change)
        await self.room(opening.table_id)

    async def delete(self, room: Room) -> None:
        await asyncio.to_thread(delete_table, self.store, room.id)
        self._close_room(room, no_such_table())

    def _close_room(self, room: Room, why: Problem) -> None:
        self._rooms.pop(room.id, None)
        if alarm := self._alarms.pop(room.id, None):
            alarm.cancel()
        for listener in room.listeners:
            listener.end(why)

    @contextlib.asynccontextmanager
    async def visit(self, room: Room, listener: Listener) -> AsyncIterator[None]:
        await room.enter(listener)
        try:
            self._tell_online(room, ask=True)
            yield
        finally:
            room.leave(listener)
            self._tell_online(room)

    def _tell_online(self, room: Room, ask: bool = False) -> None:
        room.presence.update()
        if self.store.news.is_shared:
            self.start(
                asyncio.to_thread(self.store.tell_online, room.id, room.presence.here(), ask)
            )

    def _hear(self, notice: Notice) -> None:
        for table_id in notice.changed:
            if (room := self._rooms.get(table_id)) and room.listeners:
                self.start(self._refresh(room))
        if room := self._rooms.get(notice.table):
            room.presence.hear(notice.sender, notice.online)
            if notice.ask and room.listeners:
                self._tell_online(room)

    async def _refresh(self, room: Room) -> None:
        try:
            await room.refresh()
        except Unavailable:
            raise
        except Problem as problem:
            self._close_room(room, problem)

    def _set_alarm(self, room: Room) -> None:
        if alarm := self._alarms.pop(room.id, None):
            alarm.cancel()
        if (delay := self._delay(room)) is not None and room.id not in self._ringing:
            self._alarms[room.id] = self._loop.call_later(
                delay + 0.002, lambda: self.start(self._ring(room))
            )

    def _delay(self, room: Room) -> float | None:
        timer, bot = (
            countdown.timer_left(room.head.register, room.clock),
            countdown.bot_left(room.head.register, room.clock),
        )
        if bot is not None and self.store.news.is_shared and not room.moved_here:
            bot += DEFER_SECONDS
        return min((left for left in (timer, bot) if left is not None), default=None)

    def _check_alarm(self, room: Room) -> None:
        """Sets it again after a failure, or if the machine's clock has jumped past it."""
        delay, alarm = self._delay(room), self._alarms.get(room.id)
        if delay is not None and (not alarm or alarm.when() > self._loop.time() + delay + 0.5):
            self._set_alarm(room)

    async def _ring(self, room: Room) -> None:
        self._ringing.add(room.id)
        revision = room.head.revision
        try:
            await alarms.ring(room, self._bots)
        except Missing as gone:
            self._close_room(room, gone)
        finally:
            self._ringing.discard(room.id)
            self._alarms.pop(room.id, None)
            # After a failure the next round tries again, rather than a tight loop.
            if room.head.revision != revision:
                self._set_alarm(room)

    async def _make_rounds(self) -> None:
        """The slow poll behind the notifications. It also finds timers after a restart."""
        for number in itertools.count():
            with contextlib.suppress(Unavailable):
                await self._find_alarms()
                await self._find_changes()
            for room in list(self._rooms.values()):
                self._check_alarm(room)
                if room.listeners and number % REPEAT_SECONDS == 0:
                    self._tell_online(room)
                elif (
                    not room.listeners
                    and self.environment.clock.steady() - room.used > IDLE_SECONDS
                ):
                    self._close_room(room, no_such_table())
            await asyncio.sleep(ROUND_SECONDS)

    async def _find_alarms(self) -> None:
        soon = self.environment.clock.wall() + ROUND_SECONDS
        for table_id in await asyncio.to_thread(self.store.alarms_before, soon):
            if table_id in self._alarms or table_id in self._ringing or table_id in self._damaged:
                continue
            try:
                room = await self.room(table_id)
                await self._refresh(room)
                self._set_alarm(room)
            except (Missing, Unavailable):
                continue
            except Exception:
                self._damaged.add(table_id)
                log.exception("Table %s cannot be opened, so its timers will not run.", table_id)

    async def _find_changes(self) -> None:
        watched = {room: room.head.revision for room in self._rooms.values() if room.listeners}
        if watched:
            heads = await asyncio.to_thread(self.store.heads, [room.id for room in watched])
            for room, revision in watched.items():
                if not revision <= heads.get(room.id, -1) <= room.head.revision:
                    self.start(self._refresh(room))
