"""Who was assigned in an experiment, and what came of it within their window."""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, func, select

from suasion.state import State
from suasion.store.billing import ledger
from suasion.store.conversations import conversations, load_campaign, outcomes
from suasion.store.events import ABOUT_OFFERS, events
from suasion.store.experiments import Experiment

_CLOCK_SKEW = timedelta(hours=1)


@dataclass
class Customer:
    arm: str
    assigned_at: datetime
    converted: bool = False
    value: float | None = None
    accepted: bool = False
    cost: float = 0.0
    """Of the offers that they accepted and did not take back."""


def customers(connection: Connection, experiment: Experiment) -> list[Customer]:
    """Everyone assigned, once each, whether or not they said a word."""
    recent = (
        (conversations.c.campaign == experiment.campaign)
        & ~conversations.c.simulated
        & (conversations.c.started_at >= experiment.started_at - _CLOCK_SKEW)
    )
    window = timedelta(days=experiment.window_days)
    if experiment.stopped_at:
        recent &= conversations.c.started_at <= experiment.stopped_at + window + _CLOCK_SKEW
    first, later = _assigned(connection, experiment.id, recent, window)
    whose = first | later
    closing = {id: customer.assigned_at + window for id, customer in whose.items()}
    for id, value in _successes(connection, recent, closing, later):
        customer = whose[id]
        customer.converted = True
        if value is not None:
            customer.value = (customer.value or 0.0) + value
    for id, cost in _acceptances(connection, recent):
        if id in whose:
            whose[id].accepted = True
            whose[id].cost += cost
    return list(first.values())


def _assigned(
    connection: Connection, experiment: str, recent: ColumnElement[bool], window: timedelta
) -> tuple[dict[str, Customer], dict[str, Customer]]:
    """The customers by the id of their first conversation, and by the ids of later ones in their window.

    Later ones count even if the experiment has stopped, since an outcome by customer id goes to the latest.
    """
    c = conversations.c
    labels = (c.variant["experiment"].as_string(), c.variant["arm"].as_string())
    who = func.coalesce(c.customer_id, c.visitor)
    query = select(c.id, who, c.started_at, *labels).where(recent).order_by(c.started_at)
    known: dict[str, Customer] = {}
    first, later = {}, {}
    for id, customer_id, started_at, theirs, arm in connection.execute(query):
        if customer_id in known:
            if started_at <= known[customer_id].assigned_at + window:
                later[id] = known[customer_id]
        elif theirs == experiment:
            first[id] = Customer(arm, started_at)
            if customer_id is not None:
                known[customer_id] = first[id]
    return first, later


def _successes(
    connection: Connection, recent: ColumnElement[bool], closing: dict[str, datetime], later: Container[str]
) -> Iterator[tuple[str, float | None]]:
    """The conversations whose outcome now stands as a success, with its value.

    What happened after `closing` is left out, or an arm that brings people back would be watched for longer
    than the others. With no date, a success counts as of when it was posted if its conversation is a `later`
    one; a customer's first conversation has the experiment's own window, so its success is taken to be in it.
    """
    latest, in_time = {}, set[str]()
    for row in connection.execute(select(outcomes).join(conversations).where(recent).order_by(outcomes.c.id)):
        if (id := row.conversation_id) in closing:
            latest[id] = row
            at = row.happened_at or (row.recorded_at if id in later else closing[id])
            if row.success and at <= closing[id]:
                in_time.add(id)
    payments = defaultdict(list)
    for row in connection.execute(select(ledger).join(conversations).where(recent, ledger.c.kind == "paid")):
        if row.day[:1].isdigit():  # The ledger has words for the days that it does not know.
            payments[row.conversation_id].append(row)
    for id, outcome in latest.items():
        if not outcome.success:
            continue
        if id in payments:
            late = [one.amount or 0.0 for one in payments[id] if one.day > closing[id].date().isoformat()]
            if len(late) < len(payments[id]):
                yield id, outcome.value and max(0.0, outcome.value - sum(late))
        elif id in in_time:
            yield id, outcome.value


def _acceptances(connection: Connection, recent: ColumnElement[bool]) -> list[tuple[str, float]]:
    """The conversations whose last yes stands, each with what its offer cost as it then stood."""
    c = conversations.c
    query = select(
        c.id, c.campaign, c.campaign_version, c.variant["offers"], c.state, events.c.data, events.c.type
    )
    query = query.join_from(events, conversations).where(recent, ABOUT_OFFERS).order_by(events.c.created_at)
    last = {row.id: row for row in connection.execute(query)}
    rows = [row for row in last.values() if row.type == "offer.accepted"]
    # The campaign's name stands for its latest version, which has any offer added during a conversation.
    stored = {
        key: {offer.id: offer.cost for offer in load_campaign(connection, key).offers}
        for key in {key for row in rows for key in (row.campaign, row.campaign_version)}
    }
    found = []
    for id, campaign, version, own, state, data, _ in rows:
        costs = stored[campaign] | stored[version] | {one["id"]: one.get("cost", 0.0) for one in own or ()}
        costs |= {id: shown.cost for id, shown in State(**state).standing.offers.items()}
        found.append((id, costs.get(data["offer"], 0.0)))
    return found
