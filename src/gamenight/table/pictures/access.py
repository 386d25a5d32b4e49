"""Who may see a picture. It is read off what a seat is sent, so it is as secret as that."""

import asyncio
from collections.abc import Collection

from gamenight.core import EVERYONE, HOST, Command, Refusal, Seat
from gamenight.store.database import Store
from gamenight.store.pictures import PictureStore
from gamenight.table.codec import encode
from gamenight.table.saves.log import LogRevision
from gamenight.table.saves.pictures.names import named_in
from gamenight.table.saves.pictures.space import HELD_SECONDS, STAND_IN, uploader_for
from gamenight.table.views.history import lines
from gamenight.table.views.projection import Projection

MENTIONS_AT_ONCE = 20


class PictureAccess:
    """The pictures that one seat may see at one revision."""

    def __init__(self, store: Store, projection: Projection, seat: Seat) -> None:
        self._store = store
        self._current = projection.current
        self._seat = seat
        self._pictures = PictureStore(store, self._current.table_id)
        self._on_screen = set(named_in(encode(projection.snapshot(seat, online=(), history=()))))

    async def allows(self, picture: str) -> bool:
        return picture in self._on_screen or await asyncio.to_thread(self._has_known, picture)

    async def claim(self, pictures: Collection[str], now: float) -> None:
        """Refuses unless the seat may see them all, and keeps them until a command has saved."""
        for picture in set(pictures) - self._on_screen:
            if not (
                await self.allows(picture)
                and await asyncio.to_thread(self._pictures.hold, picture, now + HELD_SECONDS)
            ):
                raise Refusal("That picture is not at this table; add it again.")

    def _has_known(self, picture: str) -> bool:
        return self._has_uploaded(picture) or self._is_in_log(picture)

    def _has_uploaded(self, picture: str) -> bool:
        uploader = self._pictures.uploader(picture)
        if uploader is None:
            return False
        # What the host uploads while acting for a seat, both of them know.
        if uploader.endswith(STAND_IN):
            return self._seat.is_host or uploader == self._seat.id + STAND_IN
        return uploader == uploader_for(self._seat)

    def _is_in_log(self, picture: str) -> bool:
        """The index only finds the lines. Whether the seat reads one is asked as for the log."""
        seat = self._seat
        hearers = [*EVERYONE, seat.id, HOST] if seat.is_host else [*EVERYONE, seat.id]
        before = self._current.revision + 1
        while revisions := self._pictures.mentions(picture, hearers, before, MENTIONS_AT_ONCE):
            for revision in revisions:
                rows = self._store.log_rows(self._current.table_id, revision - 1, revision + 1)
                if picture in named_in(encode(lines(map(LogRevision.of, rows), seat))):
                    return True
            before = revisions[-1]
        return False


async def claim_pictures(
    store: Store, projection: Projection, seat: Seat, command: Command, now: float
) -> None:
    """Refuses a command that names a picture which its seat may not see."""
    if pictures := named_in(encode(command)):
        await PictureAccess(store, projection, seat).claim(pictures, now)
