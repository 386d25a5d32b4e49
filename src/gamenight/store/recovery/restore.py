"""Copies a table's rows from a backup into a database. Each copy is one transaction."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from msgspec.structs import asdict
from sqlalchemy import Connection, delete, insert, select

from gamenight.store import schema
from gamenight.store.backup import copy_rows, rows_of
from gamenight.store.connections import sqlite_file
from gamenight.store.database import Store
from gamenight.store.errors import Damaged, Unusable, cause_of
from gamenight.store.rows import Change, Row
from gamenight.store.schema import alarms, picture_mentions, pictures, revisions


@contextmanager
def opened_copy(file: Path, even_if_damaged: bool = False) -> Iterator[Store]:
    """Opens a copy of a backup, since an older one is migrated and the original must stay."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "backup.db"
        try:
            shutil.copyfile(file, copy)
            for suffix in ("-wal", "-count"):
                with suppress(FileNotFoundError):
                    shutil.copyfile(sqlite_file.beside(file, suffix), f"{copy}{suffix}")
            sqlite_file.prepare(copy)
            if not even_if_damaged:
                sqlite_file.must_be_sound(copy)
            source = Store(str(copy))
        except (Damaged, OSError) as error:
            raise Unusable(f"Cannot read the backup {file}: {cause_of(error)}.") from error
        except Unusable as problem:
            raise Unusable(str(problem).replace(str(copy), str(file))) from problem
        with closing(source):
            yield source


def add_table(source: Store, target: Store, table_id: str) -> None:
    """Copies a table that `target` lacks, exactly as it is."""

    def work(writing: Connection) -> None:
        with source.engine.connect() as reading:
            for table in schema.metadata.sorted_tables:
                if "table_id" in table.c:
                    # A table that was deleted by hand can leave these behind.
                    writing.execute(delete(table).where(table.c.table_id == table_id))
                copy_rows(reading, rows_of(table, [table_id]), writing, table)

    target.write(work)


def replace_history(source: Store, target: Store, replaced: int, change: Change) -> None:
    """Puts a backup's revisions in place of a table's own, and `change` after them both.

    Keys and notes stay, and so do pictures, which a note may name.
    It is a `Conflict` if the table has moved on from revision `replaced`.
    """
    table_id = change.row.table_id
    at = change.row.at
    own = revisions.c.table_id == table_id
    answered = select(revisions.c.revision, revisions.c.command_key).where(own)

    def blank(revision: int, command_key: bytes | None = None) -> dict[str, object]:
        key = command_key or os.urandom(16)
        return asdict(Row(table_id=table_id, revision=revision, command_key=key, at=at))

    def work(writing: Connection) -> None:
        # Claiming the next revision shuts a running server out, or finds that it got there first.
        writing.execute(insert(revisions), blank(replaced + 1))
        old_keys = dict(writing.execute(answered).all())
        writing.execute(delete(revisions).where(own))
        writing.execute(delete(alarms).where(alarms.c.table_id == table_id))
        with source.engine.connect() as reading:
            copy_rows(reading, rows_of(revisions, [table_id]), writing, revisions)
            _put_back_pictures(reading, writing, table_id)
        restored = {key: revision for revision, key in writing.execute(answered)}
        # Every number stays used, so that a stale server's write conflicts. The commands' ids
        # stay too, so that a late retry does not play a discarded move again.
        fillers = []
        for revision in range(max(restored.values()) + 1, change.row.revision):
            key = old_keys.get(revision)
            fillers.append(blank(revision, None if key in restored else key))
        if fillers:
            writing.execute(insert(revisions), fillers)
        target.append_in(writing, [change])

    target.write(work)


def _put_back_pictures(reading: Connection, writing: Connection, table_id: str) -> None:
    """Adds the pictures that have gone since the backup, and takes its index of the log."""
    present = writing.scalars(select(pictures.c.id).where(pictures.c.table_id == table_id)).all()
    gone = rows_of(pictures, [table_id]).where(pictures.c.id.not_in(present))
    copy_rows(reading, gone, writing, pictures)
    writing.execute(delete(picture_mentions).where(picture_mentions.c.table_id == table_id))
    copy_rows(reading, rows_of(picture_mentions, [table_id]), writing, picture_mentions)
