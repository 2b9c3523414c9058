"""Finding a seller's like titles without holding every listing in memory."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "title_keys",
        sa.Column("listing_id", sa.Integer(), nullable=False),
        sa.Column("by_account", sa.Integer(), nullable=True),
        sa.Column("by_name", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["listing_id"], ["listings.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("listing_id"),
    )
    op.create_index("ix_title_keys_by_account", "title_keys", ["by_account"])
    op.create_index("ix_title_keys_by_name", "title_keys", ["by_name"])
