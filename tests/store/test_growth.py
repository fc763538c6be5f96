"""What a turn or the upkeep asks must cost no more as conversations pile up. SQLite counts its steps."""

from contextlib import closing
from datetime import timedelta

import pytest

from suasion import Campaign
from suasion.store import Store, billing, cases, conversations, handoffs, lessons, listing, privacy
from suasion.store.schema import now
from tests.demo import Rows

CAMPAIGN = Campaign.load("renewal")
BRIEF = CAMPAIGN.model_copy(update={"retention_days": 7})
QUERIES = {
    "the next lesson": lambda c: lessons.claim(c, [CAMPAIGN.name]),
    "closing windows": lambda c: lessons.lapse(c, CAMPAIGN),
    "closing windows before expiry": lambda c: lessons.lapse(c, BRIEF),
    "expiring": lambda c: privacy.expire(c, CAMPAIGN.name, now()),
    "recent cases": lambda c: cases.count(c, False, "demo", 20),
    "past successes": lambda c: cases.successes(c, False, "demo", "empathise", ["Business", "Life"], 8),
    "the queue": handoffs.queue,
    "a customer's conversations": lambda c: listing.page(c, CAMPAIGN.name, "7", False, 10, 0),
    "a customer's offers": lambda c: conversations.standing(c, conversations.get(c, "demo000007")),
    "a customer's payment": lambda c: billing.apply(
        c, CAMPAIGN, [billing.Entry(1, "7", "paid", 9, None, None)]
    ),
    "the latest conversations": lambda c: listing.page(c, CAMPAIGN.name, None, False, 10, 0),
    "a customer's data": lambda c: privacy.export(c, "7", None),
}


def steps_among(size):
    rows, long_ago = Rows(CAMPAIGN), now() - timedelta(400)
    for number in range(size):
        done = {"expired_at": long_ago, "window_closed_at": long_ago}
        rows.conversation(long_ago + timedelta(seconds=number), customer_id=str(number), **done)
        rows.case("empathise", "price", True)

    def steps(connection, query):
        taken = []
        connection.connection.set_progress_handler(lambda: taken.append(1), 1)
        query(connection)
        return len(taken)

    with closing(Store(":memory:")) as store:
        store.run_sync(rows.save)
        return {name: store.run_sync(steps, query) for name, query in QUERIES.items()}


@pytest.fixture(scope="module")
def counted():
    return steps_among(30), steps_among(300)


@pytest.mark.parametrize("name", QUERIES)
def test_ten_times_the_conversations_take_no_more_steps(counted, name):
    few, many = counted
    assert many[name] <= few[name]
