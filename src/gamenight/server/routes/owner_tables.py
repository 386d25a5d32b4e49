"""Routes for the owner's home page: every table, a way back to its host's seat, and the backups."""

import asyncio

from gamenight.core import Shown
from gamenight.server.http.request import ApiRequest, Handler, Route
from gamenight.table import Admin, ListedTable, SeatToken, Tables


class OwnedTables(Shown):
    tables: list[ListedTable]


class BackedUpTable(Shown):
    table: str
    title: str


class BackupView(Shown):
    """`deleted` are the tables that it holds and the server no longer does."""

    file: str
    made: int
    occasion: str
    tables: int
    deleted: list[BackedUpTable]


class BackupList(Shown):
    """The newest is first."""

    folder: str
    backups: list[BackupView]


async def list_tables(request: ApiRequest) -> object:
    """Every table on this server, the last played first."""
    await request.must_be_owner("list every table")
    return OwnedTables(await asyncio.to_thread(request.tables.admin.listing))


async def take_host_seat(request: ApiRequest) -> object:
    """A new token for a table's host's seat. The table's log says that it was made."""
    await request.must_be_owner("take back a host's seat")
    table_id = request.http.path_params["table"]
    await request.tables.open(table_id)  # Refuses an id that names no table.
    seat = await asyncio.to_thread(request.tables.admin.recovery_token, table_id)
    # Reading it brings the line in the log to the screens that are open.
    table = await request.tables.open(table_id, seat.token)
    await table.read()
    return seat


async def list_backups(request: ApiRequest) -> object:
    """The automatic backups."""
    await request.must_be_owner("see the backups")
    return await asyncio.to_thread(_backup_list, request.tables.admin)


def _backup_list(admin: Admin) -> BackupList:
    automatic = admin.backups()
    present = {each.table for each in admin.listing()}
    views = [
        BackupView(
            file=backup.path.name,
            made=int(backup.made.timestamp()),
            occasion=backup.occasion,
            tables=len(backup.tables),
            deleted=[
                BackedUpTable(each.table_id, Tables.title_of(each))
                for each in backup.tables.values()
                if each.table_id not in present
            ],
        )
        for backup in automatic.all()
    ]
    return BackupList(str(automatic.folder), views)


def _route(method: str, path: str, handler: Handler, answer: type) -> Route:
    return Route(
        method, f"/api/owner/{path}", handler, answer=answer, needs_token=False, public=False
    )


ROUTES = [
    _route("GET", "tables", list_tables, OwnedTables),
    _route("POST", "tables/{table}/host", take_host_seat, SeatToken),
    _route("GET", "backups", list_backups, BackupList),
]
