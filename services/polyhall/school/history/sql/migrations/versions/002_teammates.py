"""The members of teams. No earlier game has any, so none is read again."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, SmallInteger

revision, down_revision = "002", "001"


def upgrade() -> None:
    op.create_table(
        "teammates",
        Column("game", BigInteger, primary_key=True, autoincrement=False),
        Column("seat", SmallInteger, primary_key=True, autoincrement=False),
        Column("number", SmallInteger, primary_key=True, autoincrement=False),
        Column("person", Integer),
        sqlite_with_rowid=False,
    )
    op.create_index("teammates_by_person", "teammates", ["person"])
