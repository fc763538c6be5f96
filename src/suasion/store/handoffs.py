"""The queue of people who wait for a team member, and who is on duty."""

from datetime import datetime
from typing import Any

from sqlalchemy import Column, Connection, String, Table, Text, select, update

from suasion.dialogue import Record
from suasion.errors import ConflictError
from suasion.store import conversations, events
from suasion.store.conversations import Conversation, Mode, conversation_key
from suasion.store.database import upsert
from suasion.store.schema import Moment, metadata, now

SIGNALS = ("human", "hardship", "minor", "crisis")
"""Those that call for a team member, the gravest last."""

handoffs = Table(
    "handoffs",
    metadata,
    conversation_key(primary_key=True),
    Column("reason", String, nullable=False),
    Column("mode_before", String, nullable=False),
    Column("contact", Text),
    Column("taken_by", String),
    Column("requested_at", Moment, nullable=False),
    Column("closed_at", Moment, index=True),
)

duty = Table(
    "duty", metadata, Column("name", String, primary_key=True), Column("until", Moment, nullable=False)
)


class Handoff(Record):
    conversation_id: str
    reason: str
    """The gate's signal, such as "human" or "hardship", or "takeover" if the team stepped in unasked."""
    mode_before: Mode
    contact: str | None = None
    taken_by: str | None = None
    requested_at: datetime
    closed_at: datetime | None = None


def get(connection: Connection, id: str) -> Handoff | None:
    """The conversation's hand-off, if one is open."""
    query = select(handoffs).where(handoffs.c.conversation_id == id, handoffs.c.closed_at.is_(None))
    row = connection.execute(query).mappings().first()
    return Handoff(**row) if row else None


def _change(connection: Connection, id: str, **values: Any) -> None:
    connection.execute(update(handoffs).where(handoffs.c.conversation_id == id), values)


def _gravity(reason: str) -> int:
    return SIGNALS.index(reason) if reason in SIGNALS else 0


def request(connection: Connection, conversation: Conversation, reason: str) -> Handoff:
    """Join the queue. Someone already in it keeps their place, and only a graver reason is reported.

    The caller holds the conversation's lock.
    """
    handoff = get(connection, conversation.id)
    if handoff is None:
        handoff = Handoff(
            conversation_id=conversation.id, reason=reason, mode_before=conversation.mode, requested_at=now()
        )
    elif _gravity(reason) > _gravity(handoff.reason):
        handoff = handoff.model_copy(update={"reason": reason})
    else:
        return handoff
    row = handoff.model_dump()
    insert = upsert(connection, handoffs).values(row)
    connection.execute(insert.on_conflict_do_update(index_elements=["conversation_id"], set_=row))
    if reason != "takeover":
        events.add(connection, conversation, "handoff.requested", reason=reason)
    return handoff


def leave_contact(connection: Connection, id: str, contact: str) -> None:
    conversation = conversations.lock_open(connection, id)
    handoff = get(connection, id)
    if handoff is None:
        raise ConflictError("this conversation is not waiting for a team member; ask for one first")
    if handoff.contact != contact:
        _change(connection, id, contact=contact)
        events.add(connection, conversation, "handoff.contact", reason=handoff.reason, contact=contact)


def take(connection: Connection, id: str, name: str) -> None:
    """The agent falls silent until the hand-off is closed."""
    conversation = conversations.lock_open(connection, id)
    handoff = request(connection, conversation, "takeover")
    if handoff.taken_by not in (None, name):
        raise ConflictError(f"{handoff.taken_by} has taken this conversation; close the hand-off first")
    _change(connection, id, taken_by=name)
    status = "handoff" if conversation.status == "continue" else conversation.status
    conversations.change(connection, id, mode="human", status=status)


def close(connection: Connection, id: str, resume: bool) -> None:
    """With `resume` the agent goes on, bound by all that the person said. Without, the conversation ends."""
    conversation = conversations.get(connection, id, lock=True)
    if handoff := get(connection, id):
        _change(connection, id, closed_at=now())
        state = conversation.state.but(closed=conversation.state.closed or not resume, question=None)
        changes = {"mode": handoff.mode_before, "status": state.status, "state": conversations.stored(state)}
        conversations.change(connection, id, **changes)


def queue(connection: Connection, limit: int = 200, offset: int = 0) -> list[Handoff]:
    """The open hand-offs of real conversations, the longest wait first."""
    query = select(handoffs).join(conversations.conversations)
    query = query.where(handoffs.c.closed_at.is_(None), ~conversations.conversations.c.simulated)
    rows = connection.execute(query.order_by(handoffs.c.requested_at).limit(limit).offset(offset))
    return [Handoff(**row) for row in rows.mappings()]


def set_duty(connection: Connection, name: str, until: datetime) -> None:
    insert = upsert(connection, duty).values(name=name, until=until)
    connection.execute(insert.on_conflict_do_update(index_elements=["name"], set_={"until": until}))


def on_duty(connection: Connection) -> list[str]:
    return list(connection.scalars(select(duty.c.name).where(duty.c.until > now()).order_by(duty.c.name)))
