"""One table, as the holder of one token may use it."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from functools import partial

from msgspec import Raw

from gamenight.core import WATCHER, Seat
from gamenight.store.recovery.automatic_backups import delete_table
from gamenight.table.commands import seating
from gamenight.table.errors import no_such_table
from gamenight.table.live.calculator import Calculator
from gamenight.table.live.listener import Listener
from gamenight.table.live.reader import SeatReader
from gamenight.table.live.room import Room
from gamenight.table.live.rooms import Rooms
from gamenight.table.live.sync import Sync
from gamenight.table.saves.access import Access, TokenKind, must_be_invited, new_token, token_from
from gamenight.table.saves.draft import Draft
from gamenight.table.views import wire


class Table:
    """Each method checks the token afresh, so one that is revoked meanwhile opens nothing."""

    def __init__(
        self,
        room: Room,
        token: str,
        access: Access | None,
        *,
        rooms: Rooms,
        sync: Sync,
        calculator: Calculator,
    ) -> None:
        self._room = room
        self._token = token
        self._access = access
        self._rooms = rooms
        self._sync = sync
        self._calculator = calculator

    async def must_know_token(self) -> None:
        """Refuses a token that this table never issued."""
        if self._access is None:
            await self.read()

    async def read(self, acting_for: str | None = None) -> SeatReader:
        """The table as it is now, for the token's seat or one that the host acts for."""
        await self._room.refresh()
        return SeatReader(self._room, self._calculator, self._access, acting_for)

    async def command(
        self, command_id: str, raw: Raw, acting_for: str | None = None, dice: Sequence[int] = ()
    ) -> int:
        """Commits a command, and gives its revision. A repeated id does nothing more."""
        return await self._room.command(self._access, command_id, raw, acting_for, dice)

    @contextlib.asynccontextmanager
    async def listen(
        self, acting_for: str | None = None, *, presence: bool = False, brief: bool = False
    ) -> AsyncIterator[Callable[[], Awaitable[bytes]]]:
        """Puts a screen online, and gives the function that waits for its next push, in JSON."""
        room = self._room
        listener = Listener(self._access, acting_for, wants_presence=presence, brief=brief)
        await room.enter(listener)
        try:
            self._sync.announce_presence(room, ask=True)
            yield partial(room.next_message, listener)
        finally:
            room.leave(listener)
            self._sync.announce_presence(room)

    async def preview_invite(self, invite: str) -> wire.InvitePreview:
        invitation = await self._room.access(invite)
        await self._room.refresh()
        current = self._room.current
        must_be_invited(current.metadata, invitation)
        names = [record.name for record in current.metadata.chairs]
        return wire.InvitePreview(current.game.id, current.metadata.title, names)

    async def join(self, name: str, invite: str = "", join_id: str | None = None) -> wire.SeatToken:
        """Adds a seat, by invite or beside the token's own. A repeated `join_id` adds no other."""
        room = self._room
        invitation = await room.access(invite)
        by_invite = bool(invite) or not self._token
        token = token_from(room.id, invite or self._token, join_id) if join_id else new_token()

        def who() -> Seat:
            return WATCHER if by_invite else self._seat()

        def sit(draft: Draft) -> None:
            if by_invite:
                must_be_invited(draft.metadata, invitation)
                seating.join(draft, name, token)
            else:
                seating.must_be_open(draft)
                seating.join(draft, name, token, maker=draft.seat.id)

        seat = await room.join(who, sit, token)
        return wire.SeatToken(seat.id, token, seat.name)

    async def link(
        self, kind: TokenKind, seat_id: str | None = None, *, replace: bool = False
    ) -> wire.Link:
        """Makes a token. With `replace`, older ones of its kind stop working."""

        def make(draft: Draft) -> wire.Link:
            token, generation = seating.link(draft, kind, seat_id, replace)
            return wire.Link(token, generation, maker=draft.seat.id)

        return await self._room.change(self._seat, make)

    async def delete(self, acting_for: str | None = None) -> None:
        """Deletes the table for its host, once a backup of it has been written."""
        reader = await self.read(acting_for)
        reader.seat.must_be_host("delete the table")
        await asyncio.to_thread(delete_table, self._room.store, self._room.id)
        self._rooms.close(self._room, no_such_table())

    def _seat(self) -> Seat:
        return self._room.seat(self._access)
