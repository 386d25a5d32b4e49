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
from gamenight.store.database import Store
from gamenight.store.errors import Conflict
from gamenight.store.pictures import PictureStore, Size
from gamenight.table.codec import encode
from gamenight.table.environment import Clock
from gamenight.table.errors import NotFound, no_such_table
from gamenight.table.pictures.access import PictureAccess
from gamenight.table.pictures.decoder import Decoder
from gamenight.table.saves.access import must_be_seated
from gamenight.table.saves.pictures import space
from gamenight.table.views.projection import Projection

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

    def __init__(
        self, store: Store, projection: Projection, seat: Seat, decoder: Decoder, clock: Clock
    ) -> None:
        self._store = store
        self._projection = projection
        self._table_id = projection.current.table_id
        self._clock = clock
        self._seat = seat
        self._decoder = decoder
        self._uploader = space.uploader_for(seat)
        self._pictures = PictureStore(store, self._table_id)

    async def fetch(self, picture: str, size: Size) -> bytes:
        access = PictureAccess(self._store, self._projection, self._seat)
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
            until = self._clock.wall() + space.CROPPED_HELD_SECONDS
            await asyncio.to_thread(self._pictures.hold, picture, until)
        return cropped

    def _digest(self) -> hashlib.blake2b:
        """Ids differ by table and uploader, so none shows that someone else has the same file."""
        prefix = encode([self._table_id, self._uploader])
        return hashlib.blake2b(prefix, digest_size=ID_BYTES)

    async def _keep(self, picture: str, file: IO[bytes], job: Job) -> str:
        if await self._hold(picture):
            return picture
        encoded = await self._decoder.convert(self._table_id, file, job)
        now = self._clock.wall()
        row = space.picture_row(
            self._table_id, picture, self._uploader, encoded, now + space.HELD_SECONDS
        )
        with suppress(Conflict):
            await asyncio.to_thread(space.save, self._store, self._projection.current, row, now)
            return picture
        # Either a retry got there first, or the table has been deleted meanwhile.
        if await self._hold(picture):
            return picture
        raise no_such_table()

    async def _hold(self, picture: str) -> bool:
        until = self._clock.wall() + space.HELD_SECONDS
        return await asyncio.to_thread(self._pictures.hold, picture, until)
