"""Brings a database up to this release's schema, after backing it up."""

import logging
import time
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import Connection, Engine, inspect, text
from sqlalchemy.exc import SQLAlchemyError

from gamenight.store import schema
from gamenight.store.backup import write_backup
from gamenight.store.connections.engines import describe, file_of
from gamenight.store.errors import Unusable, cause_of, is_damage

SCRIPTS = Path(__file__).parent / "migrations"
MIGRATION_LOCK = 0x67616D65
log = logging.getLogger("gamenight")


def migrate(engine: Engine) -> None:
    try:
        with engine.connect() as connection:
            version = _version(connection)
            if engine.dialect.name == "sqlite":
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        if version == schema.VERSIONS[-1]:
            return
        if version is not None:
            _back_up(engine, version)
        _upgrade(engine)
    except SQLAlchemyError as error:
        cause = cause_of(error)
        if is_damage(error):
            cause += "; `gamenight restore` mends it from a backup"
        elif "permission denied for schema" in cause:
            cause += "; the user must own the database (ALTER DATABASE name OWNER TO user)"
        raise Unusable(f"Cannot open the database {describe(engine)}: {cause}.") from error


def is_blank(engine: Engine) -> bool:
    """Whether Game Night has never set this database up, or everything in it was dropped."""
    try:
        return not inspect(engine).get_table_names()
    except SQLAlchemyError as error:
        raise Unusable(
            f"Cannot open the database {describe(engine)}: {cause_of(error)}."
        ) from error


def _version(connection: Connection) -> str | None:
    names = inspect(connection).get_table_names()
    where = describe(connection.engine)
    if not names:
        return None
    if not {"alembic_version", "revisions"} <= set(names):
        raise Unusable(f"{where} holds another program's data; give Game Night an empty database.")
    version = str(connection.scalar(text("SELECT version_num FROM alembic_version")))
    if version not in schema.VERSIONS:
        raise Unusable(f"{where} was written by a newer release of Game Night; upgrade to open it.")
    return version


def _back_up(engine: Engine, version: str) -> None:
    beside = file_of(engine) or user_data_path("gamenight", appauthor=False) / "postgresql"
    path = beside.with_name(f"{beside.name}.schema-{version}.{time.time_ns()}.backup")
    write_backup(engine, path)
    log.info("Backed up to %s before upgrading the database.", path)


def _upgrade(engine: Engine) -> None:
    # Alembic is slow to import, and most starts do not need it.
    from alembic.command import upgrade
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    with engine.begin() as connection:
        # One transaction under one lock: servers that start together migrate once, or not at all.
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
        config.attributes["connection"] = connection
        upgrade(config, schema.VERSIONS[-1])
