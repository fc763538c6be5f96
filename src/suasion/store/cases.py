"""What was learned. A case is marked as removed and never deleted, so any earlier state can be restored."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import (
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Float,
    Index,
    Integer,
    String,
    Table,
    Text,
    func,
    select,
    text,
    update,
)

from suasion.dialogue import Case
from suasion.store.conversations import conversation_key
from suasion.store.database import upsert
from suasion.store.schema import Moment, metadata, now, partial_index

_SUMMARISED = text("summary != ''")

cases = Table(
    "cases",
    metadata,
    Column("id", Integer, primary_key=True),
    conversation_key(index=True),
    Column("simulated", Boolean, nullable=False),
    Column("method", String, nullable=False),
    Column("strategy", String, nullable=False),
    Column("domain", String, nullable=False),
    Column("concern", String, nullable=False),
    Column("success", Boolean, nullable=False),
    Column("summary", Text, nullable=False),
    Column("probability", Float),
    Column("added_at", Moment, nullable=False),
    Column("removed_at", Moment),
    Index(None, "simulated", "method", "strategy", "domain", "concern", "success", "removed_at"),
    Index(None, "simulated", "method", "id"),
    partial_index("ix_cases_summarised", "simulated", "method", "strategy", "id", where=_SUMMARISED),
)

# One row for real outcomes and one for simulated ones.
learning = Table(
    "learning",
    metadata,
    Column("simulated", Boolean, primary_key=True),
    Column("frozen", Boolean, nullable=False),
)


def _current(simulated: bool) -> ColumnElement[bool]:
    return (cases.c.simulated == simulated) & cases.c.removed_at.is_(None)


def add(
    connection: Connection, simulated: bool, learned: Sequence[Case], conversation: str | None = None
) -> None:
    """A conversation's cases replace those that it gave before, as when its outcome is reversed."""
    moment = now()
    if conversation is not None:
        earlier = _current(simulated) & (cases.c.conversation_id == conversation)
        connection.execute(update(cases).where(earlier).values(removed_at=moment))
    if learned:
        shared = {"conversation_id": conversation, "simulated": simulated, "added_at": moment}
        connection.execute(cases.insert(), [shared | case.model_dump() for case in learned])


def read(connection: Connection, simulated: bool) -> list[Case]:
    rows = connection.execute(select(cases).where(_current(simulated)).order_by(cases.c.id))
    return [Case(**row) for row in rows.mappings()]


def count(
    connection: Connection, simulated: bool, method: str, last: int | None
) -> dict[tuple[str, str, str, bool], int]:
    """The number of cases, or of the last so many, by strategy, domain, concern and success."""
    rows = select(cases.c.strategy, cases.c.domain, cases.c.concern, cases.c.success)
    rows = rows.where(_current(simulated), cases.c.method == method)
    cell = (rows if last is None else rows.order_by(cases.c.id.desc()).limit(last)).subquery().c
    query = select(*cell, func.count()).group_by(*cell)
    return {(row[0], row[1], row[2], row[3]): row[4] for row in connection.execute(query)}


def successes(
    connection: Connection, simulated: bool, method: str, strategy: str, domains: Sequence[str], last: int
) -> list[Case]:
    query = select(cases).where(_current(simulated), cases.c.method == method, cases.c.strategy == strategy)
    query = query.where(cases.c.success, _SUMMARISED, cases.c.domain.in_(domains))
    rows = connection.execute(query.order_by(cases.c.id.desc()).limit(last))
    return [Case(**row) for row in rows.mappings()][::-1]


def is_frozen(connection: Connection, simulated: bool) -> bool:
    return bool(connection.scalar(select(learning.c.frozen).where(learning.c.simulated == simulated)))


def set_frozen(connection: Connection, simulated: bool, frozen: bool) -> None:
    insert = upsert(connection, learning).values(simulated=simulated, frozen=frozen)
    connection.execute(insert.on_conflict_do_update(index_elements=["simulated"], set_={"frozen": frozen}))


def roll_back(connection: Connection, simulated: bool, moment: datetime) -> None:
    """Make the cases what they were at `moment`. This is a change like any other, so it can be undone."""
    was_current = (cases.c.added_at <= moment) & (cases.c.removed_at > moment)
    restored = (
        connection.execute(select(cases).where(cases.c.simulated == simulated, was_current)).mappings().all()
    )
    since = _current(simulated) & (cases.c.added_at > moment)
    today = now()
    connection.execute(update(cases).where(since).values(removed_at=today))
    if restored:
        copies = [{**row, "added_at": today, "removed_at": None} for row in restored]
        connection.execute(cases.insert(), [{key: row[key] for key in row if key != "id"} for row in copies])


def add_missing(connection: Connection, simulated: bool, given: Sequence[Case]) -> int:
    """Add the cases that are not here yet, so that importing a file twice counts it once."""
    missing = list((Counter(given) - Counter(read(connection, simulated))).elements())
    add(connection, simulated, missing)
    return len(missing)
