"""Format 2: a table's settings. Its log may also hold hints and secret cards, which format 1 had not."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("tables", sa.Column("settings", sa.Text))
