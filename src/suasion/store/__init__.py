"""Tables and the queries on them, for SQLite and PostgreSQL alike."""

from suasion.store.database import Store

__all__ = ["Store"]
