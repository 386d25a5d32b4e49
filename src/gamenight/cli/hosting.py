"""Commands for whoever owns the machine: its link, and its tables."""

from contextlib import closing
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

import typer
from platformdirs import user_data_path
from rich.table import Table

from gamenight.cli.output import AsJson, console, print_json
from gamenight.server.settings import DEFAULT_PORT

if TYPE_CHECKING:
    from gamenight.store.database import Store
    from gamenight.table import Environment, Tables

app = typer.Typer()


def option(name: str, help: str, **more: Any) -> object:
    variable = f"GAMENIGHT_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", help=help, envvar=variable, **more)


Db = Annotated[
    str | None,
    option("db", "A SQLite file or a postgresql:// address. Default: in your data folder."),
]
Port = Annotated[int, option("port", "The server's port; 0 takes a free one.", min=0, max=65535)]
PublicUrl = Annotated[str | None, option("public-url", "The address that players use.")]


def location_of(db: str | None) -> str:
    return db or str(user_data_path("gamenight", appauthor=False) / "gamenight.db")


def tables_at(
    store: "Store", environment: "Environment | None" = None, max_tables: int | None = None
) -> "Tables":
    """The tables of a database. They are imported here, so that other commands start quickly."""
    from gamenight.server.system import SYSTEM
    from gamenight.table import Tables

    return Tables(store, environment or SYSTEM, max_tables)


def _base_url(public_url: str | None, port: int) -> str:
    from gamenight.server.reach.addresses import checked_url, url_of

    return checked_url(public_url) if public_url else url_of("127.0.0.1", port)


@app.command()
def owner(
    db: Db = None,
    port: Port = DEFAULT_PORT,
    public_url: PublicUrl = None,
    reset: Annotated[
        bool, typer.Option("--reset", help="First make every browser an ordinary one again.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Make a link that opens the server as its owner."""
    from gamenight.server.owner import Owner, owner_link
    from gamenight.store.recovery.opening import open_existing
    from gamenight.store.values import Values

    base = _base_url(public_url, port)
    with closing(open_existing(location_of(db))) as store:
        ownership = Owner(Values(store))
        if reset:
            ownership.sign_out_everywhere()
        link = owner_link(base, ownership.new_key())
    if as_json:
        print_json({"link": link})
    else:
        print(f"This link works for a day. Keep it to yourself.\n{link}")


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
    """List the tables, or make a recovery link to a seat at one."""
    from gamenight.store.recovery.opening import open_existing

    base = _base_url(public_url, port)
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
