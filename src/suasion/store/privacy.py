"""Exporting, erasing and expiring what is known about a customer.

Any table with a `customer_id` or a `conversation_id` column is covered, so a new table cannot be forgotten.
"""

import pkgutil
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, delete, or_, select, update

from suasion.store.cases import cases
from suasion.store.conversations import conversations
from suasion.store.events import events
from suasion.store.handoffs import handoffs
from suasion.store.keys import keys
from suasion.store.schema import metadata, now
from suasion.store.threads import threads
from suasion.store.turns import calls, turns

_SECRET = ("hash", "lease")
_REPLY_COUNTS = ("action", "offer", "strategy", "usage", "signal", "fallback")
_MIND_LABELS = ("intention", "emotion", "concern", "stage", "confidence")


@cache
def _tables() -> list[Table]:
    """Those that others point to come first."""
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        import_module(f"{__package__}.{module.name}")
    return metadata.sorted_tables


def _theirs(
    connection: Connection, customer_id: str | None, id: str | None
) -> Iterator[tuple[Table, ColumnElement[bool]]]:
    """Each table's rows about one customer, or else about one conversation."""
    whose = conversations.c.id == id if customer_id is None else conversations.c.customer_id == customer_id
    ids = list(connection.scalars(select(conversations.c.id).where(whose).order_by("id").with_for_update()))
    for table in _tables():
        tests = [whose] if table is conversations else []
        if "conversation_id" in table.c:
            tests.append(table.c.conversation_id.in_([id] if id else ids))
        if "customer_id" in table.c and customer_id is not None:
            tests.append(table.c.customer_id == customer_id)
        if tests:
            yield table, or_(*tests)


def export(
    connection: Connection, customer_id: str | None, id: str | None
) -> dict[str, list[dict[str, Any]]]:
    """The rows of every table that has any."""
    found = {}
    for table, theirs in _theirs(connection, customer_id, id):
        query = select(*(column for column in table.c if column.name not in _SECRET))
        if rows := connection.execute(query.where(theirs).order_by(*table.primary_key)).mappings().all():
            found[table.name] = [dict(row) for row in rows]
    return found


def erase(connection: Connection, customer_id: str | None, id: str | None) -> dict[str, int]:
    """Returns how many rows each table lost."""
    places = reversed(list(_theirs(connection, customer_id, id)))
    counts = {
        table.name: connection.execute(delete(table).where(theirs)).rowcount for table, theirs in places
    }
    return {name: count for name, count in counts.items() if count}


def _without_words(reply: dict[str, Any]) -> dict[str, Any]:
    mind = {name: label for name, label in (reply.get("mind") or {}).items() if name in _MIND_LABELS}
    reasons = [{"kind": reason["kind"], "text": ""} for reason in reply.get("reasons", ())]
    counts = {name: value for name, value in reply.items() if name in _REPLY_COUNTS}
    return {"text": "", "mind": mind or None, "reasons": reasons, **counts}


def expire(connection: Connection, campaign: str, before: datetime, limit: int = 50) -> int:
    """Remove the words and facts of some conversations that have been idle since `before`.

    Ids, the state, labels, costs and outcomes stay: experiments, offers' limits and learning count them.
    """
    idle = select(conversations.c.id).where(
        conversations.c.campaign == campaign,
        conversations.c.started_at < before,
        conversations.c.updated_at < before,
        conversations.c.expired_at.is_(None),
    )
    ids = connection.scalars(idle.limit(limit).with_for_update(skip_locked=True)).all()
    if not ids:
        return 0

    def change(table: Table, *tests: ColumnElement[bool], **values: Any) -> None:
        connection.execute(update(table).where(table.c.conversation_id.in_(ids), *tests), values)

    for turn in connection.execute(select(turns).where(turns.c.conversation_id.in_(ids))).all():
        this = (turns.c.conversation_id == turn.conversation_id) & (turns.c.number == turn.number)
        change(
            turns,
            this,
            message=turn.message and "",
            shown="",
            reply=turn.reply and _without_words(turn.reply),
        )
    for event in connection.execute(select(events).where(events.c.conversation_id.in_(ids))).all():
        if "contact" in event.data:
            change(events, events.c.id == event.id, data=event.data | {"contact": None})
    change(calls, calls.c.error.is_not(None), error="expired")
    change(cases, summary="")
    change(handoffs, contact=None)
    change(handoffs, handoffs.c.closed_at.is_(None), closed_at=now())
    for table in (keys, threads):  # A thread's digest would confirm a guess at the words.
        connection.execute(delete(table).where(table.c.conversation_id.in_(ids)))
    emptied: dict[str, Any] = {"customer": {}, "memory": {}, "expired_at": now()}
    connection.execute(update(conversations).where(conversations.c.id.in_(ids)), emptied)
    return len(ids)
