"""Bringing a database up to this release's tables."""

import threading
from pathlib import Path

from sqlalchemy import Connection, inspect, text

from suasion.errors import StoreError

MIGRATIONS = Path(__file__).parent / "migrations"
VERSION_TABLE = "suasion_version"
_LOCK = 0x5EA5104
_ONE_AT_A_TIME = threading.Lock()  # Alembic keeps its connection in a global.


def _known() -> list[str]:
    return sorted(path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def refuse_newer(current: str | None) -> None:
    if current is not None and current not in _known():
        raise StoreError(
            f"the database has format {current}, from a newer Suasion; upgrade Suasion to open it"
        )


def migrate(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(text(f"SELECT pg_advisory_xact_lock({_LOCK})"))  # Replicas start together.
    current = None
    if inspect(connection).has_table(VERSION_TABLE):
        current = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    if current == _known()[-1]:
        return
    refuse_newer(current)

    # Alembic is slow to import, and most starts do not need it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with _ONE_AT_A_TIME:
        command.upgrade(config, "head")
