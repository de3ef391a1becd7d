"""How far a copy has come."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, text, update
from sqlalchemy.dialects import postgresql, sqlite

from polyhall.infra.sql.database import DatabaseDown
from polyhall.play.log.changes import Checkpoint
from polyhall.school.history.sql.schema import copy, districts, schema
from polyhall_proto.problems import StaleVersion


class Standing(NamedTuple):
    """Of one district."""

    district_id: str
    checkpoint: Checkpoint
    revision: str


def reviewed_in(db: Connection, epoch: str) -> int | None:
    """The last review that is done, or `None` if the copy is of another epoch."""
    reviewed: int | None = db.scalar(select(copy.c.reviewed).where(copy.c.epoch == epoch))
    return reviewed


def check_epoch(db: Connection, epoch: str) -> None:
    """Or an empty answer could pass for the truth, and an erasure would miss games."""
    if reviewed_in(db, epoch) is None:
        raise DatabaseDown("Another Polyhall is using it. Each system needs a database of its own.")


def note_reviewed(db: Connection, number: int) -> None:
    db.execute(update(copy).where(copy.c.reviewed < number).values(reviewed=number))


def start_afresh(db: Connection, epoch: str) -> None:
    if db.dialect.name == "postgresql":
        db.execute(text("LOCK TABLE people, copy"))
        if reviewed_in(db, epoch) is not None:
            return  # Another replica came first.
        db.execute(text(f"TRUNCATE {', '.join(schema.tables)}"))
    for table in schema.tables.values():
        db.execute(delete(table))
    db.execute(insert(copy).values(epoch=epoch, reviewed=0))


def copied_districts(db: Connection) -> list[str]:
    return list(db.scalars(select(districts.c.id)))


def standing_of(db: Connection, district_id: str) -> Standing:
    row = db.execute(select(districts).where(districts.c.id == district_id)).first()
    return Standing(*row) if row else Standing(district_id, {}, "")


def advance(db: Connection, since: Standing, checkpoint: Checkpoint) -> None:
    """Begins every write. Refuses one whose games were read before another write was made."""
    values = {"checkpoint": dict(checkpoint), "revision": secrets.token_hex(8)}
    if since.revision:
        same = districts.c.id == since.district_id, districts.c.revision == since.revision
        written = db.scalar(update(districts).where(*same).values(values).returning(districts.c.id))
    else:
        dialect = postgresql if db.dialect.name == "postgresql" else sqlite
        new = dialect.insert(districts).values(id=since.district_id, **values)
        written = db.scalar(new.on_conflict_do_nothing().returning(districts.c.id))
    if not written:
        raise StaleVersion.for_operator("Another replica wrote first.")


def hold(db: Connection, district_id: str) -> None:
    """Keeps the district's other writers waiting until this transaction ends."""
    ours = update(districts).where(districts.c.id == district_id)
    db.execute(ours.values(revision=districts.c.revision))


def drop_district(db: Connection, district_id: str) -> None:
    db.execute(delete(districts).where(districts.c.id == district_id))
