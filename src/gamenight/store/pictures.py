"""Pictures, and the index of the log lines that name them. Every method blocks."""

import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Literal

from msgspec.structs import asdict
from sqlalchemy import Connection, Table, delete, func, insert, select, update

from gamenight.store.backup import PICTURES_AT_ONCE
from gamenight.store.database import BATCH, BATCH_PAUSE_SECONDS, Store
from gamenight.store.errors import Conflict, Unavailable
from gamenight.store.rows import Mention, PictureRow
from gamenight.store.schema import picture_mentions, pictures, tables

Size = Literal["large", "small"]
Usage = dict[str, int]
"""The space that each uploader's pictures take."""

_column = pictures.c
_mention = picture_mentions.c


class PictureStore:
    """One table's pictures."""

    def __init__(self, store: Store, table_id: str) -> None:
        self._store = store
        self._table_id = table_id
        self._here = _column.table_id == table_id

    def add(self, picture: PictureRow, must_fit: Callable[[Usage], None]) -> None:
        """Saves a picture unless `must_fit` raises. One that is there already is a `Conflict`."""

        def work(connection: Connection) -> None:
            # Locks the table's row, so that two uploads cannot both take the last of the space.
            own = tables.c.id == self._table_id
            connection.execute(update(tables).where(own).values(game=tables.c.game))
            usage = select(_column.uploader, func.sum(_column.space)).where(self._here)
            must_fit(dict(connection.execute(usage.group_by(_column.uploader)).all()))
            connection.execute(insert(pictures), asdict(picture))

        self._store.write(work)

    def add_imported(self, imported: Sequence[PictureRow], mentions: Sequence[Mention]) -> None:
        """Fills a new table, by batches so that others can write too. A failure deletes it."""
        index = [{"table_id": self._table_id, **each._asdict()} for each in mentions]
        try:
            self._insert_by_batches(pictures, [asdict(each) for each in imported], PICTURES_AT_ONCE)
            self._insert_by_batches(picture_mentions, index, BATCH)
        except Unavailable:
            with suppress(Unavailable):
                self._store.delete(self._table_id)
            raise

    def _insert_by_batches(self, table: Table, rows: Sequence[dict[str, Any]], size: int) -> None:
        def work(start: int, connection: Connection) -> None:
            connection.execute(insert(table), rows[start : start + size])

        for start in range(0, len(rows), size):
            # Nobody else knows this table yet, so a conflict is our own repeated write.
            with suppress(Conflict):
                self._store.write(partial(work, start))
            time.sleep(BATCH_PAUSE_SECONDS)

    def content(self, picture: str, size: Size) -> bytes | None:
        query = select(_column[size]).where(self._here, _column.id == picture)
        content: bytes | None = self._store.read(lambda connection: connection.scalar(query))
        return content

    def uploader(self, picture: str) -> str | None:
        query = select(_column.uploader).where(self._here, _column.id == picture)
        uploader: str | None = self._store.read(lambda connection: connection.scalar(query))
        return uploader

    def hold(self, picture: str, until: float) -> bool:
        """Keeps a picture until then, whether or not anything names it. False if it is gone."""
        query = update(pictures).where(self._here, _column.id == picture).values(held_until=until)
        return bool(self._store.write(lambda connection: connection.execute(query).rowcount))

    def mentions(
        self, picture: str, hearers: Collection[str], before: int, limit: int
    ) -> Sequence[int]:
        """The latest revisions with a log line that names the picture to any of these."""
        query = select(_mention.revision).where(
            _mention.table_id == self._table_id,
            _mention.picture == picture,
            _mention.hearer.in_(hearers),
            _mention.revision < before,
        )
        latest = query.order_by(_mention.revision.desc()).limit(limit)
        return self._store.read(lambda connection: connection.scalars(latest).all())

    def loose(self, now: float) -> set[str]:
        """The pictures that are no longer held, and that no log line names."""
        logged = select(_mention.picture).where(_mention.table_id == self._table_id)
        query = select(_column.id).where(
            self._here, _column.held_until <= now, _column.id.not_in(logged)
        )
        return set(self._store.read(lambda connection: connection.scalars(query).all()))

    def delete(self, unused: Collection[str], now: float) -> None:
        """Spares any that has been held again since `now`."""
        query = delete(pictures).where(
            self._here, _column.id.in_(unused), _column.held_until <= now
        )
        self._store.write(lambda connection: connection.execute(query))
