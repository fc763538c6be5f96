"""Crediting what a billing system knows, by customer id, to conversations.

Imported rows are kept as a ledger with one line a day for payments and one for refunds. So importing a file
twice, or two files that overlap, or an old file after a newer one, gives the same outcomes.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from sqlalchemy import Boolean, Column, Connection, Float, String, Table, select

from suasion.campaign import Campaign
from suasion.errors import NotFoundError
from suasion.store import conversations, lessons
from suasion.store.conversations import Outcome, conversation_key
from suasion.store.database import upsert
from suasion.store.lessons import Receipt
from suasion.store.schema import metadata, now

# "no" takes back what came before it. "failed" does not: one declined card undoes no earlier payment.
Kind = Literal["paid", "no", "failed", "refund"]

_UNDATED = "undated"  # It sorts after every date.
_EARLIER = ""  # A success that was posted directly, and that a refund is taken from.

ledger = Table(
    "ledger",
    metadata,
    conversation_key(primary_key=True),
    Column("day", String, primary_key=True),
    Column("refund", Boolean, primary_key=True),
    Column("kind", String, nullable=False),
    Column("amount", Float),
)


class Entry(NamedTuple):
    line: int
    customer_id: str
    kind: Kind
    amount: float | None
    first: datetime | None
    last: datetime | None
    """When it happened lies between `first` and `last`: a date with no time stands for its whole day."""

    @property
    def slot(self) -> tuple[str, bool]:
        return self.first.date().isoformat() if self.first else _UNDATED, self.kind == "refund"


Line = tuple[Kind, float | None]


@dataclass
class _Account:
    id: str
    started_at: datetime
    lines: dict[tuple[str, bool], Line] = field(default_factory=dict)


def _accounts(connection: Connection, campaign: str, customers: Collection[str]) -> dict[str, list[_Account]]:
    """Each customer's real conversations, the newest first, locked."""
    table = conversations.conversations
    query = select(table.c.id, table.c.customer_id, table.c.started_at).order_by(table.c.id).with_for_update()
    query = query.where(table.c.campaign == campaign, table.c.customer_id.in_(customers), ~table.c.simulated)
    found: dict[str, list[_Account]] = defaultdict(list)
    for row in sorted(connection.execute(query), key=lambda row: row.started_at, reverse=True):
        account = _Account(row.id, row.started_at)
        for line in connection.execute(select(ledger).where(ledger.c.conversation_id == row.id)):
            account.lines[line.day, line.refund] = (line.kind, line.amount)
        found[row.customer_id].append(account)
    return found


def _credited(
    connection: Connection, accounts: Sequence[_Account], entry: Entry, days: int
) -> _Account | None:
    """The last conversation that began within the window before the entry.

    A refund belongs to a success, and has a second window, since the payment may have come on the last day.
    """
    first, last = entry.first or now(), entry.last or now()
    window = timedelta(days=days * (2 if entry.kind == "refund" else 1))
    near = [one for one in accounts if one.started_at <= last and first <= one.started_at + window]
    # An entry stays where it was first credited, even if the customer has talked with the agent again.
    preferred = [one for one in near if entry.slot in one.lines]
    if entry.kind in ("refund", "no") and not preferred:
        preferred = [one for one in near if _outcome(one)[0] or _posted_success(connection, one)]
    if entry.kind == "refund" and not preferred:
        near = [one for one in near if first <= one.started_at + timedelta(days=days)]
    return next(iter(preferred or near), None)


def _posted_success(connection: Connection, account: _Account) -> Outcome | None:
    outcome = conversations.outcome(connection, account.id)
    return outcome if outcome and outcome.success else None


def _together(earlier: Line | None, later: Line) -> Line:
    """Two rows of one file for the same day."""
    if earlier and later[0] == "failed":
        return earlier
    if earlier and earlier[0] == later[0] and earlier[1] is not None and later[1] is not None:
        return later[0], earlier[1] + later[1]
    return later


def _outcome(account: _Account) -> tuple[bool, float | None]:
    imported = any(kind == "paid" and day != _EARLIER for (day, _), (kind, _) in account.lines.items())
    paid: list[float | None] = []
    refunded = 0.0
    for (day, _), (kind, amount) in sorted(account.lines.items()):
        if kind == "paid" and not (imported and day == _EARLIER):
            paid.append(amount)
        elif kind == "no" or (kind == "refund" and (amount is None or None in paid)):
            paid, refunded = [], 0.0
        elif kind == "refund" and paid:
            refunded += amount or 0
    known = [amount for amount in paid if amount is not None]
    value = round(sum(known) - refunded, 6)
    if not paid or (refunded and value <= 0):
        return False, None
    return True, value if known else None


def apply(connection: Connection, campaign: Campaign, entries: Sequence[Entry]) -> tuple[int, list[int]]:
    """Returns how many conversations' outcomes changed, and the lines that match no conversation."""
    accounts = _accounts(connection, campaign.name, {entry.customer_id for entry in entries})
    before = {one.id: dict(one.lines) for found in accounts.values() for one in found}
    in_file: dict[tuple[str, str, bool], Line] = {}
    unmatched, changed = [], 0
    for entry in sorted(entries, key=lambda entry: (entry.slot, entry.first or now(), entry.line)):
        account = _credited(connection, accounts[entry.customer_id], entry, campaign.attribution_days)
        if account is None:
            unmatched.append(entry.line)
            continue
        if (
            entry.kind in ("refund", "failed")
            and not account.lines
            and (posted := _posted_success(connection, account))
        ):
            account.lines[_EARLIER, False] = ("paid", posted.value)
        place = (account.id, *entry.slot)
        in_file[place] = account.lines[entry.slot] = _together(in_file.get(place), (entry.kind, entry.amount))
    for account in (one for found in accounts.values() for one in found if one.lines != before[one.id]):
        for (day, refund), (kind, amount) in account.lines.items() - before[account.id].items():
            line = {"kind": kind, "amount": amount}
            insert = upsert(connection, ledger).values(
                conversation_id=account.id, day=day, refund=refund, **line
            )
            connection.execute(insert.on_conflict_do_update(index_elements=ledger.primary_key, set_=line))
        earlier = conversations.outcome(connection, account.id)
        changed += earlier != lessons.record(connection, account.id, *_outcome(account))
    return changed, unmatched


def record(
    connection: Connection,
    campaign: Campaign,
    customer_id: str,
    success: bool,
    value: float | None,
    at: datetime | None,
    receipt: Receipt | None,
) -> tuple[str, Outcome]:
    """One outcome by customer id. Returns the conversation that it was credited to."""
    accounts = _accounts(connection, campaign.name, [customer_id])[customer_id]
    if (id := lessons.answered(connection, receipt)) is None:
        moment = at or now()
        entry = Entry(0, customer_id, "paid" if success else "refund", value, moment, moment)
        if (account := _credited(connection, accounts, entry, campaign.attribution_days)) is None:
            raise NotFoundError(
                f"this customer began no conversation of '{campaign.name}' in the "
                f"{campaign.attribution_days} days before the outcome, so it is not recorded"
            )
        id = account.id
    return id, lessons.record(connection, id, success, value, at, receipt)
