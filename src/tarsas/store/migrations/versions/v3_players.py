"""Format 3: players, their devices, results and progress, and a time for each move."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def _columns(
    kind: type[sa.Text | sa.Integer | sa.Double[float] | sa.Boolean], names: str, **how: bool
) -> list[sa.Column[object]]:
    return [sa.Column(name, kind, **how) for name in names.split()]  # type: ignore[arg-type]


def upgrade() -> None:
    for column in (*_columns(sa.Double, "waiting_since deadline"), *_columns(sa.Integer, "nudges")):
        op.add_column("tables", column)
    for name in ("waiting_since", "deadline"):
        is_set = sa.text(f"{name} IS NOT NULL")
        op.create_index(f"ix_tables_{name}", "tables", [name], sqlite_where=is_set, postgresql_where=is_set)
    for column in (
        *_columns(sa.Text, "player"),
        *_columns(sa.Integer, "face"),
        *_columns(sa.Boolean, "is_late has_resigned"),
    ):
        op.add_column("seats", column)
    op.create_index("ix_seats_player", "seats", ["player"])
    op.create_table(
        "players",
        *_columns(sa.Text, "id", primary_key=True),
        *_columns(sa.Text, "holder name colour", nullable=False),
        *_columns(sa.Integer, "face", nullable=False),
        *_columns(sa.Text, "recovery link", index=True),
        *_columns(sa.Double, "link_until"),
    )
    op.create_table(
        "devices",
        *_columns(sa.Text, "device", primary_key=True),
        sa.Column(
            "player", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
        ),
        *_columns(sa.Text, "kind", nullable=False),
        *_columns(sa.Double, "added_at chosen_at", nullable=False),
        *_columns(sa.Text, "subscription"),
    )
    op.create_table(
        "results",
        *_columns(sa.Text, "table_id", primary_key=True),
        *_columns(sa.Integer, "seat", primary_key=True),
        *_columns(sa.Text, "game unrated name colour feats", nullable=False),
        *_columns(sa.Double, "finished_at", nullable=False),
        *_columns(sa.Integer, "place", nullable=False),
        *_columns(sa.Text, "bot"),
        *_columns(sa.Text, "player", index=True),
        *_columns(sa.Double, "points_before points doubt"),
    )
    op.create_table(
        "progress",
        *_columns(sa.Text, "owner key", primary_key=True),
        *_columns(sa.Text, "value", nullable=False),
    )
    op.create_table(
        "facts", *_columns(sa.Text, "key", primary_key=True), *_columns(sa.Text, "value", nullable=False)
    )
