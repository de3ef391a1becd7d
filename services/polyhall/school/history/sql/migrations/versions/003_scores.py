"""Each decision's time and footing, and the counts that scores need. Every game is read again."""

from alembic import op
from sqlalchemy import BigInteger, Column, LargeBinary, SmallInteger

revision, down_revision = "003", "002"


def upgrade() -> None:
    op.execute("DELETE FROM copy")
    # SQLite adds a column that cannot be null only if it has a default.
    op.add_column("decisions", Column("footing", SmallInteger, nullable=False, server_default="0"))
    op.add_column("decisions", Column("at", BigInteger, nullable=False, server_default="0"))
    op.add_column("tallies", Column("own", LargeBinary, nullable=False, server_default="{}"))
