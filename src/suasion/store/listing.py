"""Finding conversations for the API."""

from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, select

from suasion.store import turns
from suasion.store.conversations import Conversation, conversations, get
from suasion.store.turns import Turn


class Words(NamedTuple):
    """A turn without its reasoning, which takes far longer to read."""

    message: str | None
    shown: str
    author: str
    received_at: datetime


def page(
    connection: Connection,
    campaign: str | None,
    customer_id: str | None,
    simulated: bool,
    limit: int,
    offset: int,
) -> list[Conversation]:
    given = {"campaign": campaign, "customer_id": customer_id, "simulated": simulated}
    query = select(conversations).filter_by(**{name: one for name, one in given.items() if one is not None})
    query = query.order_by(conversations.c.started_at.desc(), conversations.c.id).limit(limit).offset(offset)
    return [Conversation(**row) for row in connection.execute(query).mappings()]


def transcripts(
    connection: Connection, campaign: str | None, after: str, limit: int
) -> list[tuple[Conversation, list[Words]]]:
    """Real conversations in the order of their ids, which new ones cannot disturb."""
    query = select(conversations).where(~conversations.c.simulated, conversations.c.id > after)
    if campaign is not None:
        query = query.where(conversations.c.campaign == campaign)
    rows = connection.execute(query.order_by(conversations.c.id).limit(limit)).mappings().all()
    c, words = turns.turns.c, defaultdict(list)
    said = select(c.conversation_id, *c[Words._fields]).order_by(c.conversation_id, c.number)
    for id, *turn in connection.execute(said.where(c.conversation_id.in_([row["id"] for row in rows]))):
        words[id].append(Words(*turn))
    return [(Conversation(**row), words[row["id"]]) for row in rows]


def with_last_turn(connection: Connection, id: str) -> tuple[Conversation, Turn | None]:
    return get(connection, id), next(iter(turns.read(connection, id, 1)), None)
