"""The outbox. An event is written in the transaction that causes it, and stays until it is delivered."""

import uuid
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import JSON, Column, Connection, Integer, String, Table, select, update

from suasion.dialogue import Record
from suasion.errors import NotFoundError
from suasion.store.conversations import Conversation, conversation_key
from suasion.store.schema import Moment, metadata, now

EventType = Literal["offer.accepted", "offer.withdrawn", "handoff.requested", "handoff.contact"]

events = Table(
    "events",
    metadata,
    Column("id", String, primary_key=True),
    conversation_key(nullable=False, index=True),
    Column("type", String, nullable=False),
    Column("data", JSON, nullable=False),
    Column("created_at", Moment, nullable=False, index=True),
    Column("attempts", Integer, nullable=False),
    Column("due_at", Moment, index=True),
    Column("delivered_at", Moment),
    Column("error", String),
)


ABOUT_OFFERS = events.c.type.in_(["offer.accepted", "offer.withdrawn"])


class Event(Record):
    id: str
    type: EventType
    data: dict[str, Any]
    created_at: datetime
    attempts: int = 0
    due_at: datetime | None
    """When it may next be sent. None once it is delivered or given up."""
    delivered_at: datetime | None = None
    error: str | None = None


def add(connection: Connection, conversation: Conversation, type: EventType, **data: Any) -> None:
    if conversation.simulated:
        return
    about = {
        "conversation_id": conversation.id,
        "campaign": conversation.campaign,
        "customer_id": conversation.customer_id,
    }
    event = Event(id=f"evt_{uuid.uuid4().hex}", type=type, data=about | data, created_at=now(), due_at=now())
    connection.execute(events.insert(), {"conversation_id": conversation.id, **event.model_dump()})


def claim(connection: Connection, limit: int, lease: timedelta) -> list[Event]:
    """Take the due events. Nobody else gets them until `lease` is over, as it will be if the taker dies."""
    due = select(events.c.id).where(events.c.due_at <= now()).order_by(events.c.due_at).limit(limit)
    ids = connection.scalars(due.with_for_update(skip_locked=True)).all()
    if not ids:
        return []
    taken = update(events).where(events.c.id.in_(ids)).returning(events)
    rows = connection.execute(taken.values(due_at=now() + lease, attempts=events.c.attempts + 1))
    return [Event(**row) for row in rows.mappings()]


def delivered(connection: Connection, event: Event) -> None:
    done = {"delivered_at": now(), "due_at": None, "error": None}
    connection.execute(update(events).where(events.c.id == event.id), done)


def failed(connection: Connection, event: Event, error: str, due_at: datetime | None) -> None:
    mine = (events.c.id == event.id) & (events.c.attempts == event.attempts)
    connection.execute(update(events).where(mine), {"error": error, "due_at": due_at})


def send_again(connection: Connection, id: str) -> Event:
    """An event that is still being tried is left as it is, so that it never has two senders."""
    idle = (events.c.id == id) & events.c.due_at.is_(None)
    connection.execute(update(events).where(idle), {"due_at": now(), "attempts": 0, "delivered_at": None})
    row = connection.execute(select(events).where(events.c.id == id)).mappings().first()
    if row is None:
        raise NotFoundError(f"there is no event '{id}'")
    return Event(**row)


def latest(connection: Connection, limit: int, offset: int, undelivered: bool) -> list[Event]:
    query = select(events).order_by(events.c.created_at.desc()).limit(limit).offset(offset)
    if undelivered:
        query = query.where(events.c.delivered_at.is_(None))
    return [Event(**row) for row in connection.execute(query).mappings()]
