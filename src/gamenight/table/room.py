"""One table in this process's memory, and the one path by which it changes."""

import asyncio
import hashlib
import logging
import secrets
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

import msgspec

from gamenight.core import Problem, Seat
from gamenight.store.database import Store
from gamenight.store.errors import Conflict
from gamenight.store.writer import Writer
from gamenight.table import history, orders, undo
from gamenight.table.access import Access, digest, must_be_seated, seat_for
from gamenight.table.decoding import decode_command
from gamenight.table.draft import Draft
from gamenight.table.environment import Environment
from gamenight.table.errors import Busy, Fault, no_such_table
from gamenight.table.listener import Listener
from gamenight.table.presence import Presence
from gamenight.table.projection import Projection, Said
from gamenight.table.saves import Head, encode, load

T = TypeVar("T")
SCREENS_PER_SEAT = 50
SPECTATORS = 200
MAX_ATTEMPTS = 40
log = logging.getLogger("gamenight")


class Room:
    """A cache, never the authority: a write from a stale copy conflicts and is tried again."""

    def __init__(
        self,
        store: Store,
        writer: Writer,
        environment: Environment,
        head: Head,
        changed: Callable[["Room"], None],
    ) -> None:
        self.store = store
        self.environment = environment
        self.clock = environment.clock
        self._writer = writer
        self._changed = changed
        self.id = head.table_id
        self.head, self.projection = head, Projection(head, self.clock)
        self.listeners: set[Listener] = set()
        self.presence = Presence(self.listeners, self.clock)
        self.used = self.clock.steady()
        self.moved_here = False
        self._lock = asyncio.Lock()
        self._known: dict[str, Access] = {}

    async def access(self, token: str) -> Access | None:
        if token not in self._known:
            saved = await asyncio.to_thread(self.store.access, self.id, digest(token))
            if saved is None:
                return None
            self._known[token] = msgspec.json.decode(saved, type=Access)
        return self._known[token]

    def seat(self, access: Access | None, acting_for: str | None = None) -> Seat:
        return seat_for(self.head.register, access, acting_for)

    async def command(
        self,
        access: Access | None,
        command_id: str,
        raw: msgspec.Raw,
        acting_for: str | None = None,
        typed: Sequence[int] = (),
    ) -> int:
        """The revision that this command made, now or the first time its id was seen."""
        key = hashlib.blake2b(command_id.encode(), digest_size=16).digest()

        async def work() -> Draft:
            draft = Draft(self.head, self.seat(access, acting_for), self.environment)
            command, past = decode_command(self.head.game.id, raw), None
            if orders.needs_the_past(command):
                past = await asyncio.to_thread(undo.look_back, self.store, self.head)
            orders.carry_out(draft, command, typed, past)
            return draft

        if not (access and access.kind == "seat"):
            await self.refresh()
            must_be_seated(self.seat(access))
        return await self._commit(work, key)

    async def change(self, who: Callable[[], Seat], edit: Callable[[Draft], T]) -> T:
        """Commits an edit that is not a seat's command: a join, a link, a timer or a bot's move."""
        results: list[T] = []

        async def work() -> Draft:
            draft = Draft(self.head, who(), self.environment)
            results.append(edit(draft))
            return draft

        await self._commit(work, secrets.token_bytes(16))
        return results[-1]

    async def join(self, who: Callable[[], Seat], sit: Callable[[Draft], None], token: str) -> Seat:
        """`sit` makes the seat that `token` opens. A repeat finds that seat, and makes no other."""

        async def work() -> Draft:
            draft = Draft(self.head, who(), self.environment)
            sit(draft)
            return draft

        await self._commit(work, digest(token)[:16])
        return self.seat(await self.access(token))

    async def _commit(self, work: Callable[[], Awaitable[Draft]], key: bytes) -> int:
        async with self._lock:
            for _ in range(MAX_ATTEMPTS):
                refusal = None
                try:
                    return await self._attempt(work, key)
                except Conflict:
                    pass
                except Problem as problem:
                    if problem.status >= 500:
                        raise
                    refusal = problem
                was_stale = await self._catch_up()
                if revision := await asyncio.to_thread(self.store.answer_to, self.id, key):
                    return revision
                if refusal and not was_stale:
                    raise refusal
        raise Busy("This table is too busy just now; try again.")

    async def _attempt(self, work: Callable[[], Awaitable[Draft]], key: bytes) -> int:
        try:
            draft = await work()
            change, head = draft.finish(key)
            projection = Projection(head, self.clock, self.projection)
            # A state that cannot be shown is never saved. The screens need these views anyway.
            for seat in head.register.seats():
                if seat.id == draft.seat.id or seat.id in self.presence.online:
                    projection.view(seat)
                    projection.offers(seat)
        except Problem:
            raise
        except Exception as error:
            log.exception("The rules failed at table %s.", self.id)
            raise Fault("That ran into a fault in Game Night, so nothing was changed.") from error
        await self._writer.append(change)
        self._advance(projection, [Said(head.revision, change.row.at, False, draft.told)], own=True)
        return head.revision

    def _advance(self, projection: Projection, news: list[Said], own: bool) -> None:
        self.head, self.projection, self.used = projection.head, projection, self.clock.steady()
        for listener in self.listeners:
            listener.hear(news)
        self.moved_here = own
        self._changed(self)

    async def refresh(self) -> None:
        """Takes in whatever other processes have written."""
        async with self._lock:
            await self._catch_up()

    async def _catch_up(self) -> bool:
        found = await asyncio.to_thread(self._read_ahead)
        if found is None:
            return False
        self._advance(Projection(found[0], self.clock), found[1], own=False)
        return True

    def _read_ahead(self) -> tuple[Head, list[Said]] | None:
        latest = self.store.heads([self.id]).get(self.id)
        if latest is None:
            raise no_such_table()
        if latest == self.head.revision:
            return None
        head = load(self.store, self.id)
        rows = self.store.told(self.id, self.head.revision, head.revision + 1)
        return head, [Said.of(row) for row in rows]

    async def enter(self, listener: Listener) -> None:
        async with self._lock:
            await self._catch_up()
            head, seat = self.head, self.seat(listener.access, listener.acting_for)
            # Counted apart, so that nobody can crowd the host out.
            most = SPECTATORS if listener.holder == "" else SCREENS_PER_SEAT
            if sum(each.holder == listener.holder for each in self.listeners) >= most:
                raise Busy(f"This link already has {most} screens open; close one.")
            latest, _ = await asyncio.to_thread(
                history.page, self.store, head, seat, before=head.revision + 1
            )
            listener.hear(latest)
            self.listeners.add(listener)

    def leave(self, listener: Listener) -> None:
        self.listeners.discard(listener)
        self.used = self.clock.steady()

    async def next_message(self, listener: Listener) -> bytes:
        """The token is checked for every message, so a revoked screen gets nothing more."""
        await listener.woken.wait()
        listener.woken.clear()
        if listener.ended:
            raise listener.ended
        seat, online = self.seat(listener.access, listener.acting_for), self.presence.online
        if not listener.changed:
            return encode({"online": sorted(online)})
        backlog, listener.backlog, listener.changed = listener.backlog, [], False
        return encode(listener.trim(self.projection.snapshot(seat, online, backlog)))
