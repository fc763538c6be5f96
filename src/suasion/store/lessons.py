"""Outcomes as the server records them: once for each request, with the learning left for later."""

from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import Column, Connection, Integer, String, Table, delete, select, update

from suasion.errors import ConflictError
from suasion.store import conversations
from suasion.store.conversations import Conversation, Outcome, conversation_key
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
    connection: Connection, id: str, success: bool, value: float | None, receipt: Receipt | None = None
) -> Outcome:
    """Returns the conversation's outcome as it now stands."""
    conversation = conversations.get(connection, id, lock=True)
    before = conversations.outcome(connection, id)
    if not answered(connection, receipt):
        if receipt:
            connection.execute(receipts.insert(), {"conversation_id": id, **receipt._asdict()})
        conversations.add_outcome(connection, id, success, value)
        if conversation.turns and (before is None or before.success != success):
            insert = upsert(connection, lessons).values(
                conversation_id=id, revision=0, attempts=0, due_at=now()
            )
            again = {"revision": lessons.c.revision + 1, "attempts": 0}
            connection.execute(insert.on_conflict_do_update(index_elements=["conversation_id"], set_=again))
    outcome = conversations.outcome(connection, id)
    assert outcome is not None
    return outcome


def claim(connection: Connection, campaigns: list[str], lease: timedelta) -> Lesson | None:
    """The next lesson. If it is not finished it comes back, later each time, until its tries run out."""
    table = conversations.conversations
    due = select(lessons).join(table).where(lessons.c.due_at <= now(), table.c.campaign.in_(campaigns))
    due = due.order_by(lessons.c.due_at).limit(1).with_for_update(skip_locked=True, of=lessons)
    if (row := connection.execute(due).first()) is None:
        return None
    mine = lessons.c.conversation_id == row.conversation_id
    if row.attempts + 1 >= _TRIES:
        connection.execute(delete(lessons).where(mine))
    else:
        later = {"due_at": now() + lease * 2**row.attempts, "attempts": row.attempts + 1}
        connection.execute(update(lessons).where(mine), later)
    outcome = conversations.outcome(connection, row.conversation_id)
    assert outcome is not None
    return Lesson(conversations.get(connection, row.conversation_id), outcome.success, row.revision)


def finish(connection: Connection, lesson: Lesson) -> None:
    """If the outcome changed meanwhile, the lesson is due again."""
    mine = lessons.c.conversation_id == lesson.conversation.id
    connection.execute(delete(lessons).where(mine, lessons.c.revision == lesson.revision))
    connection.execute(update(lessons).where(mine), {"due_at": now()})
