"""What every table shares. Each module of the store declares its own tables on `metadata`."""

import json
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import DateTime, Dialect, Index, MetaData, TextClause, TypeDecorator

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "pk": "pk_%(table_name)s",
    }
)


def now() -> datetime:
    return datetime.now(UTC)


def to_json(value: Any) -> str:
    """Unescaped, so that Chinese text is small and searchable in the database."""
    return json.dumps(value, ensure_ascii=False)


def partial_index(name: str, *columns: str, where: TextClause) -> Index:
    """It serves only the queries that have `where` as it is written, with no parameter in it."""
    return Index(name, *columns, sqlite_where=where, postgresql_where=where)


class Moment(TypeDecorator[datetime]):
    """A time in UTC. SQLite keeps no zone, so neither database is given one."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)
