"""Connections to SQLite and PostgreSQL, set up so that a commit is on disk."""

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from gamenight.store.connections import sqlite_file
from gamenight.store.errors import Unusable, cause_of


def is_postgresql(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def file_at(location: str) -> Path:
    if "://" in location:
        raise Unusable("The database must be a file's path or a postgresql:// address.")
    try:
        return Path(location).expanduser()
    except RuntimeError as error:
        raise Unusable(f"There is no home folder for {location}.") from error


def file_of(engine: Engine) -> Path | None:
    return Path(str(engine.url.database)) if engine.dialect.name == "sqlite" else None


def engine_at(location: str) -> Engine:
    return _postgresql(location) if is_postgresql(location) else _sqlite(file_at(location))


def postgresql_url(location: str) -> URL:
    try:
        return make_url(location).set(drivername="postgresql+psycopg")
    except (ArgumentError, ValueError) as error:
        raise Unusable(
            "That address is not of the form postgresql://user:password@host:port/name."
        ) from error


def _postgresql(location: str) -> Engine:
    options = {
        "connect_timeout": 5,
        "tcp_user_timeout": 10_000,
        # A pooler hands each transaction to any connection, where prepared statements collide.
        "prepare_threshold": None,
    }
    try:
        engine = create_engine(postgresql_url(location), hide_parameters=True, connect_args=options)
    except ImportError as error:
        raise Unusable(
            "PostgreSQL needs the extra called postgresql: "
            'run pip install ".[postgresql]" in the project\'s folder.'
        ) from error

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        # A pooler also hands it the listener's notifications, which psycopg would keep for ever.
        connection.add_notify_handler(lambda _: None)

    return engine


def _sqlite(path: Path) -> Engine:
    try:
        sqlite_file.prepare(path)
    except (OSError, sqlite3.Error) as error:
        raise Unusable(f"Cannot open the database {path}: {cause_of(error)}.") from error
    address = sqlite_file.uri(path, "rw")  # A file that is deleted must not come back empty.
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        hide_parameters=True,
        creator=lambda: sqlite3.connect(address, uri=True, timeout=10, check_same_thread=False),
    )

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
