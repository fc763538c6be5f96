"""Finding the conversation of a client that sends its whole history and no id, as OpenAI's clients do."""

from sqlalchemy import Column, Connection, String, Table, select, update

from suasion.store.conversations import conversation_key
from suasion.store.database import upsert
from suasion.store.schema import metadata

# Two people can have the same history, and one person can go back and branch. So each row is used once:
# whoever comes second gets a conversation of their own, and never sees what the first went on to say.
threads = Table(
    "threads",
    metadata,
    Column("digest", String, primary_key=True),
    conversation_key(primary_key=True, index=True),
    Column("used_by", String),
)


def remember(connection: Connection, digest: str, id: str) -> None:
    connection.execute(
        upsert(connection, threads).on_conflict_do_nothing(), {"digest": digest, "conversation_id": id}
    )


def take(connection: Connection, digest: str, request: str) -> str | None:
    """A conversation that has exactly this history so far, or the one that this request took before."""
    rows = connection.execute(
        select(threads)
        .where(threads.c.digest == digest, threads.c.used_by.is_(None) | (threads.c.used_by == request))
        .order_by(threads.c.used_by.is_(None), threads.c.conversation_id)
        .limit(1)
        .with_for_update()
    )
    if (row := rows.first()) is None:
        return None
    this = (threads.c.digest == digest) & (threads.c.conversation_id == row.conversation_id)
    connection.execute(update(threads).where(this), {"used_by": request})
    return str(row.conversation_id)
