"""Finding the conversation of a client that sends its whole history and no id, as OpenAI's clients do."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Column, Connection, String, Table, select, update

from suasion.state import Restraint
from suasion.store import conversations, turns
from suasion.store.conversations import Conversation, conversation_key
from suasion.store.database import upsert
from suasion.store.schema import metadata
from suasion.text import one_line

_MOST_CANDIDATES = 20

# Two people can have the same history, and one person can go back and branch. So each row is used once:
# whoever comes second gets a conversation of their own, and never sees what the first went on to say.
threads = Table(
    "threads",
    metadata,
    Column("digest", String, primary_key=True),
    conversation_key(primary_key=True, index=True),
    Column("used_by", String),
)


@dataclass(frozen=True)
class Trace:
    """What is known of a history."""

    conversation_id: str | None = None
    """The conversation that it continues."""
    visitor: str | None = None
    """Otherwise, the one anonymous person who can have it."""
    restraints: frozenset[Restraint] = frozenset()
    """What binds everyone who can have it."""


def remember(connection: Connection, digests: Sequence[str], id: str) -> None:
    rows = [{"digest": digest, "conversation_id": id} for digest in digests]
    connection.execute(upsert(connection, threads).on_conflict_do_nothing(), rows)


def trace(
    connection: Connection,
    whole: str,
    last: str,
    exchanges: Sequence[tuple[str | None, str]],
    request: str,
    named: bool,
) -> Trace:
    """Follow a history by its `whole` digest or, if it was trimmed or repeated, by that of its `last` reply.

    Two anonymous people may have been given the same last reply, and then neither is taken for the other.
    """
    if id := _take(connection, whole, request):
        return Trace(id)
    found = _given(connection, whole) or _given(connection, last)
    one_person = named or len({one.visitor or one.id for one in found}) == 1
    for conversation in found if one_person else ():
        if _ends_with(connection, conversation.id, exchanges, request):
            return Trace(conversation.id)
    binding = [frozenset(conversations.standing(connection, one).restraints) for one in found]
    visitor = found[0].visitor if found and one_person else None
    return Trace(
        None, visitor, frozenset.intersection(*binding) if binding and not one_person else frozenset()
    )


def _given(connection: Connection, digest: str) -> list[Conversation]:
    table = conversations.conversations
    query = select(table).join(threads).where(threads.c.digest == digest)
    rows = connection.execute(query.order_by(table.c.updated_at.desc()).limit(_MOST_CANDIDATES))
    return [Conversation(**row) for row in rows.mappings()]


def _ends_with(
    connection: Connection, id: str, exchanges: Sequence[tuple[str | None, str]], request: str
) -> bool:
    """A client may trim a history between a message and its reply."""
    stored = [turn for turn in turns.read(connection, id, len(exchanges) + 1) if turn.key != request]
    return len(stored) >= len(exchanges) and all(
        one_line(reply) == one_line(turn.shown)
        and (said is None or one_line(said) == one_line(turn.message or ""))
        for (said, reply), turn in zip(exchanges, stored[-len(exchanges) :], strict=True)
    )


def _take(connection: Connection, digest: str, request: str) -> str | None:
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
