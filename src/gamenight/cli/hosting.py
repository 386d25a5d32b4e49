"""Commands for whoever owns the machine: serve and tables."""

import os
import sys
import threading
import webbrowser
from contextlib import closing
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

import typer
from platformdirs import user_data_path
from rich.table import Table

from gamenight.cli.output import AsJson, console, print_json
from gamenight.core import Malformed
from gamenight.server.settings import DEFAULT_MAX_TABLES, DEFAULT_PORT, DEFAULT_RATE, Settings

if TYPE_CHECKING:
    from gamenight.store.database import Store
    from gamenight.table import Environment, Tables

app = typer.Typer()


def _option(name: str, help: str, **more: Any) -> object:
    variable = f"GAMENIGHT_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", help=help, envvar=variable, **more)


Db = Annotated[
    str | None,
    _option("db", "A SQLite file or a postgresql:// address. Default: in your data folder."),
]
Port = Annotated[int, _option("port", "The server's port; 0 takes a free one.", min=0, max=65535)]
PublicUrl = Annotated[str | None, _option("public-url", "The address that players use.")]


def location_of(db: str | None) -> str:
    return db or str(user_data_path("gamenight", appauthor=False) / "gamenight.db")


def tables_at(
    store: "Store", environment: "Environment | None" = None, max_tables: int | None = None
) -> "Tables":
    """The tables of a database. They are imported here, so that other commands start quickly."""
    from gamenight.server.system import SYSTEM
    from gamenight.table import Tables

    return Tables(store, environment or SYSTEM, max_tables)


@app.command()
def serve(
    context: typer.Context,
    port: Port = DEFAULT_PORT,
    lan: Annotated[bool, _option("lan", "Let other devices on your network join.")] = False,
    host: Annotated[str | None, _option("host", "The address to listen on.")] = None,
    db: Db = None,
    public_url: PublicUrl = None,
    allow_host: Annotated[
        list[str] | None, _option("allow-host", "Another host name to answer to.")
    ] = None,
    proxies: Annotated[
        str, _option("proxies", "Addresses whose X-Forwarded-For is believed, with commas.")
    ] = "127.0.0.1,::1",
    table_key: Annotated[
        str | None, _option("table-key", "A key needed to make or import a table.")
    ] = None,
    rate_limit: Annotated[
        int, _option("rate-limit", "Requests a second from one address; 0 lifts its limits.", min=0)
    ] = DEFAULT_RATE,
    max_tables: Annotated[
        int, _option("max-tables", "The most tables to hold.", min=1)
    ] = DEFAULT_MAX_TABLES,
    access_log: Annotated[bool, _option("access-log", "Log every request.")] = False,
    no_browser: Annotated[bool, _option("no-browser", "Do not open a browser.")] = False,
) -> None:
    """Serve the tables. This is also what plain `gamenight` does."""
    from gamenight.server import network
    from gamenight.server.serve import serve as run
    from gamenight.store.connections.engines import describe
    from gamenight.store.recovery.opening import open_to_serve

    if table_key and not (table_key.isascii() and table_key.isprintable()):
        raise Malformed("The table key must be plain ASCII, which is all that browsers can send.")
    public = network.checked_url(public_url) if public_url else None
    with (
        network.listen(host or ("0.0.0.0" if lan else "127.0.0.1"), port) as listener,
        closing(open_to_serve(location_of(db))) as store,
    ):
        address, port = listener.getsockname()[:2]
        loopback = network.is_loopback(listener)
        local = network.url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address), port)
        if not public and not loopback:
            reachable = network.lan_address() if address in ("0.0.0.0", "::") else address
            public = network.url_of(reachable, port) if reachable else None
        _announce(local, public, loopback, describe(store.engine))
        if not no_browser and has_a_screen():
            threading.Thread(target=webbrowser.open, args=(local,), daemon=True).start()
        settings = Settings(
            public_url=public,
            loopback_only=loopback and not public,
            allowed_hosts=tuple(allow_host or ()),
            rate_limit=rate_limit,
            table_key=table_key,
        )
        # Only Python code that calls `app` can hand in another clock or chance, as tests do.
        run(tables_at(store, context.obj, max_tables), listener, settings, proxies, access_log)


def _announce(local: str, public: str | None, loopback: bool, database: str) -> None:
    if public:
        others = f"Other devices join at {public}"
    elif loopback:
        others = "Only this computer can join. For phones, start with --lan."
    else:
        others = "No network was found. Connect to one, or give --public-url."
    print(f"Game Night is at {local}\n{others}\nTables are kept in {database}", flush=True)


def has_a_screen() -> bool:
    """Whether there is a desktop. Without one, `webbrowser` would start a text browser here."""
    wanted = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, wanted))


@app.command()
def tables(
    table: Annotated[str | None, typer.Argument(help="A table's id or title.")] = None,
    seat: Annotated[
        str | None, typer.Argument(help="A seat's name or id; by default, the host.")
    ] = None,
    db: Db = None,
    port: Port = DEFAULT_PORT,
    public_url: PublicUrl = None,
    delete: Annotated[
        bool, typer.Option("--delete", help="Delete the table, even a damaged one.")
    ] = False,
    no_backup: Annotated[
        bool, typer.Option("--no-backup", help="With --delete, write no backup of it first.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """List the tables or, given one, make a recovery link to a seat at it."""
    from gamenight.server import network
    from gamenight.store.recovery.opening import open_existing

    base = network.checked_url(public_url) if public_url else network.url_of("127.0.0.1", port)
    if table is None and not delete:
        _list(db, as_json)
        return
    with closing(open_existing(location_of(db))) as store:
        admin = tables_at(store).admin
        if delete or table is None:
            copy = admin.delete(table, back_up=not no_backup)
            print(f"Deleted table {table}.")
            if copy:
                print(f"A backup of it is in {copy}")
            admin.shrink()
            return
        table_id = admin.table_id(table)
        recovered = admin.recovery_token(table_id, seat)
    link = f"{base}#/t/{table_id}/seat/{recovered.token}"
    if as_json:
        print_json(
            {"table": table_id, "seat": recovered.seat, "token": recovered.token, "link": link}
        )
    else:
        print(f"This link opens {recovered.name}'s seat. Older links still work.\n{link}")


def _list(db: str | None, as_json: bool) -> None:
    from gamenight.store.connections.engines import is_postgresql
    from gamenight.store.errors import Absent
    from gamenight.store.recovery.opening import open_existing

    try:
        with closing(open_existing(location_of(db))) as store:
            found = tables_at(store).admin.summaries()
    except Absent:
        if db and not is_postgresql(db):
            raise  # The path is probably mistyped.
        found = []
    if as_json:
        print_json({"tables": [vars(each) for each in found]})
    elif not found:
        print("There are no tables yet." if db else f"There are no tables yet in {location_of(db)}")
    else:
        listing = Table("Table", "Game", "Title", "Last played", "Seats (host first)", box=None)
        listing.columns[0].min_width = 16
        for each in found:
            played = f"{datetime.fromtimestamp(each.played):%Y-%m-%d %H:%M}"
            names = ", ".join(seat["name"] for seat in each.seats)
            listing.add_row(each.table, each.game, each.title, played, each.problem or names)
        console.print(listing)
        console.print("For a recovery link: gamenight tables TABLE SEAT")
