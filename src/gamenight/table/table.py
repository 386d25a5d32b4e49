"""One table, as the holder of one token may use it."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from functools import partial

from msgspec import Raw

from gamenight.core import CLOCK, WATCHER, Refusal, Seat
from gamenight.store.recovery.automatic_backups import delete_table
from gamenight.table.commands import seat_requests, seating
from gamenight.table.errors import no_such_table
from gamenight.table.live.arrivals import Arrivals, CodeInvite
from gamenight.table.live.calculator import Calculator
from gamenight.table.live.listener import Listener
from gamenight.table.live.reader import SeatReader
from gamenight.table.live.room import Room
from gamenight.table.live.rooms import Rooms
from gamenight.table.live.sync import Sync
from gamenight.table.pictures.album import Album
from gamenight.table.pictures.decoder import Decoder
from gamenight.table.saves.access import (
    Access,
    TokenKind,
    digest,
    must_be_invited,
    must_be_seated,
    new_token,
    token_from,
)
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
        decoder: Decoder,
    ) -> None:
        self.id = room.id
        self.arrivals = Arrivals(room)
        self._room = room
        self._token = token
        self._access = access
        self._rooms = rooms
        self._sync = sync
        self._calculator = calculator
        self._decoder = decoder

    async def must_know_token(self) -> None:
        """Refuses a token that this table never issued."""
        if self._access is None:
            await self.read()

    async def must_hold_a_seat(self) -> None:
        must_be_seated((await self.read()).seat)

    async def read(self, acting_for: str | None = None) -> SeatReader:
        """The table as it is now, for the token's seat or one that the host acts for."""
        await self._room.refresh()
        return SeatReader(self._room, self._calculator, self._access, acting_for)

    async def pictures(self, acting_for: str | None = None) -> Album:
        reader = await self.read(acting_for)
        room = self._room
        return Album(room.store, room.projection, reader.seat, self._decoder, room.clock)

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

    async def code_invite(self) -> CodeInvite:
        """What a short code may stand for now. A spectator gets it only while TVs show it."""
        reader = await self.read()
        metadata = self._room.current.metadata
        if not metadata.invites_open:
            raise Refusal("Invites are closed, so this table has no code.")
        if metadata.tv_code == "hidden":
            must_be_seated(reader.seat)
        return CodeInvite(metadata.invite_generation)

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

        await room.change_once(who, sit, digest(token))
        seat = room.seat(await room.access(token))
        return wire.SeatToken(seat.id, token, seat.name)

    async def link(
        self, kind: TokenKind, seat_id: str | None = None, *, replace: bool = False
    ) -> wire.Link:
        """Makes a token. With `replace`, older ones of its kind stop working."""

        def make(draft: Draft) -> wire.Link:
            token, generation = seating.link(draft, kind, seat_id, replace)
            return wire.Link(token, generation, maker=draft.seat.id)

        return await self._room.change(self._seat, make)

    async def pair_tv(self, token_digest: bytes) -> None:
        """Makes a spectator's token of one that only a TV knows."""
        await self._room.change_once(
            self._seat, lambda draft: seating.pair_tv(draft, token_digest), token_digest
        )

    async def answer_as_owner(self, request_id: str, allow: bool) -> None:
        """Answers a request for the host's seat. The caller must know that the owner does so."""
        await self._room.change(
            lambda: CLOCK, lambda draft: seat_requests.answer_as_owner(draft, request_id, allow)
        )

    async def delete(self, acting_for: str | None = None) -> None:
        """Deletes the table for its host, once a backup of it has been written."""
        reader = await self.read(acting_for)
        reader.seat.must_run_table("delete the table")
        await asyncio.to_thread(delete_table, self._room.store, self._room.id)
        self._rooms.close(self._room, no_such_table())

    def _seat(self) -> Seat:
        return self._room.seat(self._access)
