"""Commands for whoever owns the machine: serve, tables, backup and restore."""

import os
import signal
import sys
import threading
import webbrowser
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from platformdirs import user_data_path
from rich.table import Table

from gamenight.cli.output import AsJson, console, print_json
from gamenight.core import Malformed, counted
from gamenight.server.settings import DEFAULT_MAX_TABLES, DEFAULT_PORT, DEFAULT_RATE, Settings

if TYPE_CHECKING:
    from gamenight.store.database import Store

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


def _store(db: str | None, must_exist: bool = False) -> "Store":
    from gamenight.store.database import Store
    from gamenight.store.engines import file_at

    location = db or str(user_data_path("gamenight", appauthor=False) / "gamenight.db")
    if must_exist and db and "://" not in db and not file_at(db).exists():
        raise Malformed(f"There is no database at {db}.")
    return Store(location)


@app.command()
def serve(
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
    from gamenight.store.engines import describe

    if table_key and not (table_key.isascii() and table_key.isprintable()):
        raise Malformed("The table key must be plain ASCII, which is all that browsers can send.")
    public = network.checked_url(public_url) if public_url else None
    with (
        network.listen(host or ("0.0.0.0" if lan else "127.0.0.1"), port) as listener,
        closing(_store(db)) as store,
    ):
        address, port = listener.getsockname()[:2]
        everywhere, loopback = address in ("0.0.0.0", "::"), network.is_loopback(listener)
        local = network.url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address), port)
        reachable = None if loopback else network.lan_address() if everywhere else address
        public = public or (network.url_of(reachable, port) if reachable else None)
        _announce(local, public, loopback, describe(store.engine))
        if not no_browser and has_a_screen():
            threading.Thread(target=webbrowser.open, args=(local,), daemon=True).start()
        hosts = tuple(allow_host or ())
        settings = Settings(
            public, loopback and not public, hosts, rate_limit, table_key, max_tables
        )
        # The server raises the signal again once it has wound down; that is a clean end.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        run(store, listener, settings, proxies, access_log)


def _announce(local: str, public: str | None, loopback: bool, database: str) -> None:
    if public:
        others = f"Other devices join at {public}"
    elif loopback:
        others = "Only this computer can join. For phones, start with --lan."
    else:
        others = "No network was found. Connect to one, or give --public-url."
    print(f"Game Night is at {local}\n{others}\nTables are kept in {database}", flush=True)


def has_a_screen() -> bool:
    """Without one, `webbrowser` would start a text browser in this terminal."""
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
        bool, typer.Option("--delete", help="Delete the table for good, even a damaged one.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """List the tables or, given one, make a recovery link to a seat at it."""
    from gamenight.server import network
    from gamenight.table import owner

    base = network.checked_url(public_url) if public_url else network.url_of("127.0.0.1", port)
    with closing(_store(db, must_exist=True)) as store:
        if delete:
            if not (table and store.game_of(table)):
                raise Malformed("To delete a table, give its id; `gamenight tables` lists them.")
            store.delete(table)
            print(f"Deleted table {table}.")
            return
        if table is not None:
            table_id, chair, token = owner.recovery_token(store, table, seat)
            link = f"{base}#/t/{table_id}/seat/{token}"
            if as_json:
                print_json({"table": table_id, "seat": chair.id, "token": token, "link": link})
            else:
                print(f"This link opens {chair.name}'s seat. Older links still work.\n{link}")
            return
        found = owner.summaries(store)
    if as_json:
        print_json({"tables": [vars(each) for each in found]})
    elif not found:
        console.print("There are no tables yet.")
    else:
        listing = Table("Table", "Game", "Title", "Last played", "Seats (host first)", box=None)
        listing.columns[0].min_width = 16
        for each in found:
            played = f"{datetime.fromtimestamp(each.played):%Y-%m-%d %H:%M}"
            names = ", ".join(seat["name"] for seat in each.seats)
            listing.add_row(each.table, each.game, each.title, played, each.problem or names)
        console.print(listing)
        console.print("For a recovery link: gamenight tables TABLE SEAT")


@app.command()
def backup(
    file: Annotated[Path | None, typer.Argument(help="Default: a dated file here.")] = None,
    db: Db = None,
) -> None:
    """Copy every table to one file. The server may keep running."""
    from gamenight.store.backup import write_backup

    dated = f"gamenight-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    path = file if file and not file.is_dir() else (file or Path()) / dated
    with closing(_store(db, must_exist=True)) as store:
        write_backup(store.engine, path)
    print(f"Backed up to {path}")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A backup.")],
    db: Db = None,
    table: Annotated[str | None, typer.Option(help="Restore only the table with this id.")] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite tables that are already there.")
    ] = False,
) -> None:
    """Put a backup's tables into a database of either kind. Their links keep working."""
    from gamenight.table import owner

    if not (file.is_file() and file.stat().st_size):
        raise Malformed(f"There is no backup at {file}.")
    with closing(_store(db)) as store:
        restored, kept = owner.restore_from(file, store, table, replace)
    print(f"Restored {counted(restored, 'table')}.")
    if kept:
        print(f"Left {counted(kept, 'table')} already there; --replace overwrites them.")
