"""Format 1: tables, their editions, seats, log and remarks."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _owner() -> sa.Column[str]:
    return sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def _required(kind: type[sa.Text | sa.Integer], *names: str) -> list[sa.Column[object]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table("editions", sa.Column("digest", sa.Text, primary_key=True), *_required(sa.Text, "body"))
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("edition", sa.Text, sa.ForeignKey("editions.digest"), nullable=False),
        *_required(sa.Text, "game", "options", "position", "status"),
        *_required(sa.Integer, "rules", "version", "sequence", "remarks"),
        sa.Column("host", sa.Text, index=True),
        sa.Column("bot_seed", sa.BigInteger, nullable=False),
        sa.Column("actor", sa.Integer),
        sa.Column("due", sa.Boolean, nullable=False),
        sa.Column("proposal", sa.Text),
        sa.Column("rematch", sa.Text),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Index("ix_tables_due", "due", sqlite_where=sa.text("due = 1"), postgresql_where=sa.text("due")),
    )
    op.create_table(
        "seats",
        _owner(),
        sa.Column("seat", sa.Integer, primary_key=True),
        *_required(sa.Text, "name", "colour"),
        sa.Column("bot", sa.Text),
        sa.Column("holder", sa.Text, index=True),
        sa.Column("key", sa.Text),
        sa.Column("orders", sa.Text),
    )
    op.create_table(
        "log",
        _owner(),
        sa.Column("version", sa.Integer, primary_key=True),
        *_required(sa.Text, "maker"),
        sa.Column("seat", sa.Integer),
        sa.Column("move", sa.Text),
        sa.Column("keeps", sa.Integer),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "remarks",
        _owner(),
        sa.Column("number", sa.Integer, primary_key=True),
        *_required(sa.Text, "kind", "name", "colour", "text"),
    )
