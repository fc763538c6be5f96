"""Each conversation's state, made from what its turns, its hand-off and its campaign already say."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_HOLDS_FOR = timedelta(days=7)
_RESTRAINTS = ("stop", "cancel", "crisis", "minor", "hardship")

conversations = sa.table(
    "conversations",
    *(
        sa.column(name)
        for name in ("id", "campaign", "campaign_version", "customer_id", "simulated", "status")
    ),
    *(sa.column(name, sa.JSON()) for name in ("offers", "variant", "state")),
    sa.column("updated_at", sa.DateTime()),
)
turns = sa.table("turns", sa.column("conversation_id"), sa.column("number"), sa.column("reply", sa.JSON()))
campaigns = sa.table("campaigns", sa.column("version"), sa.column("name"), sa.column("body", sa.JSON()))


def upgrade() -> None:
    op.add_column("conversations", sa.Column("visitor", sa.String(), nullable=True))
    op.add_column("conversations", sa.Column("state", sa.JSON(), nullable=False, server_default="{}"))
    op.create_index(op.f("ix_conversations_visitor"), "conversations", ["visitor"], unique=False)

    connection = op.get_bind()
    stored = connection.execute(sa.select(campaigns)).all()
    standings: dict[object, dict[str, Any]] = defaultdict(lambda: {"restraints": {}, "offers": {}})
    for row in connection.execute(sa.select(conversations).order_by(conversations.c.updated_at)).all():
        query = sa.select(turns.c.reply).where(turns.c.conversation_id == row.id).order_by(turns.c.number)
        replies = [reply for reply in connection.scalars(query) if reply]
        if row.status == "continue" and not row.offers and not any(one.get("signal") for one in replies):
            continue
        who = row.id if row.customer_id is None else (row.campaign, row.simulated, row.customer_id)
        # An offer may have been added while the conversation went on, so its own version is not enough.
        bodies = [one.body for one in stored if one.name == row.campaign]
        bodies += [one.body for one in stored if one.version == row.campaign_version]
        state = _state(row, replies, [*bodies, row.variant], standings[who])
        connection.execute(conversations.update().where(conversations.c.id == row.id).values(state=state))


def _written(moment: datetime) -> str:
    return moment.replace(tzinfo=UTC).isoformat()


def _state(
    row: Any, replies: list[dict[str, Any]], bodies: list[dict[str, Any]], standing: dict[str, Any]
) -> dict[str, Any]:
    """It changes `standing`, which the person's next conversation starts from."""
    at, offers = _written(row.updated_at), standing["offers"]
    for id in row.offers:
        times = offers.pop(id, {}).get("times", 0) + 1
        offers[id] = {"text": id, "until": _written(row.updated_at + _HOLDS_FOR), "times": times}
        for body in bodies:
            for offer in (one for one in body.get("offers") or () if one["id"] == id):
                worded = body.get("translations", {})
                translations = {language: texts[id] for language, texts in worded.items() if id in texts}
                offers[id] |= {
                    "text": offer["text"],
                    "cost": offer.get("cost", 0),
                    "translations": translations,
                }
    accepted = None
    for reply in replies:
        signal, action = reply.get("signal"), reply.get("action")
        if signal in _RESTRAINTS and action != "accepted":
            standing["restraints"][signal] = at
        if signal == "accept" and action == "accepted":
            accepted = accepted or {"offer": reply.get("offer"), "conversation": row.id, "at": at}
        elif signal == "cancel" or (signal == "stop" and action == "stop"):
            accepted = None
    if row.status == "accepted":  # Its turns may have expired.
        accepted = accepted or {"offer": None, "conversation": row.id, "at": at}
    if accepted:
        standing["accepted"] = accepted
        standing["redeemed"] = [*standing.get("redeemed", []), accepted["offer"]]
    for id in set(standing.get("redeemed", [])) & offers.keys():
        offers[id]["redeemed"] = True
    standing["revision"] = standing.get("revision", 0) + 1
    last = replies[-1] if replies else {}
    deciding = row.status == "continue" and last.get("signal") == "cancel"
    return {
        "standing": {key: value for key, value in standing.items() if key != "redeemed"},
        "on_table": [last["offer"]] if last.get("offer") in offers and row.status == "continue" else [],
        "deciding": deciding,
        "closed": row.status == "stop",
        "told_way": any(reply.get("signal") == "cancel" for reply in replies),
    }
