"""Commands for whoever owns the machine: backup, backups and restore."""

from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gamenight.cli.hosting import Db, location_of, tables_at
from gamenight.cli.output import AsJson, print_json
from gamenight.core import Malformed, Problem, counted

if TYPE_CHECKING:
    from gamenight.store.recovery.automatic_backups import AutomaticBackups, Backup
    from gamenight.table import RestoreOutcome

app = typer.Typer()
TITLES_SHOWN = 8


@app.command()
def backup(
    file: Annotated[Path | None, typer.Argument(help="Default: a dated file here.")] = None,
    db: Db = None,
) -> None:
    """Copy every table to one file. The server may keep running."""
    from gamenight.store.backup import tables_in, write_backup
    from gamenight.store.connections.engines import describe
    from gamenight.store.recovery.opening import open_existing

    dated = f"gamenight-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    path = file or Path()
    if path.is_dir():
        path /= dated
    with closing(open_existing(location_of(db))) as store:
        write_backup(store.engine, path)
    held = counted(len(tables_in(path)), "table")
    print(f"Backed up {held} from {describe(store.engine)} to {path}")


@app.command()
def backups(db: Db = None, as_json: AsJson = False) -> None:
    """List the automatic backups, newest first."""
    from gamenight.store.recovery.automatic_backups import AutomaticBackups

    automatic = AutomaticBackups(location_of(db))
    found = automatic.all()
    if as_json:
        print_json({"backups": [_as_json(each) for each in found]})
    elif not found:
        print(f"There are no automatic backups in {automatic.folder} yet.")
    else:
        for each in found:
            _show(each)
        print('To bring back a deleted table: gamenight restore --table "TITLE OR ID"')


def _as_json(backup: "Backup") -> dict[str, object]:
    from gamenight.table import Tables

    return {
        "path": str(backup.path),
        "tables": len(backup.tables),
        "made": int(backup.made.timestamp()),
        "reason": backup.reason,
        "holds": [
            {"table": each.table_id, "game": each.game, "title": Tables.title_of(each)}
            for each in backup.tables.values()
        ],
    }


def _show(backup: "Backup") -> None:
    from gamenight.table import Tables

    tables = sorted(backup.tables.values(), key=lambda each: -each.at)
    held = counted(len(tables), "table") if tables else "nothing that can be read"
    print(f"{backup.made:%Y-%m-%d %H:%M}, {backup.occasion}: {held}")
    print(f"  {backup.path}")
    for each in tables[:TITLES_SHOWN]:
        print(f"    {each.table_id}  {Tables.title_of(each)}")
    if len(tables) > TITLES_SHOWN:
        print(f"    and {len(tables) - TITLES_SHOWN:,} more, which --json lists")


@app.command()
def restore(
    file: Annotated[
        Path | None, typer.Argument(help="A backup. Default: the newest automatic one.")
    ] = None,
    db: Db = None,
    table: Annotated[
        str | None, typer.Option(help="Restore only the table with this id or title.")
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Also put back tables that are already there.")
    ] = False,
) -> None:
    """Put a backup's tables into a database.

    The database may be of either kind, and may be damaged.
    """
    from gamenight.server.devices.sync import bring_missing_copies
    from gamenight.store.recovery.automatic_backups import AutomaticBackups
    from gamenight.store.recovery.opening import open_to_restore
    from gamenight.store.recovery.restore import opened_copy
    from gamenight.store.values import Values
    from gamenight.table import Tables

    location = location_of(db)
    deleted: set[str] = set()
    is_automatic = file is None
    if file is None:
        if replace and table is None:
            raise Malformed("With --replace, name a backup or a --table.")
        automatic = AutomaticBackups(location)
        newest, table = _automatic(automatic, table)
        file = newest.path
        deleted = automatic.deleted_since(newest)
        print(f"Reading {file}")
    if not (file.is_file() and file.stat().st_size):
        raise Malformed(f"There is no backup at {file}.")
    with opened_copy(file) as source:
        saved = source.latest()
        if not saved:
            raise Malformed(f"{file} holds no tables; `gamenight backups` lists other backups.")
        only = table and Tables.find_table(list(saved.values()), table)
        if table is not None and not only:
            raise Malformed(f"That backup has no table with the id or title “{table}”.")
        store, damaged = open_to_restore(location)
        with closing(store):
            admin = tables_at(store).admin
            if not db:
                print(f"Restoring to {location}")
            if damaged:
                whole = counted(len(admin.salvage(damaged)), "table")
                print(f"The database was damaged, and is now {damaged}\nSaved {whole} from it.")
                with suppress(Problem), opened_copy(damaged, even_if_damaged=True) as remains:
                    bring_missing_copies(Values(remains), Values(store))
            left_out = (saved.keys() & deleted) - store.games().keys()
            wanted = [only] if only else [each for each in saved if each not in left_out]
            outcome = admin.restore(source, wanted, replace=replace)
            if not only:
                bring_missing_copies(Values(source), Values(store))
    if not only:
        for each in sorted(left_out):
            title = Tables.title_of(saved[each])
            print(f"Left out “{title}”, which was deleted; --table {each} brings it back.")
    _report(outcome)
    if is_automatic and only and outcome.restored and not outcome.copy:
        print(f"Its links work again. If the host's is lost: gamenight tables {only}")


def _automatic(automatic: "AutomaticBackups", table: str | None) -> tuple["Backup", str | None]:
    """The newest backup of everything or, given a table, the newest with it and the table's id."""
    from gamenight.table import Tables

    if table is None:
        if newest := automatic.newest_whole():
            return newest, None
        raise Malformed(
            f"{automatic.folder} has no backup of everything; "
            "give the server's own --db, or name a file or a --table."
        )
    table_id = Tables.find_table(
        [held for each in automatic.all() for held in each.tables.values()], table
    )
    if table_id and (newest := automatic.newest_with(table_id)):
        return newest, table_id
    raise Malformed(f"No automatic backup has a table “{table}”; `gamenight backups` lists them.")


def _report(outcome: "RestoreOutcome") -> None:
    if outcome.copy:
        print(f"A backup of what was overwritten is in {outcome.copy}")
    print(f"Restored {counted(len(outcome.restored), 'table')}.")
    if outcome.left:
        print(
            f"Left {counted(len(outcome.left), 'table')} already there; --replace puts them back."
        )
    if outcome.failed:
        raise Malformed(
            " ".join(
                f"Table {each} was not restored. {why}" for each, why in outcome.failed.items()
            )
        )
