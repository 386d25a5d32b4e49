"""Connections to SQLite and PostgreSQL, set up so that a commit is on disk."""

import sqlite3
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from gamenight.store.errors import Unusable


def is_postgresql(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def file_at(location: str) -> Path:
    try:
        return Path(location).expanduser()
    except RuntimeError as error:
        raise Unusable(f"There is no home folder for {location}.") from error


def engine_at(location: str) -> Engine:
    if is_postgresql(location):
        return _postgresql(location)
    if "://" in location:
        raise Unusable("The database must be a file's path or a postgresql:// address.")
    return _sqlite(file_at(location))


def _postgresql(location: str) -> Engine:
    try:
        url = make_url(location).set(drivername="postgresql+psycopg")
        return create_engine(url, hide_parameters=True, connect_args={"connect_timeout": 5})
    except ImportError as error:
        raise Unusable(
            "PostgreSQL needs the extra called postgresql: "
            'run pip install ".[postgresql]" in the project\'s folder.'
        ) from error
    except (ArgumentError, ValueError) as error:
        raise Unusable(
            "That address is not of the form postgresql://user:password@host:port/name."
        ) from error


def _sqlite(path: Path) -> Engine:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It holds the GM's secrets.
    except OSError as error:
        raise Unusable(f"Cannot make the database {path}: {error.strerror}.") from error
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": 10})

    @event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _: object) -> None:
        # macOS flushes the drive's own cache only with fullfsync.
        for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def describe(engine: Engine) -> str:
    """Where the database is, without its password."""
    url = engine.url
    if engine.dialect.name == "sqlite":
        return str(url.database)
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)
