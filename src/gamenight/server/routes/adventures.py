"""Routes for adventures: the shelf, the preview, and their files in and out."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import TemporaryFile

from gamenight.core import Malformed, Shown
from gamenight.core.adventure import AdventureCheck, AdventureDraft, PictureFile
from gamenight.imaging.job import MAX_FILE_BYTES
from gamenight.lab.adventures import checks
from gamenight.lab.adventures.files import MAX_ZIP_BYTES, AdventureFile, UnpackedAdventure
from gamenight.lab.adventures.shelf import Shelf, shelf
from gamenight.server.http.replies import file_reply
from gamenight.server.http.request import TABLE, ApiRequest, Route

_FILES = ("text/markdown", "application/zip")


class UploadedPictures(Shown):
    pictures: list[PictureFile]


async def shipped(request: ApiRequest) -> object:
    """The adventures that come with Game Night."""
    return await asyncio.to_thread(shelf)


async def check(request: ApiRequest) -> object:
    """How a new table would read these notes."""
    data = await request.data()
    return await request.tables.ask(checks.CHECK_DRAFT, data, request.calculation_permit)


async def check_at_table(request: ApiRequest) -> object:
    """How this table would read these notes, and what they would change. Host only."""
    reader = await request.reader()
    reader.seat.must_be_host("paste notes")
    data = await request.data()
    return await reader.ask(checks.CHECK_AT_TABLE, data, request.calculation_permit)


@asynccontextmanager
async def _received(request: ApiRequest) -> AsyncIterator[AdventureFile]:
    limits = request.services.limits
    with (
        limits.imports.holding(request.address),
        limits.all_imports.holding(""),
        TemporaryFile() as file,
    ):
        async for chunk in request.chunks(MAX_ZIP_BYTES):
            file.write(chunk)
        yield await asyncio.to_thread(AdventureFile, file)


async def unpack(request: ApiRequest) -> object:
    """The text of a file of notes or of a zip, and the names of the zip's pictures."""
    async with _received(request) as adventure:
        return adventure.unpacked()


async def _content(adventure: AdventureFile, name: str) -> AsyncIterator[bytes]:
    yield await asyncio.to_thread(adventure.picture, name, MAX_FILE_BYTES)


async def upload_pictures(request: ApiRequest) -> object:
    """Add the pictures in an adventure's zip. The answer is for `paste_adventure`. Host only."""
    table = await request.table()
    (await table.read()).seat.must_be_host("paste notes")
    album = await table.pictures()
    pictures = []
    async with _received(request) as adventure:
        for name in adventure.pictures:
            try:
                pictures.append(PictureFile(name, await album.add(_content(adventure, name))))
            except Malformed as problem:
                raise Malformed(f"“{name}”: {problem}") from None
    return UploadedPictures(pictures)


async def markdown(request: ApiRequest) -> object:
    """What is prepared, as Markdown that a new table takes as its `adventure`. Host only."""
    reader = await request.reader()
    return file_reply(await reader.adventure())


async def zipped(request: ApiRequest) -> object:
    """The same Markdown in a zip, with its pictures. Host only."""
    reader = await request.reader()
    with request.calculation_permit:
        return file_reply(await reader.adventure(with_pictures=True))


ROUTES = [
    Route("GET", "/api/adventures", shipped, answer=Shelf, needs_token=False),
    Route(
        "POST",
        "/api/adventures/check",
        check,
        AdventureDraft,
        checks.DraftCheck,
        needs_token=False,
        public=False,
    ),
    Route(
        "POST",
        "/api/adventures/unpack",
        unpack,
        answer=UnpackedAdventure,
        needs_token=False,
        public=False,
        takes_files=_FILES,
    ),
    Route(
        "POST",
        f"{TABLE}/adventure/check",
        check_at_table,
        AdventureDraft,
        AdventureCheck,
        public=False,
    ),
    Route(
        "POST",
        f"{TABLE}/adventure/pictures",
        upload_pictures,
        answer=UploadedPictures,
        status=201,
        takes_files=("application/zip",),
    ),
    Route("GET", f"{TABLE}/adventure.md", markdown),
    Route("GET", f"{TABLE}/adventure.zip", zipped),
]
