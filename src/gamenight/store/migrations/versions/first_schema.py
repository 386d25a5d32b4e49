"""The first schema."""

from alembic import op
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    String,
    UniqueConstraint,
)

revision = "1"
down_revision = None


def _owner() -> Column[str]:
    return Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tables", Column("id", String, primary_key=True), Column("game", String, nullable=False)
    )
    op.create_table(
        "revisions",
        _owner(),
        Column("revision", BigInteger, primary_key=True, autoincrement=False),
        Column("command_key", LargeBinary, nullable=False),
        Column("at", BigInteger, nullable=False),
        *(Column(name, Boolean, nullable=False) for name in ("played", "story", "struck")),
        Column("format", Integer),
        *(Column(name, LargeBinary) for name in ("told", "command", "register", "state")),
        UniqueConstraint("table_id", "command_key", name="one_answer_per_command"),
    )
    op.create_table(
        "keys",
        _owner(),
        Column("digest", LargeBinary, primary_key=True),
        Column("access", LargeBinary, nullable=False),
    )
    op.create_table("alarms", _owner(), Column("due", Double, nullable=False))
