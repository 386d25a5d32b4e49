"""Private notes move from the game's state into rows. Pictures and the server's values are new."""

import json
import logging
from contextlib import suppress

import zstandard
from alembic import op
from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    String,
    Table,
    text,
)

from gamenight.store.migrations import format_2

revision = "2"
down_revision = "1"

DAMAGE = (ValueError, KeyError, TypeError, zstandard.ZstdError)
log = logging.getLogger("gamenight")


def upgrade() -> None:
    op.create_table(
        "server_values",
        Column("kind", String, primary_key=True),
        Column("key", String, primary_key=True),
        Column("value", LargeBinary, nullable=False),
        Column("expires", Double),
    )
    op.create_table(
        "pictures",
        Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("id", String, primary_key=True),
        Column("uploader", String, nullable=False),
        Column("held_until", Double, nullable=False),
        Column("space", Integer, nullable=False),
        Column("small", LargeBinary, nullable=False),
        Column("large", LargeBinary, nullable=False),
    )
    op.create_table(
        "picture_mentions",
        Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("picture", String, primary_key=True),
        Column("hearer", String, primary_key=True),
        Column("revision", BigInteger, primary_key=True, autoincrement=False),
    )
    op.create_table(
        "journal",
        Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("id", String, primary_key=True),
        Column("writer", String, nullable=False),
        Column("item", LargeBinary, nullable=False),
    )
    notes = op.create_table(
        "notes",
        Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("owner", String, primary_key=True),
        Column("subject", String, primary_key=True),
        Column("note", LargeBinary, nullable=False),
    )
    connection = op.get_bind()
    for table_id, game in connection.execute(text("SELECT id, game FROM tables")).all():
        try:
            _move_notes(connection, notes, table_id, game)
        except DAMAGE:
            # One damaged table must not keep the others shut.
            log.warning("Table %s is damaged, so its notes were not moved.", table_id)
        _reword_undos(connection, table_id)


def _latest(connection: Connection, table_id: str, column: str) -> bytes:
    query = f"""
        SELECT {column} FROM revisions WHERE table_id = :table AND {column} IS NOT NULL
        ORDER BY revision DESC LIMIT 1
    """
    return bytes(connection.scalar(text(query), {"table": table_id}))


def _move_notes(connection: Connection, notes: Table, table_id: str, game: str) -> None:
    host = json.loads(_latest(connection, table_id, "register"))["host"]
    state = json.loads(zstandard.decompress(_latest(connection, table_id, "state")))
    for note in format_2.private_notes(game, state, host):
        owner = note.pop("owner")
        row = {"owner": owner, "subject": note["subject"], "note": json.dumps(note).encode()}
        connection.execute(notes.insert().values(table_id=table_id, **row))


def _reword_undos(connection: Connection, table_id: str) -> None:
    read = "SELECT revision, told FROM revisions WHERE table_id = :table AND NOT played"
    write = "UPDATE revisions SET told = :told WHERE table_id = :table AND revision = :revision"
    for number, saved in connection.execute(text(read), {"table": table_id}).all():
        with suppress(*DAMAGE):
            told = json.loads(bytes(saved))
            entries = [
                {**each, "text": format_2.without_undone_text(each.get("kind"), each["text"])}
                for each in told["entries"]
            ]
            if entries != told["entries"]:
                reworded = json.dumps({**told, "entries": entries}).encode()
                values = {"told": reworded, "table": table_id, "revision": number}
                connection.execute(text(write), values)
