"""A conversation as its customer may see it, and as the operator does."""

import re
from datetime import datetime
from typing import Any, Literal

from pydantic import Field
from sqlalchemy import Connection

from suasion.dialogue import Action, Record, Reply
from suasion.language.packs import Language
from suasion.offers import Fact
from suasion.server.replying import CustomerReply, FullReply, OfferShown, offer_shown
from suasion.server.service import Service, Variant
from suasion.state import Standing
from suasion.store import conversations, handoffs, turns
from suasion.store.conversations import Conversation, Mode, Outcome
from suasion.store.handoffs import Handoff
from suasion.store.schema import now
from suasion.store.turns import Turn

MAX_LINKS = 3
# An operator may write anything after `url:`, and a password in it must not reach a customer.
_WEB_ADDRESS = re.compile(r"(?i)https?://[^\s/\\?#@]+([/?#].*)?")


class Link(Record):
    """All that a customer may learn of a source, and only of one that is a web page."""

    title: str | None
    url: str


class Said(Record):
    turn: int
    role: Literal["customer", "agent", "human"]
    text: str
    offer: OfferShown | None = None
    links: list[Link] = Field(default=[], description="The web pages among the reply's sources, best first.")
    at: datetime


class Waiting(Record):
    """A hand-off, as the customer sees it."""

    on_duty: bool = Field(description="If nobody is, ask for contact details.")
    taken: bool
    contact_left: bool


class CustomerConversation(Record):
    """All that a widget's token is shown of its conversation."""

    id: str
    campaign: str
    language: Language
    status: Action
    agent: bool = Field(description="False if an experiment holds this customer out: show them no chat.")
    paused: bool
    messages: list[Said]
    open_offers: list[str] = Field(description="The ids of the shown offers that can still be accepted.")
    accepted: OfferShown | None = Field(description="The offer whose acceptance stands.")
    accepted_here: bool = Field(
        description="False if their yes was given in another conversation, or not at all."
    )
    pending: Literal["writing", "unanswered"] | None = Field(
        description="The state of the last turn, if it has no reply. POST to /reply to get one."
    )
    waiting: Waiting | None
    opening: FullReply | CustomerReply | None = Field(description="Given only when starting.")


class TurnView(Record):
    number: int
    message: str | None
    shown: str
    author: str
    reply: Reply | None
    received_at: datetime


class Summary(Record):
    id: str
    campaign: str
    customer_id: str | None
    method: str
    model: str
    mode: Mode
    status: Action
    simulated: bool
    variant: dict[str, Any]
    offers: list[str]
    started_at: datetime
    updated_at: datetime
    expired_at: datetime | None


class FullConversation(CustomerConversation, Summary):
    customer: dict[str, Fact]
    turns: list[TurnView]
    outcome: Outcome | None
    handoff: Handoff | None


def _read(
    connection: Connection, id: str
) -> tuple[Conversation, list[Turn], Outcome | None, Handoff | None, bool]:
    conversation, handoff = conversations.get(connection, id), handoffs.get(connection, id)
    on_duty = handoff is not None and bool(handoffs.on_duty(connection))
    return conversation, turns.read(connection, id), conversations.outcome(connection, id), handoff, on_duty


def _links(reply: Reply | None) -> list[Link]:
    """The safe reply rests on none of the sources that the draft was given."""
    sources = reply.sources if reply and not reply.fallback else []
    titles = {one.url: one.title for one in sources if one.url and _WEB_ADDRESS.fullmatch(one.url)}
    return [Link(title=title, url=url) for url, title in titles.items()][:MAX_LINKS]


def _messages(standing: Standing, language: Language, history: list[Turn]) -> list[Said]:
    said = []
    for turn in history:
        if turn.message:
            said.append(Said(turn=turn.number, role="customer", text=turn.message, at=turn.received_at))
        if turn.shown:
            offer = turn.reply and offer_shown(standing, turn.reply.offer, language)
            role: Literal["agent", "human"] = "human" if turn.author == "human" else "agent"
            links = _links(turn.reply) if role == "agent" else []
            said.append(
                Said(
                    turn=turn.number,
                    role=role,
                    text=turn.shown,
                    offer=offer,
                    links=links,
                    at=turn.received_at,
                )
            )
    return said


async def view(
    service: Service, id: str, *, operator: bool, opening: CustomerReply | None = None
) -> CustomerConversation:
    conversation, history, outcome, handoff, on_duty = await service.store.run(_read, id)
    standing = await service.store.run(conversations.standing, conversation)
    accepted = standing.accepted if conversation.state.standing.accepted else None
    # The database may also hold conversations of campaigns that this server does not run.
    campaign, own = service.campaigns.get(conversation.campaign), Variant(**conversation.variant).offers
    served = [offer.id for offer in (campaign.offers if own is None else own)] if campaign else []
    pressable = conversation.mode != "human" and standing.can_consent
    # After a yes, only an offer that they are being asked to take in its place.
    served = [id for id in served if pressable and (not accepted or id in conversation.state.on_table)]
    last = history[-1] if history and not conversation.expired_at else None
    shown = CustomerConversation(
        id=id,
        campaign=conversation.campaign,
        language=conversation.language,
        status=conversation.status,
        agent=conversation.variant.get("agent", True),
        paused=conversation.campaign in service.paused,
        messages=_messages(standing, conversation.language, history),
        open_offers=standing.holding(served, now()),
        accepted=accepted and offer_shown(standing, accepted.offer, conversation.language),
        accepted_here=accepted is not None and accepted.conversation == id,
        pending=None if last is None or last.reply else "writing" if last.busy else "unanswered",
        waiting=handoff
        and Waiting(on_duty=on_duty, taken=bool(handoff.taken_by), contact_left=bool(handoff.contact)),
        opening=opening,
    )
    if not operator:
        return shown
    more = {"turns": [TurnView(**dict(turn)) for turn in history], "outcome": outcome, "handoff": handoff}
    return FullConversation(**dict(conversation) | dict(shown) | more)
