"""Opening a database and running transactions on it."""

import asyncio
import re
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from suasion.errors import InputError, StoreError
from suasion.store.migrate import VERSION_TABLE, migrate, refuse_newer
from suasion.store.schema import to_json
from suasion.text import one_line

P = ParamSpec("P")
T = TypeVar("T")

_POSTGRES_CONNECTIONS = 8
# SQLite reports a quota, or no room for its index of the log, as an I/O error.
_NO_ROOM = re.compile("disk is full|disk I/O error|No space left")


def database_url(db: str | Path | None) -> URL:
    """A URL, or the path of an SQLite file; by default one in the user's data folder."""
    text = str(db or user_data_path("suasion") / "suasion.db")
    if "://" not in text:
        return URL.create("sqlite", database=str(Path(text).expanduser()))
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError) as error:
        raise InputError("the database URL cannot be read; write postgresql://USER@HOST/NAME") from error
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite":
        return url.set(drivername="sqlite")
    raise InputError(
        f"unknown database '{url.drivername}'; use sqlite:///FILE or postgresql://USER@HOST/NAME"
    )


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)  # type: ignore[no-any-return]


class Store:
    """A migrated database. Queries are plain functions of a connection; `run` gives each a transaction."""

    def __init__(self, db: str | Path | None = None) -> None:
        self.url = database_url(db)
        if self.url.drivername == "sqlite":
            # SQLite has one writer at a time, so more threads would only wait for each other.
            self._threads = ThreadPoolExecutor(1, "store")
            self.engine = create_engine(self.url, json_serializer=to_json, connect_args={"timeout": 30})
            event.listen(self.engine, "connect", _prepare_sqlite)
            event.listen(
                self.engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE")
            )
        else:
            self._threads = ThreadPoolExecutor(_POSTGRES_CONNECTIONS, "store")
            self.engine = create_engine(
                self.url,
                json_serializer=to_json,
                pool_size=_POSTGRES_CONNECTIONS,
                pool_pre_ping=True,
                hide_parameters=True,
                connect_args={"connect_timeout": 10},
            )
        try:
            self._threads.submit(self._open).result()
        except BaseException:
            self.close()
            raise

    def _open(self) -> None:
        if self.url.drivername == "sqlite" and self.url.database not in (None, "", ":memory:"):
            file = Path(str(self.url.database))
            try:
                file.parent.mkdir(parents=True, exist_ok=True)
                if not file.exists():
                    file.touch(mode=0o600)  # It will hold what customers said.
            except OSError as error:
                raise StoreError(f"cannot create the database {file}: {error.strerror}") from error
        with self._transaction() as connection:
            migrate(connection)

    async def run(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `query(connection, ...)` in one transaction, off the event loop."""
        return await asyncio.wrap_future(self._threads.submit(self._call, query, args, kwargs))

    def run_sync(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """`run`, for code that has no event loop."""
        return self._threads.submit(self._call, query, args, kwargs).result()

    def _call(self, query: Callable[..., T], args: tuple[Any, ...], kwargs: dict[str, Any]) -> T:
        with self._transaction() as connection:
            return query(connection, *args, **kwargs)

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with self._explained(), self.engine.begin() as connection:
            yield connection

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (exc.DBAPIError, sqlite3.Error) as error:
            # Only the first line: the rest can quote a customer's words.
            cause = one_line(str(getattr(error, "orig", error)).partition("\n")[0])
            remedy = "; check that its disk has room, and try again" if _NO_ROOM.search(cause) else ""
            raise StoreError(f"the database {self.url} failed: {cause}{remedy}") from error

    async def forget_deleted(self) -> None:
        """Empty SQLite's write-ahead log, which still holds the rows that were deleted."""

        def checkpoint() -> None:
            with self._explained(), closing(self.engine.raw_connection()) as connection:
                connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

        if self.url.drivername == "sqlite":
            await asyncio.wrap_future(self._threads.submit(checkpoint))

    def close(self) -> None:
        self._threads.submit(self.engine.dispose)
        self._threads.shutdown()


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # The "begin" listener opens transactions, with the write lock.
    # Before WAL is turned on, which rewrites the header of a file such as a backup.
    if connection.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [VERSION_TABLE]).fetchall():
        for (version,) in connection.execute(f"SELECT version_num FROM {VERSION_TABLE}").fetchall():
            refuse_newer(version)
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
