"""Adding, cropping and fetching pictures, for one seat."""

import asyncio
import hashlib
import re
from collections.abc import AsyncIterable
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO, Annotated

from msgspec import Meta

from gamenight.core import Malformed, Record, Seat
from gamenight.imaging.job import PORTRAIT_SIDE, Job
from gamenight.store.errors import Conflict
from gamenight.store.pictures import PictureStore, Size
from gamenight.store.rows import PictureRow
from gamenight.table.codec import encode
from gamenight.table.errors import NotFound, no_such_table
from gamenight.table.live.room import Room
from gamenight.table.pictures import space
from gamenight.table.pictures.access import PictureAccess
from gamenight.table.pictures.decoder import Decoder
from gamenight.table.saves.access import must_be_seated

ID_BYTES = 12
Share = Annotated[float, Meta(ge=0, le=1)]


class Crop(Record):
    """The edges of the part to keep, as shares of the picture's width and height."""

    left: Share
    top: Share
    right: Share
    bottom: Share


class Album:
    """A table's pictures, as one seat may use them."""

    def __init__(self, room: Room, seat: Seat, decoder: Decoder) -> None:
        self._room = room
        self._seat = seat
        self._decoder = decoder
        self._uploader = space.uploader_for(seat)
        self._pictures = PictureStore(room.store, room.id)

    async def fetch(self, picture: str, size: Size) -> bytes:
        access = PictureAccess(self._room.store, self._room.projection, self._seat)
        if (
            re.fullmatch(r"[\w-]{1,40}", picture, re.ASCII)
            and await access.allows(picture)
            and (content := await asyncio.to_thread(self._pictures.content, picture, size))
        ):
            return content
        raise NotFound("There is no such picture here.")

    async def add(self, chunks: AsyncIterable[bytes]) -> str:
        """Takes an image file, and gives its id. It waits on disk, so that a queue is cheap."""
        must_be_seated(self._seat)
        digest = self._digest()
        with TemporaryFile() as file:
            async for chunk in chunks:
                digest.update(chunk)
                file.write(chunk)
            return await self._keep(digest.hexdigest(), file, Job())

    async def crop(self, picture: str, crop: Crop) -> str:
        """Makes a new picture of a part of one, so that the rest is never sent with it."""
        must_be_seated(self._seat)
        if crop.left >= crop.right or crop.top >= crop.bottom:
            raise Malformed("A crop's left and top must be less than its right and bottom.")
        digest = self._digest()
        digest.update(encode([picture, crop]))
        job = Job(PORTRAIT_SIDE, (crop.left, crop.top, crop.right, crop.bottom))
        with TemporaryFile() as file:
            file.write(await self.fetch(picture, "large"))
            cropped = await self._keep(digest.hexdigest(), file, job)
        if await asyncio.to_thread(self._pictures.uploader, picture) == self._uploader:
            # An evening's portraits must not fill the space with the photographs they came from.
            until = self._room.clock.wall() + space.CROPPED_HELD_SECONDS
            await asyncio.to_thread(self._pictures.hold, picture, until)
        return cropped

    def _digest(self) -> hashlib.blake2b:
        """Ids differ by table and uploader, so none shows that someone else has the same file."""
        prefix = encode([self._room.id, self._uploader])
        return hashlib.blake2b(prefix, digest_size=ID_BYTES)

    async def _keep(self, picture: str, file: IO[bytes], job: Job) -> str:
        if await self._hold(picture):
            return picture
        room = self._room
        encoded = await self._decoder.convert(room.id, file, job)
        now = room.clock.wall()
        row = PictureRow(
            table_id=room.id,
            id=picture,
            uploader=self._uploader,
            held_until=now + space.HELD_SECONDS,
            space=space.space_for(encoded.large),
            small=encoded.small,
            large=encoded.large,
        )
        with suppress(Conflict):
            await asyncio.to_thread(space.save, room.store, room.current, row, now)
            return picture
        # Either a retry got there first, or the table has been deleted meanwhile.
        if await self._hold(picture):
            return picture
        raise no_such_table()

    async def _hold(self, picture: str) -> bool:
        until = self._room.clock.wall() + space.HELD_SECONDS
        return await asyncio.to_thread(self._pictures.hold, picture, until)
