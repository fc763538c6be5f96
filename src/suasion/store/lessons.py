"""Recording outcomes, once for each request, and the lessons that wait until a method has learned them."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Integer, Row, String, Table, delete, exists, select, update

from suasion.campaign import Campaign
from suasion.errors import ConflictError
from suasion.store import conversations
from suasion.store.conversations import Conversation, Outcome, conversation_key, outcomes
from suasion.store.database import upsert
from suasion.store.schema import Moment, metadata, now

# Without these, an old request that arrived again after a reversal would undo the reversal.
receipts = Table(
    "outcome_receipts",
    metadata,
    Column("key", String, primary_key=True),
    conversation_key(nullable=False, index=True),
    Column("digest", String, nullable=False),
)

# Conversations whose outcome has changed since their method last learned from them.
lessons = Table(
    "lessons",
    metadata,
    conversation_key(primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("due_at", Moment, nullable=False, index=True),
)

_TRIES = 8
_LEASE = timedelta(minutes=5)
# A transcript that expires teaches nothing, so its lesson cannot wait for the window.
_BEFORE_EXPIRY = timedelta(hours=1)


class Receipt(NamedTuple):
    key: str
    digest: str
    """Of the request's body."""


class Lesson(NamedTuple):
    conversation: Conversation
    success: bool
    revision: int


def answered(connection: Connection, receipt: Receipt | None) -> str | None:
    """The conversation for which this request has been done already."""
    row = (
        connection.execute(select(receipts).where(receipts.c.key == receipt.key)).first() if receipt else None
    )
    if row and receipt and row.digest != receipt.digest:
        raise ConflictError("this key was already used for another outcome; give each outcome its own")
    return row.conversation_id if row else None


def record(
    connection: Connection,
    id: str,
    success: bool,
    value: float | None,
    at: datetime | None = None,
    receipt: Receipt | None = None,
) -> Outcome:
    """Returns the conversation's outcome as it now stands."""
    conversation = conversations.get(connection, id, lock=True)
    before = conversations.outcome(connection, id)
    if not answered(connection, receipt):
        if receipt:
            connection.execute(receipts.insert(), {"conversation_id": id, **receipt._asdict()})
        turned = before is None or before.success != success
        # Billing systems deliver out of order, and a payment must not undo its own refund.
        if before and turned and at and before.happened_at and at < before.happened_at:
            return before
        conversations.add_outcome(connection, id, success, value, at)
        if conversation.turns and turned:
            _set(connection, id)
    outcome = conversations.outcome(connection, id)
    assert outcome is not None
    return outcome


def record_and_claim(connection: Connection, id: str, success: bool, value: float | None) -> Lesson | None:
    """For a caller that learns at once: the conversation's lesson, unless it has been learned."""
    record(connection, id, success, value)
    row = connection.execute(select(lessons).where(lessons.c.conversation_id == id).with_for_update()).first()
    return _lease(connection, row) if row else None


def _set(connection: Connection, id: str) -> None:
    insert = upsert(connection, lessons).values(conversation_id=id, revision=0, attempts=0, due_at=now())
    again = {"revision": lessons.c.revision + 1, "attempts": 0}
    connection.execute(insert.on_conflict_do_update(index_elements=["conversation_id"], set_=again))


def lapse(connection: Connection, campaign: Campaign, limit: int = 200) -> int:
    """Close some conversations' windows, and set a lesson for the real ones that had no outcome.

    Billing systems report only sales, and a method that saw only those would think that everything works.
    Returns how many were closed.
    """
    table, c = conversations.conversations, conversations.conversations.c
    latest = now() - timedelta(campaign.attribution_days)
    closed = c.started_at < latest
    if campaign.retention_days:
        idle = now() - timedelta(campaign.retention_days) + _BEFORE_EXPIRY
        closed = (closed | (c.updated_at < idle)) & (c.started_at < max(latest, idle))
    reported = exists().where(outcomes.c.conversation_id == c.id)
    silent = ~c.simulated & (c.turns > 0) & c.expired_at.is_(None) & ~reported
    due = select(c.id, silent).where(c.campaign == campaign.name, c.window_closed_at.is_(None), closed)
    rows = connection.execute(due.limit(limit).with_for_update(skip_locked=True)).all()
    if rows:
        connection.execute(update(table).where(c.id.in_([id for id, _ in rows])), {"window_closed_at": now()})
    for id, is_silent in rows:
        if is_silent:
            _set(connection, id)
    return len(rows)


def claim(connection: Connection, campaigns: list[str], /, **alike: object) -> Lesson | None:
    """The next lesson that is due, of the conversations whose columns hold the values in `alike`."""
    c = conversations.conversations.c
    # For a join, SQLite would go through all the campaigns' conversations, every second.
    campaign = select(c.campaign).where(c.id == lessons.c.conversation_id).filter_by(**alike)
    due = select(lessons).where(lessons.c.due_at <= now(), campaign.scalar_subquery().in_(campaigns))
    due = due.order_by(lessons.c.due_at).limit(1).with_for_update(skip_locked=True, of=lessons)
    row = connection.execute(due).first()
    return _lease(connection, row) if row else None


def _lease(connection: Connection, row: "Row[*tuple[Any, ...]]") -> Lesson:
    """If the lesson is not finished it comes back, later each time, until its tries run out."""
    mine = lessons.c.conversation_id == row.conversation_id
    if row.attempts + 1 >= _TRIES:
        connection.execute(delete(lessons).where(mine))
    else:
        later = {"due_at": now() + _LEASE * 2**row.attempts, "attempts": row.attempts + 1}
        connection.execute(update(lessons).where(mine), later)
    outcome = conversations.outcome(connection, row.conversation_id)
    success = outcome is not None and outcome.success
    return Lesson(conversations.get(connection, row.conversation_id), success, row.revision)


def finish(connection: Connection, lesson: Lesson) -> None:
    """If the outcome changed meanwhile, the lesson is due again."""
    mine = lessons.c.conversation_id == lesson.conversation.id
    connection.execute(delete(lessons).where(mine, lessons.c.revision == lesson.revision))
    connection.execute(update(lessons).where(mine), {"due_at": now()})
    outcome = conversations.outcome(connection, lesson.conversation.id)
    if outcome and outcome.success != lesson.success:  # The newer lesson may have been finished first.
        _set(connection, lesson.conversation.id)
