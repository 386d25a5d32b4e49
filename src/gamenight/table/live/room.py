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
from gamenight.table.codec import encode
from gamenight.table.commands.decoding import decode_command
from gamenight.table.commands.dispatch import dispatch, needs_rows, read_rows
from gamenight.table.environment import Environment
from gamenight.table.errors import Busy, InternalError, no_such_table
from gamenight.table.live.listener import Listener
from gamenight.table.live.presence import Presence
from gamenight.table.pictures.access import claim_pictures
from gamenight.table.saves.access import Access, digest, must_be_seated, seat_for
from gamenight.table.saves.draft import Draft
from gamenight.table.saves.loading import load
from gamenight.table.saves.log import LogRevision
from gamenight.table.saves.revision import TableRevision
from gamenight.table.views import history
from gamenight.table.views.projection import Projection

T = TypeVar("T")
MAX_SCREENS_PER_SEAT = 50
MAX_SPECTATORS = 200
MAX_ATTEMPTS = 40
log = logging.getLogger("gamenight")


class Room:
    """An open table: a cache, never the authority: a stale write conflicts and is retried."""

    def __init__(
        self,
        store: Store,
        writer: Writer,
        environment: Environment,
        current: TableRevision,
        on_change: Callable[["Room"], None],
    ) -> None:
        self.store = store
        self.environment = environment
        self.clock = environment.clock
        self._writer = writer
        self._on_change = on_change
        self.id = current.table_id
        self.current = current
        self.projection = Projection(current, self.clock)
        self.listeners: set[Listener] = set()
        self.presence = Presence(self.listeners, self.clock)
        self.last_used = self.clock.steady()
        self.moved_here = False
        """Whether this process made the latest revision."""
        self._lock = asyncio.Lock()
        self._access_by_token: dict[str, Access] = {}

    async def access(self, token: str) -> Access | None:
        if token not in self._access_by_token:
            saved = await asyncio.to_thread(self.store.access, self.id, digest(token))
            if saved is None:
                return None
            self._access_by_token[token] = msgspec.json.decode(saved, type=Access)
        return self._access_by_token[token]

    def seat(self, access: Access | None, acting_for: str | None = None) -> Seat:
        return seat_for(self.current.metadata, access, acting_for)

    async def command(
        self,
        access: Access | None,
        command_id: str,
        raw: msgspec.Raw,
        acting_for: str | None = None,
        typed: Sequence[int] = (),
    ) -> int:
        """Commits a command. Gives its revision, now or when its id was first seen."""
        key = hashlib.blake2b(command_id.encode(), digest_size=16).digest()

        async def work() -> Draft:
            draft = Draft(self.current, self.seat(access, acting_for), self.environment)
            command = decode_command(self.current.game.id, raw)
            await claim_pictures(self.store, self.projection, draft.seat, command, draft.now)
            rows = None
            if needs_rows(command):
                rows = await asyncio.to_thread(read_rows, self.store, draft, command)
            if command.is_slow:
                await asyncio.to_thread(dispatch, draft, command, typed, rows)
            else:
                dispatch(draft, command, typed, rows)
            return draft

        if not (access and access.kind == "seat"):
            await self.refresh()
            must_be_seated(self.seat(access))
        return await self._commit(work, key)

    async def change(self, who: Callable[[], Seat], edit: Callable[[Draft], T]) -> T:
        """Commits an edit that is not a seat's command: a join, a link, a timer or a bot's move."""
        results: list[T] = []

        async def work() -> Draft:
            draft = Draft(self.current, who(), self.environment)
            results.append(edit(draft))
            return draft

        await self._commit(work, secrets.token_bytes(16))
        return results[-1]

    async def change_once(
        self, who: Callable[[], Seat], edit: Callable[[Draft], None], token_digest: bytes
    ) -> None:
        """Commits the edit that leads to a token. A repeat for that token does nothing more."""

        async def work() -> Draft:
            draft = Draft(self.current, who(), self.environment)
            edit(draft)
            return draft

        await self._commit(work, token_digest[:16])

    async def _commit(self, work: Callable[[], Awaitable[Draft]], key: bytes) -> int:
        """Tries until the change commits, is found to be a repeat, or is refused when current."""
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
                revision = await asyncio.to_thread(self.store.revision_of_command, self.id, key)
                if revision:
                    return revision
                if refusal and not was_stale:
                    raise refusal
        raise Busy("This table is too busy just now; try again.")

    async def _attempt(self, work: Callable[[], Awaitable[Draft]], key: bytes) -> int:
        try:
            draft = await work()
            change, current = draft.finish(key)
            projection = Projection(current, self.clock, self.projection)
            # A state that cannot be shown is never saved. The screens need these views anyway.
            for seat in current.metadata.seats():
                if seat.id == draft.seat.id or seat.id in self.presence.online:
                    projection.view(seat)
                    projection.offers(seat)
        except Problem:
            raise
        except Exception as error:
            log.exception("The rules failed at table %s.", self.id)
            raise InternalError(
                "That ran into a fault in Game Night, so nothing was changed."
            ) from error
        await self._writer.append(change)
        self._advance(projection, [LogRevision.of(change.row, draft.log_entries)], own=True)
        return current.revision

    def _advance(self, projection: Projection, logged: list[LogRevision], own: bool) -> None:
        self.current = projection.current
        self.projection = projection
        self.last_used = self.clock.steady()
        for listener in self.listeners:
            listener.enqueue(logged)
        self.moved_here = own
        self._on_change(self)

    async def refresh(self) -> None:
        """Takes in whatever other processes have written."""
        async with self._lock:
            await self._catch_up()

    async def _catch_up(self) -> bool:
        found = await asyncio.to_thread(self._read_ahead)
        if found is None:
            return False
        current, logged = found
        self._advance(Projection(current, self.clock), logged, own=False)
        return True

    def _read_ahead(self) -> tuple[TableRevision, list[LogRevision]] | None:
        latest = self.store.latest_revisions([self.id]).get(self.id)
        if latest is None:
            raise no_such_table()
        if latest == self.current.revision:
            return None
        current = load(self.store, self.id)
        rows = self.store.log_rows(self.id, self.current.revision, current.revision + 1)
        return current, [LogRevision.of(row) for row in rows]

    async def enter(self, listener: Listener) -> None:
        async with self._lock:
            await self._catch_up()
            current = self.current
            seat = self.seat(listener.access, listener.acting_for)
            # Counted apart, so that nobody can crowd the host out.
            limit = MAX_SPECTATORS if listener.holder == "" else MAX_SCREENS_PER_SEAT
            if sum(each.holder == listener.holder for each in self.listeners) >= limit:
                raise Busy(f"This link already has {limit} screens open; close one.")
            latest, _ = await asyncio.to_thread(
                history.page, self.store, current, seat, before=current.revision + 1
            )
            listener.enqueue(latest)
            self.listeners.add(listener)

    def leave(self, listener: Listener) -> None:
        self.listeners.discard(listener)
        self.last_used = self.clock.steady()

    async def next_message(self, listener: Listener) -> bytes:
        """Waits for a screen's next push. Each checks its token, so a revoked one gets no more."""
        await listener.woken.wait()
        listener.woken.clear()
        if listener.ended:
            raise listener.ended
        seat = self.seat(listener.access, listener.acting_for)
        online = self.presence.online
        if not listener.changed:
            return encode({"online": sorted(online)})
        backlog = listener.backlog
        listener.backlog = []
        listener.changed = False
        return encode(listener.trim(self.projection.snapshot(seat, online, backlog)))
