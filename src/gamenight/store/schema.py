"""The database's tables as they are today. A change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    UniqueConstraint,
)

VERSIONS = ("1", "2")
"""Every migration's id, oldest first."""

metadata = MetaData()


def _owner(*, primary_key: bool) -> Column[str]:
    owner = ForeignKey("tables.id", ondelete="CASCADE")
    return Column("table_id", String, owner, primary_key=primary_key, nullable=False)


tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("game", String, nullable=False),
)

revisions = Table(
    "revisions",
    metadata,
    _owner(primary_key=True),
    Column("revision", BigInteger, primary_key=True, autoincrement=False),
    Column("command_key", LargeBinary, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("played", Boolean, nullable=False),
    Column("story", Boolean, nullable=False),
    Column("struck", Boolean, nullable=False),
    Column("format", Integer),
    Column("told", LargeBinary),
    Column("command", LargeBinary),
    Column("register", LargeBinary),
    Column("state", LargeBinary),
    UniqueConstraint("table_id", "command_key", name="one_answer_per_command"),
)

keys = Table(
    "keys",
    metadata,
    _owner(primary_key=True),
    Column("digest", LargeBinary, primary_key=True),
    Column("access", LargeBinary, nullable=False),
)

notes = Table(
    "notes",
    metadata,
    _owner(primary_key=True),
    Column("owner", String, primary_key=True),
    Column("subject", String, primary_key=True),
    Column("note", LargeBinary, nullable=False),
)

journal = Table(
    "journal",
    metadata,
    _owner(primary_key=True),
    Column("id", String, primary_key=True),
    Column("writer", String, nullable=False),
    Column("item", LargeBinary, nullable=False),
)

pictures = Table(
    "pictures",
    metadata,
    _owner(primary_key=True),
    Column("id", String, primary_key=True),
    Column("uploader", String, nullable=False),
    Column("held_until", Double, nullable=False),
    Column("space", Integer, nullable=False),
    Column("small", LargeBinary, nullable=False),
    Column("large", LargeBinary, nullable=False),
)

picture_mentions = Table(
    "picture_mentions",
    metadata,
    _owner(primary_key=True),
    Column("picture", String, primary_key=True),
    Column("hearer", String, primary_key=True),
    Column("revision", BigInteger, primary_key=True, autoincrement=False),
)
"""Which log lines name a picture, so that a long log need not be read to find out."""

server_values = Table(
    "server_values",
    metadata,
    Column("kind", String, primary_key=True),
    Column("key", String, primary_key=True),
    Column("value", LargeBinary, nullable=False),
    Column("expires", Double),
)
"""What belongs to no table: the owner's keys, codes, and the copies that devices keep here."""

alarms = Table(
    "alarms",
    metadata,
    _owner(primary_key=True),
    Column("due", Double, nullable=False),
)
