"""Conversations, the campaign versions that they ran on, and their outcomes."""

from datetime import datetime
from typing import Any, Literal

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Connection,
    Float,
    ForeignKey,
    Index,
    Integer,
    Result,
    String,
    Table,
    bindparam,
    func,
    select,
    text,
    update,
)

from suasion.campaign import Campaign
from suasion.dialogue import Action, Record
from suasion.errors import ConflictError, InputError, NotFoundError
from suasion.language.packs import Language
from suasion.offers import Fact
from suasion.state import Standing, State
from suasion.store.database import upsert
from suasion.store.schema import Moment, metadata, now, partial_index

# Who answers the person: the agent, a team member with the agent's drafts, or a team member alone.
Mode = Literal["agent", "suggest", "human"]

campaigns = Table(
    "campaigns",
    metadata,
    Column("version", String, primary_key=True),
    Column("name", String, nullable=False, index=True),
    Column("body", JSON, nullable=False),
    Column("loaded_at", Moment, nullable=False),
)

conversations = Table(
    "conversations",
    metadata,
    Column("id", String, primary_key=True),
    Column("campaign", String, nullable=False),
    Column("campaign_version", ForeignKey(campaigns.c.version), nullable=False),
    Column("method", String, nullable=False),
    Column("model", String, nullable=False),
    Column("simulated", Boolean, nullable=False),
    Column("customer_id", String),
    Column("customer", JSON, nullable=False),
    Column("language", String, nullable=False),
    Column("seed", Integer, nullable=False),
    Column("mode", String, nullable=False),
    Column("status", String, nullable=False),
    Column("turns", Integer, nullable=False),
    Column("memory", JSON, nullable=False),
    Column("offers", JSON, nullable=False),
    Column("variant", JSON, nullable=False),
    Column("expired_at", Moment),
    Column("visitor", String),
    Column("state", JSON, nullable=False, server_default="{}"),
    Column("window_closed_at", Moment),
    Column("started_at", Moment, nullable=False, index=True),
    Column("updated_at", Moment, nullable=False),
    Index(None, "campaign", "started_at"),
    Index(None, "customer_id", "campaign", "started_at"),
    Index(None, "visitor"),
    # So that upkeep never reads again the conversations that it has dealt with.
    partial_index("ix_conversations_unexpired", "campaign", "started_at", where=text("expired_at IS NULL")),
    partial_index(
        "ix_conversations_open_window", "campaign", "started_at", where=text("window_closed_at IS NULL")
    ),
)


def conversation_key(**options: Any) -> Column[str]:
    """The column that ties a row to its conversation, so that erasing one erases the other."""
    return Column("conversation_id", ForeignKey(conversations.c.id, ondelete="CASCADE"), **options)


# Rows are only added. A conversation's outcome is its latest, so a reversal keeps the history.
outcomes = Table(
    "outcomes",
    metadata,
    Column("id", Integer, primary_key=True),
    conversation_key(nullable=False, index=True),
    Column("success", Boolean, nullable=False),
    Column("value", Float),
    Column("happened_at", Moment),
    Column("recorded_at", Moment, nullable=False),
)


class Conversation(Record):
    id: str
    campaign: str
    campaign_version: str
    method: str
    model: str
    simulated: bool
    customer_id: str | None
    visitor: str | None = None
    """What tells an anonymous visitor from others, such as an id that their browser keeps."""
    customer: dict[str, Fact]
    language: Language
    seed: int
    mode: Mode = "agent"
    status: Action = "continue"
    state: State = State()
    turns: int = 0
    memory: dict[str, Any] = {}
    """What the method carries from turn to turn."""
    offers: list[str] = []
    """The ids of the offers made so far."""
    variant: dict[str, Any] = {}
    """How its agent differs from the campaign's own, as in an arm of an experiment."""
    expired_at: datetime | None = None
    """When its words were removed."""
    started_at: datetime
    updated_at: datetime


class Outcome(Record):
    success: bool
    value: float | None
    happened_at: datetime | None = None
    """If whoever recorded it said when."""
    recorded_at: datetime


# Every turn runs these, and building a statement takes as long as running it.
_THIS = conversations.c.id == bindparam("this")
_GET = select(conversations).where(_THIS)
_LOCK = _GET.with_for_update()
_CHANGE = update(conversations).where(_THIS)
_ALIKE = select(conversations.c.state).where(
    conversations.c.campaign == bindparam("campaign"), conversations.c.simulated == bindparam("simulated")
)
_STATES_BY = {
    name: _ALIKE.where(conversations.c[name] == bindparam("who")) for name in ("customer_id", "visitor")
}


def save_campaign(connection: Connection, campaign: Campaign) -> None:
    body = campaign.model_dump(mode="json")
    row = {"version": campaign.version, "name": campaign.name, "body": body, "loaded_at": now()}
    insert = upsert(connection, campaigns).values(row)
    connection.execute(insert.on_conflict_do_update(index_elements=["version"], set_={"loaded_at": now()}))


def load_campaign(connection: Connection, version_or_name: str) -> Campaign:
    """That version, or the version last loaded under that name."""
    named = (campaigns.c.version == version_or_name) | (campaigns.c.name == version_or_name)
    latest = select(campaigns).where(named).order_by(campaigns.c.loaded_at.desc()).limit(1)
    if (row := connection.execute(latest).first()) is None:
        raise NotFoundError(f"the database holds no campaign '{version_or_name}'")
    return Campaign.stored(row.body, row.version)


def create(connection: Connection, conversation: Conversation) -> Conversation:
    """Store it, unless its id is stored already. Returns what is stored."""
    row = conversation.model_dump() | {"state": stored(conversation.state)}
    connection.execute(upsert(connection, conversations).on_conflict_do_nothing(), row)
    return get(connection, conversation.id)


def get(connection: Connection, id: str, *, lock: bool = False) -> Conversation:
    """With `lock`, other writers of this conversation wait until the transaction ends."""
    return _found(connection.execute(_LOCK if lock else _GET, {"this": id}), id)


def check_open(conversation: Conversation) -> None:
    """Refuse new words where nobody may talk, or where they would never expire."""
    if conversation.expired_at:
        raise ConflictError("this conversation's transcript has expired; start a new one")
    if not conversation.variant.get("agent", True):
        raise ConflictError("an experiment holds this customer out, so there is no agent to talk with")


def lock_open(connection: Connection, id: str) -> Conversation:
    """The conversation, locked for adding words to it."""
    conversation = get(connection, id, lock=True)
    check_open(conversation)
    return conversation


def _found(rows: "Result[*tuple[Any, ...]]", id: str) -> Conversation:
    row = rows.mappings().first()
    if row is None:
        raise NotFoundError(f"there is no conversation '{id}'")
    return Conversation(**row)


def find(connection: Connection, prefix: str) -> Conversation:
    """The one conversation whose id starts so."""
    query = select(conversations.c.id).where(conversations.c.id.startswith(prefix, autoescape=True))
    ids = connection.scalars(query.order_by(conversations.c.id).limit(2)).all()
    if len(ids) > 1 and ids[0] != prefix:
        raise InputError(f"several conversations start with '{prefix}'; give more of the id")
    return get(connection, ids[0] if ids else prefix)


def change(connection: Connection, id: str, **values: Any) -> None:
    connection.execute(_CHANGE, {**values, "this": id, "updated_at": now()})


def latest(connection: Connection, limit: int, campaign: str | None = None) -> list[Conversation]:
    query = select(conversations).order_by(conversations.c.started_at.desc()).limit(limit)
    if campaign is not None:
        query = query.where(conversations.c.campaign == campaign)
    return [Conversation(**row) for row in connection.execute(query).mappings()]


def stored(state: State) -> dict[str, Any]:
    return state.model_dump(mode="json", exclude_defaults=True)


def _who(conversation: Conversation) -> tuple[str, str | None]:
    named = conversation.customer_id is not None
    return ("customer_id", conversation.customer_id) if named else ("visitor", conversation.visitor)


def lock_person(connection: Connection, conversation: Conversation) -> None:
    """Make their other conversations wait to change their standing. Take it before any other lock."""
    _, who = _who(conversation)
    if who is not None and connection.dialect.name == "postgresql":  # SQLite has one writer anyway.
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(who))))


def standing(connection: Connection, conversation: Conversation) -> Standing:
    """The person's, from whichever of their conversations changed it last."""
    column, who = _who(conversation)
    if who is None:
        return conversation.state.standing
    alike = {"who": who, "campaign": conversation.campaign, "simulated": conversation.simulated}
    found = [state.get("standing", {}) for state in connection.scalars(_STATES_BY[column], alike)]
    return Standing(**max(found, key=lambda one: one.get("revision", 0), default={}))


def add_outcome(
    connection: Connection, id: str, success: bool, value: float | None, at: datetime | None = None
) -> None:
    """Repeating the latest outcome changes nothing."""
    get(connection, id, lock=True)
    last = outcome(connection, id)
    if last is None or (last.success, last.value) != (success, value) or at not in (None, last.happened_at):
        row = {"success": success, "value": value, "happened_at": at, "recorded_at": now()}
        connection.execute(outcomes.insert(), {"conversation_id": id, **row})


def outcome(connection: Connection, id: str) -> Outcome | None:
    query = select(outcomes).where(outcomes.c.conversation_id == id).order_by(outcomes.c.id.desc()).limit(1)
    row = connection.execute(query).mappings().first()
    return Outcome(**row) if row else None
