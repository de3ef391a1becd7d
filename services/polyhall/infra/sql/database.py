"""A database as the rest of Polyhall sees it. Any call may raise `DatabaseDown`.

Work is a plain function of a connection, which runs in one transaction on a thread. A database
that hangs costs those threads, and never the event loop.
"""

import asyncio
import socket
import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.exc import DBAPIError

from polyhall_proto.problems import Unavailable

P = ParamSpec("P")
T = TypeVar("T")

_THREADS = 4
_SECONDS_TO_READ, _SECONDS_TO_WRITE = 10, 120
_MIGRATION_LOCK = int.from_bytes(b"polyhall")
_SQLITE_SETTINGS = (
    "journal_mode = WAL",
    # A power cut may cost the last transactions, which are made again from their checkpoint.
    "synchronous = NORMAL",
    "secure_delete = ON",
    "temp_store = MEMORY",
    f"journal_size_limit = {16 * 2**20}",
)
_POSTGRESQL_SETTINGS = {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 20_000}
# The server must not wait for ever for a caller that has given up or is frozen, nor let others.
_POSTGRESQL_SESSION = "SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '60s'"
_MILLISECONDS_TO_START_A_PURGE = 1000
"""Other statements queue behind one that is waiting."""
_LOCK_NOT_AVAILABLE = "55P03"
_one_migration_at_a_time = threading.Lock()
"""Alembic keeps its state in a module."""


class DatabaseDown(Unavailable):
    """`cause` is for the operator."""

    en = "The database of past games does not answer. Try again shortly."
    es = "La base de datos de partidas pasadas no responde. Inténtalo de nuevo en un momento."

    def __init__(self, cause: str, is_damaged: bool = False) -> None:
        super().__init__()
        self.cause, self.is_damaged = cause, is_damaged


class PurgeBlocked(Exception):
    """Another program is in the middle of reading. The database is otherwise well."""


class Database:
    def __init__(self, place: str | Path) -> None:
        """`place` is PostgreSQL's URL, or SQLite's file."""
        self._file = place if isinstance(place, Path) else None
        self._engine = _sqlite(place) if isinstance(place, Path) else _postgresql(place)
        self._sockets = {} if self._file else _sockets_of(self._engine)
        # All of a read's queries see one moment. SQLite's always do.
        snapshot = {} if self._file else {"isolation_level": "REPEATABLE READ"}
        self._reader = self._engine.execution_options(**snapshot)
        self._threads = ThreadPoolExecutor(_THREADS, "sql")

    async def read(
        self, work: Callable[Concatenate[Connection, P], T], *arguments: P.args, **named: P.kwargs
    ) -> T:
        def transaction() -> T:
            with self._reader.begin() as connection:
                return work(connection, *arguments, **named)

        return await self._on_a_thread(transaction, _SECONDS_TO_READ)

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *arguments: P.args, **named: P.kwargs
    ) -> T:
        """Its first statement must be a write: SQLite waits for its turn only then."""

        def transaction() -> T:
            with self._engine.begin() as connection:
                return work(connection, *arguments, **named)

        return await self._on_a_thread(transaction, _SECONDS_TO_WRITE)

    async def migrate(self, migrations: Path) -> None:
        await self.write(_migrate, migrations)

    async def purge(self, table: Table) -> None:
        """Writes a small table anew, so that its files keep nothing of the rows it has lost."""
        purge = _purge_sqlite if self._file else _purge_postgresql
        await self._on_a_thread(lambda: purge(self._engine, table), _SECONDS_TO_WRITE)

    def disconnect(self) -> None:
        """Frees every thread that waits for PostgreSQL. The next call connects anew."""
        self._engine.dispose()
        for each in list(self._sockets.values()):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def delete_file(self) -> None:
        for file in self._file.parent.glob(f"{self._file.name}*") if self._file else ():
            file.unlink()

    async def _on_a_thread(self, work: Callable[[], T], seconds: float) -> T:
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.wrap_future(self._threads.submit(work))
        except TimeoutError:
            raise DatabaseDown(f"It gave no answer in {seconds} s.") from None
        except DBAPIError as error:
            code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
            is_damaged = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
            raise DatabaseDown(str(error.orig).partition("\n")[0], is_damaged) from None


def hold_off_purge(connection: Connection, table: Table) -> None:
    """Begins a read. To one that began before a purge, PostgreSQL would show the table empty."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"LOCK TABLE {table.name} IN ACCESS SHARE MODE")


def _sqlite(file: Path) -> Engine:
    url = URL.create("sqlite", database=str(file))
    engine = create_engine(url, connect_args={"timeout": 60, "isolation_level": None})

    @event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _: object) -> None:
        for setting in _SQLITE_SETTINGS:
            connection.execute(f"PRAGMA {setting}")

    # Python's driver would begin no transaction for a query, or for a change to the schema.
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine


def _postgresql(text: str) -> Engine:
    url = make_url(text).set(drivername="postgresql+psycopg")
    settings = {name: each for name, each in _POSTGRESQL_SETTINGS.items() if name not in url.query}
    # A pooler such as PgBouncer may lose a prepared statement.
    engine = create_engine(
        url, pool_pre_ping=True, connect_args=settings | {"prepare_threshold": None}
    )

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        connection.execute(_POSTGRESQL_SESSION)
        connection.commit()

    return engine


def _sockets_of(engine: Engine) -> dict[object, socket.socket]:
    """A twin of each open connection's socket, by which another thread can safely cut it."""
    sockets: dict[object, socket.socket] = {}

    @event.listens_for(engine, "connect", insert=True)
    def note(connection: Any, _: object) -> None:
        sockets[connection] = socket.socket(fileno=socket.dup(connection.fileno()))

    @event.listens_for(engine, "close")
    def forget(connection: object, _: object) -> None:
        if twin := sockets.pop(connection, None):
            twin.close()

    return sockets


def _migrate(connection: Connection, migrations: Path) -> None:
    from alembic import command, config, util

    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(migrations).replace("%", "%%"))
    try:
        with _one_migration_at_a_time:
            command.upgrade(settings, "head")
    except util.CommandError as error:
        raise DatabaseDown(f"A newer Polyhall, or another program, has used it: {error}") from None


def _purge_sqlite(engine: Engine, table: Table) -> None:
    with engine.begin() as connection:
        connection.exec_driver_sql(f"DELETE FROM {table.name} WHERE false")
        # A page that SQLite has rearranged may hold an old copy of a row. A freed one is zeroed.
        _refill(connection, table, emptying="DELETE FROM")
    with engine.connect() as connection:
        run = connection.connection.execute
        run(f"PRAGMA busy_timeout = {_MILLISECONDS_TO_START_A_PURGE}")
        try:
            (is_busy, *_), *_ = run("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            connection.invalidate()
    if is_busy:
        raise PurgeBlocked


def _purge_postgresql(engine: Engine, table: Table) -> None:
    with engine.begin() as connection:
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = {_MILLISECONDS_TO_START_A_PURGE}")
        try:
            connection.exec_driver_sql(f"LOCK TABLE {table.name}")
        except DBAPIError as error:
            if getattr(error.orig, "sqlstate", "") == _LOCK_NOT_AVAILABLE:
                raise PurgeBlocked from None
            raise
        # VACUUM FULL would keep each deleted row that some older transaction could still see.
        _refill(connection, table, emptying="TRUNCATE")


def _refill(connection: Connection, table: Table, emptying: str) -> None:
    run = connection.exec_driver_sql
    run(f"CREATE TEMP TABLE kept AS SELECT * FROM {table.name}")
    run(f"{emptying} {table.name}")
    run(f"INSERT INTO {table.name} SELECT * FROM kept")
    run("DROP TABLE kept")
