"""What replicas agree on: each campaign's version and pause switch, and the day's spending."""

from sqlalchemy import BigInteger, Column, Connection, Float, String, Table, delete, select

from suasion.campaign import Campaign
from suasion.errors import NotFoundError
from suasion.store import conversations
from suasion.store.database import upsert
from suasion.store.documents import campaign_shelves
from suasion.store.schema import metadata, now

served = Table(
    "served",
    metadata,
    Column("campaign", String, primary_key=True),
    Column("version", String, nullable=False),
)
pauses = Table("pauses", metadata, Column("campaign", String, primary_key=True))

# Kept apart from the calls, so that reading it is cheap and erasing a customer refunds nothing.
spending = Table(
    "spending",
    metadata,
    Column("day", String, primary_key=True),
    Column("dollars", Float, nullable=False),
    Column("unpriced_tokens", BigInteger, nullable=False),
)


def set_served(connection: Connection, campaign: Campaign) -> None:
    insert = upsert(connection, served).values(campaign=campaign.name, version=campaign.version)
    connection.execute(
        insert.on_conflict_do_update(index_elements=["campaign"], set_={"version": campaign.version})
    )


def served_version(connection: Connection, name: str) -> str | None:
    version: str | None = connection.scalar(select(served.c.version).where(served.c.campaign == name))
    return version


def campaign_to_serve(connection: Connection, name: str) -> Campaign:
    """The version last served or published from a folder: a draft tried in `chat` never goes live."""
    stored = conversations.campaigns.c
    published = select(stored.version).join(
        campaign_shelves, campaign_shelves.c.campaign_version == stored.version
    )
    latest = published.where(stored.name == name).order_by(stored.loaded_at.desc()).limit(1)
    if not (version := served_version(connection, name) or connection.scalar(latest)):
        raise NotFoundError(f"no campaign '{name}' has been served from this database")
    return conversations.load_campaign(connection, version)


def set_paused(connection: Connection, campaign: str, paused: bool) -> None:
    if paused:
        connection.execute(upsert(connection, pauses).on_conflict_do_nothing(), {"campaign": campaign})
    else:
        connection.execute(delete(pauses).where(pauses.c.campaign == campaign))


def paused(connection: Connection) -> set[str]:
    return set(connection.scalars(select(pauses.c.campaign)))


def spend(connection: Connection, dollars: float, unpriced_tokens: int) -> tuple[float, int]:
    """Add to the spending of today, in UTC, and return its totals."""
    day = now().date().isoformat()
    if dollars or unpriced_tokens:
        insert = upsert(connection, spending).values(
            day=day, dollars=dollars, unpriced_tokens=unpriced_tokens
        )
        sums = {name: spending.c[name] + insert.excluded[name] for name in ("dollars", "unpriced_tokens")}
        connection.execute(insert.on_conflict_do_update(index_elements=["day"], set_=sums))
    row = connection.execute(select(spending).where(spending.c.day == day)).first()
    return (row.dollars, row.unpriced_tokens) if row else (0.0, 0)
