"""Small values that belong to the server and to no table. Every method blocks."""

import time
from collections.abc import Callable

from sqlalchemy import Connection, delete, func, insert, or_, select

from gamenight.store.database import Store
from gamenight.store.errors import Conflict
from gamenight.store.schema import server_values

_column = server_values.c


class Values:
    """Bytes by `kind` and `key`. One that was given a number of `seconds` is gone after them."""

    def __init__(self, store: Store, now: Callable[[], float] = time.time) -> None:
        self._store = store
        self._now = now

    def get(self, kind: str, key: str) -> bytes | None:
        lasts = or_(_column.expires.is_(None), _column.expires > self._now())
        query = select(_column.value).where(_column.kind == kind, _column.key == key, lasts)
        value: bytes | None = self._store.read(lambda connection: connection.scalar(query))
        return value

    def put(self, kind: str, key: str, value: bytes, seconds: float | None = None) -> None:
        while not self._insert(kind, key, value, seconds, replace=True):
            pass  # Another process wrote the same key at the same moment.

    def add(self, kind: str, key: str, value: bytes, seconds: float | None = None) -> bool:
        """Like `put`, but gives False and changes nothing if the key is taken."""
        return self._insert(kind, key, value, seconds, replace=False)

    def _insert(
        self, kind: str, key: str, value: bytes, seconds: float | None, *, replace: bool
    ) -> bool:
        now = self._now()
        expires = None if seconds is None else now + seconds

        def work(connection: Connection) -> None:
            connection.execute(delete(server_values).where(_column.expires <= now))
            if replace:
                connection.execute(delete(server_values).filter_by(kind=kind, key=key))
            row = {"kind": kind, "key": key, "value": value, "expires": expires}
            connection.execute(insert(server_values), row)

        try:
            self._store.write(work)
        except Conflict:
            return False
        return True

    def delete(self, kind: str, key: str | None = None) -> None:
        """Without a `key`, every value of the kind goes."""
        which = {"kind": kind} if key is None else {"kind": kind, "key": key}
        query = delete(server_values).filter_by(**which)
        self._store.write(lambda connection: connection.execute(query))

    def copy_missing(self, source: "Values", kind: str) -> None:
        """Takes from another database the values of this kind whose keys this one lacks."""
        query = select(_column.key, _column.expires).where(_column.kind == kind)
        for key, expires in source._store.read(lambda connection: connection.execute(query).all()):
            if (value := source.get(kind, key)) is not None:
                self.add(kind, key, value, None if expires is None else expires - self._now())

    def size(self, kind: str) -> int:
        """The bytes that values of this kind take."""
        query = select(func.sum(func.length(_column.value))).where(_column.kind == kind)
        return int(self._store.read(lambda connection: connection.scalar(query)) or 0)
