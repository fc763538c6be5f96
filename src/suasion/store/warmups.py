"""Which warm-up episodes the simulated experience already holds."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Column, Connection, String, Table

from suasion.dialogue import Case
from suasion.store import cases
from suasion.store.database import upsert
from suasion.store.schema import metadata

warmup_episodes = Table("warmup_episodes", metadata, Column("id", String, primary_key=True))


def add(connection: Connection, lessons: Mapping[str, Sequence[Case]]) -> int:
    """Add each episode's cases unless they were added before. Returns the number of new cases."""
    insert = upsert(connection, warmup_episodes).on_conflict_do_nothing().returning(warmup_episodes.c.id)
    new = [
        case
        for id, learned in sorted(lessons.items())
        if learned and connection.scalar(insert, {"id": id})
        for case in learned
    ]
    cases.add(connection, True, new)
    return len(new)
