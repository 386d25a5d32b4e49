"""Every query. They block, so a server calls them from threads."""

import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import asdict
from sqlalchemy import Connection, Select, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from gamenight.store.backup import RevisionSummary, tables_of
from gamenight.store.connections.engines import engine_at
from gamenight.store.connections.health import Health
from gamenight.store.connections.notifications import Notifications
from gamenight.store.errors import Conflict, Unavailable
from gamenight.store.migrate import migrate
from gamenight.store.rows import Change, Row
from gamenight.store.schema import alarms, journal, keys, notes, picture_mentions, revisions, tables

T = TypeVar("T")
BATCH = 500
BATCH_PAUSE_SECONDS = 0.03  # A waiting SQLite writer only polls for the lock.
_column = revisions.c
_APPEND = insert(revisions)
_LOG_COLUMNS = [each for each in _column if each.name not in ("command", "register", "state")]
_LATEST = select(func.max(_column.revision)).where(_column.table_id == tables.c.id)
_LATEST_REVISIONS = select(tables.c.id, _LATEST.scalar_subquery()).where(
    tables.c.id.in_(bindparam("ids", expanding=True))
)


class Store:
    """The database. A revision can be written once, which is the only lock between processes."""

    def __init__(self, location: str) -> None:
        self.location = location
        self.engine = engine_at(location)
        try:
            migrate(self.engine)
        except BaseException:
            self.engine.dispose()
            raise
        self.notifications = Notifications(self.engine)
        self.health = Health(self.engine)

    def close(self) -> None:
        self.engine.dispose()
        self.health.close()

    def read(self, work: Callable[[Connection], T]) -> T:
        """Runs one transaction, without confirming that it reached the disk."""
        try:
            return self._attempt(work)
        except IntegrityError as error:
            raise Conflict from error
        except SQLAlchemyError as error:
            raise self.health.failed(error) from error

    def _attempt(self, work: Callable[[Connection], T]) -> T:
        self.health.must_be_well()
        try:
            with self.engine.begin() as connection:
                return work(connection)
        except DBAPIError as error:
            if not error.connection_invalidated:
                raise
        self.health.must_be_well()
        # If the lost connection did commit, the repeat is a conflict and writes nothing.
        with self.engine.begin() as connection:
            return work(connection)

    def write(self, work: Callable[[Connection], T]) -> T:
        """Commits one transaction, or raises `Conflict` or `Unavailable`."""
        result = self.read(work)
        self.health.confirm_write()
        return result

    def _all(self, query: Select[*tuple[Any, ...]], **values: object) -> Sequence[Any]:
        return self.read(lambda connection: connection.execute(query, values).all())

    def _one(self, query: Select[*tuple[Any, ...]]) -> Any:
        return self.read(lambda connection: connection.scalar(query))

    def _rows(self, query: Select[*tuple[Any, ...]]) -> list[Row]:
        return [Row(**found._mapping) for found in self._all(query)]

    def create(self, game: str, history: Sequence[Row], change: Change) -> None:
        """Adds a table. A long history goes in by batches, so that others can write too."""
        table_id = change.row.table_id

        def write(start: int, connection: Connection) -> None:
            if not start:
                connection.execute(insert(tables).values(id=table_id, game=game))
            connection.execute(_APPEND, [asdict(row) for row in rows[start : start + BATCH]])
            if start + BATCH >= len(rows):
                _apply_side_effects(connection, change)

        rows = [*history, change.row]
        try:
            for start in range(0, len(rows), BATCH):
                if start:
                    time.sleep(BATCH_PAUSE_SECONDS)
                # Nobody else knows this id yet, so a conflict is our own repeated write.
                with suppress(Conflict):
                    self.write(partial(write, start))
        except Unavailable:
            with suppress(Unavailable):
                self.delete(table_id)
            raise

    def append(self, changes: Sequence[Change]) -> None:
        """Commits them all, or raises `Conflict` or `Unavailable`."""
        self.write(partial(self.append_in, changes=changes))

    def append_in(self, connection: Connection, changes: Sequence[Change]) -> None:
        connection.execute(_APPEND, [asdict(change.row) for change in changes])
        for change in changes:
            _apply_side_effects(connection, change)
        self.notifications.notify_changed(connection, [change.row.table_id for change in changes])

    def delete(self, table_id: str) -> None:
        def work(connection: Connection) -> None:
            connection.execute(delete(tables).where(tables.c.id == table_id))
            self.notifications.notify_changed(connection, [table_id])

        self.write(work)

    def notify_online(self, table_id: str, seats: Collection[str], ask: bool) -> None:
        self.read(
            lambda connection: self.notifications.notify_online(connection, table_id, seats, ask)
        )

    def games(self) -> dict[str, str]:
        """Each table's game, by the table's id."""
        return dict(self._all(select(tables.c.id, tables.c.game)))

    def latest(self) -> dict[str, RevisionSummary]:
        """Each table's last revision, by the table's id."""
        return self.read(tables_of)

    def count(self) -> int:
        return int(self._one(select(func.count()).select_from(tables)))

    def game_of(self, table_id: str) -> str | None:
        game: str | None = self._one(select(tables.c.game).where(tables.c.id == table_id))
        return game

    def latest_revisions(self, table_ids: Sequence[str]) -> dict[str, int]:
        """The latest revision of each of these tables that still exists."""
        return dict(self._all(_LATEST_REVISIONS, ids=table_ids))

    def row(self, table_id: str, revision: int | None = None) -> Row | None:
        """One revision of a table; without `revision`, the latest."""
        query = select(revisions).where(_column.table_id == table_id)
        if revision is not None:
            query = query.where(_column.revision == revision)
        return next(iter(self._rows(query.order_by(_column.revision.desc()).limit(1))), None)

    def revision_of_command(self, table_id: str, command_key: bytes) -> int | None:
        same = (_column.table_id == table_id, _column.command_key == command_key)
        revision: int | None = self._one(select(_column.revision).where(*same))
        return revision

    def access(self, table_id: str, digest: bytes) -> bytes | None:
        same = (keys.c.table_id == table_id, keys.c.digest == digest)
        access: bytes | None = self._one(select(keys.c.access).where(*same))
        return access

    def notes(self, table_id: str) -> Sequence[tuple[str, bytes]]:
        """Every private note at a table, with its owner."""
        query = select(notes.c.owner, notes.c.note).where(notes.c.table_id == table_id)
        return self._all(query.order_by(notes.c.subject))

    def note_keys(self, table_id: str) -> set[tuple[str, str]]:
        """The owner and subject of every private note at a table."""
        query = select(notes.c.owner, notes.c.subject).where(notes.c.table_id == table_id)
        return {(owner, subject) for owner, subject in self._all(query)}

    def journal(self, table_id: str, item_id: str | None = None) -> list[bytes]:
        """A table's journal, or just one item of it."""
        query = select(journal.c.item).where(journal.c.table_id == table_id)
        if item_id is not None:
            query = query.where(journal.c.id == item_id)
        return [item for (item,) in self._all(query)]

    def journal_counts(self, table_id: str) -> dict[str, int]:
        """How many items of a table's journal each seat has written."""
        query = select(journal.c.writer, func.count()).where(journal.c.table_id == table_id)
        return dict(self._all(query.group_by(journal.c.writer)))

    def log_rows(
        self,
        table_id: str,
        after: int,
        before: int,
        limit: int | None = None,
        newest_first: bool = False,
        story_only: bool = False,
    ) -> list[Row]:
        """Rows that have log entries, without their states."""
        query = select(*_LOG_COLUMNS).where(
            _column.table_id == table_id,
            _column.revision.between(after + 1, before - 1),
            _column.story if story_only else _column.told.is_not(None),
        )
        order = _column.revision.desc() if newest_first else _column.revision
        return self._rows(query.order_by(order).limit(limit))

    def moves(self, table_id: str, after: int, limit: int) -> list[Row]:
        """Moves that stand, with their states."""
        query = select(revisions).where(*_standing(table_id, after), _column.state.is_not(None))
        return self._rows(query.order_by(_column.revision).limit(limit))

    def states(self, table_id: str, before: int, limit: int) -> Sequence[tuple[int, bytes]]:
        """The latest states that are kept, undone ones too, each with its revision."""
        query = select(_column.revision, _column.state).where(
            _column.table_id == table_id, _column.revision < before, _column.state.is_not(None)
        )
        return self._all(query.order_by(_column.revision.desc()).limit(limit))

    def move_numbers(self, table_id: str, after: int) -> list[int]:
        query = select(_column.revision).where(*_standing(table_id, after))
        return sorted(revision for (revision,) in self._all(query))

    def tables_due_before(self, moment: float) -> list[str]:
        query = select(alarms.c.table_id).where(alarms.c.due < moment)
        return [table_id for (table_id,) in self._all(query)]


def _standing(table_id: str, after: int) -> tuple[Any, ...]:
    return _column.table_id == table_id, _column.revision > after, _column.played, ~_column.struck


def _apply_side_effects(connection: Connection, change: Change) -> None:
    table_id = change.row.table_id
    for digest, access in change.keys.items():
        connection.execute(insert(keys).values(table_id=table_id, digest=digest, access=access))
    if change.strike:
        struck = _standing(table_id, change.strike[0] - 1)
        connection.execute(update(revisions).where(*struck).values(struck=True))
    if change.unstrike:
        undone = _column.table_id == table_id, _column.revision.in_(change.unstrike)
        connection.execute(update(revisions).where(*undone).values(struck=False))
    for (owner, subject), note in change.notes.items():
        key = {"table_id": table_id, "owner": owner, "subject": subject}
        connection.execute(delete(notes).filter_by(**key))
        if note is not None:
            connection.execute(insert(notes).values(**key, note=note))
    for item_id, written in change.journal.items():
        key = {"table_id": table_id, "id": item_id}
        connection.execute(delete(journal).filter_by(**key))
        if written is not None:
            connection.execute(insert(journal).values(**key, **written._asdict()))
    if change.mentions:
        mentions = [{"table_id": table_id, **each._asdict()} for each in change.mentions]
        connection.execute(insert(picture_mentions), mentions)
    if change.prune:
        _prune(connection, table_id, change.prune)
    if change.due_changed:
        connection.execute(delete(alarms).where(alarms.c.table_id == table_id))
        if change.due is not None:
            connection.execute(insert(alarms).values(table_id=table_id, due=change.due))


def _prune(connection: Connection, table_id: str, span: range) -> None:
    """Drops old states. Rows are rewritten, as SQLite reuses no space from one that shrinks."""
    old = _column.table_id == table_id, _column.revision.between(span[0], span[-1])
    kept = connection.execute(select(*_LOG_COLUMNS, _column.command).where(*old)).mappings().all()
    connection.execute(delete(revisions).where(*old))
    if kept:
        connection.execute(_APPEND, [dict(row) for row in kept])
