"""What people said before a migration still binds the agent after it. The people are fictional."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine

from suasion import Campaign
from suasion.store import Store, events
from suasion.store.database import database_url
from suasion.store.migrate import MIGRATIONS
from suasion.store.schema import now
from tests.agents import PRO, agent_for, obliging

THEN = "25% off the Pro plan for the next 6 months."
OFFERED = {"text": THEN, "offer": "loyalty"}
PEOPLE = {
    "stopped": ("stop", [{"text": "Goodbye.", "signal": "stop", "action": "stop"}]),
    "in crisis": ("continue", [{"text": "Please call.", "signal": "crisis", "action": "handoff"}]),
    "accepted": ("accepted", [OFFERED, OFFERED | {"signal": "accept", "action": "accepted"}]),
    "accepted long ago": ("accepted", []),
    "offered": ("continue", [OFFERED]),
    "undecided": ("continue", [{"text": "What would help?"}]),
}


@pytest.fixture
def migrated(any_db):
    """A database of format 0001 with a conversation for each of those people, opened by this release."""
    engine, tables, at = create_engine(database_url(any_db)), MetaData(), now() - timedelta(days=1)
    at = at.replace(tzinfo=None)
    body = Campaign.load("renewal").model_dump(mode="json", exclude_defaults=True)
    body["offers"][0]["text"] = THEN
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, "0001")
        tables.reflect(connection)

        def insert(table, **row):
            connection.execute(tables.tables[table].insert(), row)

        insert("campaigns", version="v", name="renewal", body=body, loaded_at=at)
        alike = {"campaign": "renewal", "campaign_version": "v", "method": "plain", "model": "scripted"}
        alike |= {"simulated": False, "customer": PRO, "language": "en", "seed": 1, "mode": "agent"}
        alike |= {"memory": {}, "variant": {}, "started_at": at, "updated_at": at}
        for name, (status, replies) in PEOPLE.items():
            own = {"status": status, "turns": len(replies), "offers": ["loyalty"] * (OFFERED in replies)}
            insert("conversations", id=name, customer_id=name, **own, **alike)
            for number, reply in enumerate(replies):
                turn = {"number": number, "key": str(number), "shown": reply["text"], "reply": reply}
                insert("turns", conversation_id=name, message="Hm.", author="agent", received_at=at, **turn)
    engine.dispose()
    with closing(Store(any_db)) as store:
        yield store


async def test_what_they_said_holds_in_their_next_conversation(migrated):
    async with agent_for(migrated, obliging()) as agent:
        chats = [await agent.start(PRO, customer_id=name, opening=False) for name in PEOPLE]
        actions = [(await chat.send("Too expensive.")).action for chat in chats]
    assert actions == ["stop", "stop", "accepted", "accepted", "continue", "continue"]


@pytest.mark.parametrize(("name", "signal"), [("offered", "accept"), ("accepted", None)])
async def test_an_offer_holds_on_the_terms_shown_and_is_redeemed_once(migrated, name, signal):
    async with agent_for(migrated, obliging()) as agent:
        reply = await (await agent.start(PRO, customer_id=name, opening=False)).accept("loyalty")
    assert (reply.action, reply.signal) == ("accepted", signal) and THEN in reply.text


def test_new_databases_can_be_opened_at_once(tmp_path):
    with ThreadPoolExecutor() as pool:
        for store in pool.map(Store, [tmp_path / f"{number}.db" for number in range(4)]):
            with closing(store):
                assert store.run_sync(events.latest, 1, 0, False) == []
