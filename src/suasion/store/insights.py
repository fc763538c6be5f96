"""What the console shows about many conversations at once.

SQLite runs one transaction at a time, so each query reads a bounded slice: a day, or so many conversations.
A customer's turn then waits for one slice, and never for a whole report. Related rows are read by
correlated subqueries, because for a join or an EXISTS PostgreSQL scans the whole table for every slice.
"""

from datetime import datetime
from typing import Any, Literal

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Label,
    ScalarSelect,
    Select,
    Subquery,
    and_,
    func,
    or_,
    select,
)

from suasion.dialogue import Action, Record
from suasion.store.cases import cases
from suasion.store.conversations import conversations, outcomes
from suasion.store.handoffs import Handoff, queue
from suasion.store.turns import calls, turns

TIMED_A_DAY = 100
RECENT_CONVERSATIONS = 2000
SEARCH_SLICE = 2000
_QUOTES = 3
_PREVIEW_CHARACTERS = 200

Result = Literal["won", "lost", "pending"]


class Counts(Record):
    conversations: int
    won: int
    lost: int
    accepted: int
    """Said yes in the chat, whatever the outcome."""
    value: float
    dollars: float | None
    """None if no call had a known price."""
    tokens: int


class Objection(Record):
    concern: str
    conversations: int
    won: int
    quotes: list[str]


class Question(Record):
    text: str
    conversations: int
    conversation_id: str
    """One in which it was asked."""


class Row(Record):
    id: str
    campaign: str
    customer_id: str | None
    method: str
    status: Action
    turns: int
    started_at: datetime
    preview: str | None
    """The start of the customer's first message, or of one that a search matched."""
    success: bool | None
    value: float | None


class Queued(Handoff):
    campaign: str
    customer_id: str | None
    preview: str | None
    """The start of the customer's last message."""


class Search(Record):
    campaign: str
    words: list[str]
    simulated: bool
    status: Action | None
    result: Result | None


def _of_outcome(column: Column[Any]) -> Label[Any]:
    own = select(column).where(outcomes.c.conversation_id == conversations.c.id)
    return own.order_by(outcomes.c.id.desc()).limit(1).label(column.name)


def _of_calls(amount: ColumnElement[Any]) -> ScalarSelect[Any]:
    return select(func.sum(amount)).where(calls.c.conversation_id == conversations.c.id).scalar_subquery()


_success, _value = _of_outcome(outcomes.c.success), _of_outcome(outcomes.c.value)
_newest_first = (conversations.c.started_at.desc(), conversations.c.id)
_own_turn = turns.c.conversation_id == conversations.c.id
_concern = turns.c.reply["mind", "concern"].as_string()
_drafted = turns.c.reply["usage", "calls"].as_integer() > 0


def _real(campaign: str, start: datetime, end: datetime) -> ColumnElement[bool]:
    """Neither a trial, nor a customer whom an experiment kept from the agent."""
    return and_(
        conversations.c.campaign == campaign,
        conversations.c.started_at >= start,
        conversations.c.started_at < end,
        ~conversations.c.simulated,
        conversations.c.variant["agent"].as_boolean().is_not(False),
    )


def _latest(real: ColumnElement[bool], limit: int) -> Subquery:
    query = select(conversations.c.id, _success).where(real)
    return query.order_by(conversations.c.started_at.desc()).limit(limit).subquery()


def day(connection: Connection, campaign: str, start: datetime, end: datetime) -> tuple[Counts, list[float]]:
    """The conversations that started then, and the seconds that each reply took in the latest of them."""
    real = _real(campaign, start, end)
    # A yes that was given in another conversation is counted there.
    here = conversations.c.state[("standing", "accepted", "conversation")].as_string() == conversations.c.id
    accepted = ((conversations.c.status == "accepted") & here).label("accepted")
    dollars = _of_calls(calls.c.cost).label("dollars")
    tokens = _of_calls(calls.c.input_tokens + calls.c.output_tokens).label("tokens")
    # The offset keeps the planner from running a subquery again for each use of its column.
    each = select(accepted, _success, _value, dollars, tokens).where(real).offset(0).subquery().c
    counted = select(
        func.count().label("conversations"),
        func.count().filter(each.success).label("won"),
        func.count().filter(~each.success).label("lost"),
        func.count().filter(each.accepted).label("accepted"),
        func.coalesce(func.sum(each.value).filter(each.success), 0).label("value"),
        func.sum(each.dollars).label("dollars"),
        func.coalesce(func.sum(each.tokens), 0).label("tokens"),
    )
    counts = Counts(**connection.execute(counted).mappings().one())
    timed = _latest(real, TIMED_A_DAY)
    seconds = _of_turns(timed, turns.c.reply["usage", "seconds"].as_float()).where(_drafted)
    waits = [wait or 0.0 for wait in connection.scalars(seconds)]
    return counts, waits


def _of_turns(chosen: Subquery, *columns: Any) -> "Select[*tuple[Any, ...]]":
    return select(*columns).join_from(chosen, turns, turns.c.conversation_id == chosen.c.id)


def objections(
    connection: Connection, campaign: str, start: datetime, end: datetime
) -> tuple[int, list[Objection]]:
    """How many recent conversations were read, and the concerns inferred in them, the commonest first."""
    recent = _latest(_real(campaign, start, end), RECENT_CONVERSATIONS)
    raised = _of_turns(recent, recent, _concern.label("concern"), turns.c.message, turns.c.received_at)
    voiced = raised.where(_concern != "none", turns.c.message.is_not(None)).subquery()
    people = func.count(voiced.c.id.distinct())
    counted = select(voiced.c.concern, people, people.filter(voiced.c.success)).group_by(voiced.c.concern)
    place = func.row_number().over(
        partition_by=voiced.c.concern, order_by=func.max(voiced.c.received_at).desc()
    )
    said = select(voiced.c.concern, voiced.c.message, place.label("place"))
    ranked = said.group_by(voiced.c.concern, voiced.c.message).subquery()
    quotes = connection.execute(select(ranked).where(ranked.c.place <= _QUOTES).order_by("place")).all()
    found = [
        Objection(
            concern=concern,
            conversations=count,
            won=won,
            quotes=[row.message[:_PREVIEW_CHARACTERS] for row in quotes if row.concern == concern],
        )
        for concern, count, won in connection.execute(counted.order_by(people.desc(), voiced.c.concern))
    ]
    return connection.scalar(select(func.count()).select_from(recent)) or 0, found


def unsourced_questions(
    connection: Connection, campaign: str, start: datetime, end: datetime, limit: int
) -> list[Question]:
    """Recent questions whose reply drew on no document, the commonest first."""
    recent = _latest(_real(campaign, start, end), RECENT_CONVERSATIONS)
    people = func.count(recent.c.id.distinct())
    query = _of_turns(recent, func.min(turns.c.message), people, func.min(recent.c.id)).where(
        or_(*(turns.c.message.contains(mark) for mark in "?？吗呢")),
        _drafted,
        turns.c.reply["signal"].as_string().is_(None),
        turns.c.reply["sources", 0, "source"].as_string().is_(None),
    )
    query = query.group_by(func.lower(turns.c.message))
    rows = connection.execute(
        query.order_by(people.desc(), func.max(turns.c.received_at).desc()).limit(limit)
    )
    return [Question(text=text, conversations=count, conversation_id=id) for text, count, id in rows]


def _preview(*order: Any) -> ColumnElement[str]:
    said = select(func.substr(turns.c.message, 1, _PREVIEW_CHARACTERS))
    return said.where(_own_turn, turns.c.message.is_not(None)).order_by(*order).limit(1).label("preview")


def _mentions(word: str) -> ColumnElement[bool]:
    said = turns.c.message.icontains(word, autoescape=True) | turns.c.shown.icontains(word, autoescape=True)
    return (
        conversations.c.id.startswith(word, autoescape=True)
        | conversations.c.customer_id.icontains(word, autoescape=True)
        | select(turns.c.number).where(_own_turn, said).limit(1).scalar_subquery().is_not(None)
    )


def search_slice(
    connection: Connection, search: Search, before: datetime | None, limit: int
) -> tuple[list[Row], datetime | None]:
    """The matches in the next slice, the newest first, and the `before` for the one after, if any."""
    started = conversations.c.started_at
    where = [conversations.c.campaign == search.campaign, *([started < before] if before else [])]
    floor = connection.scalar(
        select(started).where(*where).order_by(started.desc()).offset(SEARCH_SLICE).limit(1)
    )
    where += [conversations.c.simulated == search.simulated, *map(_mentions, search.words)]
    if floor:
        where.append(started >= floor)
    if search.status:
        where.append(conversations.c.status == search.status)
    if search.result:
        where.append(_success.is_({"won": True, "lost": False, "pending": None}[search.result]))
    matching = [turns.c.message.icontains(word, autoescape=True).desc() for word in search.words]
    own = [column for column in conversations.c if column.name in Row.model_fields]
    query = select(*own, _success, _value, _preview(*matching, turns.c.number))
    query = query.where(*where).order_by(*_newest_first).limit(limit)
    return [Row(**row) for row in connection.execute(query).mappings()], floor


def waiting(connection: Connection, limit: int) -> list[Queued]:
    open_ = queue(connection, limit)
    query = select(
        conversations.c.id,
        conversations.c.campaign,
        conversations.c.customer_id,
        _preview(turns.c.number.desc()),
    ).where(conversations.c.id.in_([handoff.conversation_id for handoff in open_]))
    about = {row["id"]: row for row in connection.execute(query).mappings()}
    return [
        Queued(**dict(one), **about[one.conversation_id]) for one in open_ if one.conversation_id in about
    ]


def methods_with_cases(connection: Connection, simulated: bool) -> set[str]:
    return set(connection.scalars(select(cases.c.method).where(cases.c.simulated == simulated).distinct()))
