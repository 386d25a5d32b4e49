"""Opens the owner's database for each purpose, so that a loss never passes for a fresh start."""

import logging
import os
import sqlite3
import time
from pathlib import Path

from gamenight.core import counted
from gamenight.store.connections import sqlite_file
from gamenight.store.connections.engines import describe, engine_at, file_at, is_postgresql
from gamenight.store.database import Store
from gamenight.store.errors import Absent, Damaged, Unusable, cause_of
from gamenight.store.migrate import is_blank
from gamenight.store.recovery.automatic_backups import AutomaticBackups

CREATION_SECONDS = 0.3
log = logging.getLogger("gamenight")


def open_existing(location: str) -> Store:
    """Opens a database that is there, for commands that have no business making one."""
    _must_not_be_damaged(location)
    if where := _where_missing(location):
        if advice := _restore_advice(location):
            raise Unusable(f"There is no database at {where}; {advice}.")
        raise Absent(f"There is no database at {where}; give the server's own with --db.")
    return Store(location)


def open_to_serve(location: str) -> Store:
    """Opens the database, or makes one where there is none, but never serves a damaged one."""
    path = _file(location)
    if path:
        _must_be_writable(path)
        if path.exists() and not sqlite_file.size_of(path):
            time.sleep(CREATION_SECONDS)  # Another server may be making it just now.
    _must_not_be_damaged(location)
    store = Store(location)
    if path:
        sqlite_file.shrink(path)
    if not store.count():
        _mention_earlier_tables(location)
    return store


def _mention_earlier_tables(location: str) -> None:
    """Warns of tables that only a backup holds. That may be meant, so the start goes ahead."""
    automatic = AutomaticBackups(location)
    newest = automatic.newest_whole()
    if newest and (missing := newest.tables.keys() - automatic.deleted_since(newest)):
        log.warning(
            "The database is empty, but it had %s on %s. Unless you meant to start afresh, "
            'run this with the same --db: gamenight restore "%s"',
            counted(len(missing), "table"),
            f"{newest.made:%Y-%m-%d %H:%M}",
            newest.path,
        )


def open_to_restore(location: str) -> tuple[Store, Path | None]:
    """Opens the database, or a new one in place of a damaged file, and says where that went."""
    path = _file(location)
    aside = None
    if path:
        _must_be_writable(path)
        if _damage(path):
            try:
                aside = sqlite_file.set_aside(path)
            except OSError as error:
                raise Unusable(f"Cannot set {path} aside: {cause_of(error)}.") from error
    return Store(location), aside


def _file(location: str) -> Path | None:
    return None if is_postgresql(location) else file_at(location)


def _where_missing(location: str) -> str | None:
    """Where the database should be, if there is none there."""
    if (path := _file(location)) and not os.path.exists(path):  # noqa: PTH110 (it never raises)
        return str(path)
    engine = engine_at(location)
    try:
        return describe(engine) if is_blank(engine) else None
    finally:
        engine.dispose()


def _restore_advice(location: str) -> str | None:
    if newest := AutomaticBackups(location).newest_whole():
        return f"`gamenight restore` brings back the backup of {newest.made:%Y-%m-%d %H:%M}"
    return None


def _damage(path: Path) -> str | None:
    try:
        if path.exists():
            sqlite_file.prepare(path)
            sqlite_file.must_be_sound(path)
    except Damaged as damage:
        return str(damage)
    except (OSError, sqlite3.Error) as error:
        raise Unusable(f"Cannot open the database {path}: {cause_of(error)}.") from error
    return None


def _must_not_be_damaged(location: str) -> None:
    if (path := _file(location)) and (damage := _damage(path)):
        advice = _restore_advice(location) or "`gamenight restore FILE` brings back a backup"
        raise Unusable(
            f"The database {path} is damaged ({damage}); {advice}, "
            "or move the file away to start afresh."
        )


def _must_be_writable(path: Path) -> None:
    real = path.resolve()
    for each in (real.parent, real, *(sqlite_file.beside(path, end) for end in ("-wal", "-shm"))):
        if os.access(each, os.F_OK) and not (
            os.access(each, os.W_OK) and each.stat().st_mode & 0o222
        ):
            raise Unusable(
                f"{each} is read-only, so nothing could be saved; "
                "make it writable, or give another database with --db."
            )
