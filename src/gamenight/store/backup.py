"""A backup is a SQLite database, whichever kind it was taken from."""

import secrets
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, Engine, MetaData, Select, Table, false, insert, select
from sqlalchemy.exc import SQLAlchemyError

from gamenight.store.connections import sqlite_file
from gamenight.store.connections.engines import engine_at, file_of
from gamenight.store.errors import Damaged, Unusable, cause_of, is_damage

ROWS_AT_ONCE = 500
PICTURES_AT_ONCE = 10
_LATEST = """
    SELECT id, game, revision, command_key, at, register FROM tables CROSS JOIN revisions
    WHERE table_id = id AND revision = (SELECT max(revision) FROM revisions WHERE table_id = id)
"""


@dataclass(frozen=True)
class RevisionSummary:
    """What is known of a table's last revision without loading its game."""

    table_id: str
    game: str
    revision: int
    command_key: bytes
    at: int
    register: bytes | None


def tables_in(path: Path) -> dict[str, RevisionSummary]:
    """What a backup holds, without changing it. One that cannot be read holds nothing."""
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(sqlite_file.uri(path, "ro"), uri=True)) as connection,
    ):
        return {row[0]: RevisionSummary(*row) for row in connection.execute(_LATEST)}
    return {}


def tables_of(connection: Connection) -> dict[str, RevisionSummary]:
    return {row[0]: RevisionSummary(*row) for row in connection.exec_driver_sql(_LATEST)}


def write_backup(source: Engine, path: Path, only: Sequence[str] | None = None) -> None:
    """Copies one moment of a database that may be in use, or `only` some tables of it."""
    if file_of(source) and only is None:
        _write(path, partial(_copy_file, source))
    else:
        _write(path, partial(_copy_tables, source, only))


def write_backup_through(live: sqlite3.Connection, path: Path) -> None:
    _write(path, partial(_copy_pages, live))


def _write(path: Path, copy_to: Callable[[Path], None]) -> None:
    """Writes a backup, which ends up whole and sound, or absent."""
    if path.exists():
        raise Unusable(f"{path} already exists; choose another name for the backup.")
    unfinished = path.with_name(f"{path.name}.{secrets.token_hex(4)}.partial")
    try:
        sqlite_file.create(unfinished)
        copy_to(unfinished)
        sqlite_file.must_be_sound(unfinished)
        unfinished.replace(path)
    except (SQLAlchemyError, sqlite3.Error, OSError) as error:
        if is_damage(error):
            raise Damaged(cause_of(error)) from error
        raise Unusable(f"The backup could not be written: {cause_of(error)}.") from error
    finally:
        with suppress(OSError):
            unfinished.unlink()


def _copy_file(source: Engine, path: Path) -> None:
    with closing(source.raw_connection()) as pooled:
        assert isinstance(pooled.driver_connection, sqlite3.Connection)
        _copy_pages(pooled.driver_connection, path)


def _copy_pages(live: sqlite3.Connection, path: Path) -> None:
    with closing(sqlite3.connect(path)) as copy:
        live.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")


@contextmanager
def _consistent_read(source: Engine) -> Iterator[Connection]:
    if file_of(source):
        with source.begin() as reading:
            reading.exec_driver_sql("BEGIN")  # The driver begins only before a write.
            yield reading
    else:
        with source.execution_options(isolation_level="REPEATABLE READ").begin() as reading:
            yield reading


def _copy_tables(source: Engine, only: Sequence[str] | None, path: Path) -> None:
    # Reflected, because the backup before a migration is of an older schema.
    found = MetaData()
    target = engine_at(str(path))
    try:
        with _consistent_read(source) as reading, target.begin() as writing:
            writing.exec_driver_sql("BEGIN")
            found.reflect(reading)
            for table in found.sorted_tables:
                for column in table.columns:
                    column.type = column.type.as_generic()
                table.create(writing)
                copy_rows(reading, rows_of(table, only), writing, table)
    finally:
        target.dispose()


def rows_of(table: Table, table_ids: Sequence[str] | None) -> Select[*tuple[object, ...]]:
    """The rows of a database table that these game tables need; with None, all of them."""
    owner = table.c.get("id" if table.name == "tables" else "table_id")
    if table_ids is not None and table.name == "server_values":
        return select(table).where(false())
    if table_ids is None or owner is None:
        return select(table)
    return select(table).where(owner.in_(table_ids))


def copy_rows(
    reading: Connection, rows: Select[*tuple[object, ...]], writing: Connection, table: Table
) -> None:
    at_once = PICTURES_AT_ONCE if table.name == "pictures" else ROWS_AT_ONCE
    found = reading.execute(rows.execution_options(yield_per=at_once))
    for batch in found.mappings().partitions():
        writing.execute(insert(table), [dict(row) for row in batch])
