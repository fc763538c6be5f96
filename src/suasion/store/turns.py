"""Turns: a person's message and the reply to it.

A message is stored, and given its place in the order, before any model is called. Whoever is answering a
turn holds its lease and renews it; a turn starts once no earlier one has a live lease. So several workers
keep one order, and a turn whose worker died can be taken over or folded into the next. An urgent turn ends
the leases before it, and answers their messages with its own.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import (
    JSON,
    Column,
    ColumnElement,
    Connection,
    Float,
    Integer,
    String,
    Table,
    Text,
    UniqueConstraint,
    bindparam,
    select,
    update,
)

from suasion.dialogue import Call, Record, Reply
from suasion.errors import ConflictError, NotFoundError
from suasion.state import Acceptance, Restraint, Standing, State
from suasion.store import conversations, events, handoffs
from suasion.store.conversations import Conversation, conversation_key
from suasion.store.schema import Moment, metadata, now

LEASE_SECONDS = 10.0
RECENT_TURNS = 40
_KEY_REUSED = "this key was already used for another message; give each message its own"

turns = Table(
    "turns",
    metadata,
    conversation_key(primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("key", String, nullable=False),
    Column("message", Text),
    Column("shown", Text, nullable=False),
    Column("author", String, nullable=False),
    Column("reply", JSON(none_as_null=True)),
    Column("lease", String),
    Column("lease_until", Moment),
    Column("received_at", Moment, nullable=False, index=True),
    UniqueConstraint("conversation_id", "key"),
)

calls = Table(
    "calls",
    metadata,
    Column("id", Integer, primary_key=True),
    conversation_key(nullable=False, index=True),
    Column("turn", Integer),
    Column("role", String, nullable=False),
    Column("model", String, nullable=False),
    Column("input_tokens", Integer, nullable=False),
    Column("output_tokens", Integer, nullable=False),
    Column("seconds", Float, nullable=False),
    Column("cost", Float),
    Column("error", Text),
    Column("made_at", Moment, nullable=False, index=True),
)


class Turn(Record):
    number: int
    key: str
    """Names the request, so that sending it again adds nothing."""
    message: str | None
    """None in the opening, and in a team member's turn."""
    shown: str
    """What the person has been shown so far."""
    author: str
    """Who replied: "agent" or "human"."""
    reply: Reply | None
    """None until the turn is answered."""
    lease: str | None
    lease_until: datetime | None
    received_at: datetime

    @property
    def busy(self) -> bool:
        return self.lease_until is not None and self.lease_until > now()


@dataclass(frozen=True)
class Claim:
    """The right to answer a turn, with all that was stored before it."""

    conversation: Conversation
    turn: Turn
    earlier: list[Turn]
    standing: Standing
    """The person's, across their conversations."""


# Every turn runs these, and building a statement takes as long as running it.
_OF = select(turns).where(turns.c.conversation_id == bindparam("id"))
_ALL = _OF.order_by(turns.c.number.desc())
_LAST = _ALL.limit(bindparam("last"))
_FIRST = _OF.order_by(turns.c.number).limit(1)
_BY_KEY = _OF.where(turns.c.key == bindparam("key"))
_WRITE = update(turns).where(
    turns.c.conversation_id == bindparam("id"),
    turns.c.number == bindparam("at"),
    turns.c.lease == bindparam("mine"),
)
_ADD_TURN, _ADD_CALLS = turns.insert(), calls.insert()


def _one(id: str, number: int) -> ColumnElement[bool]:
    return (turns.c.conversation_id == id) & (turns.c.number == number)


def _leased(lease: str) -> dict[str, Any]:
    return {"lease": lease, "lease_until": now() + timedelta(seconds=LEASE_SECONDS)}


def read(connection: Connection, id: str, last: int | None = None) -> list[Turn]:
    """A conversation's turns in order, or its last few. Their replies lack `calls`: see `calls_of`."""
    rows = connection.execute(_ALL if last is None else _LAST, {"id": id, "last": last})
    return [Turn(**row) for row in rows.mappings()][::-1]


def first(connection: Connection, id: str) -> Turn | None:
    row = connection.execute(_FIRST, {"id": id}).mappings().first()
    return Turn(**row) if row else None


def _append(connection: Connection, conversation: Conversation, *added: dict[str, Any]) -> Turn:
    """Returns the last of the turns added."""
    blank = {
        "message": None,
        "shown": "",
        "author": "agent",
        "reply": None,
        "lease": None,
        "lease_until": None,
    }
    rows = [
        {**blank, "conversation_id": conversation.id, "number": number, "received_at": now(), **values}
        for number, values in enumerate(added, conversation.turns)
    ]
    connection.execute(_ADD_TURN, rows)
    conversations.change(connection, conversation.id, turns=conversation.turns + len(rows))
    return Turn(**rows[-1])


def _by_key(connection: Connection, id: str, key: str) -> Turn | None:
    row = connection.execute(_BY_KEY, {"id": id, "key": key}).mappings().first()
    return Turn(**row) if row else None


def claim(
    connection: Connection, id: str, key: str, message: str | None, lease: str, urgent: bool = False
) -> Claim | Reply | None:
    """Store the message if its key is new. Gives the right to answer it, or its reply, or None for "wait"."""
    conversation = conversations.lock_open(connection, id)
    latest = read(connection, id, RECENT_TURNS) if conversation.turns else []
    busy = [one.number for one in latest if one.busy]
    turn = next((one for one in latest if one.key == key), None)
    if turn is None and len(latest) < conversation.turns:
        turn = _by_key(connection, id, key)
    if turn is None:
        turn = _append(connection, conversation, {"key": key, "message": message, **_leased(lease)})
    elif turn.message != message:
        raise ConflictError(_KEY_REUSED)
    elif turn.reply is not None:
        return turn.reply
    elif turn.busy and turn.lease != lease:
        return None
    else:
        latest = read(connection, id, RECENT_TURNS + conversation.turns - turn.number)
        busy = [one.number for one in latest if one.busy]
        later = [other for other in latest if other.number > turn.number and other.author == "agent"]
        if not turn.busy and later:
            # A later turn has this message in its dialogue, so its reply answers both.
            if any(other.busy for other in later):
                return None
            if answer := next((other.reply for other in later if other.reply), None):
                return answer
        connection.execute(update(turns).where(_one(id, turn.number)), _leased(lease))
    if any(number < turn.number for number in busy):
        if not urgent:
            return None
        ahead = (turns.c.conversation_id == id) & (turns.c.number < turn.number)
        connection.execute(update(turns).where(ahead), {"lease_until": None})
    earlier = [other for other in latest if other.number < turn.number]
    return Claim(conversation, turn, earlier, conversations.standing(connection, conversation))


def renew(connection: Connection, id: str, lease: str) -> bool:
    """False once an urgent turn has gone ahead, so that this one's work is of no use."""
    mine = (turns.c.conversation_id == id) & (turns.c.lease == lease)
    if connection.execute(update(turns).where(mine, turns.c.lease_until > now()), _leased(lease)).rowcount:
        return True
    return connection.scalar(select(turns.c.number).where(mine, turns.c.lease_until.is_(None))) is None


def release(connection: Connection, id: str, lease: str, made: Sequence[Call]) -> None:
    """Give up a turn unanswered. Its calls were paid for, so they are kept."""
    mine = (turns.c.conversation_id == id) & (turns.c.lease == lease)
    free = update(turns).where(mine).values(lease=None, lease_until=None).returning(turns.c.number)
    if (number := connection.scalar(free)) is not None:
        add_calls(connection, id, number, made)


class OvertakenError(ConflictError):
    """What the turn rested on changed while it was being answered. Claim it again."""


def _write(connection: Connection, claim: Claim, lease: str, /, **values: Any) -> Conversation:
    """Write to the claimed turn. Returns its conversation, locked."""
    conversations.lock_person(connection, claim.conversation)
    conversation, number = conversations.lock_open(connection, claim.conversation.id), claim.turn.number
    write = _WRITE
    if conversation.turns > number + 1:  # Once the lease lapses, a later turn may have gone ahead.
        write = write.where(turns.c.lease_until > now())
    if (
        (conversation.mode, conversation.status) != (claim.conversation.mode, claim.conversation.status)
        or conversations.standing(connection, conversation) != claim.standing
        or not connection.execute(
            write, {"id": conversation.id, "at": number, "mine": lease, **values}
        ).rowcount
    ):
        raise OvertakenError("the conversation changed during this turn; send the message again")
    return conversation


def _save(
    connection: Connection,
    claim: Claim,
    conversation: Conversation,
    state: State,
    offers: Sequence[str],
    **changes: Any,
) -> Standing:
    """Store the state, and tell the team of a yes that it gains or loses. Returns the standing as stored."""
    before, after = claim.standing, state.standing.but(revision=claim.standing.revision)
    if after != before:
        after = after.but(revision=before.revision + 1)
    if before.accepted and after.withdrawals > before.withdrawals:
        _withdraw(connection, conversation, before.accepted)
    if after.accepted and after.accepted != before.accepted:
        offer = after.accepted.offer
        terms = after.offers[offer].text if offer else None
        events.add(connection, conversation, "offer.accepted", offer=offer, terms=terms)
    conversations.change(
        connection,
        conversation.id,
        state=conversations.stored(state.but(standing=after)),
        offers=list(dict.fromkeys([*conversation.offers, *offers])),
        **changes,
    )
    return after


def _withdraw(connection: Connection, conversation: Conversation, accepted: Acceptance) -> None:
    """The event goes with the conversation that had the yes, unless that has been erased."""
    with suppress(NotFoundError):
        conversation = conversations.get(connection, accepted.conversation, lock=True)
        if conversation.status == "accepted":
            conversations.change(connection, conversation.id, status="stop")
    events.add(connection, conversation, "offer.withdrawn", offer=accepted.offer)


def show(
    connection: Connection, claim: Claim, lease: str, shown: str, state: State, offers: Sequence[str]
) -> Claim:
    """Record the start of a reply before the person sees it, and the offers in it. Go on with this claim."""
    conversation = _write(connection, claim, lease, shown=shown)
    return replace(claim, standing=_save(connection, claim, conversation, state, offers))


def finish(
    connection: Connection,
    claim: Claim,
    lease: str,
    reply: Reply,
    state: State,
    handoff: str | None,
    /,
    **changes: Any,
) -> None:
    """Record the whole reply, the state that it leaves and its other `changes` to the conversation."""
    body = reply.model_dump(mode="json", exclude={"calls"}, exclude_defaults=True)
    shown = reply.text if claim.conversation.mode != "suggest" else ""
    conversation = _write(connection, claim, lease, shown=shown, reply=body, lease=None, lease_until=None)
    _save(connection, claim, conversation, state, state.on_table, status=reply.action, **changes)
    if handoff:
        handoffs.request(connection, conversation, handoff)
    add_calls(connection, conversation.id, claim.turn.number, reply.calls)


def add_human_reply(connection: Connection, id: str, key: str, text: str) -> None:
    conversation = conversations.lock_open(connection, id)
    turn = _by_key(connection, id, key)
    if turn is None:
        reply = {"text": text, "action": conversation.status}
        _append(connection, conversation, {"key": key, "shown": text, "author": "human", "reply": reply})
    elif (turn.author, turn.shown) != ("human", text):
        raise ConflictError(_KEY_REUSED)


def add_history(
    connection: Connection,
    id: str,
    exchanges: Sequence[tuple[str | None, str]],
    heard: Collection[Restraint] = (),
) -> None:
    """Begin a conversation with what was exchanged elsewhere. `heard` is what the person asked for there."""
    conversations.lock_person(connection, conversations.get(connection, id))
    conversation = conversations.lock_open(connection, id)
    if exchanges and not conversation.turns:
        added = (
            {"key": f"history:{number}", "message": message, "shown": text, "reply": {"text": text}}
            for number, (message, text) in enumerate(exchanges)
        )
        _append(connection, conversation, *added)
        standing = conversations.standing(connection, conversation)
        standing = standing.restrained(heard, now()).but(revision=standing.revision + 1)
        state = State(standing=standing, told_way="cancel" in heard)
        conversations.change(connection, id, state=conversations.stored(state))


def add_calls(connection: Connection, id: str, turn: int | None, made: Sequence[Call]) -> None:
    """`turn` is None for calls outside any turn, such as the Evaluator's."""
    if made:
        shared = {"conversation_id": id, "turn": turn, "made_at": now()}
        connection.execute(_ADD_CALLS, [shared | call.model_dump() for call in made])


def calls_of(connection: Connection, id: str) -> list[tuple[int | None, Call]]:
    """Each call of a conversation, with its turn's number."""
    rows = connection.execute(select(calls).where(calls.c.conversation_id == id).order_by(calls.c.id))
    return [(row["turn"], Call(**row)) for row in rows.mappings()]
