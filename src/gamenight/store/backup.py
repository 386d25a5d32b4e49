"""A backup is a SQLite database, whichever kind it was taken from."""

import os
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from msgspec.structs import asdict
from sqlalchemy import Connection, Engine, MetaData, Select, Table, delete, insert, select
from sqlalchemy.exc import SQLAlchemyError

from gamenight.store import schema
from gamenight.store.engines import engine_at
from gamenight.store.errors import Unusable, cause_of
from gamenight.store.rows import Row

ROWS_AT_ONCE = 500


def write_backup(source: Engine, path: Path) -> None:
    """Copies one moment of a database that may be in use. The file is whole or absent."""
    if path.exists():
        raise Unusable(f"{path} already exists; choose another name for the backup.")
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    target = engine_at(str(partial))
    try:
        if source.dialect.name == "sqlite":
            _copy_file(source, partial)
        else:
            _copy_database(source, target)
        target.dispose()
        partial.replace(path)
    except (SQLAlchemyError, sqlite3.Error, OSError) as error:
        target.dispose()
        partial.unlink(missing_ok=True)
        raise Unusable(f"The backup could not be written: {cause_of(error)}.") from error


def _copy_file(source: Engine, path: Path) -> None:
    with (
        closing(sqlite3.connect(str(source.url.database))) as live,
        closing(sqlite3.connect(path)) as copy,
    ):
        live.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")


def _copy_database(source: Engine, target: Engine) -> None:
    # Reflected, because the backup before a migration is of an older schema.
    found = MetaData()
    snapshot = source.execution_options(isolation_level="REPEATABLE READ")
    with snapshot.begin() as reading, target.begin() as writing:
        found.reflect(reading)
        for table in found.sorted_tables:
            for column in table.columns:
                column.type = column.type.as_generic()
            table.create(writing)
            _copy_rows(reading, select(table), writing, table)


def _copy_rows(
    reading: Connection, rows: Select[*tuple[object, ...]], writing: Connection, table: Table
) -> None:
    found = reading.execute(rows.execution_options(yield_per=ROWS_AT_ONCE))
    for batch in found.mappings().partitions():
        writing.execute(insert(table), [dict(row) for row in batch])


def restore(backup: Engine, target: Engine, table_ids: Sequence[str]) -> None:
    """Puts each table into `target` whole, in place of any with the same id."""
    for table_id in table_ids:
        with backup.connect() as reading, target.begin() as writing:
            replaced = _latest(writing, table_id)
            writing.execute(delete(schema.tables).where(schema.tables.c.id == table_id))
            for table in schema.metadata.sorted_tables:
                owner = table.c.id if table is schema.tables else table.c.table_id
                _copy_rows(reading, select(table).where(owner == table_id), writing, table)
            if replaced and (restored := _latest(writing, table_id)):
                _overtake(writing, restored, replaced.revision)


def _latest(connection: Connection, table_id: str) -> Row | None:
    rows = select(schema.revisions).where(schema.revisions.c.table_id == table_id)
    found = connection.execute(rows.order_by(schema.revisions.c.revision.desc()).limit(1)).first()
    return Row(**found._mapping) if found else None


def _overtake(connection: Connection, restored: Row, replaced: int) -> None:
    """Uses up the replaced table's revisions, so that a running server sees that it is stale."""
    rows = [
        Row(table_id=restored.table_id, revision=number, command_key=os.urandom(16), at=restored.at)
        for number in range(restored.revision + 1, max(restored.revision, replaced) + 2)
    ]
    rows[-1].register = restored.register
    connection.execute(insert(schema.revisions), [asdict(row) for row in rows])
