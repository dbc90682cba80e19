"""The present shape of the database. Every change to it needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()


def _owner() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


# Columns that hold JSON are text, so that one damaged row cannot fail a query for many.
editions = Table(
    "editions",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("body", Text, nullable=False),
)
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("rules", Integer, nullable=False),
    Column("edition", Text, ForeignKey("editions.digest"), nullable=False),
    Column("options", Text, nullable=False),
    Column("position", Text, nullable=False),
    Column("host", Text, index=True),
    Column("bot_seed", BigInteger, nullable=False),
    Column("status", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("sequence", Integer, nullable=False),
    Column("remarks", Integer, nullable=False),
    Column("actor", Integer),
    Column("due", Boolean, nullable=False),
    Column("proposal", Text),
    Column("rematch", Text),
    Column("changed_at", Double, nullable=False),
    Column("settings", Text),
    Index("ix_tables_due", "due", sqlite_where=text("due = 1"), postgresql_where=text("due")),
)
seats = Table(
    "seats",
    metadata,
    _owner(),
    Column("seat", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("colour", Text, nullable=False),
    Column("bot", Text),
    Column("holder", Text, index=True),
    Column("key", Text),
    Column("orders", Text),
)
log = Table(
    "log",
    metadata,
    _owner(),
    Column("version", Integer, primary_key=True),
    Column("maker", Text, nullable=False),
    Column("seat", Integer),
    Column("move", Text),
    Column("keeps", Integer),
    sqlite_with_rowid=False,
)
remarks = Table(
    "remarks",
    metadata,
    _owner(),
    Column("number", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("colour", Text, nullable=False),
    Column("text", Text, nullable=False),
)
