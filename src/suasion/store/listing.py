"""Finding conversations for the API."""

from sqlalchemy import Connection, select

from suasion.store import turns
from suasion.store.conversations import Conversation, conversations, get
from suasion.store.turns import Turn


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
) -> list[tuple[Conversation, list[Turn]]]:
    """Real conversations in the order of their ids, which new ones cannot disturb."""
    query = select(conversations).where(~conversations.c.simulated, conversations.c.id > after)
    if campaign is not None:
        query = query.where(conversations.c.campaign == campaign)
    rows = connection.execute(query.order_by(conversations.c.id).limit(limit)).mappings().all()
    return [(Conversation(**row), turns.read(connection, row["id"])) for row in rows]


def with_last_turn(connection: Connection, id: str) -> tuple[Conversation, Turn | None]:
    return get(connection, id), next(iter(turns.read(connection, id, 1)), None)
