"""Every table in one database."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from typing import Any

from gamenight.core import Tool
from gamenight.core.adventure import AdventureDraft
from gamenight.store.database import Store
from gamenight.store.pictures import PictureStore
from gamenight.store.recovery.maintenance import Maintenance
from gamenight.store.rows import PictureRow
from gamenight.table.admin import Admin
from gamenight.table.create import FirstRevision, create_table, import_table
from gamenight.table.environment import Environment
from gamenight.table.errors import Busy
from gamenight.table.live.calculator import Calculator, Permit
from gamenight.table.live.rooms import Rooms
from gamenight.table.live.sync import Sync
from gamenight.table.live.tasks import BackgroundTasks
from gamenight.table.live.workers import Workers
from gamenight.table.pictures.decoder import Decoder
from gamenight.table.pictures.importing import decoded_afresh
from gamenight.table.saves import restore
from gamenight.table.table import Table
from gamenight.table.views import seat_requests, wire

IMPORT_SECONDS = 600


class Tables:
    """`admin` works at any time. The methods that are awaited need `running`."""

    title_of = staticmethod(restore.title_of)
    find_table = staticmethod(restore.find_table)

    def __init__(
        self, store: Store, environment: Environment, max_tables: int | None = None
    ) -> None:
        self.admin = Admin(store, environment)
        self._store = store
        self._environment = environment
        self._max_tables = max_tables
        self._tasks = BackgroundTasks()
        self._rooms = Rooms(store, environment, self._tasks)
        self._sync = Sync(store, environment.clock, self._rooms, self._tasks)
        self._calculator = Calculator()
        self._decoder = Decoder()
        self._importers = Workers(IMPORT_SECONDS)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Runs timers and bots, follows other processes, and looks after the database."""
        async with Maintenance(self._store, restore.has_revoked).running():
            try:
                with self._sync.running():
                    yield
            finally:
                await self._rooms.shut_down()

    async def check_health(self) -> None:
        """Raises, with the way back, unless a command could be saved."""
        await self._store.health.check()

    async def open(self, table_id: str, token: str = "") -> Table:
        """A table for whoever holds `token`, which is checked when it is used."""
        room = await self._rooms.open(table_id)
        access = await room.access(token)
        return Table(
            room,
            token,
            access,
            rooms=self._rooms,
            sync=self._sync,
            calculator=self._calculator,
            decoder=self._decoder,
        )

    async def create(
        self,
        game_id: str,
        title: str,
        name: str,
        options: dict[str, Any] | None = None,
        *,
        sample: bool = False,
        solo: bool = False,
        adventure: AdventureDraft | None = None,
    ) -> wire.CreatedTable:
        """Makes a table whose host is called `name`. A `solo` sample has its players' seats."""
        first = await asyncio.to_thread(
            create_table,
            self._environment,
            game_id,
            title,
            name,
            options,
            sample=sample,
            solo=solo,
            adventure=adventure,
        )
        return await self._add(first)

    async def import_file(self, data: bytes) -> wire.CreatedTable:
        """Makes a table from a host's export."""
        return await self._add(await self._importers.run(import_table, self._environment, data))

    async def _add(self, first: FirstRevision) -> wire.CreatedTable:
        limit = self._max_tables
        if limit is not None and await asyncio.to_thread(self._store.count) >= limit:
            raise Busy(f"This server holds its limit of {limit:,} tables; delete one.")
        pictures = await decoded_afresh(self._decoder, first.table_id, first.pictures.files)
        await asyncio.to_thread(self._save, first, pictures)
        await self._rooms.open(first.table_id)
        host, *others = first.seats
        return wire.CreatedTable(
            table=first.table_id,
            seat=host.seat,
            token=host.token,
            invite=first.invite,
            others=others,
        )

    async def host_seat_requests(self) -> list[wire.HostSeatRequest]:
        """Who asks for a host's seat. The caller must know that this goes to the server's owner."""
        now = self._environment.clock.wall()
        return await asyncio.to_thread(seat_requests.for_owner, self._store, now)

    def _save(self, first: FirstRevision, pictures: list[PictureRow]) -> None:
        self._store.create(first.game_id, first.history, first.change)
        PictureStore(self._store, first.table_id).add_imported(pictures, first.pictures.mentions)

    async def ask(self, tool: Tool, data: bytes, permit: Permit) -> bytes:
        """The answer, in JSON, of a tool that needs no table."""
        return await self._calculator.ask(tool, data, permit)

    def warm_up(self, job: Callable[[], object], after_seconds: float) -> None:
        """Starts a worker process with `job`, so that a later question need not wait for one."""

        async def start_worker() -> None:
            await asyncio.sleep(after_seconds)
            await self._importers.run(job)

        self._tasks.start(start_worker())
