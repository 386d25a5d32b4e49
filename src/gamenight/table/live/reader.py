"""Everything that one seat can read of a table."""

import asyncio
from dataclasses import dataclass

from msgspec import Raw

from gamenight.core import WATCHER, Tool
from gamenight.store.pictures import PictureStore
from gamenight.table.commands.decoding import decode_command
from gamenight.table.commands.types import Roll
from gamenight.table.errors import NotFound
from gamenight.table.live.calculator import Calculator, Permit, ToolContext
from gamenight.table.live.room import Room
from gamenight.table.pictures.inline import inliner
from gamenight.table.saves.access import Access, must_be_seated
from gamenight.table.views import history, wire
from gamenight.table.views.adventure import adventure_page, zipped
from gamenight.table.views.chronicle import read_chronicle
from gamenight.table.views.chronicle_file import markdown
from gamenight.table.views.exports import export
from gamenight.table.views.search import search


@dataclass(frozen=True)
class Download:
    """A file. Its name is made from `title` and `suffix`."""

    body: bytes | str
    media_type: str
    title: str
    suffix: str


class SeatReader:
    """One revision of a table, as one seat may know it."""

    def __init__(
        self, room: Room, calculator: Calculator, access: Access | None, acting_for: str | None
    ) -> None:
        self.seat = room.seat(access, acting_for)
        self.game_id = room.current.game.id
        self._room = room
        self._calculator = calculator
        self._access = access
        self._store = room.store
        self._projection = room.projection
        self._current = room.current

    def acting_for(self, seat_id: str | None) -> "SeatReader":
        """The same token's reading for another seat, which only the host may ask for."""
        return SeatReader(self._room, self._calculator, self._access, seat_id)

    def snapshot(self) -> wire.Snapshot:
        return self._projection.snapshot(self.seat, self._room.presence.online, history=())

    async def preview(self, raw: Raw, permit: Permit) -> object:
        """What a command would take, and its odds."""
        must_be_seated(self.seat)
        command = decode_command(self.game_id, raw)
        if isinstance(command, Roll):
            return await self._calculator.odds(command.expression, permit)
        return self._projection.preview(self.seat, command)

    async def ask(self, tool: Tool, data: bytes, permit: Permit) -> bytes:
        """A tool's answer in JSON. It is given the game only if it needs it."""
        if not tool.needs_table:
            return await self._calculator.ask(tool, data, permit)
        context = ToolContext(self.game_id, self._current.saved_state, self.seat)
        return await self._calculator.ask(tool, data, permit, context)

    async def log(self, after: int = 0, before: int | None = None) -> wire.LogPage:
        found, more = await asyncio.to_thread(
            history.page, self._store, self._current, self.seat, after=after, before=before
        )
        return wire.LogPage(history.lines(found, self.seat), more)

    async def replay(self, after: int = 0) -> wire.Replay:
        return await asyncio.to_thread(history.replay, self._store, self._current, self.seat, after)

    async def export(self) -> Download:
        body = await asyncio.to_thread(export, self._store, self._projection, self.seat)
        return self._download(body, "application/json", ".gamenight.json")

    async def chronicle(self) -> wire.Chronicle:
        return await asyncio.to_thread(read_chronicle, self._store, self._current, self.seat)

    async def search(self, query: str) -> wire.SearchResults:
        return await asyncio.to_thread(search, self._store, self._current, self.seat, query)

    async def chronicle_file(self) -> Download:
        body = await asyncio.to_thread(markdown, await self.chronicle())
        return self._download(body, "text/markdown", ".md")

    async def document(self, name: str, as_spectator: bool = False) -> Download:
        """One of the game's own files, made from a view."""
        game = self._current.game
        if not (document := game.documents.get(name)):
            raise NotFound(f"A table of {game.title} has no {name}.")
        seat = WATCHER if as_spectator else self.seat
        view = game.view(self._current.state, seat)
        inline = inliner(PictureStore(self._store, self._room.id), view)
        notes = self._current.notes_of(seat)
        body = await asyncio.to_thread(document.render, view, notes, inline)
        return self._download(body, document.media_type, f"-{name}")

    async def adventure(self, *, with_pictures: bool = False) -> Download:
        """What is prepared, as Markdown or as a zip."""
        page = await asyncio.to_thread(adventure_page, self._current, self.seat)
        if not with_pictures:
            return self._download(page.text(), "text/markdown", "-adventure.md")
        body = await asyncio.to_thread(zipped, page, PictureStore(self._store, self._room.id))
        return self._download(body, "application/zip", "-adventure.zip")

    def _download(self, body: bytes | str, media_type: str, suffix: str) -> Download:
        return Download(body, media_type, self._current.metadata.title, suffix)
